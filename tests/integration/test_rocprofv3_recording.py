"""When rocprofv3 records, and under which names: renaming, filters, regions and periods."""

import os
import re
import subprocess
import time

import pytest

from harness import BUILD, IS_ROCM_5, PROGRAMS, ROCPROFV3, gpu_is_agent_1, run, software_gpu_only
from journal_reader import journals_in
from readers import files_in, read_csv

SCRIPT, COUNTED = PROGRAMS / "marker_script", PROGRAMS / "counted"
TOOL = BUILD / "lib/rocprofiler-sdk/librocprofiler-sdk-tool.so"
ADDS, MULTIPLIES = "void adds<7>()", "multiplies()"
MILLISECOND = 10**6


def command(out, options, *program):
    return [ROCPROFV3, "-f", "csv", "-d", out, "-o", "t", *options.split(), "--", *program]


def on_gpu(out, options, script):
    return run(*command(out, f"--softgpu {options}", COUNTED, *script.split()))


def mark(out, options, script, **more):
    return run(*command(out, f"--marker-trace {options}", SCRIPT, *script.split()), **more)


def column(out, stem, name):
    return [row[name] for row in read_csv(out / f"t_{stem}.csv")]


def kernels(out):
    rows = sorted(read_csv(out / "t_kernel_trace.csv"), key=lambda row: row["Dispatch_Id"])
    return [row["Kernel_Name"] for row in rows]


def marks(out):
    return [text for text in column(out, "marker_api_trace", "Function")
            if not text.startswith("roctx")]


def test_a_kernel_is_named_by_its_innermost_range_or_else_the_latest_mark(tmp_path):
    steps = [("", ADDS), ("!first", "first"), ("+outer", "outer"), ("!inside", "outer"),
             ("+inner", "inner"), ("+", "inner"), ("- -", "outer"), ("huge", "x" * 2**20),
             ("- -", "first"), ("- !second", "second"), ("+unused - +outer", "outer"),
             ("- !", ADDS)]
    on_gpu(tmp_path, "--kernel-trace --kernel-rename --keep-journal",
           " ".join(f"{words} a1" for words, _ in steps))
    assert kernels(tmp_path) == [name for _, name in steps]
    assert not (tmp_path / "t_marker_api_trace.csv").exists()
    [journal] = journals_in(tmp_path)
    assert [note["text"][:6] for note in journal.notes("rename")] == [
        "first", "outer", "inner", "xxxxxx", "second"]


@gpu_is_agent_1
def test_convert_names_things_as_the_run_did_unless_it_is_told_otherwise(tmp_path):
    on_gpu(tmp_path, "--kernel-trace --kernel-rename -T -A type-relative --keep-journal",
           "a1 +step m1 -")
    for number, (options, names, agent) in enumerate([
            ("", ["adds", "step"], "GPU 0"),
            ("-M -A relative", ["_Z4addsILi7EEvv.kd", "step"], "Agent 1"),
            ("--kernel-rename=off -T=off", [ADDS, MULTIPLIES], "GPU 0")]):
        out = tmp_path / str(number)
        run(ROCPROFV3, "convert", tmp_path, "-fcsv", "-d", out, "-ot", *options.split())
        assert kernels(out) == names and column(out, "kernel_trace", "Agent_Id") == [agent] * 2


@pytest.mark.skipif(IS_ROCM_5, reason="its runtime cannot sample")
@pytest.mark.parametrize("traces, has_database", [([], False), (["--kernel-trace"], True)])
@software_gpu_only
def test_with_no_format_samples_go_to_csv_and_traces_to_rocpd(tmp_path, traces, has_database):
    run(ROCPROFV3, "--softgpu", "--pc-sampling", *traces, "-d", tmp_path, "-ot", "--", COUNTED,
        "a2000")
    assert column(tmp_path, "pc_sampling_host_trap", "Instruction")
    assert (tmp_path / "t_results.db").exists() == has_database


def test_counters_are_renamed_too_and_other_threads_keep_their_names(tmp_path):
    on_gpu(tmp_path, "--pmc SQ_WAVES --kernel-rename", "+main a5 t2 - m6")
    rows = read_csv(tmp_path / "t_counter_collection.csv")
    assert sorted((row["Counter_Value"], row["Kernel_Name"], row["Thread_Id"] == row["Process_Id"])
                  for row in rows) == [*[(1, ADDS, False)] * 3, *[(2, ADDS, False)] * 3,
                                       (5, "main", True), (6, MULTIPLIES, True)]


def test_kernels_that_wait_in_a_full_queue_have_the_range_of_their_launch(tmp_path):
    run(*command(tmp_path, "--softgpu --kernel-trace --kernel-rename", COUNTED, "f300"),
        env={"ROC_AQL_QUEUE_SIZE": 64})
    assert kernels(tmp_path) == ["holds(int volatile*)", *map(str, range(300))]


@pytest.mark.parametrize("options, name", [
    (r"-M --kernel-include-regex ^_Z4adds.*\.kd$", "_Z4addsILi7EEvv.kd"),
    ("-T --kernel-exclude-regex ^adds$", "multiplies"),
])
def test_filters_see_the_name_that_is_shown(tmp_path, options, name):
    on_gpu(tmp_path, f"--pmc SQ_WAVES {options}", "a1 m1")
    assert column(tmp_path, "counter_collection", "Kernel_Name") == [name]


def test_selected_regions_govern_kernels_and_counters_with_no_marker_trace(tmp_path):
    on_gpu(tmp_path, "--selected-regions --kernel-trace --pmc SQ_WAVES --kernel-rename",
           "a1 +early resume a2 - pause a3 resume m4 pause a5")
    assert kernels(tmp_path) == ["early", MULTIPLIES]
    assert column(tmp_path, "counter_collection", "Counter_Value") == [2, 4]
    assert not (tmp_path / "t_marker_api_trace.csv").exists()


@pytest.mark.skipif(IS_ROCM_5, reason="its runtime cannot sample")
@software_gpu_only
def test_selected_regions_govern_samples(tmp_path):
    on_gpu(tmp_path, "--selected-regions --pc-sampling",
           "a20000 g0 resume m20000 g0 pause a20000")
    sampled = {text.split("_f32")[0]
               for text in column(tmp_path, "pc_sampling_host_trap", "Instruction")}
    assert "v_mul" in sampled and "v_add" not in sampled


def test_selected_regions_govern_thread_trace(tmp_path):
    on_gpu(tmp_path, "--selected-regions --att --att-target-cu 0", "a1 g0 resume m1 g0 pause a1")
    [path] = tmp_path.glob("stats_ui_output_*.csv")
    assert read_csv(path)[0]["Source"] == MULTIPLIES


def test_the_latest_pause_or_resume_holds_for_every_thread(tmp_path):
    mark(tmp_path, "--selected-regions -P 0:1000:1 --keep-journal",
         "mark no resume resume mark a pause mark no pause resume mark b pause-on-thread mark no")
    assert marks(tmp_path) == ["a", "b"]
    [journal] = journals_in(tmp_path)
    [recording], [totals], switches = map(journal.notes, ["recording", "switches", "switch"])
    assert (recording["selected_regions"], recording["is_on"]) == (1, 0)
    assert [(note["is_on"], note["cause"]) for note in switches] == [(1, "marker"),
                                                                     (0, "marker")] * 2
    a, b, c, d = (note["time"] for note in switches)
    assert (totals["count"], totals["time_on"]) == (4, b - a + d - c)


def test_only_the_first_thousand_switches_are_noted(tmp_path):
    mark(tmp_path, "--keep-journal", "pause resume " * 600)
    [journal] = journals_in(tmp_path)
    assert len(journal.notes("switch")) == 1000 and journal.notes("switches")[0]["count"] == 1200


@pytest.mark.parametrize("options", ["--selected-regions", "-P 1000:1:1"])
def test_a_run_that_is_never_switched_on_leaves_no_file(tmp_path, options):
    mark(tmp_path, options, "mark a fork mark b join")
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("period, expected", [("0:0.2:1", []), ("0.2:1000:1", ["a"])])
def test_periods_are_timed_from_the_start_of_the_run_and_not_of_each_process(tmp_path, period,
                                                                             expected):
    run(*command(tmp_path, f"--marker-trace -P {period}", "sh", "-c", 'sleep 0.2; "$0" mark a; :',
                 SCRIPT))
    assert (marks(tmp_path) if files_in(tmp_path) else []) == expected


def test_a_period_repeats_for_ever_and_nothing_is_recorded_outside_it(tmp_path):
    printed = mark(tmp_path, "-P 30:20:0 --collection-period-unit msec --keep-journal",
                   "tick 1000").stdout
    ticks = {before: int(after) for before, after in map(str.split, printed.splitlines())}
    [journal] = journals_in(tmp_path)
    [recording], switches = journal.notes("recording"), journal.notes("switch")
    assert recording["period"] == "30000000 20000000 0"
    times = [0] * recording["is_on"] + [note["time"] for note in switches]
    windows = list(zip(times[::2], times[1::2] + [2**64]))
    assert 3 <= len(windows) <= (times[-1] - recording["origin"]) // (50 * MILLISECOND) + 1
    recorded = marks(tmp_path)
    assert 0 < len(recorded) < len(ticks)
    for text in recorded:
        assert any(on <= ticks[text] and int(text) <= off for on, off in windows)


def test_a_program_may_fork_while_periods_come_as_fast_as_they_can(tmp_path):
    result = run(*command(tmp_path, "--marker-trace -P 1:1:0 --collection-period-unit nsec", SCRIPT,
                          "name", "boss", *"fork pid join".split() * 50), timeout=60)
    assert len(set(result.stdout.split())) == 50


def test_a_forked_child_keeps_to_the_periods(tmp_path):
    words = command(tmp_path, "--marker-trace -P 0.3:0:1 0:1:0", SCRIPT,
                    *"name boss fork pid wait mark child join".split())
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as launcher:
        child, deadline = int(launcher.stdout.readline()), time.monotonic() + 60
        while len(os.listdir(f"/proc/{child}/task")) > 1:  # the timer ends with the last switch
            assert time.monotonic() < deadline
            time.sleep(0.05)
        launcher.communicate(timeout=60)
    [table] = tmp_path.glob("*_marker_api_trace.csv")
    assert [row["Function"] for row in read_csv(table)] == ["child"]


def test_periods_do_not_keep_a_program_alive_whose_threads_have_ended(tmp_path):
    mark(tmp_path, "-P 0:1000:1", "mark a leave", timeout=60)
    assert marks(tmp_path) == ["a"]


@pytest.mark.parametrize("variable", ["ROCPROF_COLLECTION_PERIOD", "ROCPROF_BENCHMARK_MODE"])
def test_with_no_launcher_a_bad_setting_is_named_and_the_program_runs_on(tmp_path, variable):
    result = run(SCRIPT, "mark", "a", "exit", "3", status=3, cwd=tmp_path,
                 env={"ROCP_TOOL_LIBRARIES": TOOL, variable: "1:2"})
    assert f"{variable} must be" in result.stderr and os.listdir(tmp_path) == []


@pytest.mark.parametrize("mode, has_journal", [
    ("disabled-sdk-contexts", False), ("sdk-buffer-overhead", False),
    ("sdk-callback-overhead", False), ("tool-runtime-overhead", True),
    ("execution-profile", False)])
def test_a_benchmark_mode_leaves_no_file(tmp_path, mode, has_journal):
    words = command(tmp_path, f"--marker-trace --benchmark-mode {mode}", SCRIPT,
                    *"many 30000 push a pop wait".split())
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, text=True) as launcher:
        launcher.stdout.readline()
        assert bool(files_in(tmp_path)) == has_journal
        messages = launcher.communicate(timeout=60)[1]
    assert launcher.returncode == 0 and os.listdir(tmp_path) == []
    assert re.findall(r"(\w+): count (\d+), unique (\d+)", messages) == [
        ("MARKER_CORE_RANGE_API", "30001", "2")] * (mode == "execution-profile")
