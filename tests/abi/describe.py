"""Describes a tree's public interface in libabigail's XML, the same with any ROCm.

abidw cannot do that from the libraries: tools reach most records only through void pointers, and
ROCm's own types change between releases. So it reads a probe that names every public type and
exported function, and its account is then reduced to what we promise:

- typedefs and qualifiers are resolved;
- a type of another project is only its size, and a pointer to one is a void pointer;
- a record is a flat list of offsets, with the members of its unnamed parts as "part.member";
- the enumerators that only count the others (..._LAST) are left out.

Each type and each exported function is then a variable, since those are what abidiff compares.
"""

import re
import subprocess
import tempfile
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, fromstring

PUBLIC_NAME = r"(?:rocprofiler|roctx|rocpd)\w+"
STAND_INS = "runtime_types.h"  # its types are ROCm's own, where ROCm's headers have them
POINTER_BITS = "64"


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def exported_symbols(tree: Path) -> list[tuple[str, str]]:
    """The soname and the symbol of each export of the versioned libraries."""
    symbols = []
    for library in sorted((tree / "lib").glob("*.so")):
        sonames = re.findall(r"SONAME +(\S+\.so\.\d+)", output_of("objdump", "-p", library))
        for soname in sonames:
            listing = output_of("nm", "-D", "--defined-only", library)
            symbols += [(soname, line.split()[-1]) for line in listing.splitlines()]
    return sorted(symbols)


def read_probe(tree: Path, symbols: set[str], flags: list[str]) -> Element:
    """abidw's account of a variable probe_NAME for each type and each declared symbol."""
    headers = sorted((tree / "include/rocprofiler").rglob("*.h"))
    includes = "".join(f'#include "{header}"\n' for header in headers)
    text = "".join(header.read_text() for header in headers)
    with tempfile.TemporaryDirectory() as folder:
        source, probe = Path(folder, "probe.c"), Path(folder, "probe.so")

        def build(variables: set[str], *options: str) -> None:
            source.write_text(includes + "".join(
                f"__typeof__({name}) *probe_{name} = 0;\n" for name in sorted(variables)))
            output_of("cc", "-g", "-w", "-shared", "-fPIC", *options, *flags, source, "-o", probe)

        build(set(), "-fno-eliminate-unused-debug-types")
        types = re.findall(rf"DW_TAG_typedef\)\n.*DW_AT_name.*: ({PUBLIC_NAME})$",
                           output_of("readelf", "--debug-dump=info", probe), re.MULTILINE)
        build(set(types) | (symbols & set(re.findall(rf"\b({PUBLIC_NAME})\(", text))))
        return fromstring(output_of("abidw", probe))


class Reduction:
    """Copies types from abidw's account. The id of each copy is its spelling."""

    def __init__(self, account: Element, tree: Path) -> None:
        self.originals = {node.attrib["id"]: node for node in account.iter() if "id" in node.attrib}
        self.folder = str(tree / "include/rocprofiler")
        self.copies: dict[str, Element] = {}

    def is_ours(self, node: Element) -> bool:
        """Our headers also define other projects' types, if those projects' headers do not."""
        if node.get("is-anonymous") != "yes" and not re.match(PUBLIC_NAME, node.attrib["name"]):
            return False
        path = node.get("filepath", "")
        return path.startswith(self.folder) and not path.endswith(STAND_INS)

    def target(self, node: Element) -> Element:
        return self.originals[node.attrib["type-id"]]

    def resolve(self, node: Element) -> Element:
        while node.tag in ("typedef-decl", "qualified-type-def"):
            node = self.target(node)
        return node

    def bits(self, node: Element) -> str:
        node = self.resolve(node)
        if node.tag == "enum-decl":
            node = self.target(node[0])
        return node.get("size-in-bits", "0")

    def is_foreign(self, node: Element) -> bool:
        if node.tag == "typedef-decl":
            is_number = self.resolve(node).tag == "type-decl"
            return not self.is_ours(node) and (
                not is_number or node.get("filepath", "").endswith(STAND_INS))
        return node.tag in ("class-decl", "union-decl", "enum-decl") and not self.is_ours(node)

    def add(self, tag: str, spelling: str, attributes: dict[str, str]) -> Element:
        self.copies[spelling] = Element(tag, {"id": spelling, **attributes})
        return self.copies[spelling]

    def plain(self, name: str, bits: str) -> str:
        self.add("type-decl", name, {"name": name, "size-in-bits": bits})
        return name

    def copy(self, node: Element, name: str = "") -> str:
        """`name` is that of the nearest typedef, for a type that has none of its own."""
        if self.is_foreign(node):
            return self.plain(f"foreign{self.bits(node)}", self.bits(node))
        if node.tag in ("typedef-decl", "qualified-type-def"):
            return self.copy(self.target(node), node.get("name", name))
        if node.tag == "type-decl":
            return self.plain(node.attrib["name"], self.bits(node))
        if node.tag == "pointer-type-def":
            return self.copy_pointer(node)
        if node.tag == "array-type-def":
            return self.copy_array(node, name)
        if node.tag == "function-type":
            return self.copy_function(node)
        if node.get("is-anonymous") != "yes":
            name = node.attrib["name"]
        if name not in self.copies:
            (self.copy_enumeration if node.tag == "enum-decl" else self.copy_record)(node, name)
        return name

    def copy_pointer(self, node: Element) -> str:
        target = self.copy(self.target(node))
        if target.startswith("foreign"):
            target = self.plain("void", "0")
        self.add("pointer-type-def", f"{target}*",
                 {"type-id": target, "size-in-bits": POINTER_BITS})
        return f"{target}*"

    def copy_array(self, node: Element, name: str) -> str:
        element = self.copy(self.target(node), name)
        lengths = [dimension.attrib["length"] for dimension in node]
        spelling = element + "".join(f"[{length}]" for length in lengths)
        array = self.add("array-type-def", spelling, {
            "dimensions": str(len(lengths)), "type-id": element, "size-in-bits": self.bits(node)})
        for length in lengths:
            SubElement(array, "subrange", {"length": length})
        return spelling

    def copy_function(self, node: Element) -> str:
        parts = [(part.tag, self.copy(self.target(part))) for part in node
                 if "type-id" in part.attrib]
        *parameters, result = (spelling for _, spelling in parts)
        spelling = f"{result}({', '.join(parameters)})"
        function = self.add("function-type", spelling, {"size-in-bits": POINTER_BITS})
        for tag, part in parts:
            SubElement(function, tag, {"type-id": part})
        return spelling

    def copy_enumeration(self, node: Element, name: str) -> None:
        enumeration = self.add("enum-decl", name, {"name": name})
        integer = self.plain(f"enum{self.bits(node)}", self.bits(node))
        SubElement(enumeration, "underlying-type", {"type-id": integer})
        enumeration.extend(Element(item.tag, item.attrib) for item in node.iter("enumerator")
                           if not item.attrib["name"].endswith("_LAST"))

    def copy_record(self, node: Element, name: str) -> None:
        record = self.add("class-decl", name, {
            "name": name, "size-in-bits": self.bits(node), "is-struct": "yes"})
        self.copy_members(record, node, "", 0)

    def copy_members(self, record: Element, node: Element, prefix: str, start: int) -> None:
        for member in node.findall("data-member"):
            offset = start + int(member.get("layout-offset-in-bits", 0))
            path = ".".join(filter(None, [prefix, member[0].get("name")]))
            kind = self.target(member[0])
            if kind.tag in ("class-decl", "union-decl") and kind.get("is-anonymous") == "yes":
                self.copy_members(record, kind, path, offset)
            else:
                copy = SubElement(record, "data-member", {"layout-offset-in-bits": str(offset)})
                spelling = self.copy(kind, f"{record.get('name')}.{path}")
                SubElement(copy, "var-decl", {"name": path, "type-id": spelling})


def describe(tree: Path, flags: list[str]) -> Element:
    symbols = exported_symbols(tree)
    account = read_probe(tree, {symbol for _, symbol in symbols}, flags)
    reduction = Reduction(account, tree)
    pointers = {node.attrib["name"].removeprefix("probe_"): reduction.target(node)
                for node in account.findall("abi-instr/var-decl")}
    variables = {f"{soname}:{symbol}": reduction.copy(pointers.pop(symbol))
                 for soname, symbol in symbols if symbol in pointers}
    for name, pointer in pointers.items():
        if not reduction.is_foreign(reduction.target(pointer)):
            variables[name] = reduction.copy(pointer)

    corpus = Element("abi-corpus", {"version": "2.1", "architecture": "elf-amd-x86_64"})
    table = SubElement(corpus, "elf-variable-symbols")
    for name in sorted({*variables, *(":".join(symbol) for symbol in symbols)}):
        SubElement(table, "elf-symbol", {"name": name, "type": "object-type", "is-defined": "yes",
                                         "binding": "global-binding"})
    unit = SubElement(corpus, "abi-instr", {"address-size": POINTER_BITS, "language": "LANG_C11"})
    unit.extend(copy for _, copy in sorted(reduction.copies.items()))
    for name, spelling in sorted(variables.items()):
        SubElement(unit, "var-decl", {"name": name, "type-id": spelling, "elf-symbol-id": name})
    return corpus
