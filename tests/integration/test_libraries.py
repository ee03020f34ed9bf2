"""RCCL, rocDecode and rocJPEG through their tables, and markers through libroctx64."""

import pytest

from harness import BUILD, PROGRAMS, ROCPROFV3, run, run_on_gpu
from printed_events import TOOL, arguments_of, trace
from readers import read_csv

LIBRARIES = "RCCL_API ROCDECODE_API ROCJPEG_API"
SLOTS = 64  # that library_calls calls through, whatever size its table states


def names(events):
    return [event["name"] for event in events]


def test_calls_are_reported_in_both_forms_with_arguments_and_results():
    events = trace(LIBRARIES, "library_calls", "typical")
    assert events.one("program")["results"] == "22005 7 -8 -7"
    calls = [("RCCL_API", "ncclGetVersion"), ("RCCL_API", "ncclCommInitRank"),
             ("RCCL_API", "ncclAllReduce"), ("ROCDECODE_API", "rocDecCreateBitstreamReader"),
             ("ROCJPEG_API", "rocJpegCreate")]
    for form in ("enter", "exit", "record"):
        assert [(e["id"], (e["kind"], e["name"])) for e in events.of(form)] == list(
            enumerate(calls, 1))
    assert all(e["kept"] == e["id"] for e in events.of("exit"))
    assert all(e["size"] == 64 and 0 < e["start"] <= e["end"] for e in events.of("record"))

    version, joined, reduced, _, created = events.of("exit")
    assert version[".version"] == 22005
    assert (joined[".nranks"], joined[".myrank"], joined["result"]) == (8, 3, 7)
    assert list(arguments_of(reduced).items())[:5] == [
        ("sendbuff", "0x10"), ("recvbuff", "0x20"), ("count", 256), ("datatype", "ncclFloat64"),
        ("op", "ncclMax")]
    assert (created[".backend"], created[".device_id"], created["result"]) == (
        "ROCJPEG_BACKEND_HYBRID", 2, -7)


def test_an_extended_record_keeps_its_text_and_result():
    record = trace("ROCDECODE_API_EXT", "library_calls", "typical").one("record")
    assert (record["size"], record[".input_file_path"], record["result"]) == (112, "film.mp4", -8)


@pytest.mark.parametrize("when", [{}, {"LATE": 1}])
def test_tools_hear_of_each_library_and_may_wrap_its_table(when):
    events = trace("RUNTIME_INITIALIZATION", "library_calls", "typical", INTERCEPT=1, **when)
    assert names(events.callbacks()) == [
        f"RUNTIME_INITIALIZATION_{name}" for name in ("RCCL", "ROCDECODE", "ROCJPEG")]
    assert [e["version"] for e in events.of("arrival")] == [22005, 1000, 600]
    assert [(e["name"], e["version"], e["size"]) for e in events.of("table")] == [
        ("RCCL", 22005, 8 * 38), ("rocDecode", 1000, 8 * 17), ("rocJPEG", 600, 8 * 10)]
    assert events.one("program")["results"].startswith("22006 ")


@pytest.mark.parametrize("library, slots, traced, last", [
    ("rccl", 37, 37, "ncclCommDeregister"), ("rccl", 45, 37, "ncclCommDeregister"),
    ("rocdecode", 11, 11, "rocDecGetErrorName"),
    ("rocdecode", 16, 16, "rocDecDestroyBitstreamReader"),
    ("rocjpeg", 9, 9, "rocJpegGetErrorName"), ("rocjpeg", 1, 1, "rocJpegStreamCreate")])
def test_a_table_is_wrapped_as_far_as_both_sides_know_it(library, slots, traced, last):
    events = trace(LIBRARIES, "library_calls", library, slots)
    called = names(events.of("record"))
    assert (len(called), len(set(called)), called[-1]) == (traced, traced, last)
    assert events.one("program")["calls"] == SLOTS


def test_only_the_chosen_operations_are_traced():
    events = trace("RCCL_API", "library_calls", "rccl", 37, OPERATIONS="9 14")
    assert names(events.of("enter")) == names(events.of("record")) == ["ncclSend", "ncclGroupEnd"]


def test_a_table_that_arrives_twice_is_wrapped_once():
    events = trace(LIBRARIES, "library_calls", "rocjpeg", 9, "again")
    assert (len(events.of("record")), events.stderr) == (9, "")


def test_a_second_copy_of_a_library_works_and_is_reported_as_untraced():
    events = trace(LIBRARIES, "library_calls", "rocjpeg", 9, "copy")
    assert (len(events.of("record")), events.one("program")["calls"]) == (9, 2 * SLOTS)
    assert "untraced because another came first" in events.stderr


def trace_kernel(kinds):
    def launch(program, env):
        preload = f"{env.pop('LD_PRELOAD')}:{BUILD}/lib/librocprofiler-sdk-hip-shim.so"
        return run_on_gpu("/bin/sh", "-c", f'LD_PRELOAD="{preload}:$LD_PRELOAD" exec "$0"',
                          program, env=env)
    events = trace(f"RCCL_API KERNEL_DISPATCH {kinds}", "library_kernel", runner=launch)
    return events, events.one("enter", kind="RCCL_API"), events.one(
        "instant", kind="KERNEL_DISPATCH")


def test_a_kernel_of_rccl_has_its_launch_as_id_and_the_collective_as_ancestor():
    events, collective, kernel = trace_kernel("HIP_RUNTIME_API")
    launch = events.one("record", name="hipLaunchKernel")
    assert (kernel["id"], kernel["ancestor"]) == (launch["id"], collective["id"])


@pytest.mark.parametrize("kinds", ["", "HIP_STREAM"])
def test_a_kernel_of_rccl_has_the_id_of_the_collective_if_hip_is_not_traced(kinds):
    _, collective, kernel = trace_kernel(kinds)
    assert kernel["id"] == collective["id"]


@pytest.mark.parametrize("preload", [TOOL, f"{TOOL}:{BUILD}/lib/librocprofiler-sdk-roctx.so.1"])
def test_markers_of_libroctx64_reach_a_tool_once(preload):
    events = trace("MARKER_CORE_RANGE_API", "roctx64_markers", LD_PRELOAD=preload)
    assert [(e["form"], e[".message"]) for e in events.callbacks()] == [
        ("enter", "first"), ("enter", "second"), ("enter", "outer"), ("enter", "inner"),
        ("enter", "mark"), ("exit", "mark"), ("exit", "first"), ("exit", "inner"),
        ("exit", "outer"), ("exit", "second")]
    assert (events.one("program")["results"], events.stderr) == ("4 0 1 1 0 -1", "")


def test_markers_of_libroctx64_reach_rocprofv3(tmp_path):
    run(ROCPROFV3, "--marker-trace", "-fcsv", "-d", tmp_path, "-ot", "--",
        PROGRAMS / "roctx64_markers")
    assert sorted(row["Function"] for row in read_csv(tmp_path / "t_marker_api_trace.csv")) == [
        "first", "inner", "mark", "outer", "second"]
