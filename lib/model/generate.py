"""Writes the C that follows from the model: generate.py BUILD_DIRECTORY.

Public headers go to include/rocprofiler/ and the rest to generated/.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from model import HEADERS, KIND_FORMS, Domain, Operation, Parameter, domains, enumerators, kinds

BANNER = "/* Generated from the model of traced functions. Do not edit. */\n"

# The types that only some releases of a runtime declare, which we use under a prefixed name.
VERSIONED_TYPES = {
    name for header in HEADERS.glob("*/runtime_types.h")
    for name in re.findall(r"typedef (\w+) rocprofiler_\1;", header.read_text())
}

# The libraries that only hand over a table, and what each calls that.
LIBRARY_TABLES = {"rccl": "rcclApiFuncTable", "rocdecode": "RocDecodeDispatchTable",
                  "rocjpeg": "RocJpegDispatchTable"}


def runtimes(model: list[Domain]) -> list[str]:
    return sorted({domain.runtime for domain in model} - {""})


def declare(parameter: Parameter) -> str:
    kind = re.sub(r"\w+", lambda m: "rocprofiler_" * (m[0] in VERSIONED_TYPES) + m[0],
                  parameter.type)
    if "(*)" in kind:
        return kind.replace("(*)", f"(*{parameter.name})")
    return f"{kind} {parameter.name}"


def parameters(function: Operation) -> str:
    return ", ".join(map(declare, function.parameters)) or "void"


def signature(name: str, function: Operation) -> str:
    return f"{function.returns} {name}({parameters(function)})"


def arguments(function: Operation) -> str:
    return ", ".join(p.name for p in function.parameters)


def operation_id(domain: Domain, function: Operation) -> str:
    return f"ROCPROFILER_{domain.name}_ID_{function.name}"


def id_header(domain: Domain) -> Iterator[str]:
    enumeration = domain.enumeration
    yield f"#pragma once\n\n/** The operations of the kind {domain.name}. */"
    yield f"typedef enum {enumeration} {{\n    ROCPROFILER_{domain.name}_ID_NONE = -1,"
    ids = [f"    {operation_id(domain, f)} = {i}," for i, f in enumerate(domain.operations)]
    ids.insert(domain.listed, f"    ROCPROFILER_{domain.name}_ID_LAST = {domain.listed},")
    yield from ids
    yield f"}} {enumeration};"


def argument_members(runtime: str, model: list[Domain]) -> Iterator[str]:
    members = {f.member: f for d in model if d.runtime == runtime for f in d.operations}
    nothing = [Parameter("no_args", f"rocprofiler_{runtime}_api_no_args")]
    for member, function in members.items():
        if "member_type" in function.attributes:
            yield f"{function.attributes['member_type']} {member};"
            continue
        yield "struct {"
        yield from (f"    {declare(p)};" for p in function.parameters or nothing)
        yield f"}} {member};"


def library_table(domain: Domain) -> Iterator[str]:
    """A library's table and the types of its slots, under the library's own names."""
    members = []
    for function in domain.operations:
        name, slot = function.name, function.attributes.get("slot")
        pointer = f"Pfn{name[0].upper()}{name[1:]}" if slot else f"{name}_fn_t"
        members.append(f"    {pointer} {slot or name + '_fn'};")
        yield f"typedef {signature(f'(*{pointer})', function)};"
    table = LIBRARY_TABLES[domain.runtime]
    yield f"\ntypedef struct {table} {{\n    uint64_t size; ///< of the table, in bytes"
    yield from members
    yield f"}} {table};"


def first_index(domain: Domain, model: list[Domain]) -> int:
    """Where its operations start, in the one sequence of all."""
    return sum(len(d.operations) or 1 for d in model[:model.index(domain)])


def index_header(model: list[Domain]) -> Iterator[str]:
    """Numbers the domains, and all their operations in one sequence."""
    yield "#pragma once\n\nenum runtime {\n    RUNTIME_NONE, // of a domain of events"
    yield from (f"    RUNTIME_{runtime.upper()}," for runtime in runtimes(model))
    yield "};\n\nenum domain_id {"
    yield from (f"    DOMAIN_{d.name}," for d in model)
    yield "    DOMAIN_COUNT\n};\n\nenum {"
    for domain in model:
        first = first_index(domain, model)
        yield f"    FIRST_OF_{domain.name} = {first},"
        if domain.has_table:
            yield from (f"    INDEX_OF_{f.name} = {first + i},"
                        for i, f in enumerate(domain.operations))
    yield f"    OPERATION_COUNT = {sum(len(d.operations) or 1 for d in model)},"
    yield from (f"    {form.upper()}_KIND_LIMIT = {max(kinds(form).values()) + 1},"
                for form in KIND_FORMS)
    yield f"    MOST_OPERATIONS_IN_A_DOMAIN = {max(len(d.operations) for d in model)}\n}};"


def function_types(model: list[Domain]) -> Iterator[str]:
    yield "#pragma once\n"
    yield from (f"#include <rocprofiler/{r}.h>" for r in runtimes(model))
    yield from (f"typedef {signature(f'(*pointer_to_{f.name})', f)};"
                for d in model if d.has_table for f in d.operations)


def operation_row(domain: Domain, operation: Operation) -> str:
    fields = [f'.name = "{domain.reported_name(operation)}"']
    if operation.parameters:
        union = domain.arguments
        rows = ", ".join(f'ARGUMENT({union}, {operation.member}, {p.name}, "{p.type}", '
                         f'{str(domain.is_text(p)).lower()})' for p in operation.parameters)
        fields += [f".arguments = (const struct argument[]){{{rows}}}",
                   f".argument_count = {len(operation.parameters)}",
                   f".arguments_size = PADDED_SIZE({union}, {operation.member})"]
    if domain.has_functions and operation.returns != "void":
        result = f"retval.{domain.result_member(operation)}"
        fields += [f'.result_type = "{operation.returns}"',
                   f".result_size = PADDED_SIZE({domain.payload}, {result})"]
    if any(map(domain.is_text, operation.parameters)):
        fields.append(".has_text = true")
    if domain.runtime == "hip" and operation.parameter_of_type("hipStream_t"):
        fields.append(".names_stream = true")
    fields += [f".{flag} = true" for flag in ("creates_stream", "destroys_stream", "waits")
               if flag in operation.attributes]
    if "in_tables_from" in operation.attributes:
        fields.append(f".in_tables_from = {operation.attributes['in_tables_from']}")
    return f"    {{{', '.join(fields)}}},"


def tables(model: list[Domain]) -> Iterator[str]:
    yield '#include "model/domains.h"\n\n#include <rocprofiler/rocprofiler.h>\n'
    yield "const struct operation operations[OPERATION_COUNT] = {"
    for domain in model:
        yield from [operation_row(domain, o) for o in domain.operations] or ["    {0},"]
    yield "};\n"

    yield "const struct domain domains[DOMAIN_COUNT] = {"
    for domain in model:
        fields = [f".first = FIRST_OF_{domain.name}", f".count = {len(domain.operations)}",
                  f".listed = {domain.listed}",
                  f".runtime = RUNTIME_{domain.runtime.upper() or 'NONE'}"]
        fields += [f".{form}_kind = {kinds(form).get(domain.name, 0)}" for form in KIND_FORMS]
        if f"{domain.name}_EXT" in kinds("buffer"):
            fields.append(f".extended_kind = ROCPROFILER_BUFFER_TRACING_{domain.name}_EXT")
        if domain.has_functions:
            fields.append(f".arguments_size = sizeof({domain.arguments})")
        yield f"    {{{', '.join(fields)}}},"
    yield "};\n"

    lists = {f"{form}_kind": kinds(form) for form in KIND_FORMS}
    lists["status"] = enumerators("rocprofiler_status_t")
    del lists["status"]["ROCPROFILER_STATUS_LAST"]
    for subject, names in lists.items():
        quoted = ", ".join(f'[{number}] = "{name}"' for name, number in names.items())
        yield f"const char *const {subject}_names[] = {{{quoted}}};"


def forwarder(domain: Domain, function: Operation) -> Iterator[str]:
    """Where a wrapper holds a call's arguments and result, and the function that makes the call.

    They are apart from the payload, so that a tool that writes to that changes nothing."""
    name = function.name
    yield f"struct held_{name} {{\n    struct {{"
    yield from (f"        {declare(p)};" for p in function.parameters)
    yield f"    }} args;\n    {domain.payload} payload;"
    if function.returns != "void":
        yield f"    {function.returns} result;"
    yield f"}};\nstatic void forward_{name}(void *held)\n{{"
    yield f"    __attribute__((unused)) struct held_{name} *call = held;"
    if "destroys_stream" in function.attributes:
        yield f"    stream_forget(call->args.{function.parameter_of_type('hipStream_t')});"
    values = ", ".join(f"call->args.{p.name}" for p in function.parameters)
    forward = f"((pointer_to_{name})next_functions[INDEX_OF_{name}])({values})"
    if function.returns == "void":
        yield f"    {forward};"
    else:
        yield f"    call->result = {forward};"
        yield f"    call->payload.retval.{domain.result_member(function)} = call->result;"
    if "creates_stream" in function.attributes:
        # hipDeviceReset may have ended an earlier stream at that address.
        yield "    if (call->result == hipSuccess)\n        stream_forget(*call->args.stream);"
    yield "}"


def traced_call(domain: Domain, function: Operation) -> Iterator[str]:
    """The statements that make a held call, with what surrounds it."""
    stream = function.parameter_of_type("hipStream_t") if domain.runtime == "hip" else None
    text = function.parameter_of_type("const char*") if domain.runtime == "marker" else None
    call = f"listeners, forward_{function.name}, &call, &call.payload"
    creates = "creates_stream" in function.attributes
    destroys = "destroys_stream" in function.attributes
    if creates or destroys:
        yield "    struct listener_state states[stream_listener_count(listeners) + 1];"
        yield "    struct stream_use use;"
        if destroys:
            yield f"    stream_use_begin(&use, listeners, states, {stream}, false);"
        stream_id = "use.data.stream_id.handle" if destroys else "0"
        yield f"    listeners->steps.surround({call}, {stream_id}, NULL);"
        yield "    if (call.result != hipSuccess)\n        return call.result;"
        if creates:
            yield "    stream_use_begin(&use, listeners, states, *stream, false);"
        yield "    stream_use_end(&use);"
    elif stream:
        per_thread = str(function.name.endswith("_spt")).lower()
        yield f"    surround_with_stream({call}, call.args.{stream}, {per_thread});"
    else:
        text = f"call.args.{text}" if text else "NULL"
        yield f"    listeners->steps.surround({call}, 0, {text});"


def wrapper(domain: Domain, function: Operation, number: int) -> Iterator[str]:
    """The function that takes an operation's slot, and the one it jumps to if anyone listens."""
    name, index = function.name, f"INDEX_OF_{function.name}"
    values = [f"call.args.{p.name}" for p in function.parameters]
    find_listeners = "hip_call_listeners" if domain.runtime == "hip" else "call_listeners"

    yield from forwarder(domain, function)
    yield f"static __attribute__((noinline, used)) {signature('trace_' + name, function)}\n{{"
    yield f"    struct held_{name} call;"
    yield from (f"    {value} = {p.name};" for value, p in zip(values, function.parameters))
    yield "    ARGUMENTS_ARE_HELD(&call);"
    yield f"    const struct listeners *listeners = {find_listeners}({index});"
    is_left_out = " || is_idle_child()" if "runs_at_exit" in function.attributes else ""
    yield f"    if (!listeners{is_left_out})"
    yield f"        return ((pointer_to_{name})next_functions[{index}])({', '.join(values)});"
    yield "    if (listeners->needs_arguments) {"
    yield "        call.payload.size = sizeof call.payload;"
    yield "        memset(&call.payload.retval, 0, sizeof call.payload.retval);"
    if function.parameters:  # the padding is stored too
        size = f"PADDED_SIZE({domain.arguments}, {function.member})"
        yield f"        memset(&call.payload.args, 0, {size});"
    yield from (f"        call.payload.args.{function.member}.{p.name} = {value};"
                for value, p in zip(values, function.parameters))
    yield "    }"
    yield from traced_call(domain, function)
    yield "}" if function.returns == "void" else "    return call.result;\n}"

    yield f"GATE({name}, {number}, {function.returns},"
    yield f"     ({parameters(function)}), ({arguments(function)}))\n"


def wrappers(runtime: str, model: list[Domain]) -> Iterator[str]:
    folder = "libraries" if runtime in LIBRARY_TABLES else runtime
    yield f'#include "sdk/{folder}/wrappers.h"\n#include "sdk/core/gate.h"\n\n#include <string.h>\n'
    for domain in model:
        if domain.runtime == runtime and domain.has_table:
            for number, function in enumerate(domain.operations, first_index(domain, model)):
                yield from wrapper(domain, function, number)
            yield f"void *const {domain.stem}_wrappers[] = {{"
            yield from (f"    wrap_{f.name}," for f in domain.operations)
            yield "};\n"
        elif domain.name == runtime.upper() == "OMPT":
            yield from ompt_callbacks(domain)


def ompt_callbacks(domain: Domain) -> Iterator[str]:
    """What the OpenMP runtime calls: each packs its arguments into a payload."""
    events = [event for event in domain.operations if event.parameters]
    for event in events:
        yield f"static {signature('on_' + event.name, event)}\n{{"
        yield "    rocprofiler_callback_tracing_ompt_data_t payload;"
        yield "    payload.size = sizeof payload;"
        yield from (f"    payload.args.{event.member}.{p.name} = {p.name};"
                    for p in event.parameters)
        endpoint = event.parameter_of_type("ompt_scope_endpoint_t") or "NO_ENDPOINT"
        yield f"    openmp_event({operation_id(domain, event)}, &payload, {endpoint});\n}}\n"
    yield "const struct openmp_callback openmp_callbacks[ROCPROFILER_OMPT_ID_LAST] = {"
    yield from (f"    {{ompt_callback_{e.name}, (ompt_callback_t)on_{e.name}}}," for e in events)
    yield "};"


def shim(model: list[Domain]) -> Iterator[str]:
    """HIP's exported symbols, each a jump through the shim's table."""
    yield '#include "hip_shim/shim.h"\n'
    places = [(d.stem, slot, f) for d in model if d.runtime == "hip"
              for slot, f in enumerate(d.operations) if "table_only" not in f.attributes]
    for table, slot, function in places:
        for symbol in filter(None, [function.name, function.attributes.get("symbol")]):
            yield f"SHIM_EXPORT({symbol}, shim_{table}_table, {slot},"
            yield f"            {signature(f'route_{symbol}', function)})\n{{"
            yield f"    void *callee = shim_target(INDEX_OF_{function.name}, CALLER);"
            yield f"    return ((pointer_to_{function.name})callee)({arguments(function)});\n}}"
    yield "\nconst struct shim_symbol shim_symbols[] = {"
    for _, _, function in places:
        other = function.attributes.get("symbol", function.name)
        yield f'    {{INDEX_OF_{function.name}, "{function.name}", "{other}"}},'
    yield "    {0},\n};"


def write(path: Path, lines: Iterator[str]) -> None:
    """Leaves an unchanged file alone, so that nothing is rebuilt for it."""
    text = BANNER + "\n".join(lines) + "\n"
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def main(build: Path) -> None:
    model = domains()
    public, private = build / "include" / "rocprofiler", build / "generated"
    for domain in model:
        if domain.runtime:
            name = f"{domain.stem}_api_id.h".removeprefix(domain.runtime + "_")
            write(public / domain.runtime / name, id_header(domain))
        if domain.runtime in LIBRARY_TABLES:
            write(public / domain.runtime / "api_trace.inc", library_table(domain))
    for runtime in runtimes(model):
        write(public / runtime / "api_args.inc", argument_members(runtime, model))
        write(private / f"{runtime}_wrappers.c", wrappers(runtime, model))
    write(private / "include" / "model" / "index.h", index_header(model))
    write(private / "include" / "model" / "function_types.h", function_types(model))
    write(private / "tables.c", tables(model))
    write(private / "shim_symbols.c", shim(model))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
