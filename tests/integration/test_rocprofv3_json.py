"""results.json and config.json, as Python's strictest reading of JSON has them."""

import json
import os
import resource
import sqlite3
import statistics
import struct

import pytest

from harness import IS_ROCM_5, PROGRAMS, ROCPROFV3, run
from journals import CPU, GPU, HIP, MARKER, PUSHED_RANGE, Journal
from json_keys import KEYS, keys_of
from readers import files_in, read_csv
from table_journals import (LAUNCH_ARGUMENTS, ODD_TEXTS, SAXPY, add_stochastic_sample, convert,
                            describe_kind, every_kind, raw_entry)

PROCESS = """metadata agents counters strings code_objects kernel_symbols host_functions summary
    callback_records buffer_records""".split()
STRINGS = """callback_records buffer_records marker_api correlation_id counters
    pc_sample_instructions pc_sample_comments att_filenames
    code_object_snapshot_filenames""".split()
OUTPUT_SETTINGS = """output_path output_file tmp_directory raw_output_path raw_output_file
    raw_tmp_directory perfetto_shmem_size_hint perfetto_buffer_size perfetto_buffer_fill_policy
    perfetto_backend summary summary_per_domain summary_groups summary_unit summary_file csv_output
    json_output pftrace_output otf2_output summary_output rocpd_output kernel_rename
    group_by_queue""".split()
RECORDING_SETTINGS = """benchmark_mode kernel_trace hsa_core_api_trace hsa_amd_ext_api_trace
    hsa_image_ext_api_trace hsa_finalizer_ext_api_trace marker_api_trace memory_copy_trace
    memory_allocation_trace scratch_memory_trace counter_collection hip_runtime_api_trace
    hip_compiler_api_trace rccl_api_trace rocdecode_api_trace rocjpeg_api_trace mpi_rank mpi_size
    collection_periods counters extra_counters_contents kernel_filter_include kernel_filter_exclude
    kernel_filter_range demangle truncate minimum_output_bytes enable_signal_handlers
    selected_regions counter_groups_random_seed counter_groups_interval pc_sampling_host_trap
    pc_sampling_stochastic pc_sampling_method pc_sampling_unit pc_sampling_interval
    pc_sampling_method_value pc_sampling_unit_value advanced_thread_trace att_serialize_all
    att_param_shader_engine_mask att_param_buffer_size att_param_simd_select att_param_target_cu
    att_library_path att_param_perfcounters att_param_perf_ctrl""".split()
STATISTICS = "count sum sqr min max mean stddev variance".split()

# Each array's type, and the keys that follow the type's own.
RECORDS = {
    "kernel_dispatch": ("kernel_dispatch", "stream_id"), "hip_api": ("hip_api_ext", "stream_id"),
    "hsa_api": ("hsa_api", ""), "marker_api": ("marker_api", ""), "rccl_api": ("rccl_api", ""),
    "memory_copy": ("memory_copy", "stream_id"),
    "memory_allocation": ("memory_allocation", "stream_id"),
    "scratch_memory": ("scratch_memory", ""), "rocdecode_api": ("rocdecode_api_ext", ""),
    "rocjpeg_api": ("rocjpeg_api", "")}
SAMPLES = {"pc_sample_host_trap": "pc_sampling_record_host_trap_v0",
           "pc_sample_stochastic": "pc_sampling_record_stochastic_v0"}
CODE_OBJECT = "callback_tracing_code_object_"
OBJECTS = {
    "agents": ("agent_v0", "gpu_index"),
    "code_objects": (CODE_OBJECT + "load_data", ""),
    "kernel_symbols": (CODE_OBJECT + "kernel_symbol_register_data",
                       "formatted_kernel_name demangled_kernel_name truncated_kernel_name"),
    "host_functions": (CODE_OBJECT + "host_kernel_symbol_register_data",
                       "formatted_host_function_name demangled_host_function_name "
                       "truncated_host_function_name")}


def read_processes(path):
    def refuse(word):
        raise ValueError(word)

    def unique(pairs):
        assert len(dict(pairs)) == len(pairs)
        return dict(pairs)

    document = json.loads(path.read_bytes().decode(), parse_constant=refuse,
                          object_pairs_hook=unique)
    assert list(document) == ["rocprofiler-sdk-tool"]
    return document["rocprofiler-sdk-tool"]


def export(tmp_path, journal, *options):
    convert(tmp_path, [journal], "-f", "json", *options)
    [process] = read_processes(tmp_path / "out/t_results.json")
    check_process(process)
    return process


def check_keys(value, name, after="", before=""):
    keys = [key for key in keys_of(name)
            if not key.selector or value[key.selector] == int(key.value)]
    assert list(value) == [*before.split(), *(key.name for key in keys), *after.split()]
    for key in keys:
        if key.type in KEYS:
            for inner in value[key.name] if key.is_array else [value[key.name]]:
                check_keys(inner, key.type)
        else:
            kind = {None: int, "arguments": list, "bytes": dict}.get(key.type, str)
            assert type(value[key.name]) is kind, key


def check_process(process):
    assert [key for key in process if key != "unfinished_records"] == PROCESS
    metadata, records = process["metadata"], process["buffer_records"]
    assert list(metadata)[:6] == "node pid init_time fini_time command config".split()
    assert list(metadata["node"]) == """id hash machine_id system_name hostname release version
        hardware_name domain_name""".split()
    assert list(metadata["config"]) == OUTPUT_SETTINGS
    assert list(process["strings"]) == STRINGS
    assert [key for key in records if key != "page_migration"] == [*RECORDS, *SAMPLES]
    for array, (name, after) in OBJECTS.items():
        for value in process[array]:
            check_keys(value, name, after)
    for value in process["counters"]:
        check_keys(value, "counter_info_v1", before="agent_id")
    for array, (name, after) in RECORDS.items():
        for value in records[array]:
            check_keys(value, f"buffer_tracing_{name}_record", after)
            assert (metadata["init_time"] <= value["start_timestamp"] <= value["end_timestamp"]
                    <= metadata["fini_time"])
    for array, name in SAMPLES.items():
        for value in records[array]:
            assert list(value) == ["record", "inst_index"]
            check_keys(value["record"], name)
    for value in process["callback_records"]["counter_collection"]:
        assert list(value) == ["thread_id", "dispatch_data", "records", "stream_id"]
        check_keys(value["dispatch_data"], "dispatch_counting_service_data")
    for domain in process["summary"]:
        assert list(domain["stats"]) == [*STATISTICS, "operations"]
        assert all(list(row["value"]) == STATISTICS for row in domain["stats"]["operations"])


def names_of(process, record):
    table = process["strings"]["buffer_records"][record["kind"]]
    return table["kind"], table["operations"][record["operation"]]


def as_map(entries):
    return {entry["key"]: entry["value"] for entry in entries}


def test_every_kind_has_its_values_wherever_its_journal_kept_them(tmp_path):
    process = export(tmp_path, every_kind())
    records = process["buffer_records"]
    assert {array: [(*names_of(process, r), r["correlation_id"]["internal"], r["thread_id"],
                     r["start_timestamp"], r["end_timestamp"]) for r in records[array]]
            for array in list(RECORDS)[1:]} == dict(
        hip_api=[("HIP_RUNTIME_API_EXT", "hipLaunchKernel", 1, 100, 10000, 10100)],
        hsa_api=[("HSA_CORE_API", "hsa_init", 3, 101, 11000, 11001)],
        marker_api=[("MARKER_CORE_RANGE_API", "roctxThreadRangeA", 4, 100, 12000, 12500),
                    ("MARKER_CORE_RANGE_API", "roctxMarkA", 5, 100, 12600, 12600)],
        rccl_api=[("RCCL_API", "ncclAllGather", 6, 100, 13000, 13010)],
        memory_copy=[("MEMORY_COPY", "MEMORY_COPY_HOST_TO_DEVICE", 2, 100, 10500, 10800)],
        memory_allocation=[
            ("MEMORY_ALLOCATION", "MEMORY_ALLOCATION_ALLOCATE", 9, 100, 14000, 14020),
            ("MEMORY_ALLOCATION", "MEMORY_ALLOCATION_FREE", 10, 100, 14100, 14130)],
        scratch_memory=[("SCRATCH_MEMORY", "SCRATCH_MEMORY_ALLOC", 11, 100, 14500, 14600)],
        rocdecode_api=[("ROCDECODE_API_EXT", "rocDecCreateVideoParser", 7, 100, 13100, 13111)],
        rocjpeg_api=[("ROCJPEG_API", "rocJpegStreamCreate", 8, 100, 13200, 13212)])
    assert records["kernel_dispatch"][0] == dict(
        size=184, kind=11, operation=0, thread_id=100, correlation_id=dict(internal=1, external=0),
        start_timestamp=10050, end_timestamp=10300, stream_id=dict(handle=2), dispatch_info=dict(
            size=128, agent_id=dict(handle=GPU), queue_id=dict(handle=5), kernel_id=3,
            dispatch_id=1, private_segment_size=24, group_segment_size=600,
            workgroup_size=dict(x=2, y=3, z=4), grid_size=dict(x=20, y=30, z=40)))
    [launch], [copy], [scratch] = (records[a] for a in ("hip_api", "memory_copy", "scratch_memory"))
    assert launch["args"] == [dict(type=t, name=n, value=v) for t, n, v in LAUNCH_ARGUMENTS]
    assert launch["retval"] == dict(hipError_t_retval=1, uint64_t_retval=1)
    assert (copy["src_agent_id"], copy["dst_agent_id"], copy["bytes"]) == (
        dict(handle=CPU), dict(handle=GPU), 4096)
    assert (scratch["queue_id"], scratch["flags"], scratch["allocation_size"]) == (
        dict(handle=5), 2, 256)
    assert [(r["starting_address"], r["address"], r["allocation_size"])
            for r in records["memory_allocation"]] == [(0x7000, "0x0000000000007000", size)
                                                       for size in (64, 0)]
    assert as_map(process["strings"]["marker_api"]) == {4: "phase", 5: "here"}
    [unfinished] = process["unfinished_records"]
    assert (unfinished["kind"], unfinished["name"], unfinished["record"]["start_timestamp"]) == (
        "MARKER_CORE_RANGE_API", "never popped", 16000)

    assert [(a["name"], a["gpu_index"], a["grid_max_dim"]["y"]) for a in process["agents"]] == [
        ('a "CPU"', -1, 7), ("gfx90a", 0, 14)]
    assert [(o["size"], o["load_delta"]) for o in process["code_objects"]] == [
        (0, 0), (0, 0), (88, -16)]
    assert [(k["kernel_id"], k["formatted_kernel_name"], k["truncated_kernel_name"])
            for k in process["kernel_symbols"]] == [(0, "", "")] * 3 + [(3, SAXPY, "saxpy")]
    assert [f["demangled_host_function_name"] for f in process["host_functions"]] == ["", SAXPY]
    assert process["summary"] == []


def test_the_summary_has_each_domains_statistics(tmp_path):
    journal, durations = Journal(), {"hipLaunchKernel": [10, 20, 60], "hipMemcpy": [2**33]}
    for operation, name in (0, "hipLaunchKernel"), (2, "hipMemcpy"):
        for duration in durations[name]:
            journal.entry(HIP, 1000, 1000 + duration, 1, operation)
    [domain] = export(tmp_path, journal, "--stats")["summary"]

    def expected(values):
        variance = statistics.variance(values) if values[1:] else 0
        return pytest.approx(dict(zip(STATISTICS, [
            len(values), sum(values), sum(v * v for v in values), min(values), max(values),
            statistics.mean(values), variance**0.5, variance])), rel=1e-12)

    assert domain["domain"] == "HIP_API"
    assert as_map(domain["stats"].pop("operations")) == {
        name: expected(durations[name]) for name in durations}
    assert domain["stats"] == expected(sum(durations.values(), []))


def test_odd_texts_stay_text(tmp_path):
    journal = Journal(variables=[b'ROCPROF_"\xff=\n'], program=ODD_TEXTS[0][0])
    for number, (given, _) in enumerate(ODD_TEXTS, 1):
        journal.kernel(number, given)
        journal.note("rename", id=number, text=given)
        journal.entry(MARKER, 1000, 2000, number, PUSHED_RANGE, text=given)
    process = export(tmp_path, journal, "--stats", "--output-config")
    texts = dict(enumerate((shown for _, shown in ODD_TEXTS), 1))
    assert as_map(process["strings"]["marker_api"]) == texts
    assert as_map(process["strings"]["correlation_id"]["external"]) == texts
    assert {k["kernel_id"]: k["kernel_name"] for k in process["kernel_symbols"][1:]} == texts
    assert set(as_map(process["summary"][0]["stats"]["operations"])) == set(texts.values())
    [config] = read_processes(tmp_path / "out/t_config.json")
    assert config["metadata"]["environment"] == {'ROCPROF_"�': "\n"}
    assert config["metadata"]["command"] == [texts[1]]


def test_counter_values_read_back_exactly_and_are_null_unless_finite(tmp_path):
    values = [0.0, 3.0, -0.0, -2.0, 0.1, 2.0**53, 1e22, 1e300, 5e-324, -1.5e-7]
    journal = Journal()
    journal.counters({5: "A", 6: "B"})
    journal.counted(1, [(5, value) for value in values]
                    + [(6, float(word)) for word in ("nan", "inf", "-inf")], tid=101)
    process = export(tmp_path, journal)
    [counted] = process["callback_records"]["counter_collection"]
    assert [(r["counter_id"]["handle"], repr(r["value"])) for r in counted["records"]] == [
        *((5, repr(value)) for value in values), *[(6, "None")] * 3]
    assert counted["thread_id"] == 101
    assert [(c["agent_id"]["handle"], c["id"]["handle"], c["name"])
            for c in process["counters"]] == [(GPU, 5, "A"), (GPU, 6, "B")]
    assert len(process["kernel_symbols"]) == 2  # nothing describes it, but its id is an index


def test_samples_and_page_migrations_have_their_bit_fields(tmp_path):
    journal = Journal()
    add_stochastic_sample(journal)
    describe_kind(journal, 1, 128, ["12 4 operation", "16 8 timestamp"])
    raw_entry(journal, 1, 128,
              struct.pack("<QIIQI4xI4xQQ104x", 160, 128, 3, 5000, 100, 1, GPU, 4096))
    records = export(tmp_path, journal)["buffer_records"]
    [fault], [sample] = records["page_migration"], records["pc_sample_stochastic"]
    assert fault == dict(size=160, kind=128, operation=3, timestamp=5000, pid=100,
                         page_fault_start=dict(read_fault=1, agent_id=dict(handle=GPU),
                                               address=4096))
    record = sample["record"]
    assert (sample["inst_index"], record["hw_id"]["chiplet"], record["hw_id"]["wave_id"],
            record["exec_mask"], record["wrkgrp_id"], record["wave_in_grp"], record["wave_cnt"],
            record["timestamp"]) == (-1, 3, 5, 2**64 - 1, dict(x=7, y=8, z=9), 2, 6, 20000)
    assert record["inst_type"].endswith("_VALU") and record["wave_issued"] == 1
    assert record["snapshot"]["stall_reason"].endswith("_ALU_DEPENDENCY")


def test_a_merged_file_has_each_process_on_one_clock(tmp_path):
    journals = [every_kind(host=f"host{rank}", rank=rank, booted=10**18 + 10**9 * rank)
                for rank in range(3)]
    convert(tmp_path, journals, "-f", "json", "--merge", "only")
    [name] = files_in(tmp_path / "out")
    processes = read_processes(tmp_path / "out" / name)
    assert len(processes) == 3
    for rank, process in enumerate(processes):
        check_process(process)
        metadata = process["metadata"]
        assert (metadata["node"]["hostname"], metadata["rank"], metadata["clock_shift"]) == (
            f"host{rank}", rank, 10**9 * rank)
        assert [r["start_timestamp"] - 10**9 * rank
                for r in process["buffer_records"]["kernel_dispatch"]] == [10050, 15000]


def test_config_json_has_the_settings_that_were_recorded_with(tmp_path):
    variables = dict(
        KERNEL_TRACE="on", COLLECTION_PERIOD="1:2:3;40:50:0", COUNTER_GROUPS="pmc: A B\npmc: C\n",
        KERNEL_FILTER_RANGE="[1,3-5], [9-99999999]", DEMANGLE_KERNELS=0,
        PC_SAMPLING_METHOD="host_trap", PC_SAMPLING_UNIT="time", PC_SAMPLING_INTERVAL=20,
        ATT_PARAM_PERFCOUNTERS="A:3 B", ATT_PARAM_BUFFER_SIZE="0x20")
    journal = Journal(rank=2, variables=[f"ROCPROF_{k}={v}" for k, v in variables.items()])
    convert(tmp_path, [journal], "-f", "csv", "--output-config")
    path = tmp_path / "out/t_config.json"
    assert files_in(tmp_path / "out") == [path.name]
    assert path.read_text() == json.dumps(json.loads(path.read_text()), indent=2) + "\n"
    [process] = read_processes(path)
    metadata, config = process["metadata"], process["metadata"]["config"]
    assert list(metadata) == "pid init_time fini_time config command build_spec environment".split()
    assert list(metadata["build_spec"]) == """version_major version_minor version_patch soversion
        compiler_id compiler_version git_describe git_revision library_arch system_name
        system_processor system_version""".split()
    assert list(config) == RECORDING_SETTINGS + OUTPUT_SETTINGS
    expected = dict(
        kernel_trace=True, marker_api_trace=False, mpi_rank=2, mpi_size=1, demangle=False,
        collection_periods=[dict(delay=1, duration=2, repeat=3),
                            dict(delay=40, duration=50, repeat=0)],
        counters=[["A", "B"], ["C"]], kernel_filter_include=".*",
        kernel_filter_range=[1, 3, 4, 5, "9-99999999"], pc_sampling_host_trap=True,
        pc_sampling_interval=20, pc_sampling_method_value=2, pc_sampling_unit_value=3,
        att_param_buffer_size=32, att_param_simd_select=15, csv_output=True, json_output=False,
        att_param_perfcounters=[dict(counter_name="A", simd_mask=3),
                                dict(counter_name="B", simd_mask=15)],
        output_path=str(tmp_path / "out"), output_file="t")
    assert {key: config[key] for key in expected} == expected


def test_a_part_that_cannot_be_spilled_costs_the_file_and_is_reported(tmp_path):
    journal = Journal()
    for number in range(3000):
        journal.entry(HIP, 1000, 2000, number)
    said = convert(tmp_path, [journal], "-f", "json", status=1, preexec_fn=lambda:
                   resource.setrlimit(resource.RLIMIT_FSIZE, (200000, 200000)))
    assert "t_results.json: File too large" in said
    assert files_in(tmp_path / "out") == []


def profile(tmp_path, options, program, *arguments):
    run(ROCPROFV3, "--softgpu", "-d", tmp_path, "-o", "t", "-f", "json", "csv", *options.split(),
        "--", PROGRAMS / program, *arguments)
    [process] = read_processes(tmp_path / "t_results.json")
    check_process(process)
    return process


def test_a_real_run_agrees_with_its_csv_files_and_with_the_program(tmp_path):
    process = profile(tmp_path, "--sys-trace --kernel-rename --pmc SQ_WAVES", "demo")
    records, strings = process["buffer_records"], process["strings"]
    assert process["metadata"]["node"]["hostname"] == os.uname().nodename
    assert process["metadata"]["command"] == [str(PROGRAMS / "demo")]
    for array in "hip_api", "hsa_api":
        assert [(*names_of(process, r), r["start_timestamp"]) for r in records[array]] == [
            (row["Domain"], row["Function"], row["Start_Timestamp"])
            for row in read_csv(tmp_path / f"t_{array}_trace.csv")]
    assert strings["callback_records"][1]["operations"][0] == "hsa_init"

    launches = {r["correlation_id"]["internal"]: {a["name"]: a["value"] for a in r["args"]}
                for r in records["hip_api"] if names_of(process, r)[1] == "hipLaunchKernel"}
    waves = {c["dispatch_data"]["dispatch_info"]["dispatch_id"]: [v["value"] for v in c["records"]]
             for c in process["callback_records"]["counter_collection"]}
    [counter] = process["counters"]
    assert len(launches) == len(records["kernel_dispatch"]) == 16
    for dispatch in records["kernel_dispatch"]:
        info, ids = dispatch["dispatch_info"], dispatch["correlation_id"]
        assert launches[ids["internal"]]["dimBlocks"] == "{{x={x}, y={y}, z={z}}}".format(
            **info["workgroup_size"])
        assert as_map(strings["correlation_id"]["external"])[ids["external"]] == "step"
        assert process["kernel_symbols"][info["kernel_id"]]["truncated_kernel_name"] in (
            "matrix_multiply", "transpose", "saxpy", "histogram")
        values = waves[info["dispatch_id"]]
        assert len(values) == len(counter["instances"])
        assert sum(values) == info["grid_size"]["x"] * info["grid_size"]["y"] / 64


@pytest.mark.skipif(IS_ROCM_5, reason="ROCm 5's runtime has no PC sampling")
def test_real_samples_have_the_same_instructions_in_csv_json_and_rocpd(tmp_path):
    process = profile(tmp_path, "rocpd --pc-sampling", "sampled", "loops")
    strings, samples = process["strings"], process["buffer_records"]["pc_sample_host_trap"]
    expected = [(row["Sample_Timestamp"], row["Instruction"], row["Instruction_Comment"])
                for row in read_csv(tmp_path / "t_pc_sampling_host_trap.csv") if row["Instruction"]]
    assert len(expected) > 1000
    assert [(s["record"]["timestamp"], strings["pc_sample_instructions"][s["inst_index"]],
             strings["pc_sample_comments"][s["inst_index"]])
            for s in samples if s["inst_index"] != -1] == expected
    assert all((s["inst_index"] == -1) == (s["record"]["pc"]["code_object_id"] == 0)
               for s in samples)
    assert len({s["record"]["wrkgrp_id"]["x"] for s in samples}) > 1
    assert sqlite3.connect(tmp_path / "t_results.db").execute(
        """select timestamp, instruction, source from pc_samples
           where method = 'host_trap' and code_object_id order by id""").fetchall() == expected
