#!/usr/bin/env bash
# Installs the Windows build under Wine, uses it, and uninstalls it. Usage: check.sh WINDOWS_BUILD LINUX_BUILD
set -euo pipefail
windows=$(realpath "$1")
linux=$(realpath "$2")/bin
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=' LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() { echo "$1" >&2 && exit 1; }

# A program that starts the one with that name, for tests that are built for Linux.
wrap() { printf '#!/bin/bash\nexec wine %q "$@"\n' "$installed/$1.exe" >"$1" && chmod +x "$1"; }

passes() { "$@" | tee log && grep -q 'test cases: *[1-9]' log; }

# With the server and its services left running, a program starts in a fraction of the time.
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init &>/dev/null
user=$WINEPREFIX/drive_c/users/$(id -un)
installed=$user/AppData/Local/Programs/Parsmith
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Parsmith.lnk"

echo "-- Installing"
wine "$windows"/package/parsmith-*-setup.exe /S
[[ -f $installed/parsmith.exe && -f $shortcut ]] || fail "The installer left no editor, or no Start menu entry."
cmake -E tar xf "$windows"/package/parsmith-*-windows.zip
diff -r -x uninstall.exe Parsmith "$installed"
wrap parsmith-cli
wrap parsmith

echo "-- The core"
# Those that draw pictures look for the fonts and Cairo beside the program.
cp "$windows/bin/core-tests.exe" Parsmith
passes wine Parsmith/core-tests.exe

echo "-- The command line"
# Those that are left out need Linux's own limits, terminal or settings folder.
PARSMITH_TEST_CLI=$scratch/parsmith-cli passes "$linux/cli-tests" \
  --source-file-exclude='*full_disk*,*short_memory*,*stress*' --test-suite-exclude=linux

echo "-- A seed gives the same levels on both systems"
for kind in "$installed"/samples/*/; do
  kind=$(basename "$kind")
  ./parsmith-cli generate "$kind" --seed both --count 6 --out "from-windows/$kind" >/dev/null
  "$linux/parsmith-cli" generate "$kind" --seed both --count 6 --out "from-linux/$kind" >/dev/null
done
diff -r from-windows from-linux

echo "-- The editor"
# The test has a display of its own, which a server that is running would not use.
wineserver --kill && wineserver --wait
PARSMITH_TEST_EDITOR=$scratch/parsmith passes "$linux/window-tests" --no-skip --test-case='the Windows editor*'
wineserver --kill || true
wineserver --wait

echo "-- Uninstalling"
echo mine >"$installed/samples/mine.txt"
wine "$installed/uninstall.exe" /S
wineserver --wait
[[ ! -e $shortcut && $(find "$installed" -type f) == "$installed/samples/mine.txt" ]] ||
  fail "The uninstaller must remove all that was installed, and nothing else."
[[ -f $user/AppData/Roaming/Parsmith/settings.json ]] || fail "The settings are not in AppData."
