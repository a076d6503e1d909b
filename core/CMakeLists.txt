file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(parsmith_core STATIC ${sources})
target_link_libraries(parsmith_core PUBLIC fmt::fmt tl::expected Threads::Threads
                                    PRIVATE nlohmann_json::nlohmann_json PkgConfig::GMP pugixml::pugixml ZLIB::ZLIB
                                            stb_static cairo_headers ${CMAKE_DL_LIBS})
target_link_libraries(parsmith_core PRIVATE utf8_headers)
target_link_libraries(parsmith_core PRIVATE libcsv)
