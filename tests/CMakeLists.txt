# Tests may look into any layer.
include_directories(${PROJECT_SOURCE_DIR})

add_library(test_tools STATIC support/built_in.cpp support/game_edits.cpp support/records.cpp support/scratch.cpp)
target_link_libraries(test_tools PUBLIC session dock kinds_built_in)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(built_in|game_edits|records|scratch).cpp")
add_library(test_support STATIC main.cpp ${sources})
target_link_libraries(test_support PUBLIC test_tools doctest::doctest)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS
                                        PRIVATE TEST_LEVELS="${CMAKE_CURRENT_SOURCE_DIR}/levels")

# The tests of another system's own code.
if(WIN32)
  set(others /platform/linux/)
  set(CMAKE_CROSSCOMPILING_EMULATOR wine)
else()
  set(others /platform/windows/)
endif()

function(add_suite name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "${others}")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE test_support)
  # A test for each file, so that they can run in parallel.
  file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
  list(FILTER files EXCLUDE REGEX "${others}")
  foreach(file IN LISTS files)
    string(REPLACE _test.cpp "" test ${file})
    add_test(NAME ${test} COMMAND ${name} --source-file=*/${file})
    set_tests_properties(${test} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 " SKIP_REGULAR_EXPRESSION "Skipped: ")
  endforeach()
endfunction()

add_suite(core-tests core)
target_link_libraries(core-tests PRIVATE nlohmann_json::nlohmann_json stb_static)
# windows/check.sh does the rest, with programs that are built for Linux.
if(WIN32)
  return()
endif()
add_suite(editor-tests editor)
add_suite(job-tests jobs)

add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/check.sh ${PROJECT_BINARY_DIR})

add_suite(render-tests render)
target_link_libraries(render-tests PRIVATE geometry)

add_suite(cli-tests cli)
target_link_libraries(cli-tests PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(cli-tests PRIVATE CLI_PROGRAM="$<TARGET_FILE:parsmith-cli>"
                                             LEVEL_SCHEMA="${PROJECT_SOURCE_DIR}/assets/schemas/level.schema.json")
add_dependencies(cli-tests parsmith-cli)

if(PARSMITH_WINDOW)
  find_package(X11 REQUIRED)
  add_suite(window-tests ui)
  target_link_libraries(window-tests PRIVATE X11::X11)
  target_compile_definitions(window-tests PRIVATE EDITOR_PROGRAM="$<TARGET_FILE:parsmith>"
                                                  CMAKE_PROGRAM="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
  add_dependencies(window-tests parsmith parsmith-cli)
endif()

# The page runs in a browser, which no sanitizer of ours can see into.
if(NOT PARSMITH_SANITIZE)
  add_executable(page-steps web/page_steps.cpp)
  target_link_libraries(page-steps PRIVATE test_tools web_player nlohmann_json::nlohmann_json)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} web/*_test.py)
  foreach(file IN LISTS files)
    string(REPLACE _test.py "" test ${file})
    # Debian's own Python, since that is the one with its Selenium.
    add_test(NAME ${test} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    set_tests_properties(${test} PROPERTIES ENVIRONMENT PARSMITH_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  endforeach()
endif()

# These take public boards and games, which the project does not hold, so they are not CTest tests.
add_executable(check-corpus corpus/check_corpus.cpp corpus/layouts.cpp)
target_link_libraries(check-corpus PRIVATE test_tools)
add_executable(check-games corpus/check_games.cpp)
target_link_libraries(check-games PRIVATE test_tools)

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(bench ${sources} corpus/layouts.cpp)
target_link_libraries(bench PRIVATE test_tools)
target_compile_definitions(bench PRIVATE CLI_PROGRAM="$<TARGET_FILE:parsmith-cli>" COMPILER="${CMAKE_CXX_COMPILER}"
                                         SHARED_FOLDER="${PROJECT_SOURCE_DIR}/../shared")
add_dependencies(bench parsmith-cli)

# fuzz/run builds it with Clang. This target is there for clang-tidy.
add_library(fuzz-parsers OBJECT EXCLUDE_FROM_ALL fuzz/parsers.cpp)
target_link_libraries(fuzz-parsers PRIVATE test_tools)
