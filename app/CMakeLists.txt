add_subdirectory(web)
add_program(parsmith-cli cli LIBRARIES playtest kinds_built_in CLI11::CLI11 nlohmann_json::nlohmann_json)

if(PARSMITH_WINDOW)
  add_program(parsmith window LIBRARIES ui kinds_built_in imgui_backends stb_static)
endif()
