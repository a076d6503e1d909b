"""Runs clang-tidy on each unit that has not already passed with the same command, sources and headers."""

import argparse
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent


def portable(text: bytes) -> bytes:
    """The same in any checkout."""
    return text.replace(bytes(ROOT), b"")


@cache
def digest_of(path: Path) -> bytes:
    return hashlib.sha256(portable(path.read_bytes())).digest()


def fingerprint(unit: dict[str, str], settings: bytes) -> str:
    words = shlex.split(unit["command"])
    output = words.index("-o")
    rule = subprocess.run(words[:output] + words[output + 2:] + ["-M"], cwd=unit["directory"], capture_output=True,
                          text=True, check=True).stdout
    files = shlex.split(rule.replace("\\\n", " "))[1:]
    digests = b"".join(digest_of(Path(unit["directory"], file)) for file in files)
    return hashlib.sha256(settings + portable(unit["command"].encode()) + digests).hexdigest()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("passes", type=Path, help="the folder that remembers what has passed")
    parser.add_argument("--again", choices=["true", "false"], default="false", help="whatever has passed before")
    arguments = parser.parse_args()

    config = ROOT / ".clang-tidy"
    settings = config.read_bytes() + subprocess.check_output([TIDY, "--version"])
    commands = json.loads((arguments.build / "compile_commands.json").read_text())
    # The others are the libraries' own.
    units = [unit for unit in commands if "UnifiedSource" in unit["file"]]

    def check(unit: dict[str, str]) -> str:
        record = arguments.passes / f"tidy-{fingerprint(unit, settings)}"
        outcome = "unchanged"
        if arguments.again == "true" or not record.exists():
            run = subprocess.run([TIDY, "-p", arguments.build, "--config-file", config, "--quiet", unit["file"]],
                                 capture_output=True, text=True, check=False)
            if run.returncode != 0:
                print(run.stdout + run.stderr, flush=True)
                return "with findings"
            outcome = "clean"
        record.touch()
        return outcome

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(check, units))
    print("Units:", ", ".join(f"{outcomes.count(each)} {each}" for each in ("clean", "with findings", "unchanged")))
    return 1 if not units or "with findings" in outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
