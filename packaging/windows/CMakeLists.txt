# What goes into the installer and the zip, and the target that makes them.
set(assets ${PROJECT_SOURCE_DIR}/assets)
set(here ${CMAKE_CURRENT_BINARY_DIR})

find_program(ICOTOOL icotool REQUIRED)
execute_process(COMMAND ${ICOTOOL} --create --output ${here}/parsmith.ico ${assets}/icons/parsmith.png
                COMMAND_ERROR_IS_FATAL ANY)
configure_file(parsmith.rc.in parsmith.rc @ONLY)
add_custom_command(OUTPUT resources.o DEPENDS ${here}/parsmith.rc parsmith.manifest
                   COMMAND ${CMAKE_RC_COMPILER} -I ${CMAKE_CURRENT_SOURCE_DIR} parsmith.rc resources.o VERBATIM)
add_custom_target(resources DEPENDS resources.o)
foreach(program parsmith parsmith-cli)
  add_dependencies(${program} resources)
  target_link_libraries(${program} PRIVATE ${here}/resources.o)
  install(TARGETS ${program} DESTINATION .)
endforeach()
set_target_properties(parsmith PROPERTIES WIN32_EXECUTABLE ON)

foreach(font Inter-Regular.otf Inter-SemiBold.otf DejaVuSansMono.ttf forkawesome-webfont.ttf DroidSansFallbackFull.ttf
             DroidSansFallback.ttf)
  file(GLOB_RECURSE found /usr/share/fonts/${font} /usr/share/fonts-droid-fallback/${font})
  list(GET found 0 found)
  file(REAL_PATH ${found} found)
  install(FILES ${found} DESTINATION fonts RENAME ${font})
endforeach()
install(DIRECTORY ${assets}/samples ${assets}/games ${assets}/skins ${assets}/schemas ${PROJECT_SOURCE_DIR}/docs
                  ${PARSMITH_WINDOWS_LIBRARIES}/cairo/ DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
include(../notices.cmake)
install_notices(notices libglfw3-dev libgmp-dev libpugixml-dev libcsv-dev libzstd-dev libexif-dev libz-mingw-w64-dev
                mingw-w64-common gcc-mingw-w64-base fonts-inter fonts-dejavu-core fonts-fork-awesome fonts-droid-fallback)
install(FILES libraries.txt DESTINATION notices)
install(FILES /usr/share/common-licenses/LGPL-2.1 /usr/share/common-licenses/LGPL-3 /usr/share/common-licenses/GPL-3
              /usr/share/common-licenses/Apache-2.0 DESTINATION notices)

add_custom_target(windows-package DEPENDS parsmith parsmith-cli
                  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package.sh ${PROJECT_BINARY_DIR} ${PROJECT_VERSION} VERBATIM)
