# Installs the notices of the libraries that are compiled into the programs, and of any more Debian packages.
function(install_notices folder)
  foreach(package libimgui-dev libstb-dev libglm-dev python3-glad nlohmann-json3-dev libexpected-dev libcli11-dev
                  libutfcpp-dev libutf8proc-dev libcadical-dev libfmt-dev libc++-19-dev-wasm32 wasi-libc ${ARGN})
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION ${folder} RENAME ${package}.txt OPTIONAL)
  endforeach()
endfunction()
