# Samples, rule sets, skins, shaders and the icon are compiled in, so the editor finds them wherever it runs from.
function(embed result)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(file IN LISTS files)
    file(READ ${file} text)
    string(APPEND entries "{\"${file}\", R\"asset(${text})asset\"},\n")
  endforeach()
  set(${result} "${entries}" PARENT_SCOPE)
endfunction()

function(embed_bytes result)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(file IN LISTS files)
    file(READ ${file} bytes HEX)
    file(SIZE ${CMAKE_CURRENT_SOURCE_DIR}/${file} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${bytes})
    string(APPEND entries "{\"${file}\", {\"${bytes}\", ${size}}},\n")
  endforeach()
  set(${result} "${entries}" PARENT_SCOPE)
endfunction()

embed(samples samples/*.level.json samples/*.pack.json)
embed(games games/*.txt)
embed(shaders shaders/*.vert shaders/*.frag)
embed_bytes(skins skins/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS icons/parsmith.png)
file(READ icons/parsmith.png icon HEX)
string(REGEX REPLACE "(..)" "0x\\1," icon ${icon})
file(CONFIGURE OUTPUT embedded.cpp @ONLY CONTENT [[
#include "assets/embedded.hpp"
std::vector<parsmith::EmbeddedFile> parsmith::embeddedSamples() { return {
@samples@}; }
std::vector<parsmith::EmbeddedFile> parsmith::embeddedShaders() { return {
@shaders@}; }
std::vector<parsmith::EmbeddedFile> parsmith::embeddedGames() { return {
@games@}; }
std::vector<parsmith::EmbeddedFile> parsmith::embeddedSkins() { return {
@skins@}; }
std::vector<unsigned char> parsmith::embeddedIcon() { return {@icon@}; }
]])
add_library(assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
show_folder(assets PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
