# The model has no ImGui, so tests drive it without a window.
file(GLOB sources CONFIGURE_DEPENDS document/*.cpp tools/*.cpp grading/*.cpp tabs/*.cpp generate/*.cpp batch/*.cpp pack/*.cpp session/*.cpp)
add_library(parsmith_model STATIC ${sources} dock/dock_layout.cpp)
target_link_libraries(parsmith_model PUBLIC parsmith_core parsmith_assets PRIVATE PkgConfig::STB PkgConfig::EXIF)

if(PARSMITH_WINDOW)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ui/*.cpp)
  add_library(parsmith_editor STATIC ${sources} dock/dock_view.cpp)
  target_link_libraries(parsmith_editor PUBLIC parsmith_model parsmith_render)
endif()
