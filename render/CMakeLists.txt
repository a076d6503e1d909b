# Cameras, folding and picking need no OpenGL, so they are tested without a window.
add_layer(geometry SEES model LIBRARIES PRIVATE glm::glm)

if(PARSMITH_WINDOW)
  add_layer(gl SEES geometry assets LIBRARIES PUBLIC PkgConfig::IMGUI PRIVATE glad glm::glm)
endif()
