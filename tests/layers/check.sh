#!/usr/bin/env bash
# Sees that a layer can include the layers that it sees, and no others. The argument is a build's folder.
set -euo pipefail
cd "$1"

includes() {
  local flags
  flags=$(grep -m1 "\"command\".*CMakeFiles/$1.dir/" compile_commands.json | grep -oP -- ' -I\K\S+' | sed 's/^/-I/')
  # shellcheck disable=SC2086
  printf '#if !__has_include("%s")\n#error\n#endif\n' "$2" | c++ $flags -fsyntax-only -x c++ - 2>/dev/null
}

status=0
while read -r layer expected header; do
  if includes "$layer" "$header"; then found=sees; else found=lacks; fi
  [[ $found == "$expected" ]] || { echo "$layer $found $header" && status=1; }
done <<'END'
play sees core/kind/position.hpp
play lacks core/jobs/job.hpp
search lacks core/platform/files.hpp
kinds_tilt lacks core/kinds/heat/heat.hpp
kinds_tilt lacks core/formats/source.hpp
analysis sees core/jobs/job.hpp
analysis lacks core/formats/level_writer.hpp
session sees editor/tabs/tab.hpp
session lacks core/kinds/built_in/built_in.hpp
tabs lacks editor/session/workspace.hpp
END
exit "$status"
