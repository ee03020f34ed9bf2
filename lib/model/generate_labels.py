"""Writes the tables behind cxx/enum_string.hpp: generate_labels.py BUILD_DIRECTORY.

They are read from the headers in the build tree, so this runs after generate.py, which writes the
enumerations of operations there.
"""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from generate import write

COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.S)
INCLUDE = re.compile(r'^#include "(.+)"', re.M)
ENUMERATION = re.compile(r"typedef enum [\w ]*{([^}]*)} (rocprofiler_\w+);")
ENUMERATOR = re.compile(r"(?:^|,)\s*(ROCPROFILER_\w+)")


def code_from(header: Path, seen: set[Path]) -> Iterator[str]:
    """The text, without comments, of a header and of all that it includes of ours."""
    header = Path(os.path.normpath(header))
    if header not in seen and header.exists():
        seen.add(header)
        code = COMMENT.sub("", header.read_text())
        yield code
        for name in INCLUDE.findall(code):
            yield from code_from(header.parent / name, seen)


def labels(header: Path) -> Iterator[str]:
    for code in code_from(header, set()):
        for body, enumeration in ENUMERATION.findall(code):
            names = [name for name in ENUMERATOR.findall(body) if not name.endswith("_LAST")]
            if names:
                yield f"template <> struct labels<{enumeration}> {{"
                yield f"    static constexpr label<{enumeration}> known[] = {{"
                yield from (f'        {{{name}, "{name}"}},' for name in names)
                yield "    };"
                yield f'    static constexpr auto unknown = "unsupported_{enumeration}";\n}};'


def main(build: Path) -> None:
    folder = build / "include" / "rocprofiler" / "cxx"
    write(folder / "details" / "labels.inc", labels(folder / "enum_string.hpp"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
