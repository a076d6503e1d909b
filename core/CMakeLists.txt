add_layer(base LIBRARIES PUBLIC fmt::fmt tl::expected PRIVATE utf8_headers)
add_layer(model SEES base)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
add_library(platform_memory STATIC platform/memory/${system}.cpp)
show_folder(platform_memory PUBLIC platform/memory)
add_layer(search SEES base platform_memory)
add_layer(kind SEES model search)
add_layer(play SEES kind)

# A game sees no other, but for the family that it belongs to.
add_layer(kinds/sliding SEES kind)
add_layer(kinds/peeling SEES kind LIBRARIES PRIVATE PkgConfig::GMP)
add_layer(kinds/gridlock SEES kinds_sliding)
add_layer(kinds/klotski SEES kinds_sliding)
add_layer(kinds/tilt SEES kind)
add_layer(kinds/heat SEES kind)
# Its sets of cells are 16 words long, and only this unrolls their loops.
target_compile_options(kinds_heat PRIVATE $<$<CONFIG:Release>:-O3>)
add_layer(kinds/cube SEES kind LIBRARIES PRIVATE cadical_static)
add_layer(kinds/chain SEES kind)
add_layer(kinds/clear SEES kinds_peeling)
add_layer(kinds/sky SEES kinds_peeling)
add_layer(kinds/puzzlescript FOLDERS language engine search editing SEES kind LIBRARIES PRIVATE assets utf8proc)
add_layer(kinds/built_in SEES kind
          LIBRARIES PRIVATE kinds_gridlock kinds_klotski kinds_tilt kinds_heat kinds_cube kinds_chain kinds_clear kinds_sky
                            kinds_puzzlescript)

add_layer(platform FOLDERS ${system} SEES base LIBRARIES PUBLIC Threads::Threads PRIVATE ${CMAKE_DL_LIBS})
add_layer(jobs SEES search LIBRARIES PRIVATE platform)
add_layer(analysis FOLDERS advice generate pack SEES kind jobs)
add_layer(formats FOLDERS forms tiled typed SEES analysis platform
          LIBRARIES PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB PkgConfig::ZSTD utf8_headers libcsv)
add_layer(export SEES formats play LIBRARIES PRIVATE nlohmann_json::nlohmann_json stb_static cairo_headers)
add_layer(skin SEES formats LIBRARIES PRIVATE assets stb_static)
add_layer(playtest SEES export skin LIBRARIES PRIVATE assets web_page nlohmann_json::nlohmann_json ZLIB::ZLIB)
