"""What can be traced: the domains, and the reader of the files that list their operations.

Each line of api/*.api is a C prototype, then optionally a semicolon and attributes:

  member=NAME        its member of the argument union, if that is not the function's name
  waits              when it returns, the program may know that some device work has finished
  creates_stream     it stores a new stream through its parameter `stream`
  destroys_stream    it ends the stream that it is given
  runs_at_exit       every exit calls it, so it does not count as the first work of a forked child
  symbol=NAME        another symbol under which a HIP without a dispatch table exports it
  table_only         no HIP without a dispatch table has it, so the shim does not export it
  in_tables_from=N   tables with fewer than N slots lack it, and their later slots move up
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

MODEL = Path(__file__).resolve().parent
HEADERS = MODEL.parents[1] / "include" / "rocprofiler"

ATTRIBUTES = {"member", "waits", "creates_stream", "destroys_stream", "symbol", "table_only",
              "in_tables_from", "runs_at_exit"}


@dataclass
class Parameter:
    name: str
    type: str


@dataclass
class Operation:
    name: str
    returns: str = ""
    parameters: list[Parameter] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)

    @property
    def member(self) -> str:
        return self.attributes.get("member", self.name)

    def parameter_of_type(self, wanted: str) -> str | None:
        return next((p.name for p in self.parameters if p.type == wanted), None)


@dataclass
class Domain:
    """A tracing kind. One of calls has a runtime, which is the folder of its headers."""

    name: str
    operations: list[Operation]
    runtime: str = ""
    has_table: bool = False

    @property
    def stem(self) -> str:
        return self.name.lower().removesuffix("_api")


def enumerators(header: str, enumeration: str) -> list[str]:
    """The names in a public enumeration that counts up from 0, without its closing LAST."""
    body = re.search(rf"typedef enum {enumeration} {{(.*?)}}", (HEADERS / header).read_text(), re.S)
    if not body:
        raise SystemExit(f"{header} has no enumeration {enumeration}")
    return re.findall(r"^\s+(ROCPROFILER_\w+)", body[1], re.M)[:-1]


def parse_parameter(text: str) -> Parameter:
    function = re.fullmatch(r"(.*\(\*)(\w+)(\).*)", text)
    if function:
        return Parameter(function[2], function[1] + function[3])
    kind, name = text.rsplit(" ", 1)
    return Parameter(name, kind)


def parse_function(line: str, place: str) -> Operation:
    prototype, _, words = line.partition(";")
    match = re.fullmatch(r"(.+?) (\w+)\((.*)\)", prototype)
    if not match:
        raise SystemExit(f"{place}: not a prototype: {prototype}")
    attributes = {word.partition("=")[0]: word.partition("=")[2] for word in words.split()}
    for unknown in attributes.keys() - ATTRIBUTES:
        raise SystemExit(f"{place}: unknown attribute {unknown}")
    outside_parentheses = r", (?![^(]*\))"
    parameters = [parse_parameter(p) for p in re.split(outside_parentheses, match[3]) if p]
    return Operation(match[2], match[1], parameters, attributes)


def calls(name: str, has_table: bool = True) -> Domain:
    domain = Domain(name, [], name.split("_")[0].lower(), has_table)
    path = MODEL / "api" / f"{domain.stem}.api"
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if line and not line.startswith("#"):
            domain.operations.append(parse_function(line, f"{path}:{number}"))
    return domain


def events(name: str) -> Domain:
    names = enumerators("fwd.h", f"rocprofiler_{name.lower()}_operation_t")
    return Domain(name, [Operation(n.removeprefix("ROCPROFILER_")) for n in names])


def domains() -> list[Domain]:
    return [
        calls("HSA_CORE_API"),
        calls("HSA_AMD_EXT_API"),
        calls("HSA_IMAGE_EXT_API"),
        calls("HSA_FINALIZE_EXT_API"),
        calls("HIP_RUNTIME_API"),
        calls("HIP_COMPILER_API"),
        calls("MARKER_CORE_API"),
        calls("MARKER_CONTROL_API"),
        calls("MARKER_NAME_API"),
        calls("MARKER_CORE_RANGE_API", has_table=False),
        events("CODE_OBJECT"),
        events("KERNEL_DISPATCH"),
        events("MEMORY_COPY"),
        events("MEMORY_ALLOCATION"),
        events("SCRATCH_MEMORY"),
        events("RUNTIME_INITIALIZATION"),
        Domain("CORRELATION_ID_RETIREMENT", []),
    ]
