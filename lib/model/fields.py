"""A call's arguments and result as a flat list of numbers and texts, for formats that declare
their events ahead. signature_find_field, in signatures.h, finds each by its name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from c_types import Declarations, Group, Type
from model import Domain, Operation

BITS = {"char": 8, "_Bool": 8, "short": 16, "float": 32, "double": 64, "long": 64}


@dataclass
class Field:
    name: str  # its path: gridDim__x
    form: str  # string, pointer, enumeration, signed, unsigned or real
    bits: int
    labels: dict[str, int] = field(default_factory=dict)


def as_int32(value: int) -> int:
    return (value + 2**31) % 2**32 - 2**31


class Fields:
    """Reads the preprocessed headers that describe_types.py reads. Leaves out unions and arrays."""

    def __init__(self, headers: Path) -> None:
        self.declared = Declarations(headers.read_text(errors="replace"))

    def arguments(self, domain: Domain, function: Operation) -> list[Field]:
        members = self.declared.typedefs[domain.arguments].members[function.member].members
        found: list[Field] = []
        for parameter in function.parameters:
            if domain.is_text(parameter):
                found.append(Field(parameter.name, "string", 64))
            else:
                found += self.flatten(parameter.name, members[parameter.name])
        return found

    def result(self, domain: Domain, function: Operation) -> list[Field]:
        if function.returns == "void":
            return []
        results = self.declared.typedefs[domain.payload].members["retval"].members
        return list(self.flatten("retval", results[domain.result_member(function)]))

    def flatten(self, path: str, described: Type) -> Iterator[Field]:
        if described.form == "STRUCT":
            for name, member in described.members.items():
                if name not in described.overlapping and not name.lower().startswith("reserved"):
                    yield from self.flatten(f"{path}__{name}", member)
        elif described.form == "POINTER":
            yield Field(path, "pointer", 64)
        elif described.form == "ENUMERATION":  # signed, as call_integer gives it
            yield Field(path, "enumeration", 32,
                        {name: as_int32(self.value(name)) for name in described.enumerators})
        elif described.words:
            form = "signed" if described.form == "CHARACTER" else described.form.lower()
            yield Field(path, form, next((BITS[w] for w in described.words if w in BITS), 32))

    def value(self, enumerator: str) -> int:
        expression, distance = self.declared.values[enumerator]
        return int(eval(self.in_python(expression), {"__builtins__": {}})) + distance

    def in_python(self, expression: list[str | Group]) -> str:
        """Enumerators are given by shifts, sums and masks, which both languages spell alike."""
        text = ""
        for item in expression:
            if isinstance(item, Group):
                text += f"({self.in_python(item.items)})"
            elif item in self.declared.values:
                text += f"({self.value(item)})"
            else:
                text += re.sub(r"^(\d\w*?)[uUlL]+$", r"\1", item)
        return text
