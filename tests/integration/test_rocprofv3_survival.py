"""No run is lost: to a death, to an awkward directory, or for want of the launcher."""

import os
import re
import resource
import signal
import subprocess
import time
from collections import Counter

import pytest

from hardship import preloading
from harness import BUILD, PROGRAMS, ROCPROFV3, SOFTGPU_RUN, gfx90a_only, run, start
from journal_reader import journals_in
from readers import files_in, read_csv

SCRIPT = PROGRAMS / "marker_script"
TOOL = BUILD / "lib/rocprofiler-sdk/librocprofiler-sdk-tool.so"
FORMATS = ["csv", "json", "pftrace", "rocpd", "otf2", "ctf"]


def count(path, column):
    return Counter(row[column] for row in read_csv(path))


def unfinished_in(messages):
    return re.findall(r"unfinished: (.*) \(thread", messages)


def forbid_core_dumps():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def await_hang(launcher, out, scratch):
    """Returns the program's pid. The journal of a running program can be read."""
    deadline, live = time.monotonic() + 100, ""
    while not ("kernel endless" in live and "call hipDeviceSynchronize" in live):
        assert time.monotonic() < deadline and launcher.poll() is None, live
        time.sleep(0.2)
        for journals in out.glob(".rocprofv3/*"):
            live = run(ROCPROFV3, "convert", journals, "-f", "csv", "-d", scratch,
                       status=None).stderr
    assert "still running" in live
    return int(re.search(r"process (\d+)", live)[1])


@pytest.mark.parametrize("death, launcher_dies", [
    (signal.SIGKILL, False), (signal.SIGSEGV, False), (signal.SIGKILL, True)])
def test_after_a_death_finished_work_is_exported_and_the_rest_is_named(tmp_path, death,
                                                                       launcher_dies):
    out = tmp_path / "out"
    output = ["-f", "csv", "-d", out, "-o", "t"]
    with start(ROCPROFV3, "--softgpu", "-r", *output, "--", PROGRAMS / "launches", "hang",
               stderr=subprocess.PIPE, text=True, preexec_fn=forbid_core_dumps) as launcher:
        try:
            program = await_hang(launcher, out, tmp_path / "live")
            os.kill(launcher.pid if launcher_dies else program, death)
            messages = launcher.communicate(timeout=100)[1]  # the program has its stderr too
        finally:
            launcher.kill()
    assert launcher.returncode == -death
    if launcher_dies:
        assert list(out.glob("*.csv")) == []
        messages = run(ROCPROFV3, "convert", out, *output).stderr
    assert unfinished_in(messages) == [
        "kernel endless(int volatile*)", "range doomed", "HIP call hipDeviceSynchronize"]
    assert count(out / "t_kernel_trace.csv", "Kernel_Name") == {"quick()": 5}
    assert count(out / "t_hip_api_trace.csv", "Function") == dict(
        hipHostMalloc=1, hipLaunchKernel=6, hipDeviceSynchronize=1)


@pytest.mark.parametrize("way", ["device", "stream", "event", "query", "copy"])
def test_work_that_the_program_has_waited_for_is_finished_though_it_dies_at_once(tmp_path, way):
    result = run(ROCPROFV3, "--softgpu", "--kernel-trace", "--memory-copy-trace", "-f", "csv", "-d",
                 tmp_path, "-o", "t", "--", PROGRAMS / "launches", "die", way,
                 status=-signal.SIGKILL)
    assert unfinished_in(result.stderr) == []
    assert count(tmp_path / "t_kernel_trace.csv", "Kernel_Name") == {"quick()": 5}
    assert len(read_csv(tmp_path / "t_memory_copy_trace.csv")) == 1 + (way == "copy")


@gfx90a_only
def test_kernels_names_are_written_in_batches_and_all_before_a_launch(tmp_path):
    names = ["spin", *(f"k{n}" for n in range(300)), *(f"k{n}" + "x" * 30000 for n in range(40))]
    source, module = tmp_path / "many.hip", tmp_path / "many.co"
    source.write_text("".join(f'extern "C" __attribute__((global)) void {name}() {{}}\n'
                              for name in names))
    run("clang-15", "-x", "hip", "--cuda-device-only", "--no-gpu-bundle-output", "-nogpuinc",
        "-nogpulib", "--offload-arch=gfx90a", "-O1", "-c", source, "-o", module)
    result = run(ROCPROFV3, "--softgpu", "-r", "-fcsv", "-d", tmp_path, "-ot", "--", "sh", "-c",
                 '"$0" "$1" kill </dev/null; cat /proc/$$/io', PROGRAMS / "sampled", module,
                 status=None)
    assert count(tmp_path / "t_kernel_trace.csv", "Kernel_Name") == {"spin": 1}
    [journal] = journals_in(tmp_path)
    assert {note["kernel_name"] for note in journal.notes("kernel")} >= {f"{n}.kd" for n in names}
    for writes in re.findall(r"syscw: (\d+)", result.stdout):  # if the kernel counts them
        assert int(writes) < len(names)


def test_making_the_journal_is_no_part_of_the_first_calls_time(tmp_path):
    run(ROCPROFV3, "--marker-trace", "--keep-journal", "-fcsv", "-d", tmp_path, "-ot", "--", SCRIPT,
        "mark", "a")
    [journal], [row] = journals_in(tmp_path), read_csv(tmp_path / "t_marker_api_trace.csv")
    assert journal.notes("process")[0]["boottime"] < row["Start_Timestamp"]


@pytest.mark.parametrize("refused, ending", [
    ("mmap", 0), ("fallocate", 0), ("mmap fallocate locks", -signal.SIGKILL)])
def test_a_directory_that_refuses_mappings_reservations_or_locks_gets_every_file(tmp_path, refused,
                                                                                 ending):
    def profile(out, **variables):
        return run(ROCPROFV3, "--marker-trace", "-f", *FORMATS, "-d", out, "-o", "t", "--", SCRIPT,
                   "many", 5000, *(["raise", -ending] if ending else []), status=ending,
                   env=variables)
    plain, awkward = tmp_path / "plain", tmp_path / "awkward"
    profile(plain)
    result = profile(awkward, LD_PRELOAD=preloading(PROGRAMS / "librefusing_directory.so"),
                     REFUSED=refused, REFUSING_DIRECTORY=awkward)
    assert re.search("^refused ", result.stderr, re.M) and "cannot" not in result.stderr
    assert results_in(awkward) == results_in(plain)
    assert count(awkward / "t_marker_api_trace.csv", "Function") == {"many": 5000}


def results_in(directory):
    return [name for name in files_in(directory) if not name.startswith(".rocprofv3/")]


def test_the_working_directory_may_be_read_only(tmp_path):
    # Nobody can make a file in /proc, not even root.
    words = ["--marker-trace", "-f", *FORMATS, "--", SCRIPT, "mark", "a", "exit", 4]
    result = run(ROCPROFV3, "-d", tmp_path, "-o", "t", *words, cwd="/proc", status=4)
    assert "cannot" not in result.stderr
    assert count(tmp_path / "t_marker_api_trace.csv", "Function") == {"a": 1}
    result = run(ROCPROFV3, *words, cwd="/proc", status=4)
    assert "cannot write a journal in /proc/" in result.stderr and "with -d" in result.stderr


def test_a_journal_has_the_variables_of_rocm_and_mpi_but_no_secret(tmp_path):
    kept = dict(HSA_XNACK="0", ROCR_VISIBLE_DEVICES="1", NCCL_DEBUG="WARN", PALS_RANKID="0")
    secret = dict(HIP_LICENSE_KEY="hush", AMD_TOKEN="hush", SLURM_JWT="hush", DATABASE_URL="hush")
    run(ROCPROFV3, "--marker-trace", "--keep-journal", "-d", tmp_path, "--", SCRIPT, "mark", "a",
        env={**kept, **secret})
    [journal] = journals_in(tmp_path)
    variables = dict(item.split("=", 1) for item in journal.notes("process")[0].all["variable"])
    assert kept.items() <= variables.items()
    assert not any(b"hush" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def lasting_part(path):
    """A table's rows without what differs from run to run, or None for another file."""
    varying = re.compile("Timestamp|Ns$|Percentage|StdDev|Address|(Process|Thread|Correlation)_Id")
    return path.suffix == ".csv" and sorted(
        [str(value) for name, value in row.items() if not varying.search(name)]
        for row in read_csv(path))


TRACES = ("KERNEL MEMORY_COPY MEMORY_ALLOCATION SCRATCH_MEMORY MARKER_API HIP_RUNTIME_API RCCL_API "
          "ROCDECODE_API ROCJPEG_API PAGE_MIGRATION")


@pytest.mark.parametrize("options, variables", [
    (f"-r --page-migration-trace -f {' '.join(FORMATS)} --stats -S -D -u usec --output-config -T "
     "--summary-output-file sums --kernel-rename -A type-relative --group-by-queue -P 0:1000:1",
     dict({f"{kind}_TRACE": 1 for kind in TRACES.split()}, OUTPUT_FORMAT=",".join(FORMATS), STATS=1,
          STATS_SUMMARY=1, STATS_SUMMARY_PER_DOMAIN=1, STATS_SUMMARY_UNITS="usec",
          STATS_SUMMARY_OUTPUT="sums", OUTPUT_CONFIG_FILE=1, TRUNCATE_KERNELS=1, KERNEL_RENAME=1,
          AGENT_INDEX="type-relative", GROUP_BY_QUEUE=1, COLLECTION_PERIOD=f"0:{10**12}:1")),
    ("--hip-compiler-trace --pmc SQ_WAVES -M --kernel-include-regex _Z6 --kernel-iteration-range 1",
     dict(HIP_COMPILER_API_TRACE=1, COUNTERS="pmc: SQ_WAVES", DEMANGLE_KERNELS=0,
          KERNEL_FILTER_INCLUDE_REGEX="_Z6", KERNEL_FILTER_RANGE=1)),
    ("--marker-trace --selected-regions -f csv",
     dict(MARKER_API_TRACE=1, SELECTED_REGIONS=1, OUTPUT_FORMAT="csv")),
], ids=["traces", "counters", "regions"])
def test_loading_the_recorder_by_hand_gives_the_same_files(tmp_path, options, variables):
    launched, by_hand = tmp_path / "launched", tmp_path / "by_hand"
    program = PROGRAMS / "every_kind"
    run(ROCPROFV3, "--softgpu", *options.split(), "-d", launched, "-o", "t", "--", program)
    variables = {**variables, "OUTPUT_PATH": by_hand, "OUTPUT_FILE_NAME": "t"}
    run(SOFTGPU_RUN, program, env={
        "LD_PRELOAD": preloading(TOOL, BUILD / "lib/librocprofiler-sdk-hip-shim.so"),
        "ROCP_TOOL_LIBRARIES": TOOL,
        **{f"ROCPROF_{name}": value for name, value in variables.items()}})
    assert results_in(by_hand) == results_in(launched) != []
    for name in results_in(launched):
        assert lasting_part(by_hand / name) == lasting_part(launched / name), name
