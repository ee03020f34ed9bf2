"""abi.py check|renew TREE BASELINE [COMPILER FLAGS]: holds a tree's interface to a baseline.

These may be added: symbols, types, enumerators, members that move nothing, and members at the end
of a record that begins with its size. Any other change that abidiff finds is a failure.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree.ElementTree import Element, parse, tostring

from describe import describe


def write(corpus: Element, path: Path) -> None:
    """One fact to a line, so that a renewal can be reviewed."""
    text = tostring(corpus, encoding="unicode").replace(" />", "/>").replace("><", ">\n<")
    path.write_text(text.replace('">\n<var-decl', '"><var-decl')
                    .replace("\n</data-member>", "</data-member>") + "\n")


def name_of(part: Element) -> str:
    return (part[0] if part.tag == "data-member" else part).get("name", "")


def remove_additions(present: Element, baseline: Element) -> None:
    """abidiff's own filters would also hide real changes to a record that has grown, or a union."""
    promised = {node.get("id"): node for node in baseline.findall("abi-instr/*[@id]")}
    for node in present.findall("abi-instr/class-decl") + present.findall("abi-instr/enum-decl"):
        old = promised.get(node.get("id"))
        if old is None or old.tag != node.tag:
            continue
        names = [name_of(part) for part in old]
        node[:] = [part for part in node if name_of(part) in names]
        if names[:1] == ["size"]:
            node.set("size-in-bits", min(node.attrib["size-in-bits"], old.attrib["size-in-bits"],
                                         key=int))


def check(present: Element, baseline: Path) -> int:
    remove_additions(present, parse(baseline).getroot())
    with tempfile.TemporaryDirectory() as folder:
        write(present, Path(folder, "present.xml"))
        status = subprocess.run(["abidiff", "--no-default-suppression", "--no-added-syms",
                                 "--harmless", baseline, Path(folder, "present.xml")]).returncode
    print(f"The interface breaks {baseline}. If that is meant, run ./dev abi renew." if status else
          f"The interface is compatible with {baseline}.")
    return status


def main(words: list[str]) -> int:
    if len(words) < 3 or words[0] not in ("check", "renew"):
        sys.exit(__doc__)
    action, tree, baseline, *flags = words
    present = describe(Path(tree).resolve(), flags)
    if action == "check":
        return check(present, Path(baseline))
    write(present, Path(baseline))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
