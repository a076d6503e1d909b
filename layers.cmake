# The source tree is on no include path. Each layer's folder is linked into a tree of its own, which only the layers
# that see it are given, so an include of any other layer fails to compile.
function(show_folder target scope folder)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
  set(tree ${PROJECT_BINARY_DIR}/layers/${target})
  cmake_path(GET name PARENT_PATH parent)
  file(MAKE_DIRECTORY ${tree}/${parent})
  file(CREATE_LINK ${folder} ${tree}/${name} SYMBOLIC)
  target_include_directories(${target} ${scope} ${tree})
endfunction()

# A library of the sources in a folder and in its FOLDERS. It may include the layers that it SEES, and those that they
# see. The folder "kinds/tilt" makes the target "kinds_tilt".
function(add_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FOLDERS;SEES;LIBRARIES")
  string(REPLACE / _ target ${folder})
  list(TRANSFORM layer_FOLDERS REPLACE "(.+)" "${folder}/\\1/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${layer_FOLDERS})
  add_library(${target} STATIC ${sources})
  show_folder(${target} PUBLIC ${folder})
  target_link_libraries(${target} PUBLIC ${layer_SEES} ${layer_LIBRARIES})
endfunction()

function(add_program name folder)
  cmake_parse_arguments(PARSE_ARGV 2 program "" "" LIBRARIES)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  show_folder(${name} PRIVATE ${folder})
  target_link_libraries(${name} PRIVATE ${program_LIBRARIES})
endfunction()
