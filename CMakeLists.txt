cmake_minimum_required(VERSION 3.25)
project(Parsmith VERSION 0.1.0 LANGUAGES C CXX)

option(PARSMITH_WINDOW "Build the editor's window, not only the command line" ON)
option(PARSMITH_TESTS "Build the tests" ON)
option(PARSMITH_WERROR "Treat compiler warnings as errors" OFF)
option(PARSMITH_UNITY "Compile each folder as one unit, which makes a whole build much quicker" OFF)
set(PARSMITH_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let checkouts in different folders share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
                                  CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

if(PARSMITH_SANITIZE)
  add_compile_options(-fsanitize=${PARSMITH_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PARSMITH_SANITIZE})
endif()

add_subdirectory(third_party)

# Everything below is the project's own code. Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wold-style-cast
                    -Wno-missing-field-initializers $<$<BOOL:${PARSMITH_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports an overlap in ordinary std::string concatenation (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
include(layers.cmake)
add_compile_definitions(PARSMITH_VERSION="${PROJECT_VERSION}")

add_subdirectory(core)
add_subdirectory(assets)
add_subdirectory(render)
add_subdirectory(editor)
add_subdirectory(app)
if(WIN32)
  add_subdirectory(packaging/windows)
else()
  add_subdirectory(packaging)
endif()

if(PARSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# Clang's analyzer looks into included sources only from a file with "UnifiedSource" in its name.
function(unite_folders directory)
  get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/${directory})
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME folder)
      set_source_files_properties(${source} DIRECTORY ${directory} PROPERTIES UNITY_GROUP UnifiedSource_${folder})
    endforeach()
  endforeach()
endfunction()

if(PARSMITH_UNITY)
  foreach(directory core render editor app app/web)
    unite_folders(${directory})
  endforeach()
  if(PARSMITH_TESTS)
    unite_folders(tests)
  endif()
endif()
