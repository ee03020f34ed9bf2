"""What can be traced: the domains, and the reader of the files that list their operations.

Each tracing kind of the public headers is a domain. Its operations are the functions that
api/KIND.api lists, or else the enumerators of rocprofiler_KIND_operation_t.

Each line of api/*.api is a C prototype, then optionally a semicolon and attributes:

  member=NAME        its member of the argument union, if that is not the function's name
  member_type=TYPE   the type of that member, if it is not a struct of the parameters
  slot=NAME          its member of the library's table, if that is not NAME_fn
  waits              when it returns, the program may know that some device work has finished
  creates_stream     it stores a new stream through its parameter `stream`
  destroys_stream    it ends the stream that it is given
  runs_at_exit       every exit calls it, so it does not count as the first work of a forked child
  symbol=NAME        another symbol under which a HIP without a dispatch table exports it
  table_only         no HIP without a dispatch table has it, so the shim does not export it
  in_tables_from=N   tables with fewer than N slots lack it, and their later slots move up
  later              ROCprofiler-SDK 1.0.0 lacks it, so it and all that follow come after LAST
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

MODEL = Path(__file__).resolve().parent
HEADERS = MODEL.parents[1] / "include" / "rocprofiler"

ATTRIBUTES = {"member", "waits", "creates_stream", "destroys_stream", "symbol", "table_only",
              "in_tables_from", "runs_at_exit", "later", "member_type", "slot"}

KIND_FORMS = {
    "callback": ("rocprofiler_callback_tracing_kind_t", "ROCPROFILER_CALLBACK_TRACING_"),
    "buffer": ("rocprofiler_buffer_tracing_kind_t", "ROCPROFILER_BUFFER_TRACING_"),
    "request": ("rocprofiler_external_correlation_id_request_kind_t",
                "ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_"),
}

WITHOUT_TABLE = {"MARKER_CORE_RANGE_API", "OMPT"}
WITHOUT_OPERATIONS = {"CORRELATION_ID_RETIREMENT"}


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

    @property
    def arguments(self) -> str:
        """The union that has a member for each of its functions."""
        return f"rocprofiler_{self.runtime}{'_api' * (self.name != 'OMPT')}_args_t"

    @property
    def payload(self) -> str:
        """What the callbacks of a domain of functions get: the arguments and the result."""
        return f"rocprofiler_callback_tracing_{self.runtime}_api_data_t"

    @property
    def has_functions(self) -> bool:
        return self.runtime not in ("", "ompt")

    def result_member(self, function: Operation) -> str:
        spelled = {"const char*": "const_charp", "void**": "voidpp",
                   "RocJpegStatus": "rocJpegStatus"}
        if self.runtime == "marker":
            spelled["int"] = "int32_t"
        return spelled.get(function.returns, function.returns) + "_retval"

    def is_text(self, parameter: Parameter) -> bool:
        """Elsewhere a char* is room for a result, but the compiler passes names in it."""
        return parameter.type == "const char*" or (parameter.type == "char*"
                                                   and self.name == "HIP_COMPILER_API")

    @property
    def enumeration(self) -> str:
        """The type of the operation ids of a domain of calls."""
        return f"rocprofiler_{self.name.lower()}_{'operation' if self.name == 'OMPT' else 'id'}_t"

    def reported_name(self, operation: Operation) -> str:
        return "omp_" * (self.name == "OMPT") + operation.name

    @property
    def listed(self) -> int:
        """How many operations come before LAST."""
        return next((i for i, o in enumerate(self.operations) if "later" in o.attributes),
                    len(self.operations))


@cache
def enumerations() -> dict[str, str]:
    """The body of each enumeration in the public headers, without its comments."""
    text = "".join(header.read_text() for header in sorted(HEADERS.rglob("*.h")))
    text = re.sub(r"/\*.*?\*/|//[^\n]*", "", text, flags=re.S)
    return dict(re.findall(r"typedef enum (?:\w+ )?(\w+) {(.*?)}", text, re.S))


def enumerators(enumeration: str) -> dict[str, int]:
    """The values in a public enumeration, by name."""
    values: dict[str, int] = {}
    value = -1
    for name, given in re.findall(r"(\w+)(?:\s*=\s*(-?\w+))?", enumerations()[enumeration]):
        value = values[given] if given in values else int(given, 0) if given else value + 1
        values[name] = value
    return values


def kinds(form: str) -> dict[str, int]:
    """The numbers of the kinds, by name without the prefix. Later kinds lie from LAST up."""
    enumeration, prefix = KIND_FORMS[form]
    return {name.removeprefix(prefix): number for name, number in enumerators(enumeration).items()
            if name != prefix + "LAST"}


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


def calls(name: str, path: Path) -> Domain:
    domain = Domain(name, [], name.split("_")[0].lower(), name not in WITHOUT_TABLE)
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if line and not line.startswith("#"):
            domain.operations.append(parse_function(line, f"{path}:{number}"))
    return domain


def events(name: str, enumeration: str) -> Domain:
    # The reference gives the operations of the KFD kinds, alone, their whole names.
    prefix = "" if name.startswith("KFD_") else "ROCPROFILER_"
    names = {number: enumerator.removeprefix(prefix) for enumerator, number in
             reversed(enumerators(enumeration).items()) if not enumerator.endswith("_LAST")}
    return Domain(name, [Operation(names[number]) for number in range(max(names) + 1)])


def domains() -> list[Domain]:
    found = []
    for name in kinds("callback") | kinds("buffer"):
        path = MODEL / "api" / f"{Domain(name, []).stem}.api"
        enumeration = f"rocprofiler_{name.lower()}_operation_t"
        if path.exists():
            found.append(calls(name, path))
        elif enumeration in enumerations():
            found.append(events(name, enumeration))
        elif name in WITHOUT_OPERATIONS:
            found.append(Domain(name, []))
    return found
