# The samples are compiled in, so the editor finds them wherever it runs from.
file(GLOB_RECURSE samples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} samples/*.level.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${samples})
set(entries "")
foreach(sample IN LISTS samples)
  file(READ ${sample} text)
  string(APPEND entries "{\"${sample}\", R\"level(${text})level\"},\n")
endforeach()
file(CONFIGURE OUTPUT embedded.cpp @ONLY CONTENT [[
#include "assets/embedded.hpp"
std::vector<parsmith::EmbeddedFile> parsmith::embeddedSamples() { return {
@entries@}; }
]])
add_library(parsmith_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
