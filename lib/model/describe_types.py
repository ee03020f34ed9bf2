"""Writes the tables of values.h: describe_types.py PREPROCESSED_HEADERS OUTPUT."""

import sys
from pathlib import Path

from c_types import Declarations, Type
from model import domains


class Tables:
    def __init__(self) -> None:
        self.numbers: dict[object, int] = {}
        self.aliases: list[str] = []
        self.types = ["{.form = TYPE_OPAQUE}"]
        self.parts: list[str] = []

    def add(self, described: Type, expression: str, whole: bool = False) -> int:
        """Numbers the type of a C expression. Padding members are left out unless `whole`."""
        if described.form == "OPAQUE":
            return 0
        key = ("pointer to", described.target) if described.form == "POINTER" else described
        if key in self.numbers:
            return self.numbers[key]
        number = self.numbers[key] = len(self.types)
        self.types.append("")
        alias = f"type_{number}"
        self.aliases.append(f"typedef typeof({expression}) {alias};")
        instance = f"(*({alias} *)0)"

        target = self.add(described.target, f"{instance}[0]") if described.target else 0
        parts = [f'{{"{name}", (uint32_t){name}, 0}}' for name in described.enumerators]
        parts += [f'{{"{name}", offsetof({alias}, {name}), '
                  f'{self.add(member, f"{instance}.{name}")}}}'
                  for name, member in described.members.items()
                  if whole or not name.lower().startswith("reserved")]
        self.types[number] = (f"{{TYPE_{described.form}, sizeof({alias}), {target}, "
                              f"{len(self.parts)}, {len(parts)}}}")
        self.parts += parts
        return number


def main(headers: Path, output: Path) -> None:
    typedefs = Declarations(headers.read_text(errors="replace")).typedefs
    tables, structs, results = Tables(), [], []
    for domain in domains():
        for number, operation in enumerate(domain.operations):
            if operation.parameters:
                struct = tables.add(typedefs[domain.arguments].members[operation.member],
                                    f"(({domain.arguments} *)0)->{operation.member}", whole=True)
                structs.append(f"[FIRST_OF_{domain.name} + {number}] = {struct}")
            if domain.has_functions and operation.returns != "void":
                member = domain.result_member(operation)
                result = tables.add(typedefs[domain.payload].members["retval"].members[member],
                                    f"(({domain.payload} *)0)->retval.{member}")
                results.append(f"[FIRST_OF_{domain.name} + {number}] = {result}")

    lines = ["/* Generated from the runtimes' headers. Do not edit. */",
             '#include "model/values.h"', "#include <rocprofiler/rocprofiler.h>",
             '#pragma GCC diagnostic ignored "-Wdeprecated-declarations"', *tables.aliases]
    for declaration, rows in (("struct type types[]", tables.types),
                              ("struct type_part type_parts[]", tables.parts),
                              ("uint16_t argument_structs[OPERATION_COUNT]", structs),
                              ("uint16_t result_types[OPERATION_COUNT]", results)):
        lines += [f"const {declaration} = {{", *(f"    {row}," for row in rows), "};"]
    lines.append(f"const size_t type_count = {len(tables.types)};")
    output.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
