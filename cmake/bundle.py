"""bundle.py TREE CONDA_PREFIX: makes an installed tree need only what every cluster has.

Each other library that it needs, directly or not, is copied from the prefix with its licence.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

# What Enterprise Linux 8 has: its libraries, and the newest of each family of symbol versions.
SYSTEM_LIBRARIES = {
    "ld-linux-x86-64.so.2", "libc.so.6", "libdl.so.2", "libgcc_s.so.1", "libm.so.6",
    "libpthread.so.0", "libresolv.so.2", "librt.so.1", "libstdc++.so.6", "libutil.so.1"}
NEWEST_VERSIONS = {"GLIBC": (2, 28), "GCC": (7, 0, 0), "GLIBCXX": (3, 4, 25), "CXXABI": (1, 3, 11)}


def is_elf(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def readelf(option: str, path: Path) -> str:
    return subprocess.run(["readelf", "--wide", option, path], check=True, text=True,
                          stdout=subprocess.PIPE, env={**os.environ, "LC_ALL": "C"}).stdout


def check_portable(path: Path) -> None:
    needs = readelf("--version-info", path).partition("Version needs section")[2]
    for family, version in re.findall(r"Name: ([A-Z]+)_([\d.]+)", needs):
        newest = NEWEST_VERSIONS.get(family)
        if newest and tuple(map(int, version.split("."))) > newest:
            sys.exit(f"{path} needs {family}_{version}, which is newer than "
                     f"{family}_{'.'.join(map(str, newest))}")
    for run_path in re.findall(r"Library r\w*path: \[(.*)\]", readelf("--dynamic", path)):
        if not all(folder.startswith("$ORIGIN") for folder in run_path.split(":")):
            sys.exit(f"{path} has the run path {run_path}, which does not move with it")


def copy_licence(library: str, prefix: Path, licences: Path) -> None:
    for record in (prefix / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text())
        if f"lib/{library}" in package["files"]:
            folder = licences / package["name"]
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "ORIGIN").write_text(
                f"conda-forge's {package['name']} {package['version']}: {package['license']}\n")
            texts = Path(package["extracted_package_dir"]) / "info/licenses"
            if texts.is_dir():
                shutil.copytree(texts, folder, dirs_exist_ok=True)
            else:
                print(f"{texts} is missing, so only the licence's name is given", file=sys.stderr)
            return
    sys.exit(f"no package in {prefix} owns lib/{library}, so its licence is unknown")


def bundle(tree: Path, prefix: Path) -> None:
    private = tree / "lib/rocprofiler-sdk"
    private.mkdir(parents=True, exist_ok=True)
    pending = [path for path in tree.rglob("*") if is_elf(path)]
    while pending:
        path = pending.pop()
        check_portable(path)
        for name in re.findall(r"Shared library: \[(.*)\]", readelf("--dynamic", path)):
            if name in SYSTEM_LIBRARIES or (tree / "lib" / name).exists():
                continue
            if (private / name).exists():
                continue
            if not (prefix / "lib" / name).exists():
                sys.exit(f"{path} needs {name}, which is not in {prefix / 'lib'}")
            shutil.copy(prefix / "lib" / name, private / name)
            copy_licence(name, prefix, tree / "share/doc/rocprofiler-sdk/licenses")
            pending.append(private / name)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    bundle(Path(sys.argv[1]), Path(sys.argv[2]))
