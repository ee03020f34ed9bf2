"""Markers from Python's `roctx` module, and from Kokkos's tool interface."""

import os
import sys

from harness import BUILD, ROCPROFV3, run
from readers import read_csv

PACKAGES = BUILD / "lib/python3/site-packages"

# What it asserts holds with a profiler and without.
PYTHON_PROGRAM = r"""
import os, threading
import roctx
from roctx.context_decorators import RoctxProfiler, RoctxRange

@RoctxRange("fib")
def fib(n):
    "Its own words."
    with RoctxRange(f"n={n}" if n > 1 else None):
        return n if n < 2 else fib(n - 1) + fib(n - 2)

@RoctxProfiler()
def heard():
    roctx.mark("heard")

assert (fib(2), fib.__name__, fib.__doc__) == (1, "fib", "Its own words.")
assert [roctx.rangePush("a"), roctx.rangePush(b"b"), roctx.rangePop(), roctx.rangePop(),
        roctx.rangePop()] == [0, 1, 1, 0, -1]
stopper = threading.Thread(target=roctx.rangeStop, args=[roctx.rangeStart("started")])
stopper.start()
stopper.join()
assert (roctx.mark(None), roctx.rangeStart(None), roctx.rangeStop(None)) == (None, None, None)
roctx.mark("größe \ud800")
try:
    with RoctxRange("raises") as depth:
        raise KeyError(depth)
except KeyError as error:
    assert error.args == (0,)
try:
    roctx.rangePush(3)
except TypeError:
    assert roctx.rangePop() == -1
assert roctx.getThreadId() == os.getpid() and roctx.version_info["major"] >= 1
assert roctx.nameOsThread("boss") == roctx.nameHipDevice("first") == roctx.profilerPause() == 0
roctx.mark("unheard")
heard()
roctx.mark("unheard")
print("sdk" if "librocprofiler-sdk.so" in open("/proc/self/maps").read() else "no sdk")
"""

# Kokkos opens the libraries of this variable, and calls their functions by name.
KOKKOS_PROGRAM = r"""
import ctypes, os
tool = ctypes.CDLL(os.environ["KOKKOS_TOOLS_LIBS"].split(";")[-1])
fences, event, section = ctypes.c_bool(True), ctypes.c_uint64(), ctypes.c_uint32()
tool.kokkosp_init_library(0, ctypes.c_uint64(20211015), 0, None)
tool.kokkosp_request_tool_settings(1, ctypes.byref(fences))
assert not fences
tool.kokkosp_create_profile_section(b"section", ctypes.byref(section))
tool.kokkosp_push_profile_region(b"region")
tool.kokkosp_start_profile_section(section)
for pattern in "parallel_for", "parallel_reduce", "parallel_scan", "fence":
    tool[f"kokkosp_begin_{pattern}"](pattern.encode(), 0, ctypes.byref(event))
    tool[f"kokkosp_end_{pattern}"](event)
tool.kokkosp_pop_profile_region()
tool.kokkosp_profile_event(b"event")
tool.kokkosp_stop_profile_section(section)
tool.kokkosp_destroy_profile_section(section)
tool.kokkosp_start_profile_section(section)
tool.kokkosp_finalize_library()
"""


def profile(out, option, program):
    result = run(ROCPROFV3, option, "-f", "csv", "-d", out, "-o", "t", "--", sys.executable, "-c",
                 program)
    assert "unfinished: " not in result.stderr and "Traceback" not in result.stderr
    return result.stdout, sorted(read_csv(out / "t_marker_api_trace.csv"),
                                 key=lambda row: row["Correlation_Id"])


def encloses(outer, inner):
    return (outer["Start_Timestamp"] <= inner["Start_Timestamp"]
            and inner["End_Timestamp"] <= outer["End_Timestamp"])


def test_python_finds_the_module_under_rocprofv3_and_its_markers_are_recorded(tmp_path):
    printed, rows = profile(tmp_path, "--marker-trace", PYTHON_PROGRAM)
    assert printed == "sdk\n"
    assert [row["Function"] for row in rows if not row["Function"].startswith("roctx")] == [
        "fib", "n=2", "fib", "fib", "a", "b", "started", r"größe \ud800", "raises", "heard"]
    assert encloses(rows[0], rows[1]) and encloses(rows[1], rows[3])


def test_with_no_profiler_the_module_loads_no_sdk_and_writes_nothing(tmp_path):
    result = run(sys.executable, "-c", PYTHON_PROGRAM, env={"PYTHONPATH": PACKAGES}, cwd=tmp_path)
    assert (result.stdout, result.stderr, os.listdir(tmp_path)) == ("no sdk\n", "", [])


def test_each_of_kokkos_events_becomes_a_marker_and_nothing_is_printed(tmp_path):
    printed, rows = profile(tmp_path, "--kokkos-trace", KOKKOS_PROGRAM)
    assert printed == ""
    assert [row["Function"] for row in rows] == [
        "Kokkos::Initialization Complete", "region", "section", "parallel_for", "parallel_reduce",
        "parallel_scan", "fence", "event", "Kokkos::Finalization Complete"]
    region, section, *patterns, event = rows[1:-1]
    assert all(encloses(region, row) for row in patterns)
    assert encloses(section, event) and not encloses(region, event)
