"""Tools that misbehave, or meet a shortage or an awkward end. The scenarios check themselves, but
for what they print; they are in programs/tool_faults."""

import os
import re
import sys

import pytest

from harness import BUILD, PROGRAMS, SOURCE, run, run_on_gpu, setting, sized
from test_sdk_tools import FIRST, SDK

FOLDER = SOURCE / "tests/programs/tool_faults"
PLUGIN = PROGRAMS / "libtool_plugin.so"
ROCTX = BUILD / "lib/librocprofiler-sdk-roctx.so"
PER_SMALL = 4096 // 64
FIVE = "5 records, 0 lost\n"
FLAT = 256 * 1024
HAS_TSAN, HAS_ASAN = (name in SDK.read_bytes() for name in (b"libtsan.so", b"libasan.so"))
measures_memory = pytest.mark.skipif(HAS_TSAN or HAS_ASAN, reason="a sanitizer's memory grows")

# What the scenarios that exit with 3 print.
FINALISED_WITH = {
    "a_tracing_callback_may_exit": FIVE,
    "a_buffers_callback_may_exit_and_the_records_behind_it_are_counted":
        f"{PER_SMALL} records, 5 lost\n",
    "an_initialiser_may_exit_and_an_earlier_tool_is_finalised": FIVE,
    "a_finaliser_may_exit_and_a_later_tool_is_finalised": FIVE,
    "a_second_exit_waits_for_the_finalisers": FIVE,
    "a_handler_may_exit_while_its_thread_waits_for_a_full_buffer":
        f"{2 * PER_SMALL} records, 0 lost\n",
    "exit_handlers_are_traced_until_the_tool_is_finished_and_harmless_after": FIVE,
    "ranges_that_are_open_at_exit_are_retired_once_for_each_tool_and_counted_once":
        "1 ranges, 5 retired, 4 left open\n2 ranges, 5 retired, 4 left open\n",
    "a_child_that_exits_or_is_terminated_leaves_the_parents_records_alone": FIVE,
    "a_child_that_is_signalled_inside_fork_leaves_the_parents_records_alone": FIVE,
}
THREADS = "a_thousand_short_lived_threads_take_no_more_memory_than_a_hundred"


@pytest.fixture(autouse=True)
def tolerant_thread_sanitizer(monkeypatch, request):
    """It would linger in each of many children. Some programs' handlers call exit."""
    options = " atexit_sleep_ms=0"
    if "a_handler_may_exit" in request.node.name:
        options += " report_signal_unsafe=0"
    monkeypatch.setenv("TSAN_OPTIONS", os.environ.get("TSAN_OPTIONS", "") + options)


def scenarios_in(source):
    return re.findall(r"^ +SCENARIO\((\w+)\),", (FOLDER / source).read_text(), re.M)


def assert_no_wait_ran_out(result):
    assert not re.search("taking long|has not returned", result.stderr)


@pytest.mark.parametrize("scenario", scenarios_in("callbacks.c"))
def test_callbacks(scenario):
    result = run(PROGRAMS / "tool_callbacks", scenario, env={"PLUGIN": PLUGIN})
    finaliser = "plugin: 4 events\n" if scenario.startswith("a_tool_that_is_closed") else ""
    assert result.stdout == "passed\n" + finaliser
    assert_no_wait_ran_out(result)


@pytest.mark.parametrize("scenario",
                         [name for name in scenarios_in("endings.c") if name != THREADS])
def test_endings(scenario):
    if (HAS_TSAN or HAS_ASAN) and re.search("buffers_callback_may_fork|forked_while", scenario):
        pytest.skip("a sanitizer loses track of threads in the child of a process that has several")
    if HAS_TSAN and "signalled_inside" in scenario:
        pytest.skip("ThreadSanitizer puts a signal's handler off until a moment of its own")
    if HAS_ASAN and "cancelled_inside" in scenario:
        pytest.skip("AddressSanitizer leaves the frames of a cancelled thread poisoned")
    result = run(PROGRAMS / "tool_endings", scenario, status=3 * (scenario in FINALISED_WITH),
                 timeout=50)  # less than exit waits for a finaliser
    assert result.stdout == FINALISED_WITH.get(scenario, "passed\n")
    assert_no_wait_ran_out(result)


@measures_memory
def test_a_thousand_short_lived_threads_leave_memory_flat():
    assert int(run(PROGRAMS / "tool_endings", THREADS).stdout.split()[0]) <= FLAT


@measures_memory
def test_a_thousand_sessions_leave_memory_flat():
    assert int(run_on_gpu("tool_with_gpu", "a_thousand_sessions").stdout.split()[0]) <= FLAT


@measures_memory
def test_a_session_with_its_own_context_and_buffer_leaves_a_page_behind_at_most():
    result = run_on_gpu("tool_with_gpu", "a_thousand_sessions_with_contexts_of_their_own")
    assert int(result.stdout.split()[0]) <= 4096


@pytest.mark.parametrize("scenario, kernels", [("a_callback_for_a_kernels_end_exits", 3),
                                               ("a_finaliser_runs_a_kernel", 3),
                                               ("the_newest_kernels_are_delivered_at_exit", 100)])
def test_endings_with_kernels(scenario, kernels):
    result = run_on_gpu("tool_with_gpu", scenario, status=3)
    assert result.stdout == f"{kernels} kernels\n" and "rocprofiler-sdk" not in result.stderr


def test_the_sdk_and_the_marker_library_may_be_closed_and_opened_again():
    script = f"""
from ctypes import CDLL
from _ctypes import dlclose
for _ in range(3):
    libraries = sdk, roctx, plugin = [CDLL(path) for path in {[str(SDK), str(ROCTX), str(PLUGIN)]}]
    assert sdk.rocprofiler_force_configure(plugin.configure_plugin) == 0
    roctx.roctxMarkA(b'mark')
    for library in libraries:
        dlclose(library._handle)
"""
    result = run(sys.executable, "-S", "-c", script)
    assert (result.stdout, result.stderr) == ("plugin: 6 events\n", "")


def test_what_a_tool_throws_is_caught_and_counted(tmp_path):
    # ASan must come first to see a throw, and to unpoison the frames that it skips.
    runtime = ["-Wl,--no-as-needed", setting("SANITIZER_RUNTIME")] if HAS_ASAN else []
    run("c++", *runtime, "-std=c++17", "-Wall", "-Werror", "-I", BUILD / "include", "-isystem",
        BUILD / "rocm-include", FOLDER / "throwing.cpp", "-o", tmp_path / "throwing",
        f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lrocprofiler-sdk", "-lrocprofiler-sdk-roctx")
    result = run(tmp_path / "throwing", status=3)
    records, thrown, caught, left = map(int, re.findall(r"\d+", result.stdout))
    once_each = ["configure", "initialiser", "table", "finaliser", "storage"]
    callbacks, requests, notices = 2 * 3 * 2, 3, 2
    assert (records, caught, left) == (2, thrown, 0)
    assert thrown >= len(once_each) + callbacks + requests + notices + records
    assert result.stderr.count("exceptions that a tool threw") == 1


@pytest.mark.parametrize("scenario", ["any_one_request_may_be_refused",
                                      "all_requests_from_any_one_on_may_be_refused"])
def test_a_lack_of_memory_or_threads_gives_a_status_or_a_counted_loss(scenario):
    runs, verdict = run(PROGRAMS / "tool_shortages", scenario, timeout=600).stdout.split()
    assert int(runs) > 50 and verdict == "passed"


def test_without_threads_the_producers_deliver_every_record():
    result = run(PROGRAMS / "tool_shortages", "without_threads_the_producers_deliver_every_record")
    assert result.stderr.count("cannot start the thread") == 1


def test_a_handler_may_exit_while_its_thread_has_a_buffers_lock():
    result = run(PROGRAMS / "tool_shortages",
                 "a_handler_may_exit_while_its_thread_has_a_buffers_lock", status=3)
    assert result.stdout == "6 records\n" and "signal handler" in result.stderr


def test_a_handler_may_exit_while_its_thread_stops_a_context():
    result = run(PROGRAMS / "tool_shortages", "a_handler_may_exit_while_its_thread_stops_a_context",
                 status=3)
    assert (result.stdout, result.stderr) == ("6 records\n", "")


def test_a_program_with_kernels_and_copies_survives_any_one_refusal(tmp_path):
    """What has no record is put down to a status, a warning or an error."""
    def attempt(number):
        output = tmp_path / f"{number}.jsonl"
        result = run_on_gpu("/usr/bin/env", f"REFUSE_REQUEST={number}", "sh", "-c",
                            'LD_PRELOAD="$LD_PRELOAD:$0" exec "$1"',
                            f"{PROGRAMS}/libsdk_with_refusals.so:{FIRST}", PROGRAMS / "racing_init",
                            env={"PROBE_OUTPUT": output, "PROBE_KINDS":
                                 "buffer:KERNEL_DISPATCH buffer:MEMORY_COPY callback:CODE_OBJECT",
                                 # The list of the names that stay for ever may be what is refused.
                                 "LSAN_OPTIONS": "detect_leaks=0"})
        lines = output.read_text() if output.exists() else ""
        is_explained = '"error"' in lines or "rocprofiler-sdk: " in result.stderr
        assert lines.count('"record"') == 2 * 3 or is_explained, number
        return int(re.search(r"(\d+) requests", result.stderr)[1]), is_explained

    requests, has_trouble = attempt(0)
    assert not has_trouble
    assert any([attempt(number)[1] for number in range(1, requests + 1, sized(requests // 8, 1))])
