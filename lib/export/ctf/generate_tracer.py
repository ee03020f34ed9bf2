"""Has barectf write CTF's metadata and the C that serialises its events, and writes the tables of
event_types.h: generate_tracer.py PREPROCESSED_HEADERS VERSION DIRECTORY.

barectf writes three functions for each type of event, and each traced function has two types. So
only the metadata is made from those. The C is made from their far fewer layouts in bytes, in which
the type's id and the time are fields like any other.
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import barectf  # type: ignore

from fields import Field, Fields
from model import domains


def integers(names: str, bits: int = 64) -> list[Field]:
    return [Field(name, "unsigned", bits) for name in names.split()]


def string(name: str) -> Field:
    return Field(name, "string", 0)


def array(name: str, form: str) -> list[Field]:
    return [Field(f"__{name}_len", "unsigned", 32), Field(name, form, 64)]


HEADER = integers("id timestamp")
PROCESS = [string("host"), Field("rank", "signed", 32), *integers("pid", 32)]
CALL = integers("thread_id queue_id agent_id", 32) + integers("correlation_id")
CONTEXTS: dict[str, list[Field]] = {
    "api_ops": CALL,
    "hip_api": [*CALL, string("kernel_name")],
    "hsa_api": CALL,
    "hsa_handles": [],
    "profiler": [*integers("dispatch gpu_id queue_id queue_index"),
                 *integers("process_id thread_id", 32), *integers("kernel_id"),
                 string("kernel_name"), *array("counter_names", "strings"),
                 *array("counter_values", "numbers")],
    "roctx": integers("thread_id", 32),
}


@dataclass
class Event:
    stream: str
    name: str
    payload: list[Field]


def fixed_events() -> Iterator[Event]:
    yield Event("roctx", "roctx", [Field("id", "signed", 64), string("msg")])
    yield Event("hsa_handles", "hsa_handle_type",
                [*integers("handle"), Field("type", "unsigned", 8, {"CPU": 0, "GPU": 1})])
    yield from (Event("api_ops", name, []) for name in ("hsa_op_begin", "hsa_op_end", "hip_op_end"))
    yield Event("api_ops", "hip_op_begin", [string("kernel_name")])
    yield Event("profiler", "profiler_record", [])
    yield Event("profiler", "profiler_record_with_kernel_properties", integers(
        "grid_size workgroup_size lds_size scratch_size arch_vgpr_count accum_vgpr_count "
        "sgpr_count wave_size signal_handle"))


def call_events(fields: Fields) -> Iterator[Event]:
    for domain in domains():
        for function in domain.operations:
            if domain.runtime == "hsa":
                yield Event("hsa_api", f"{function.name}_begin", fields.arguments(domain, function))
                yield Event("hsa_api", f"{function.name}_end", fields.result(domain, function))
            elif domain.runtime == "hip":
                yield Event("hip_api", f"{function.name}Begin", fields.arguments(domain, function))
                yield Event("hip_api", f"{function.name}End", [])


# barectf's objects. Everything is aligned to bytes.

def field_type(field: Field, previous: Any) -> Any:
    if field.form == "string":
        return barectf.StringFieldType()
    if field.form == "strings":
        return barectf.DynamicArrayFieldType(previous, barectf.StringFieldType())
    if field.form == "numbers":
        return barectf.DynamicArrayFieldType(previous, barectf.UnsignedIntegerFieldType(field.bits))
    if field.form == "real":
        return barectf.RealFieldType(field.bits, 8)
    if field.form == "pointer":
        return barectf.UnsignedIntegerFieldType(field.bits, 8, barectf.DisplayBase.HEXADECIMAL)
    is_signed = field.form != "unsigned"
    if not field.labels:
        return (barectf.SignedIntegerFieldType if is_signed
                else barectf.UnsignedIntegerFieldType)(field.bits)
    return (barectf.SignedEnumerationFieldType if is_signed
            else barectf.UnsignedEnumerationFieldType)(field.bits, mappings={
                label: barectf.EnumerationFieldTypeMapping(
                    {barectf.EnumerationFieldTypeMappingRange(value, value)})
                for label, value in field.labels.items()})


def structure(fields: list[Field]) -> Any:
    """Readers remove the underscore, which keeps a name from being taken for a keyword."""
    members, made = {}, None
    for field in fields:
        made = field_type(field, made)
        members["_" + field.name] = barectf.StructureFieldTypeMember(made)
    return barectf.StructureFieldType(8, members) if members else None


def stream_type(name: str, event_types: list[Any], context: list[Field], clock: Any) -> Any:
    """Events have a header only if there is a clock."""
    header = barectf.DEFAULT_FIELD_TYPE if clock else None
    features = barectf.DataStreamTypeFeatures(
        barectf.DataStreamTypePacketFeatures(
            discarded_event_records_snapshot_counter_field_type=None),
        barectf.DataStreamTypeEventRecordFeatures(header, header))
    return barectf.DataStreamType(name, set(event_types), clock, features, None, structure(context))


def generator(streams: list[Any]) -> Any:
    trace = barectf.Trace(barectf.TraceType(barectf.ByteOrder.LITTLE_ENDIAN, set(streams)))
    return barectf.CodeGenerator(barectf.Configuration(trace))


def without_date(text: str) -> str:
    return re.sub(r"\n \* on \d{4}-\d\d-\d\dT.*", ".", text)


# The metadata

def metadata(event_types: dict[str, list[Any]], process: list[Field]) -> str:
    clock = barectf.ClockType("default", origin_is_unix_epoch=True)
    streams = [stream_type(name, event_types.get(name, []), process + context, clock)
               for name, context in CONTEXTS.items()]
    return without_date(generator(streams).generate_metadata_stream().contents)


def blocks(keyword: str, text: str) -> str:
    return "".join(re.findall(rf"^{keyword} {{$.*?^}};\n", text, re.M | re.S))


def metadata_parts(event_types: dict[str, list[Any]], version: str) -> Iterator[str]:
    whole = metadata(event_types, [])
    head = whole[:whole.index("/* Data stream type")].replace(
        blocks("env", whole), f'env {{\n\trocprofiler_version = "{version}";\n}};\n')
    before_offset, after_offset = head.split("\toffset_s = 0;\n\toffset = 0;\n")
    yield from (before_offset, after_offset, blocks("stream", whole))
    yield from (blocks("stream", metadata({}, PROCESS)), blocks("event", whole))


# The C

VALUE_MEMBERS = {"string": "text", "strings": "texts", "numbers": "numbers"}
Layout = tuple[tuple[str, int], ...]


def layout_of(fields: list[Field]) -> Layout:
    return tuple((field.form, 64) if field.form in VALUE_MEMBERS else ("unsigned", field.bits)
                 for field in fields)


class Layouts:
    def __init__(self) -> None:
        self.numbers: dict[tuple[str, Layout], int] = {}

    def writer(self, stream: str, fields: list[Field]) -> str:
        return f"write_{self.numbers.setdefault((stream, layout_of(fields)), len(self.numbers))}"

    def tracer(self) -> Any:
        return generator([stream_type(name, [
            barectf.EventRecordType(f"layout_{number}", payload_field_type=structure(
                [Field(f"v{i}", form, bits) for i, (form, bits) in enumerate(layout)]))
            for (stream, layout), number in self.numbers.items() if stream == name], [], None)
            for name in CONTEXTS])

    def writers(self) -> Iterator[str]:
        for (stream, layout), number in self.numbers.items():
            values = ", ".join(f"values[{i}].{VALUE_MEMBERS.get(form, 'number')}"
                               for i, (form, _) in enumerate(layout))
            yield f"static void write_{number}(void *context, const union ctf_value *values)"
            yield f"{{\n    barectf_{stream}_trace_layout_{number}(context, {values});\n}}"


def form_name(field: Field) -> str:
    if field.form == "real":
        return "CTF_FLOAT" if field.bits == 32 else "CTF_DOUBLE"
    return "CTF_STRING" if field.form == "string" else "CTF_INTEGER"


def event_row(event: Event, number: int, layouts: Layouts) -> str:
    fields = ", ".join(f'{{"{field.name}", {form_name(field)}}}' for field in event.payload)
    writers = [layouts.writer(event.stream, HEADER + process + CONTEXTS[event.stream]
                              + event.payload) for process in (list[Field](), PROCESS)]
    return (f'    {{"{event.name}", STREAM_{event.stream.upper()}, {number}, '
            f'{f"(const struct ctf_field[]){{{fields}}}" if fields else "NULL"}, '
            f'{len(event.payload)}, {", ".join(writers)}}},')


def stream_table() -> Iterator[str]:
    for name in CONTEXTS:
        yield from (f"static void {verb}_{name}(void *context)\n"
                    f"{{\n    barectf_{name}_{verb}_packet(context);\n}}"
                    for verb in ("open", "close"))
    yield "const struct ctf_stream_type ctf_stream_types[] = {"
    yield from (f'    [STREAM_{name.upper()}] = {{"{name}", sizeof(struct barectf_{name}_ctx), '
                f"open_{name}, close_{name}}}," for name in CONTEXTS)
    yield "};"


def main(headers: Path, version: str, directory: Path) -> None:
    events = sorted([*fixed_events(), *call_events(Fields(headers))], key=lambda event: event.name)
    types = {event.name: barectf.EventRecordType(event.name, None, None, structure(event.payload))
             for event in events}
    parts = list(metadata_parts({name: [types[e.name] for e in events if e.stream == name]
                                 for name in CONTEXTS}, version))
    layouts = Layouts()
    rows = [event_row(event, types[event.name].id, layouts) for event in events]

    directory.mkdir(parents=True, exist_ok=True)
    tracer = layouts.tracer()
    for file in tracer.generate_c_headers() + tracer.generate_c_sources():
        (directory / file.name).write_text(without_date(file.contents))
    (directory / "event_types.c").write_text("\n".join([
        "/* Generated from the model of traced functions. Do not edit. */",
        '#include "barectf.h"', '#include "event_types.h"', *layouts.writers(), *stream_table(),
        "const struct ctf_event_type ctf_event_types[] = {", *rows, "};",
        f"const size_t ctf_event_type_count = {len(rows)};",
        "const struct ctf_metadata ctf_metadata = {",
        *(f"    {json.dumps(part)}," for part in parts), "};\n"]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
