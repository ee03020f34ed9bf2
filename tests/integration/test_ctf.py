"""rocprofv3's CTF traces, as babeltrace2 reads them."""

import re
import struct
import sys
from collections import Counter

import pytest

from harness import BUILD, PROGRAMS, ROCPROFV3, SOURCE, run
from journals import BEGUN, CONTROL, HIP, HSA, MARK, MARKER, NAMING, PUSHED_RANGE, Journal
from readers import files_in, read_csv, read_ctf, read_ctf_texts
from timelines import (FIRST_BOOT, check_that_a_full_disk_leaves_nothing, cluster, convert,
                       hostile_names, tangle, training_run)

PACKET = 256 << 10


def export(journal, tmp_path):
    convert([journal], tmp_path, "-f", "ctf")
    return read_ctf(tmp_path / "out/trace")


def one_call(**options):
    journal = Journal(**options)
    journal.entry(HSA, 1000, 1001, 1)
    return journal


def context(correlation, queue=0, agent=0, **more):
    return dict(thread_id=100, queue_id=queue, agent_id=agent, correlation_id=correlation, **more)


def test_calls_have_their_arguments_and_launches_their_kernel(tmp_path):
    journal = Journal(arguments=True)
    journal.kernel(1, "_Z1kv.kd")
    journal.kernel(2, "untraced.kd")
    journal.note("host_function", kernel_id=2, **{"host_function.handle": 0x22})
    journal.entry(HIP, 1000, 1100, 1, arguments=[0x11, 1, 2, 3, 4, 5, 2**32 - 1, 0, 2**40, 0xab, 0])
    journal.entry(HSA, 1010, 1020, 2)
    journal.dispatch(1050, 1250, 1, queue=3)
    journal.entry(HIP, 1200, 1300, 3, 2, arguments=[0xd, 0x5, 4096, 1, 0])
    journal.copy(1210, 1290, 3, 4096)
    journal.entry(HIP, 1400, 1410, 4, arguments=[0x22, *[0] * 10])
    journal.entry(HIP, 1500, 1510, 5, 1, arguments=[0x9, 0, 0])
    journal.dispatch(1600, 1700, 5)
    journal.dispatch(1700, 0, 5, state=BEGUN)
    journal.entry(HIP, 1800, 0, 6, 1, state=BEGUN)
    events = export(journal, tmp_path)
    assert events[:8] == [
        (1000, "hipLaunchKernelBegin", context(1, kernel_name="k()"), dict(
            function_address="0x11", numBlocks__x=1, numBlocks__y=2, numBlocks__z=3, dimBlocks__x=4,
            dimBlocks__y=5, dimBlocks__z=2**32 - 1, args="0x0", sharedMemBytes=2**40,
            stream="0xAB")),
        (1010, "hsa_init_begin", context(2), {}),
        (1020, "hsa_init_end", context(2), dict(retval=("HSA_STATUS_SUCCESS", 0))),
        (1050, "hip_op_begin", context(1, 3, 1), dict(kernel_name="k()")),
        (1100, "hipLaunchKernelEnd", context(1, kernel_name="k()"), {}),
        (1200, "hipMemcpyBegin", context(3, kernel_name=""),
         dict(dst="0xD", src="0x5", sizeBytes=4096, kind=("hipMemcpyHostToDevice", 1))),
        (1210, "hip_op_begin", context(3, 0, 1), dict(kernel_name="")),
        (1250, "hip_op_end", context(1, 3, 1), {})]
    assert [(e.time, e.name, e.context.get("kernel_name")) for e in events[10:]] == [
        (1400, "hipLaunchKernelBegin", "untraced"), (1410, "hipLaunchKernelEnd", "untraced"),
        (1500, "hipGraphLaunchBegin", ""), (1510, "hipGraphLaunchEnd", ""),
        (1600, "hip_op_begin", None), (1700, "hip_op_end", None), (1700, "hip_op_begin", None),
        (1800, "hipGraphLaunchBegin", "")]


def test_markers_handles_counters_and_work_without_hip_have_their_streams(tmp_path):
    journal = Journal(hip=False)
    journal.kernel(1, "k.kd")
    journal.note("hsa_agent", agent=70, handle=2**40)
    journal.note("hsa_agent", agent=71, handle=5)
    journal.counters({1: "WAVES", 2: "RATIO", 3: "NEGATIVE"})
    journal.entry(NAMING, 10, 11, 1, text="worker")
    journal.entry(MARKER, 20, 50, 2, PUSHED_RANGE, text="phase")
    journal.entry(MARKER, 30, 30, 3, MARK, text="mark")
    journal.entry(CONTROL, 40, 41, 4)
    journal.dispatch(60, 70, 5)
    journal.counted(7, [(1, 2**40), (1, 3), (2, 2.6), (3, -1)])
    marker = dict(thread_id=100)
    assert export(journal, tmp_path) == [
        (0, "hsa_handle_type", {}, dict(handle=2**40, type=("CPU", 0))),
        (0, "hsa_handle_type", {}, dict(handle=5, type=("GPU", 1))),
        *((time, "roctx", marker, dict(id=0, msg=text))
          for time, text in ((10, "worker"), (20, "phase"), (30, "mark"), (40, ""), (50, ""))),
        (60, "hsa_op_begin", context(5, 1, 1), {}), (70, "hsa_op_end", context(5, 1, 1), {}),
        (700, "profiler_record_with_kernel_properties",
         dict(dispatch=7, gpu_id=1, queue_id=1, queue_index=0, process_id=100, thread_id=100,
              kernel_id=1, kernel_name="k", __counter_names_len=3,
              counter_names=["WAVES", "RATIO", "NEGATIVE"], __counter_values_len=3,
              counter_values=[2**40 + 3, 3, 0]),
         dict(grid_size=24000, workgroup_size=24, lds_size=1024, scratch_size=24,
              arch_vgpr_count=12, accum_vgpr_count=4, sgpr_count=16, wave_size=0, signal_handle=0))]
    assert files_in(tmp_path / "out/trace") == [
        "api_ops_0", "hsa_handles_0", "metadata", "profiler_0", "roctx_0"]


def test_the_metadata_has_the_clock_the_version_and_two_types_for_each_function(tmp_path):
    export(one_call(booted=FIRST_BOOT), tmp_path)
    trace = tmp_path / "out/trace"
    assert read_ctf(trace, "--clock-seconds")[0].time == FIRST_BOOT + 1000
    metadata = (trace / "metadata").read_text()
    assert re.search(r'^env {\s+rocprofiler_version = "[\d.]+";\s+};', metadata, re.MULTILINE)
    names = set(re.findall(r'^\tname = "(\w+)";', metadata, re.MULTILINE))
    for runtime, suffixes in ("hsa", ["_begin", "_end"]), ("hip", ["Begin", "End"]):
        functions = [name for path in SOURCE.glob(f"lib/model/api/{runtime}_*.api")
                     for name in re.findall(r"^[^#(]* (\w+)\(", path.read_text(), re.MULTILINE)]
        assert len(functions) > 200
        assert {name + suffix for name in functions for suffix in suffixes} <= names
    # The magic number, the stream's id, and the sizes in bits of the packet and of its contents.
    packet = (trace / "hsa_api_0").read_bytes()
    used = 28 + (16 + 20) + (16 + 20 + 4)
    assert struct.unpack_from("<IQQQ", packet) == (0xc1fc1fc1, 2, 8 * PACKET, 8 * used)
    assert packet[used:] == bytes(PACKET - used)


def test_each_end_follows_its_beginning_however_records_cross_or_touch(tmp_path):
    journal, records = tangle()
    starts, found = {}, {}
    for event in export(journal, tmp_path):
        key = event.context.get("correlation_id")
        if event.name.lower().endswith("begin"):
            starts[key] = event.time
        elif key is not None:
            found[key] = event.context["thread_id"], starts.pop(key), event.time
    assert found == {key: record[1:] for key, record in enumerate(records)
                     if record[0] != "marker_api"}


def test_calls_that_end_together_end_innermost_first(tmp_path):
    journal = Journal()
    for correlation, (start, end) in enumerate([(10, 30), (10, 30), (20, 30), (30, 30), (30, 40)]):
        journal.entry(HSA, start, end, correlation)
    assert " ".join(f"{event.name[9]}{event.context['correlation_id']}" for event in export(
        journal, tmp_path)) == "b0 b1 b2 e2 e1 e0 b3 e3 b4 e4"


def test_hostile_names_stay_text_and_long_ones_get_packets_of_their_own(tmp_path):
    journal, names = hostile_names()
    convert([journal], tmp_path, "-f", "ctf")
    assert read_ctf_texts(tmp_path / "out/trace", "msg")[::2] == names
    assert read_ctf_texts(tmp_path / "out/trace", "kernel_name") == names
    assert (tmp_path / "out/trace/roctx_0").stat().st_size == (1 + 5 + 1) * PACKET


def test_no_event_is_lost_near_the_size_of_a_packet(tmp_path):
    journal = Journal()
    texts = ["y" * (PACKET - shortfall) for shortfall in (130, 100, 58, 57, 56, 1, 0)]
    for i, text in enumerate(texts):
        journal.entry(MARKER, 1000 + i, 1000 + i, i, MARK, text=text)
    convert([journal], tmp_path, "-f", "ctf")
    assert read_ctf_texts(tmp_path / "out/trace", "msg") == texts


def test_calls_of_an_unknown_function_are_counted(tmp_path):
    journal = one_call()
    journal.entry(HSA, 2000, 2001, 2, 1)  # no HSA has hsa_signal_store
    assert "CTF leaves out 1 calls of functions" in convert([journal], tmp_path, "-f", "ctf")
    assert len(read_ctf(tmp_path / "out/trace")) == 2


def test_more_events_than_are_sorted_in_memory_are_all_there(tmp_path):
    training_run(tmp_path, 60000)
    convert([], tmp_path, "-f", "ctf")
    counts = run("babeltrace2", tmp_path / "out/trace", "-c", "sink.utils.counter", "-p", "step=+0")
    assert counts.stderr == "" and re.search(r"\b120000 Event messages", counts.stdout)


@pytest.mark.parametrize("records, limit", [(1000, 1000), (20000, 1 << 20), (100000, 4 << 20)],
                         ids=["metadata", "stream", "sorting"])
def test_a_trace_that_cannot_be_written_whole_does_not_appear(tmp_path, records, limit):
    training_run(tmp_path, records)
    check_that_a_full_disk_leaves_nothing(tmp_path, "ctf", "trace", limit)


def test_an_older_trace_is_replaced_and_another_folder_of_that_name_is_not(tmp_path):
    export(one_call(), tmp_path)
    journal = Journal()
    journal.entry(MARKER, 1000, 1000, 1, MARK, text="newer")
    assert [event.name for event in export(journal, tmp_path)] == ["roctx"]
    (tmp_path / "out/trace/notes.txt").write_text("mine")
    convert([one_call()], tmp_path, "-f", "ctf")
    assert files_in(tmp_path / "out") == [
        "t_trace/hsa_api_0", "t_trace/metadata", "trace/metadata", "trace/notes.txt",
        "trace/roctx_0"]


def test_each_process_has_a_trace_of_its_own(tmp_path):
    convert([one_call(pid=pid) for pid in (100, 101)], tmp_path, "-f", "ctf", "-o", "%pid%")
    assert {path.name: [event.context["thread_id"] for event in read_ctf(path)]
            for path in (tmp_path / "out").iterdir()} == {
        "trace": [100, 100], "101_trace": [101, 101], "all_trace_merged": [100, 101, 101, 100]}


def test_the_merged_trace_labels_each_event_and_has_one_clock(tmp_path):
    convert(cluster(), tmp_path, "-f", "ctf", "--merge", "only")
    trace = tmp_path / "out/t_trace_merged"
    assert files_in(trace) == ["api_ops_0", "hip_api_0", "metadata", "roctx_0"]
    assert [(event.time, event.name, *list(event.context.items())[:4])
            for event in read_ctf(trace, "--clock-seconds")] == [
        (FIRST_BOOT + 10**6 + 100 * rank + delay, name, ("host", f"node{rank // 2}"),
         ("rank", rank), ("pid", 100 + rank % 2), ("thread_id", tid + rank % 2))
        for rank in range(40) for delay, name, tid in (
            (0, "hipLaunchKernelBegin", 100), (5, "hipLaunchKernelEnd", 100), (10, "roctx", 200),
            (15, "roctx", 200), (20, "hip_op_begin", 100), (30, "hip_op_end", 100))]


def test_a_started_range_has_its_id_at_both_ends(tmp_path):
    script = "import roctx; i = roctx.rangeStart('a'); roctx.rangeStop(i); print(i)"
    result = run(ROCPROFV3, "--marker-trace", "-f", "ctf", "-d", tmp_path, "--", sys.executable,
                 "-c", script, env=dict(PYTHONPATH=BUILD / "lib/python3/site-packages"))
    assert int(result.stdout) > 0
    assert [event.payload for event in read_ctf(tmp_path / "trace")] == [
        dict(id=int(result.stdout), msg=text) for text in ("a", "")]


def test_a_real_program_has_the_calls_of_its_csv_with_the_arguments_that_it_gave(tmp_path):
    run(ROCPROFV3, "--softgpu", "--sys-trace", "-f", "ctf", "csv", "-d", tmp_path, "-o", "t", "--",
        PROGRAMS / "demo")
    events = read_ctf(tmp_path / "trace")
    seen = {(event.name, event.time) for event in events}
    for stem, begin, end in ("hsa", "_begin", "_end"), ("hip", "Begin", "End"):
        for row in read_csv(tmp_path / f"t_{stem}_api_trace.csv"):
            assert (row["Function"] + begin, row["Start_Timestamp"]) in seen
            assert (row["Function"] + end, row["End_Timestamp"]) in seen

    def named(name):
        return [event for event in events if event.name == name]
    kernels = {row["Correlation_Id"]: row for row in read_csv(tmp_path / "t_kernel_trace.csv")}
    assert len(named("hipLaunchKernelBegin")) == 16
    for launch in named("hipLaunchKernelBegin"):
        row = kernels[launch.context["correlation_id"]]
        assert launch.context["kernel_name"] == row["Kernel_Name"]
        assert launch.payload["dimBlocks__y"] == row["Workgroup_Size_Y"]
        assert launch.payload["numBlocks__x"] * launch.payload["dimBlocks__x"] == row["Grid_Size_X"]
    assert Counter(event.payload["kind"][0] for event in named("hipMemcpyAsyncBegin")) == dict(
        hipMemcpyHostToDevice=5, hipMemcpyDeviceToHost=2)
    assert "_Z5saxpyfPKfPf" in [
        event.payload["deviceName"] for event in named("__hipRegisterFunctionBegin")]
    handles = {event.payload["type"][0]: event.payload["handle"]
               for event in named("hsa_handle_type")}
    assert set(handles) == {"CPU", "GPU"}
    assert {e.payload["agent__handle"] for e in named("hsa_queue_create_begin")} == {handles["GPU"]}
