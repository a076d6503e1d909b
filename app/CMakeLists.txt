add_compile_definitions(PARSMITH_VERSION="${PROJECT_VERSION}")

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(parsmith-cli ${sources})
target_link_libraries(parsmith-cli PRIVATE parsmith_core CLI11::CLI11 nlohmann_json::nlohmann_json)
