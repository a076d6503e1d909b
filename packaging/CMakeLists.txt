# What `cmake --install` puts where, and the Debian package of the same files.
set(CMAKE_INSTALL_DOCDIR share/doc/parsmith)
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(assets ${PROJECT_SOURCE_DIR}/assets)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)

function(install_program name)
  install(TARGETS ${name})
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${name}.1)
  configure_file(${name}.1 ${page} COPYONLY)
  execute_process(COMMAND gzip -9nfk ${page} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()

install_program(parsmith-cli)
install(DIRECTORY ${assets}/samples ${assets}/games ${assets}/skins ${assets}/schemas DESTINATION ${data}/parsmith)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

include(notices.cmake)
install_notices(${CMAKE_INSTALL_DOCDIR}/notices)

if(NOT PARSMITH_WINDOW)
  return()
endif()

install_program(parsmith)
install(FILES parsmith.desktop DESTINATION ${data}/applications)
install(FILES parsmith.xml DESTINATION ${data}/mime/packages)
install(FILES ${assets}/icons/parsmith.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${assets}/icons/parsmith.png DESTINATION ${data}/icons/hicolor/128x128/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parsmith)
set(CPACK_PACKAGE_CONTACT "The Parsmith authors <parsmith@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "puzzle level editor that proves par while you draw")
set(CPACK_PACKAGE_DESCRIPTION
    "After every edit it shows the proven par, the different ways to win, and any
solution that was not intended. It edits eight kinds of puzzle, and exports
packs as JSON for a game, or as one web page for playtesters. parsmith-cli does
the same without a display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is opened at run time, and so is not found among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-inter, fonts-dejavu-core, fonts-fork-awesome, fonts-droid-fallback, libcairo2 (>= 1.16), libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "zenity | kdialog")
include(CPack)

# Debian requires a changelog. The history itself is in the commits.
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/changelog
     "parsmith (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * Parsmith ${PROJECT_VERSION}.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${today}\n")
execute_process(COMMAND gzip -9nf changelog WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
