"""The reader of api/records.model, which describes records for journals, JSON and cereal.

A line at the margin names a C type, and the indented lines after it list its members:

    TYPE; ATTRIBUTE...
        MEMBER... [: FORM] [; ATTRIBUTE...]

A line that is indented twice continues the one before. A member is its name, or KEY=PATH where the
JSON key is another. Its form is an integer unless it is a type described earlier, or one of FORMS.

Attributes of a type:

  sized            it starts with its own size, which may be less than ours
  like=TYPE        it starts with the members of that type
  buffer=KIND,...  it is the record of these kinds; so too `counters` and `pc_sampling`
  callback=KIND,...  it is the payload of these kinds, or with operation=ID of that one alone
  note=NAME        journals keep it in a note, by the layout NAME_layout
  alias=NAME       another name of the type
  loads            cereal can load it
  own              ROCprofiler-SDK 1.0.0 gives it no keys, so a tool may have given it some

Attributes of members:

  bits[=PATH]      a bit-field, perhaps of the inner struct PATH
  pointer          it points to the struct; in an array, each element does
  count=MEMBER     it points to an array of that length
  when=MEMBER,ID   it has a value only if that member is ID
  names=ENUM       it is written as the name of its enumerator in that enumeration
  field=NAME       exporters know it as FIELD_NAME; a struct's members as FIELD_NAME_X and so on
  no_key           JSON leaves it out
  early, late      the key is only in the format from before 1.0.0, or only in that of 1.0.0
"""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field

from model import MODEL, enumerators

FORMS = {
    "integer",
    "real",
    "string",  # a pointer to one
    "hex",  # an integer that is written as a string
    "bytes",  # an array of fixed length
    "user_data",  # a rocprofiler_user_data_t, written as its value
    "arguments",  # the argument union of the record's operation
}

# The prefixes of the kinds that each of these attributes lists.
KIND_PREFIXES = {
    "buffer": "ROCPROFILER_BUFFER_TRACING_",
    "counters": "ROCPROFILER_COUNTER_RECORD_",
    "pc_sampling": "ROCPROFILER_PC_SAMPLING_RECORD_",
    "callback": "ROCPROFILER_CALLBACK_TRACING_",
}
TYPE_ATTRIBUTES = {"sized", "like", "operation", "note", "alias", "loads", "own", *KIND_PREFIXES}
MEMBER_ATTRIBUTES = {"bits", "pointer", "count", "when", "names", "field", "no_key", "early",
                     "late"}


@dataclass
class Member:
    key: str
    path: str
    form: str  # one of FORMS, or "struct"
    struct: Struct | None
    attributes: dict[str, str]

    @property
    def condition(self) -> list[str]:
        """The member that it depends on and the value which that must have, or nothing."""
        return self.attributes["when"].split(",") if "when" in self.attributes else []

    @property
    def names(self) -> list[str]:
        """The names of its values from 0 up, if it is written as one."""
        if "names" not in self.attributes:
            return []
        values = enumerators(self.attributes["names"])
        names = {value: name for name, value in values.items() if not name.endswith("_LAST")}
        return [names.get(value, "") for value in range(max(names) + 1)]


@dataclass
class Struct:
    name: str
    attributes: dict[str, str]
    members: list[Member] = field(default_factory=list)

    @property
    def keyed(self) -> list[Member]:
        return [m for m in self.members if "no_key" not in m.attributes]

    def kinds(self, attribute: str) -> list[str]:
        listed = self.attributes.get(attribute, "")
        return [KIND_PREFIXES[attribute] + kind for kind in listed.split(",") if kind]


def parse_attributes(words: str, known: set[str], place: str) -> dict[str, str]:
    attributes = {word.partition("=")[0]: word.partition("=")[2] for word in words.split()}
    for unknown in attributes.keys() - known:
        raise SystemExit(f"{place}: unknown attribute {unknown}")
    return attributes


def described(name: str, structs: dict[str, Struct], place: str) -> Struct:
    if name not in structs:
        raise SystemExit(f"{place}: {name} is not described before this line")
    return structs[name]


def parse_struct(line: str, structs: dict[str, Struct], place: str) -> Struct:
    name, _, words = line.partition(";")
    if name in structs:
        raise SystemExit(f"{place}: {name} is described twice")
    struct = Struct(name, parse_attributes(words, TYPE_ATTRIBUTES, place))
    if "like" in struct.attributes:
        first_part = described(struct.attributes["like"], structs, place)
        struct.members += first_part.members
        if "sized" in first_part.attributes:
            struct.attributes["sized"] = ""
    return struct


def parse_members(line: str, structs: dict[str, Struct], place: str) -> Iterator[Member]:
    declaration, _, words = line.partition(";")
    names, _, form = declaration.partition(":")
    form = form.strip() or "integer"
    struct = None if form in FORMS else described(form, structs, place)
    attributes = parse_attributes(words, MEMBER_ATTRIBUTES, place)
    for name in shlex.split(names):
        key, _, path = name.partition("=")
        path = ".".join(filter(None, [attributes.get("bits"), path or key]))
        yield Member(key, path, "struct" if struct else form, struct, attributes)


def described_structs() -> list[Struct]:
    """Each comes after those that it holds."""
    path = MODEL / "api" / "records.model"
    text = path.read_text()
    structs: dict[str, Struct] = {}
    for match in re.finditer(r"^[^#\n].*(\n {8}.*)*", text, re.M):
        line, number = match[0], text.count("\n", 0, match.start()) + 1
        if line.startswith(" "):
            struct = next(reversed(structs.values()))
            struct.members += parse_members(line, structs, f"{path}:{number}")
        else:
            struct = parse_struct(line, structs, f"{path}:{number}")
            structs[struct.name] = struct
    return list(structs.values())
