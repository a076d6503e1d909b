"""Compares the command line with the published results for boards as people type and save them.

Usage: check_typed.py PARSMITH_CLI FOLDER
"""
import json
import os
import subprocess
import sys
from typing import Any

# The keys that a board's report must have, and what its problems must say.
Board = tuple[dict[str, object], str]
PAR_50: list[Board] = [({"par": 50}, "")]

# By the file and its flags. Words in place of boards are what an error must say, with no verdict.
EXPECTED: dict[str, list[Board] | str] = {
    "typed/x-hero-crlf.txt": [({"par": 9, "name": "Level 1 - Beginner"}, "")],
    "typed/two-boards-bom.txt": [({"par": 51}, ""), ({"par": 60}, "")],
    "typed/sheet-semicolons.csv": [({"par": 51}, "")],
    "typed/sheet-list.csv": [({"par": 60, "name": "Hard, with wall"}, ""),
                             ({"par": 51, "name": "Étoile"}, "saved as 50")],
    "typed/one-short-row.txt": [({"verdict": "invalid"}, "line 5"), ({"par": 60}, "")],
    "typed/klotski-slashes.txt": [({"kind": "klotski", "par": 90}, "bottom centre")],
    "saved/hero-p.txt": "--hero P",
    "saved/hero-p.txt --hero P": PAR_50,
    "saved/numbers.txt": "--hero 4",
    "saved/numbers.txt --hero 4": PAR_50,
    "saved/rows-in-code.txt": "--hero 4",
    "saved/rows-in-code.txt --hero 4": PAR_50,
    "saved/at-for-empty.txt": PAR_50,
    "saved/words.csv": PAR_50,
    "saved/cars-compact.txt": PAR_50,
    "saved/size-count-exit-k.txt": PAR_50,
    "saved/cars-from-0.csv": PAR_50,
    "saved/cars-from-1.csv": PAR_50,
    "saved/cars.json": PAR_50,
    "saved/name-of-two-lines.csv": PAR_50,
    "saved/blank-last-row.csv": [({"par": 2}, "7 by 7")],
    "saved/property-of-two-lines.tmx --kind gridlock --legend 0=hero,1=block,2=block": [
        ({"par": 2}, "without moving C")],
    "saved/misspelt-key.level.json": [({"par": 90}, '"moves" may be meant')],
    "saved/merge-conflict.level.json": "unresolved merge",
}


def matches(level: dict[str, Any], keys: dict[str, object], words: str) -> bool:
    said = " ".join(problem["message"] for problem in level["problems"])
    return keys.items() <= level.items() and words in said


def is_right(report: dict[str, Any], expected: list[Board] | str) -> bool:
    levels = report["levels"]
    if isinstance(expected, str):
        return not levels and expected in report["errors"][0]["message"]
    whole = len(levels) == len(expected) and not report["errors"]
    return whole and all(matches(level, *board) for level, board in zip(levels, expected))


def main(program: str, folder: str) -> int:
    failures = 0
    for arguments, expected in EXPECTED.items():
        run = subprocess.run([os.path.abspath(program), "check", "--json", *arguments.split()],
                             cwd=folder, capture_output=True)
        report = json.loads(run.stdout)
        if not is_right(report, expected):
            failures += 1
            print(f"{arguments}: expected {expected}, but got {report}")
    print(f"Typed and saved boards: {len(EXPECTED) - failures} of {len(EXPECTED)} are right.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
