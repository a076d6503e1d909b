#!/usr/bin/env bash
# Holds real files to the JSON Schemas, with a validator that is not ours. Usage: check.sh PARSMITH_CLI
set -euo pipefail
cli=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: validate level|pack|stages FILES
validate() {
  local file instances=()
  for file in "${@:2}"; do instances+=(--instance "$file"); done
  /usr/bin/python3 -W ignore -m jsonschema --output pretty \
    "${instances[@]}" "assets/schemas/$1.schema.json" >/dev/null
}

"$cli" convert assets/samples/gridlock/1-first-jam.level.json "$scratch/made/"
mapfile -t levels < <(find assets/samples tests/levels "$scratch/made" -name '*.level.json')
mapfile -t packs < <(find assets/samples "$scratch/made" -name '*.pack.json')
validate level "${levels[@]}"
validate pack "${packs[@]}"
for kind in assets/samples/*/; do "$cli" stages "$(basename "$kind")" >"$scratch/$(basename "$kind").stages.json"; done
validate stages "$scratch"/*.stages.json

# Each line of refused.tsv is a schema, what the validator must say, and a file's text.
refused=0
while IFS=$'\t' read -r schema reason text; do
  printf '%s\n' "$text" >"$scratch/bad.json"
  if said=$(validate "$schema" "$scratch/bad.json" 2>&1) || [[ $said != *"$reason"* ]]; then
    echo "The $schema schema must refuse $text with \"$reason\", but said: ${said:-nothing}" >&2
    exit 1
  fi
  refused=$((refused + 1))
done <tests/schemas/refused.tsv
echo "Accepted ${#levels[@]} levels and ${#packs[@]} packs, and refused $refused bad files."
