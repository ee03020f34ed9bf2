"""Writes what follows from the description of records: generate_records.py BUILD_DIRECTORY.

That is the flat layouts that journals store, the shapes that lib/json walks, and cereal's `save`
and `load` functions. Offsets, sizes and signs are left to the compiler.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generate import write
from records import KIND_PREFIXES, Member, Struct, described_structs


@dataclass
class Leaf:
    """A value that a journal stores."""

    path: str
    field: str


def leaves(struct: Struct, prefix: str = "", field: str = "") -> Iterator[Leaf]:
    for member in struct.members:
        is_own_size = member.path == "size" and "sized" in struct.attributes
        if (is_own_size or member.form == "arguments"
                or member.attributes.keys() & {"bits", "count", "pointer"}):
            continue
        name = member.attributes.get("field", field)
        if field and len(struct.members) > 1:
            name = f"{field}_{member.key.upper()}"
        inner = member.struct
        if inner and not all("bits" in m.attributes for m in inner.members):
            yield from leaves(inner, f"{prefix}{member.path}.", name)
        else:  # a struct of bit-fields is stored as one number
            yield Leaf(prefix + member.path, name)


def record_fields(struct: Struct) -> list[Leaf]:
    """Journals store the records that have an operation among their fields, values and samples."""
    fields = [leaf for leaf in leaves(struct) if leaf.field]
    is_traced = struct.kinds("buffer") and any(leaf.field == "OPERATION" for leaf in fields)
    return fields if is_traced or struct.kinds("counters") or struct.kinds("pc_sampling") else []


def fields_by_path(structs: list[Struct]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for struct in structs:
        for leaf in record_fields(struct):
            if fields.setdefault(leaf.path, leaf.field) != leaf.field:
                raise SystemExit(f"{struct.name}: {leaf.path} is {fields[leaf.path]} in another "
                                 f"record, so it cannot be {leaf.field}")
    return fields


def fields_header(structs: list[Struct]) -> Iterator[str]:
    yield "#pragma once\n\nenum field {"
    yield from (f"    FIELD_{name}," for name in dict.fromkeys(fields_by_path(structs).values()))
    yield "    FIELD_COUNT\n};"


def layout(struct: Struct, stored: list[Leaf], has_fields: bool) -> str:
    rows = "".join(f"    MEMBER({struct.name}, {leaf.path}, "
                   f"FIELD_{leaf.field if has_fields else 'COUNT'}),\n" for leaf in stored)
    return f"{{(const struct member[]){{\n{rows}}}, {len(stored)}}}"


def layouts(structs: list[Struct]) -> Iterator[str]:
    for struct in structs:
        if "note" in struct.attributes:
            value = layout(struct, list(leaves(struct)), has_fields=False)
            yield f"const struct layout {struct.attributes['note']}_layout = {value};"
    yield "static const struct kind_layout kind_layouts[] = {"
    for struct in structs:
        if fields := record_fields(struct):
            value = layout(struct, fields, has_fields=True)
            for attribute, category in (("buffer", "TRACING"), ("counters", "COUNTERS"),
                                        ("pc_sampling", "PC_SAMPLING")):
                yield from (f"{{ROCPROFILER_BUFFER_CATEGORY_{category}, {kind}, {value}}},"
                            for kind in struct.kinds(attribute))
    yield "};"


def quoted(names: list[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def bit_reader(struct: Struct, member: Member) -> str:
    return f"read_{struct.name}_{member.key.strip()}"


def key_form(struct: Struct, member: Member) -> str:
    if "count" in member.attributes:
        return "KEY_POINTER_ARRAY" if "pointer" in member.attributes else "KEY_ARRAY"
    if "pointer" in member.attributes:
        return "KEY_POINTER"
    if member.names:
        return "KEY_ENUMERATOR"
    if member.form == "user_data" or "bits" in member.attributes:
        return "KEY_UNSIGNED"
    if member.form == "integer":
        return f"INTEGER_FORM({struct.name}, {member.path})"
    return f"KEY_{member.form.upper()}"


def key_row(struct: Struct, member: Member) -> str:
    parts = [f'.name = "{member.key}"', f".form = {key_form(struct, member)}"]
    if "bits" in member.attributes:
        parts.append(f".read_bits = {bit_reader(struct, member)}")
    else:
        parts.append(f".place = PLACE({struct.name}, {member.path})")
    if member.struct:
        parts.append(f".shape = &shape_of_{member.struct.name}")
    if "count" in member.attributes:
        parts.append(f".count = PLACE({struct.name}, {member.attributes['count']})")
    if member.condition:
        selector, value = member.condition
        parts.append(f".selector = PLACE({struct.name}, {selector}), .selected_by = {value}")
    if names := member.names:
        parts.append(f".names = (const char *const[]){{{quoted(names)}}}, "
                     f".name_count = {len(names)}")
    return f"    {{{', '.join(parts)}}},"


def shape(struct: Struct) -> Iterator[str]:
    for member in struct.keyed:
        if "bits" in member.attributes:
            yield (f"static uint64_t {bit_reader(struct, member)}(const void *object) "
                   f"{{ {struct.name} aligned; memcpy(&aligned, object, sizeof aligned); "
                   f"return aligned.{member.path}; }}")
    yield f"static const struct shape shape_of_{struct.name} = {{(const struct key[]){{"
    yield from (key_row(struct, member) for member in struct.keyed)
    is_sized = str("sized" in struct.attributes).lower()
    yield f"}}, {len(struct.keyed)}, sizeof({struct.name}), {is_sized}}};\n"


def shapes(structs: list[Struct]) -> Iterator[str]:
    for struct in structs:
        yield from shape(struct)
    names = {name: s for s in structs for name in (s.name, s.attributes.get("alias")) if name}
    yield "static const struct named_shape shapes_by_name[] = {"
    yield from (f'    {{"{name}", &shape_of_{names[name].name}}},' for name in sorted(names))
    yield "};"
    for attribute in KIND_PREFIXES:
        yield f"static const struct kind_shape {attribute}_shapes[] = {{"
        yield from (f"    {{{kind}, {s.attributes.get('operation', 'ANY_OPERATION')}, "
                    f"&shape_of_{s.name}}}," for s in structs for kind in s.kinds(attribute))
        yield "    {0},\n};"


def overload(function: str, struct: Struct, yields: bool) -> str:
    """One that yields is less specialised than a tool's own for that type, so both may exist."""
    qualifier = "const " if function == "save" else ""
    if not yields:
        return (f"template <typename Archive>\n"
                f"void {function}(Archive &archive, {qualifier}{struct.name} &value)")
    return (f"template <typename Archive, typename Value,\n"
            f"          std::enable_if_t<std::is_same_v<Value, {struct.name}>, int> = 0>\n"
            f"void {function}(Archive &archive, {qualifier}Value &value)")


def cereal_statement(function: str, member: Member) -> str:
    """A call of one of the functions in save.hpp or load.hpp."""
    form, operands = member.form, f"value.{member.path}"
    if "count" in member.attributes:
        form, operands = "array", f"{operands}, value.{member.attributes['count']}"
    elif "pointer" in member.attributes:
        form = "pointer"
    elif member.names:
        form, operands = "enumerator", f"{operands}, {{{quoted(member.names)}}}"
    elif form == "arguments":
        operands = "value"
    elif form == "user_data":
        form, operands = "integer", f"{operands}.value"
    elif form == "bytes":
        form = "struct"

    call = f'rocprofiler_keys::{function}_{form}(archive, "{member.key}", {operands});'
    if function == "load" and form == "integer":  # no reference can be made to a bit-field
        call = f"{operands} = {call}"
    if function == "load" and member.attributes.keys() & {"early", "late"}:
        call = f'rocprofiler_keys::if_present("{member.key}", [&] {{ {call} }});'
    if member.condition:
        call = "if (value.{} == {})\n        {}".format(*member.condition, call)
    return f"    {call}"


def cereal_function(function: str, struct: Struct, yields: bool) -> Iterator[str]:
    yield overload(function, struct, yields) + "\n{"
    yield from (cereal_statement(function, member) for member in struct.keyed)
    yield "}\n"


def cereal_saves(structs: list[Struct]) -> Iterator[str]:
    for struct in structs:
        yield from cereal_function("save", struct, yields="own" in struct.attributes)


def cereal_loads(structs: list[Struct]) -> Iterator[str]:
    needed = {s.name for s in structs if "loads" in s.attributes}
    for struct in reversed(structs):
        if struct.name in needed:
            needed |= {m.struct.name for m in struct.keyed if m.struct}
    for struct in structs:
        if struct.name in needed:
            yield from cereal_function("load", struct, yields="loads" not in struct.attributes)


def main(build: Path) -> None:
    structs = described_structs()
    private = build / "generated" / "include" / "model"
    write(private / "fields.h", fields_header(structs))
    write(private / "layouts.inc", layouts(structs))
    write(private / "shapes.inc", shapes(structs))
    public = build / "include" / "rocprofiler" / "cxx" / "serialization"
    write(public / "save.inc", cereal_saves(structs))
    write(public / "load.inc", cereal_loads(structs))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
