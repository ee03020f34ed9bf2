"""Hard cases in what rocprofv3 reads, says and writes: times, counters, inputs and great length."""

import json
import random
import re
import shutil
import sqlite3
import sys
from collections import Counter
from datetime import datetime

import pytest

from hardship import COUNTED, FORMATS, MORTAL, SCRIPT
from harness import ROCPROFV3, not_sanitized, run, sized, software_gpu_only
from journals import Journal
from readers import files_in, print_otf2, query_perfetto, read_csv, read_ctf, read_otf2

NEVER_REGISTERED = "never started, or never registered with the SDK"


def profile(out, options, *program, **more):
    return run(ROCPROFV3, "--softgpu", "-d", out, "-ot", *options.split(), "--", *program, **more)


def process_in(out):
    [process] = json.loads((out / "t_results.json").read_text())["rocprofiler-sdk-tool"]
    return process


@pytest.mark.parametrize("options, program", [
    ("--kernel-trace", ["true"]),
    ("--kernel-trace", ["sh", "-c", "kill -9 $$"]),
    ("--kernel-trace --marker-trace", [SCRIPT, "mark", "a"]),
    ("--kernel-trace --selected-regions", [SCRIPT, "resume"]),
    ("--memory-copy-trace", [SCRIPT]),
    ("--pmc SQ_WAVES", [SCRIPT]),
    ("--kernel-trace", ["softgpu-run", COUNTED, "a1"])])
def test_a_run_in_which_hsa_never_registers_ends_with_a_message(tmp_path, options, program):
    if program[0] == "softgpu-run":  # it does use the GPU, but has lost our libraries
        program = ["env", "-u", "LD_PRELOAD", "-u", "ROCP_TOOL_LIBRARIES", "-u", "HSA_TOOLS_LIB",
                   ROCPROFV3.with_name(program[0]), *program[1:]]
    messages = profile(tmp_path, options, *program, status=None).stderr
    assert re.search("HSA runtime (was never started, or )?never registered", messages)


def kernel_times_in_each_format(out):
    """Each format's sorted starts and ends."""
    events = read_ctf(out / "trace")
    begins, ends = ({event.context["correlation_id"]: event.time for event in events
                     if event.name.endswith(f"_op_{side}")} for side in ("begin", "end"))
    return {name: sorted(map(tuple, times)) for name, times in dict(
        csv=[(row["Start_Timestamp"], row["End_Timestamp"])
             for row in read_csv(out / "t_kernel_trace.csv")],
        json=[(record["start_timestamp"], record["end_timestamp"])
              for record in process_in(out)["buffer_records"]["kernel_dispatch"]],
        rocpd=sqlite3.connect(out / "t_results.db").execute('select start, "end" from kernels'),
        pftrace=query_perfetto(out / "t_results.pftrace", "select ts, ts + dur from slice "
                               "where category = 'kernel_dispatch'")[0],
        otf2=[(visit.start, visit.end) for visit in read_otf2(out / "t_results.otf2").visits],
        ctf=[(begins[key], ends[key]) for key in begins]).items()}


def test_kernels_that_overlap_nest_or_run_backwards_are_whole_in_every_format(tmp_path):
    generator = random.Random(9)
    times = [(1000, 2000), (1500, 2500), (1100, 1200), (1000, 2000), (2000, 2000), (2400, 2300)]
    times += [(start := generator.randrange(3000, 3050), start + generator.randrange(-3, 30))
              for _ in range(100)]
    journal = Journal()
    journal.kernel(1, "k.kd")
    for number, (start, end) in enumerate(times, 1):
        journal.dispatch(start, end, number, dispatch_id=number, stream=1)
    journal.write(tmp_path / "journals")
    run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path, "-ot", "--stats",
        "-f", *FORMATS)
    expected = sorted((start, max(start, end)) for start, end in times)
    assert kernel_times_in_each_format(tmp_path) == dict.fromkeys(FORMATS, expected)
    [row] = read_csv(tmp_path / "t_kernel_stats.csv")
    assert (row["Calls"], row["TotalDurationNs"]) == (
        len(times), sum(end - start for start, end in expected))


@software_gpu_only
def test_a_device_whose_times_overlap_or_are_wrong_loses_no_kernel_in_any_format(tmp_path):
    faults = ["overlapping-times", "nested-times", "backward-times", "zero-times"]
    switches = ",".join(f"{name}:from={2 * i + 2}:count=1" for i, name in enumerate(faults))
    profile(tmp_path, f"--kernel-trace --group-by-queue -f {' '.join(FORMATS)}", COUNTED,
            *["a9"] * 10, env={"SOFTGPU_FAULTS": switches})
    found = kernel_times_in_each_format(tmp_path)
    assert found == dict.fromkeys(FORMATS, found["csv"]) and len(found["csv"]) == 10
    assert all(0 < start <= end for start, end in found["csv"])


TIMED_RANGE = """
import ctypes, json, time
roctx = ctypes.CDLL(None)
def clocks():
    return {name: time.clock_gettime_ns(getattr(time, "CLOCK_" + name.upper()))
            for name in ("boottime", "monotonic", "monotonic_raw", "realtime")}
before = clocks()
roctx.roctxRangePushA(b"range")
roctx.roctxRangePop()
print(json.dumps([before, clocks()]))
"""


def test_records_are_on_the_boot_clock_and_the_outputs_lead_to_the_others(tmp_path):
    after_suspension = ["unshare", "--map-root-user", "--time", "--boottime", "1000000", "--fork"]
    if run(*after_suspension, "true", status=None).returncode:
        pytest.skip("this user may not make a time namespace, in which the clocks differ")
    before, after = json.loads(run(
        *after_suspension, ROCPROFV3, "--marker-trace", "-f", *FORMATS, "-d", tmp_path, "-ot", "--",
        sys.executable, "-c", TIMED_RANGE).stdout)
    [row] = read_csv(tmp_path / "t_marker_api_trace.csv")
    start = int(row["Start_Timestamp"])
    [(settings,)] = sqlite3.connect(tmp_path / "t_results.db").execute(
        "select extdata from rocpd_info_process")
    [snapshot] = query_perfetto(tmp_path / "t_results.pftrace",
                                "select lower(clock_name), clock_value / 1000 from clock_snapshot")
    *_, offset, _, date = read_otf2(tmp_path / "t_results.otf2").clock
    in_otf2 = datetime.strptime(re.sub(r"(\.\d{6})\d*", r"\1", date), "%Y-%m-%d %H:%M:%S.%f %z")
    in_ctf = read_ctf(tmp_path / "trace", "--clock-seconds")[0].time
    complete = [process_in(tmp_path)["metadata"]["clocks"], json.loads(settings)["clocks"],
                {name: 1000 * value for name, value in snapshot}]
    assert all(clocks.keys() == before.keys() for clocks in complete)
    slack = 10**9  # a thread may be preempted between two clocks; these differ by far more
    for clocks in (*complete, dict(boottime=offset, realtime=in_otf2.timestamp() * 10**9),
                   dict(boottime=start, realtime=in_ctf)):
        for name, value in clocks.items():
            assert before[name] - slack < start - clocks["boottime"] + value < after[name] + slack


TOO_MANY = ("SQ_WAVES SQ_WAVES_EQ_64 SQ_ITEMS SQ_INSTS_LDS SQ_INSTS_VMEM SQ_INSTS_VALU_FMA_F32 "
            "SQ_INSTS_VALU_ADD_F64 SQ_INSTS_VALU_MUL_F32 SQ_INSTS_VALU_ADD_F32")  # SQ has 8 slots


def test_passes_are_announced_before_the_program_starts(tmp_path):
    messages = profile(tmp_path, f"--pmc {TOO_MANY}", "sh", "-c", "echo STARTED >&2").stderr
    announcement, *rest = messages.split("STARTED")
    assert len(rest) == 2 and "the program runs 2 times" in announcement
    assert sorted(" ".join(re.findall(r"  pass \d: (.*)", announcement)).split()) == sorted(
        TOO_MANY.split())


@software_gpu_only
@pytest.mark.parametrize("fault, counted", [("unknown-model:gpu=0", [3]), ("unknown-model", [])])
def test_an_unknown_model_has_no_counters_but_is_traced_and_costs_others_nothing(tmp_path, fault,
                                                                                 counted):
    result = profile(tmp_path, "--pmc SQ_WAVES --kernel-trace -fcsv", COUNTED, "a2", "g1", "a3",
                     env={"SOFTGPU_FAULTS": fault, "SOFTGPU_GPUS": 2})
    assert "counters are not supported on gfx90f" in result.stderr
    assert len(read_csv(tmp_path / "t_kernel_trace.csv")) == 2
    table = tmp_path / "t_counter_collection.csv"
    assert [row["Counter_Value"] for row in (read_csv(table) if counted else [])] == counted
    assert table.exists() == bool(counted)


@pytest.mark.parametrize("name, text", [
    ("j.txt", "#pmc: SQ_ITEMS\n \t# pmc: SQ_ITEMS\npmc: SQ_WAVES#SQ_ITEMS pmc: SQ_ITEMS\n## pmc:"),
    ("j.yaml",
     "jobs:\n# - pmc: [SQ_ITEMS]\n  - pmc:\n    - SQ_WAVES # , SQ_ITEMS\n#   - SQ_ITEMS")])
def test_a_comment_adds_neither_a_pass_nor_a_counter(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    result = profile("out", f"-i {name} -fcsv", "sh", "-c", 'echo ran; exec "$0" a2', COUNTED,
                     cwd=tmp_path)
    [table] = tmp_path.glob("out/*/t_counter_collection.csv")
    assert result.stdout == "ran\n" and "Warning" not in result.stderr
    assert [row["Counter_Name"] for row in read_csv(table)] == ["SQ_WAVES"]


@pytest.mark.parametrize("text, line, expected", [
    ("MINE:\n  architectures:\n    gfx90a:\n      expression: SQ_WAVES\n", 1, "rocprofiler-sdk"),
    ("rocprofiler-sdk:\n  counters:\n    MINE: {}\n", 3, "name"),
    ("rocprofiler-sdk:\n  counters:\n    - description: d\n      definitions: []\n", 3, "name"),
    ("rocprofiler-sdk:\n  counters:\n    - name: MINE\n      description: d\n      definitions:\n"
     "        - expression: SQ_WAVES\n", 6, "architectures"),
    ("<gfx90a>\n  <metric name=\"MINE\" expr=\"SQ_WAVES\"/>\n</gfx90a>\n", 1, "rocprofiler-sdk"),
    ("rocprofiler-sdk:\n\tcounters: []\n", 2, "")])
def test_definitions_in_a_wrong_layout_are_refused_by_file_place_and_expectation(tmp_path, text,
                                                                                 line, expected):
    (tmp_path / "mine.yaml").write_text(text)
    result = profile("out", "--pmc MINE -E mine.yaml", "echo", "ran", cwd=tmp_path, status=1)
    assert re.search(rf"mine\.yaml: line {line}\b.*{expected}", result.stderr)
    assert result.stdout == "" and files_in(tmp_path) == ["mine.yaml"]


def test_selected_regions_govern_every_trace_with_no_marker_trace(tmp_path):
    profile(tmp_path, "--selected-regions --hip-runtime-trace --hsa-trace --kernel-trace "
            "--memory-allocation-trace --pmc SQ_WAVES -fcsv", COUNTED,
            *"a1 g0 resume resume a2 pause a3 pause g0 resume a4 pause a5".split())
    assert {path.name[2:-4]: len(read_csv(path)) for path in tmp_path.glob("t_[kc]*")} == dict(
        kernel_trace=2, counter_collection=2)
    assert [row["Counter_Value"] for row in read_csv(tmp_path / "t_counter_collection.csv")] == [
        2, 4]
    calls = Counter(row["Function"] for row in read_csv(tmp_path / "t_hip_api_trace.csv"))
    assert calls == {"hipLaunchKernel": 2}
    assert "hsa_init" not in (tmp_path / "t_hsa_api_trace.csv").read_text()


def occurrences(path, text):
    count, tail = 0, b""
    with open(path, "rb") as file:
        while block := file.read(1 << 20):
            count += (tail + block).count(text)
            tail = block[len(block) + 1 - len(text):]
    return count


def calls_in(out, format):
    if format == "csv":
        return occurrences(out / "t_hsa_api_trace.csv", b"\n") - 1
    if format == "json":
        return occurrences(out / "t_results.json", b'"start_timestamp"')
    if format == "rocpd":
        return sqlite3.connect(out / "t_results.db").execute(
            "select count(*) from rocpd_region").fetchone()[0]
    if format == "otf2":
        return sum(map(int, re.findall(r"# Events: (\d+)",
                                       print_otf2("-G", out / "t_results.otf2")))) / 2
    if format == "ctf":
        counts = run("babeltrace2", out / "trace", "-c", "sink.utils.counter", "-p", "step=+0",
                     timeout=1000).stdout
        return int(re.search(r"(\d+) Event messages", counts)[1]) / 2 - 1  # two agents' handles
    return occurrences(out / "t_results.pftrace", b"\x48\x01")  # TrackEvent's type: slice begin


@pytest.fixture(scope="module")
def long_runs(tmp_path_factory):
    """For a long run and a quarter of it: the calls, and the journals."""
    runs = []
    for count in sized(100_000, 5_000_000), sized(400_000, 20_000_000):
        out = tmp_path_factory.mktemp("long")
        profile(out, "--hsa-core-trace --keep-journal -fcsv", MORTAL, "calls", count, timeout=1000)
        table = out / "t_hsa_api_trace.csv"
        assert occurrences(table, b'"hsa_system_get_info"') == count
        runs.append((calls_in(out, "csv"), out))
        table.unlink()
    yield runs
    for _, out in runs:
        shutil.rmtree(out)


@not_sanitized("freed memory is kept")
def test_the_memory_of_a_program_does_not_grow_with_millions_of_calls(tmp_path):
    """The slack is for the journal's chunks of 2 MiB, and is at most 5 bytes for each call."""
    short, long = (int(profile(tmp_path / str(count), "--hsa-core-trace -fhtml", MORTAL, "measures",
                               MORTAL, "calls", count, timeout=1000).stdout)
                   for count in (300_000, sized(2_000_000, 20_000_000)))
    assert long - short < 8 << 10


@pytest.mark.parametrize("format", FORMATS)
@not_sanitized("freed memory is kept")
def test_each_of_millions_of_calls_is_exported_in_memory_that_does_not_grow(tmp_path, long_runs,
                                                                            format):
    peaks = [int(run(MORTAL, "measures", ROCPROFV3, "convert", journals, "-f", format, "-d",
                     tmp_path, "-ot", "--stats", timeout=1000).stdout)
             for _, journals in long_runs]
    assert calls_in(tmp_path, format) == long_runs[1][0]
    assert peaks[1] - peaks[0] < 8 << 10
    shutil.rmtree(tmp_path)


@software_gpu_only
@pytest.mark.parametrize("fault", ["zero-counters", ""])
def test_counters_that_all_read_zero_get_a_warning_with_the_likely_reason(tmp_path, fault):
    result = profile(tmp_path, "--pmc SQ_WAVES GRBM_COUNT -fcsv", COUNTED, "a2", "a3",
                     env={"SOFTGPU_FAULTS": fault})
    assert ("power" in result.stderr) == bool(fault)
    assert len(read_csv(tmp_path / "t_counter_collection.csv")) == 4
