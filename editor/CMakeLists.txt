# The model has no ImGui, so tests drive it without a window.
add_layer(document SEES formats)
add_layer(tools SEES kind LIBRARIES PRIVATE platform PkgConfig::STB PkgConfig::EXIF)
add_layer(grading SEES document tools play)
add_layer(tabs SEES grading)
add_layer(generate SEES formats)
add_layer(batch SEES tabs)
add_layer(pack SEES batch generate export)
add_layer(session SEES pack assets LIBRARIES PRIVATE nlohmann_json::nlohmann_json)
add_layer(dock SEES formats)

if(PARSMITH_WINDOW)
  add_layer(ui FOLDERS game kit pages panels SEES session dock gl)
endif()
