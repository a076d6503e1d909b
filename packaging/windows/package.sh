#!/usr/bin/env bash
# Makes the installer and the zip in BUILD/package. Usage: package.sh BUILD VERSION
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1
name=parsmith-$2-windows
rm -rf "$build/package"
mkdir -p "$build/package/staged"
cd "$build/package/staged"

cmake --install "$build" --prefix "$PWD/Parsmith" --strip >/dev/null
cmake -E tar cf "../$name.zip" --format=zip Parsmith
# shellcheck disable=SC2016
find Parsmith -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
  sed 's|/|\\|g' >removals.nsh
makensis -V2 -WX "-DVERSION=$2" "-DFILES=$PWD/Parsmith" "-DICON=$build/packaging/windows/parsmith.ico" \
  "-DREMOVALS=$PWD/removals.nsh" "-DOUT=$build/package/$name-setup.exe" "$here/installer.nsi"
