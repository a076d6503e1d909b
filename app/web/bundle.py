"""Puts the page's script, style and rules into its HTML, and writes that as a C++ source."""

import base64
import gzip
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parent / "page"


def built(esbuild: str, name: str) -> str:
    return subprocess.check_output([esbuild, name, "--bundle", "--minify", "--target=es2020", "--loader:.vert=text",
                                    "--loader:.frag=text", "--log-level=warning"], cwd=PAGE, encoding="utf-8")


def main(esbuild: str, module: str, out: str) -> None:
    rules = base64.b64encode(gzip.compress(Path(module).read_bytes(), mtime=0)).decode()
    page = (PAGE / "index.html").read_text(encoding="utf-8")
    parts = {"STYLE": built(esbuild, "style.css"), "SCRIPT": built(esbuild, "main.ts"), "RULES": rules}
    for mark, text in parts.items():
        page = page.replace(f"@{mark}@", text)
    function = f'std::string_view parsmith::embeddedPage() {{ return R"page({page})page"; }}'
    Path(out).write_text(f'#include "assets/embedded.hpp"\n{function}\n', encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
