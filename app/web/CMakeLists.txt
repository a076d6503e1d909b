# The playtest page: the rules as WebAssembly, and the script that shows them, in one HTML file that is compiled
# into both programs.

# Built for this machine too, for the tests and for clang-tidy.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(web_player STATIC ${sources})
show_folder(web_player PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(web_player PUBLIC play geometry PRIVATE formats)
add_library(web_module OBJECT EXCLUDE_FROM_ALL module/exports.cpp module/unicode.cpp)
target_link_libraries(web_module PRIVATE web_player formats kinds_built_in utf8proc)

find_program(WASM_COMPILER NAMES clang++-19 clang++ REQUIRED)
find_program(ESBUILD esbuild REQUIRED)
find_package(Python3 REQUIRED)

# Only these headers, since the rest of the system's are for this machine.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/core.h nlohmann/json.hpp tl/expected.hpp glm/glm.hpp utf8/unchecked.h utf8proc.h)
  string(REGEX MATCH "^[^/]+" top ${header})
  find_path(WASM_HEADERS_${top} ${header} PATH_SUFFIXES utf8cpp REQUIRED)
  file(CREATE_LINK ${WASM_HEADERS_${top}}/${top} ${headers}/${top} SYMBOLIC)
endforeach()

# The page never solves, generates or edits. Virtual functions that nothing calls are dropped as it is linked.
set(wasm --target=wasm32-wasi -Oz -fno-exceptions -fno-rtti -flto -fvisibility=hidden -fwhole-program-vtables
         -fvirtual-function-elimination)
set(objects "")
# Compiles the sources as one unit. Each pattern is from the project's top.
function(add_wasm_unit name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  # They take GMP and CaDiCaL, and only solvers call them.
  list(REMOVE_ITEM sources core/kinds/peeling/orders.cpp core/kinds/cube/joining_formula.cpp)
  list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" text ${sources})
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${text}")
  add_custom_command(OUTPUT ${name}.o DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp DEPFILE ${name}.d
                     COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${WASM_COMPILER} ${wasm} -std=c++20 -DNDEBUG
                             -DFMT_HEADER_ONLY -DFMT_STATIC_THOUSANDS_SEPARATOR=0 -I${PROJECT_SOURCE_DIR} -isystem headers
                             -MD -MF ${name}.d -c ${name}.cpp -o ${name}.o
                     COMMENT "Building WebAssembly for ${name}" VERBATIM)
  set(objects ${objects} ${name}.o PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE folders RELATIVE ${PROJECT_SOURCE_DIR} LIST_DIRECTORIES true ${PROJECT_SOURCE_DIR}/core/kinds/none)
foreach(folder core/base core/model core/search core/kind core/play render/geometry app/web app/web/module ${folders})
  string(REPLACE / _ name ${folder})
  add_wasm_unit(${name} ${folder}/*.cpp)
endforeach()
add_wasm_unit(core_formats core/formats/json_text.cpp core/formats/json_members.cpp core/formats/level_reader.cpp
              core/formats/text_file.cpp)
get_target_property(games assets BINARY_DIR)
file(RELATIVE_PATH games ${PROJECT_SOURCE_DIR} ${games}/embedded.cpp)
add_wasm_unit(assets ${games})

add_custom_command(OUTPUT rules.wasm DEPENDS ${objects} module/imports.txt
                   COMMAND ${WASM_COMPILER} ${wasm} -mexec-model=reactor ${objects} -o rules.wasm
                           -Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=4194304
                           -Wl,--allow-undefined-file=${CMAKE_CURRENT_SOURCE_DIR}/module/imports.txt
                   VERBATIM)

file(GLOB page CONFIGURE_DEPENDS page/* ${PROJECT_SOURCE_DIR}/assets/shaders/*)
add_custom_command(OUTPUT embedded_page.cpp DEPENDS rules.wasm bundle.py ${page}
                   COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/bundle.py ${ESBUILD} rules.wasm embedded_page.cpp
                   VERBATIM)
add_library(web_page STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded_page.cpp)
# clang-tidy reads every unity file, and starts before the build has made this source.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_page.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(web_page PRIVATE -Wno-overlength-strings)
target_link_libraries(web_page PRIVATE assets)
