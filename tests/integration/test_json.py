"""Records as JSON, from the C library and from cereal, as Python's reader sees them."""

import json
import re
import struct
from collections import defaultdict

import pytest

from harness import BUILD, GPU, IS_ROCM_5, PROGRAMS, SOURCE, run, run_on_gpu
from json_keys import KEYS, expected, keys_of, visitors

KIND_NOT_FOUND, OPERATION_NOT_FOUND = 4, 5
TRACING, PC_SAMPLING, COUNTERS = 1, 2, 3
PAGE_MIGRATION = 128
TOOLS_OWN = "thread_trace_decoder_perfevent"  # samples.cpp has its own `save` for it
LOADED = ["agent_v0", "callback_tracing_code_object_load_data",
          "callback_tracing_code_object_kernel_symbol_register_data"]
CODE_OBJECT_PAYLOADS = ["code_object_load", "code_object_kernel_symbol_register",
                        "code_object_host_kernel_symbol_register"]
LAUNCHES = 5  # of launches.hip


def parse(text):
    """Strictly: NaN and a repeated key are errors."""
    def unique(pairs):
        assert len(dict(pairs)) == len(pairs)
        return dict(pairs)
    return json.loads(text, object_pairs_hook=unique, parse_constant=pytest.fail)


def spelled(value):
    """Equal only if the order of keys and the types of numbers are."""
    return json.dumps(value, indent=1)


def as_tree(value):
    if isinstance(value, dict):
        return {key: as_tree(member) for key, member in value.items()}
    if isinstance(value, list):
        return [as_tree(element) for element in value]
    return str(value) if isinstance(value, int) and value >= 2**63 else value


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder, source = tmp_path_factory.mktemp("json"), SOURCE / "tests/programs/json"
    (folder / "visitors.inc").write_text("\n".join(visitors()))
    run("c++", "-std=c++17", "-Wall", "-Wextra", "-Wshadow", "-Werror", "-I", folder, "-I", source,
        "-I", BUILD / "include", "-isystem", BUILD / "rocm-include", source / "samples.cpp",
        "-L", BUILD / "lib", f"-Wl,-rpath,{BUILD / 'lib'}", "-lrocprofiler-sdk-json",
        "-lrocprofiler-sdk", "-ljansson", "-o", folder / "samples", timeout=800)
    return folder / "samples"


@pytest.fixture(scope="module")
def samples(program):
    by_type = defaultdict(list)
    for line in lines_of(program):
        sample = parse(line)
        if "printed" in sample:
            printed = iter(sample["printed"])
            sample["expected"] = expected(sample["type"], printed)
            assert not list(printed)
        by_type[sample["type"]].append(sample)
    return dict(by_type)


def lines_of(program):
    output = program.with_suffix(".jsonl")
    run("sh", "-c", '"$0" > "$1"', program, output)
    return output.read_bytes().decode().split("\n")[:-1]  # bytes that are not UTF-8 are an error


@pytest.mark.parametrize("name", KEYS)
def test_each_key_has_its_members_value_in_text_tree_and_cereal(samples, name):
    for sample in samples[name]:
        wanted = sample["expected"]
        assert spelled(sample["library"]["text"]) == spelled(wanted)
        assert spelled(sample["library"]["tree"]) == spelled(as_tree(wanted))
        if name == TOOLS_OWN:
            wanted = {"tools_own": wanted["time"]}
        assert spelled(sample["cereal"]) == spelled(wanted)
    seen = {key for sample in samples[name] for key in sample["expected"]}
    assert seen == {key.name for key in keys_of(name)}


@pytest.mark.parametrize("name", LOADED)
@pytest.mark.parametrize("archive", ["json", "binary"])
def test_what_cereal_saves_it_loads(samples, name, archive):
    for sample in samples[name]:
        wanted = dict(sample["expected"])
        for array in {"mem_banks", "caches", "io_links"} & wanted.keys():
            wanted[f"{array}_count"] = len(wanted[array])  # a null array's count is mended
        assert sample[f"through_{archive}"] == wanted


def test_cereal_loads_either_generations_keys_but_needs_the_shared_ones(program):
    shared = {"size": 88, "code_object_id": 3, "uri": "file://x", "load_base": 2**63,
              "load_size": 5, "load_delta": -6, "storage_type": 1, "storage_file": 7}
    agent = {"handle": 9}
    for own, hsa_agent in [({"agent_id": agent}, 0),
                           ({"rocp_agent": agent, "hsa_agent": {"handle": 4}}, 4)]:
        result = run(program, "reload", input=json.dumps(shared | own, sort_keys=True))
        assert parse(result.stdout) == shared | {
            "agent_id": agent, "rocp_agent": agent, "hsa_agent": {"handle": hsa_agent}}
    for wrong, named in [({"size": 88}, "code_object_id"),
                         (shared | {"agent_id": {"x": 1}}, "handle")]:
        assert named in run(program, "reload", input=json.dumps(wrong), status=1).stderr


def test_binary_archives_hold_the_members_in_the_order_of_the_keys(samples):
    for sample in samples["buffer_tracing_kernel_dispatch_record"]:
        assert sample["binary"] == struct.pack("<QII5Q5Q8I", *sample["printed"]).hex()


def test_the_arguments_of_a_call_have_types_names_and_values(samples):
    [sample] = samples["arguments"]
    for record in sample["library"]["text"], sample["library"]["tree"], sample["cereal"]:
        assert spelled(record["args"]) == spelled([
            {"type": "int", "name": "peerDeviceId", "value": "-3"},
            {"type": "unsigned int", "name": "flags", "value": "7"}])


def test_name_tables_are_indexed_by_kind_and_operation(samples):
    [names] = samples["names"]
    for form in "buffer", "callback":
        table = names[form]["text"]
        assert spelled(table) == spelled(names[form]["tree"])
        assert spelled(table) == spelled(names[f"cereal_{form}"]["names"])
        assert all(list(entry) == ["kind", "operations"] for entry in table)
        assert table[1]["kind"] == "HSA_CORE_API"
        assert table[1]["operations"][:2] == ["hsa_init", "hsa_shut_down"]
    table = names["buffer"]["text"]
    assert table[12]["kind"] == "SCRATCH_MEMORY"
    assert table[PAGE_MIGRATION - 1] == {"kind": "", "operations": []}
    assert table[PAGE_MIGRATION]["kind"] == "PAGE_MIGRATION"
    assert table[PAGE_MIGRATION]["operations"][7] == "PAGE_MIGRATION_UNMAP_FROM_GPU"


def stem(kind):
    """What the name of a kind's types has in the middle."""
    return re.sub(r"^(hsa|hip|marker)_.*_api", r"\1_api", kind.lower())


def record_type(kind):
    return f"buffer_tracing_{stem(kind)}_record"


def payload_type(kind, operation):
    if kind != "CODE_OBJECT":
        return f"callback_tracing_{stem(kind)}_data"
    return f"callback_tracing_{CODE_OBJECT_PAYLOADS[operation - 1]}_data"


def has_keys_of(value, name):
    """Whether an object has all the unconditional keys of a type in order, and no foreign one."""
    keys = [key for key in keys_of(name) if not key.selector or key.name in value]
    return list(value) == [key.name for key in keys] and all(
        has_keys_of(value[key.name], key.type) for key in keys
        if key.type in KEYS and not key.is_array)


def test_each_kind_that_has_a_name_has_its_type_and_others_are_refused(samples):
    [names] = samples["names"]
    kinds = {form: {number: entry["kind"] for number, entry in enumerate(names[form]["text"])
                    if entry["kind"] not in ("", "NONE")} for form in ("buffer", "callback")}
    types = {
        TRACING: {number: record_type(kind) for number, kind in kinds["buffer"].items()
                  if kind != "HIP_STREAM"},  # which has a number but no record
        PC_SAMPLING: {1: "pc_sampling_record_invalid", 2: "pc_sampling_record_host_trap_v0",
                      3: "pc_sampling_record_stochastic_v0"},
        COUNTERS: {1: "dispatch_counting_service_record", 2: "counter_record"},
    }
    for number, sample in enumerate(samples["kind"]):
        for category in range(5):
            result, name = sample[f"buffer{category}"], types.get(category, {}).get(number)
            assert has_keys_of(result["text"], name) if name else result == KIND_NOT_FOUND
        for operation in range(5):
            result, kind = sample[f"callback{operation}"], kinds["callback"].get(number)
            if not kind:
                assert result == KIND_NOT_FOUND
            elif kind == "CODE_OBJECT" and operation in (0, 4):
                assert result == OPERATION_NOT_FOUND
            else:
                record = dict(result["text"])
                key, payload = record.popitem()
                assert key == "payload" and has_keys_of(payload, payload_type(kind, operation))
                assert has_keys_of(record, "callback_tracing_record")


def test_a_hip_programs_records_agree_with_its_source_and_with_each_other():
    libraries = [PROGRAMS / "libjson_tool.so"]
    if IS_ROCM_5:
        libraries.insert(0, BUILD / "lib/librocprofiler-sdk-hip-shim.so")
    preload = f'LD_PRELOAD="$LD_PRELOAD:{":".join(map(str, libraries))}" exec "$0"'
    printed = defaultdict(list)
    for line in run_on_gpu("/bin/sh", "-c", preload, PROGRAMS / "launches").stdout.splitlines():
        what, text = line.split(" ", 1)
        printed[what].append(parse(text))

    def of_kind(what, kind, operation):
        [table] = printed[f"{what}_names"]
        return [record for record in printed[what] if "kind" in record
                and table[record["kind"]]["kind"] == kind
                and table[record["kind"]]["operations"][record["operation"]] == operation]

    [gpu] = [agent for agent in printed["agent"] if agent["name"] == GPU][:1]
    assert has_keys_of(gpu, "agent_v0") and gpu["wave_front_size"] == 64
    assert len(gpu["mem_banks"]) == gpu["mem_banks_count"] > 0
    [kernel] = {record["payload"]["kernel_id"] for record in of_kind(
        "callback", "CODE_OBJECT", "CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER")
        if record["payload"]["kernel_name"] == "_Z5quickv.kd"}

    calls = of_kind("record", "HIP_RUNTIME_API_EXT", "hipLaunchKernel")
    dispatches = of_kind("record", "KERNEL_DISPATCH", "KERNEL_DISPATCH_COMPLETE")
    assert len(calls) == len(dispatches) == LAUNCHES
    for call, dispatch in zip(calls, dispatches):
        assert has_keys_of(call, "buffer_tracing_hip_api_ext_record")
        assert has_keys_of(dispatch, "buffer_tracing_kernel_dispatch_record")
        assert call["retval"]["hipError_t_retval"] == 0
        assert {"type": "size_t", "name": "sharedMemBytes", "value": "0"} in call["args"]
        assert dispatch["correlation_id"]["internal"] == call["correlation_id"]["internal"]
        assert call["start_timestamp"] < dispatch["start_timestamp"] <= dispatch["end_timestamp"]
        info = dispatch["dispatch_info"]
        assert (info["kernel_id"], info["agent_id"]) == (kernel, gpu["id"])
        assert info["grid_size"] == info["workgroup_size"] == {"x": 1, "y": 1, "z": 1}
