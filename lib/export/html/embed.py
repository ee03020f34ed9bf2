"""Joins the page's sources into two C strings, between which a run's data goes.

usage: embed.py OUTPUT.c
"""

import base64
import hashlib
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
SCRIPTS = ["format.js", "table.js", "timeline.js", "page.js"]


def digest(text: str) -> str:
    """As a content security policy names an inline script or style."""
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def definition(name: str, text: str) -> str:
    lines = ("".join(chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\?' else f"\\{byte:03o}"
                     for byte in line) for line in text.encode().splitlines(keepends=True))
    return f"const char {name}[] =\n" + "\n".join(f'    "{line}"' for line in lines) + ";\n"


def main(output: str) -> None:
    style = (FOLDER / "page.css").read_text("utf-8")
    script = "".join((FOLDER / name).read_text("utf-8") for name in SCRIPTS)
    page = (FOLDER / "page.html").read_text("utf-8")
    for key, text in {"STYLE_DIGEST": digest(style), "SCRIPT_DIGEST": digest(script),
                      "STYLE": style, "SCRIPT": script}.items():
        page = page.replace(f"@{key}@", text)
    before, after = page.split("@DATA@")
    Path(output).write_text(definition("html_before_data", before)
                            + definition("html_after_data", after))


if __name__ == "__main__":
    main(*sys.argv[1:])
