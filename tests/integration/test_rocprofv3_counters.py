"""rocprofv3 --pmc on a HIP program whose counts follow from its kernels' instructions and grids."""

import os
import re
import signal
import subprocess
from collections import Counter

import pytest

from harness import BUILD, PROGRAMS, ROCPROFV3, SOFTGPU_RUN, gfx90a_only, gpu_is_agent_1, run, start
from readers import files_in, query_perfetto, read_csv

pytestmark = gfx90a_only

COUNTED = PROGRAMS / "counted"
ADDS, MULTIPLIES = "void adds<7>()", "multiplies()"
COLUMNS = ("Correlation_Id Dispatch_Id Agent_Id Queue_Id Process_Id Thread_Id Grid_Size Kernel_Id "
           "Kernel_Name Workgroup_Size LDS_Block_Size Scratch_Size VGPR_Count Accum_VGPR_Count "
           "SGPR_Count Counter_Name Counter_Value Start_Timestamp End_Timestamp").split()

# For each wave of `adds`, and of `multiplies`. The SQ block has eight slots.
PER_WAVE = dict(SQ_WAVES=(1, 1), SQ_WAVES_EQ_64=(1, 1), SQ_ITEMS=(64, 64), SQ_INSTS_LDS=(0, 0),
                SQ_INSTS_VMEM=(0, 0), SQ_INSTS_VALU_FMA_F32=(0, 0), SQ_INSTS_VALU_ADD_F64=(0, 0),
                SQ_INSTS_VALU_MUL_F32=(0, 5), SQ_INSTS_VALU_ADD_F32=(7, 0))
NINE = " ".join(PER_WAVE)
DEFINITIONS = """
rocprofiler-sdk:
  counters:
    - name: ADDS_PER_PAIR
      description: Half of the additions
      definitions:
        - architectures: [gfx90a]
          expression: reduce(SQ_INSTS_VALU_ADD_F32,sum)/2
"""


def command(directory, options, *program):
    return [ROCPROFV3, "--softgpu", "-d", directory, "-o", "t", "-f", "csv", *options.split(), "--",
            *program]


def profile(directory, options, script, **more):
    return run(*command(directory, options, COUNTED, *script.split()), **more)


def profile_varying(directory, first, second, **more):
    """Runs one shell command in the first pass and another in the second. $0 is the program."""
    script = f"case $ROCPROF_COUNTER_PASS in 1/*) {first};; *) {second};; esac"
    return run(*command(directory, f"--pmc {NINE}", "sh", "-c", script, COUNTED), **more)


def launches(path):
    """Each dispatch's kernel, waves and counters' names, in the file's order. Checks the values."""
    found = {}
    for row in read_csv(path):
        kernel, waves, name = row["Kernel_Name"], row["Grid_Size"] / 64, row["Counter_Name"]
        assert row["Counter_Value"] == waves * PER_WAVE[name][[ADDS, MULTIPLIES].index(kernel)]
        names = found.setdefault(row["Dispatch_Id"], (kernel, waves, set()))[2]
        assert name not in names
        names.add(name)
    return list(found.values())


def passes_in(path):
    passes = {}
    for row in read_csv(path):
        passes.setdefault((row["Pass"], row["Collection"]), set()).add(row["Counter_Name"])
    return passes


def test_one_pass_gives_a_table_that_agrees_with_the_trace_and_with_a_later_export(tmp_path):
    out, names = tmp_path / "out", {"SQ_WAVES", "SQ_INSTS_VALU_ADD_F32", "SQ_INSTS_VALU_MUL_F32"}
    result = profile(out, "--pmc SQ_WAVES,SQ_INSTS_VALU_ADD_F32 --pmc SQ_INSTS_VALU_MUL_F32 "
                     "SQ_WAVES --kernel-trace -f csv pftrace --keep-journal", "a2 m300 a5")
    assert "rocprofv3: pass 1" not in result.stderr
    table = out / "t_counter_collection.csv"
    assert launches(table) == [(ADDS, 2, names), (MULTIPLIES, 300, names), (ADDS, 5, names)]
    assert ',"SQ_INSTS_VALU_ADD_F32",14.000000,' in table.read_text()
    assert ',"SQ_INSTS_VALU_MUL_F32",0.00000000e+00,' in table.read_text()
    assert re.search(r"    void adds<7>\(\)\n      SQ_INSTS_VALU_ADD_F32 +2 +24.5 +14 +35\n",
                     result.stderr)
    assert re.search(r"SQ_INSTS_VALU_MUL_F32 +1 +1,500 +1,500 +1,500\n", result.stderr)

    traced = {row["Dispatch_Id"]: row for row in read_csv(out / "t_kernel_trace.csv")}
    for row in read_csv(table):
        assert list(row) == COLUMNS and row["Workgroup_Size"] == 64
        assert f"process {row['Process_Id']:.0f} (counted)" in result.stderr
        shared = row.keys() & traced[row["Dispatch_Id"]].keys()
        assert len(shared) == 14
        assert all(row[column] == traced[row["Dispatch_Id"]][column] for column in shared)

    [journals] = (out / ".rocprofv3").iterdir()
    run(ROCPROFV3, "convert", journals, "-f", "csv", "-d", tmp_path, "-o", "again")
    assert (tmp_path / "again_counter_collection.csv").read_text() == table.read_text()
    assert not list(tmp_path.rglob("*counter_passes.csv"))

    [samples] = query_perfetto(
        out / "t_results.pftrace", "select value from counter join counter_track t on t.id = "
        "track_id where name = 'Agent [1] PMC SQ_WAVES' order by ts")
    assert samples == [(value,) for value in (0, 2, 0, 300, 0, 5, 0, 0)]


def test_patterns_ranges_and_pauses_choose_what_is_counted_but_not_what_is_traced(tmp_path):
    profile(tmp_path, r"--pmc SQ_WAVES -r --kernel-include-regex adds<\d>\(|^mul "
            "--kernel-exclude-regex plies --kernel-iteration-range [2-3] 5",
            "a1 m1 m2 a2 a3 pause a9 resume a4 a5 a6")
    assert launches(tmp_path / "t_counter_collection.csv") == [
        (ADDS, waves, {"SQ_WAVES"}) for waves in (2, 3, 5)]
    assert len(read_csv(tmp_path / "t_kernel_trace.csv")) == 8


def test_launches_that_overflow_their_queue_keep_their_order_values_and_thread(tmp_path):
    sizes = [50] + [1 + i % 5 for i in range(400)]
    profile(tmp_path, "--pmc SQ_WAVES", " ".join(f"a{waves}" for waves in sizes),
            env=dict(ROC_AQL_QUEUE_SIZE=64))
    table = tmp_path / "t_counter_collection.csv"
    assert launches(table) == [(ADDS, waves, {"SQ_WAVES"}) for waves in sizes]
    assert {row["Thread_Id"] - row["Process_Id"] for row in read_csv(table)} == {0}


def test_a_filter_that_matches_nothing_is_named_as_the_cause(tmp_path):
    result = profile(tmp_path, "--pmc SQ_WAVES --kernel-trace --kernel-include-regex xyz", "a1")
    assert "no counter values: no launch matched the kernel patterns" in result.stderr


def test_extra_definitions_are_counted_and_a_misspelt_name_is_warned_of_once(tmp_path):
    (tmp_path / "extra.yaml").write_text(DEFINITIONS)
    result = run(*command(tmp_path, f"-E {tmp_path}/extra.yaml --pmc SQ_WAVSE ADDS_PER_PAIR", "sh",
                          "-c", 'echo started >&2; exec "$0" a3', COUNTED))
    assert result.stderr.startswith(
        "rocprofv3: Warning: gfx90a has no counter SQ_WAVSE; the nearest: SQ_WAVES")
    assert result.stderr.count("SQ_WAVSE") == 1
    [row] = read_csv(tmp_path / "t_counter_collection.csv")
    assert (row["Counter_Name"], row["Counter_Value"]) == ("ADDS_PER_PAIR", 3 * 7 / 2)


@gpu_is_agent_1
def test_two_passes_of_eight_threads_on_two_gpus_are_merged_now_and_later(tmp_path):
    out = tmp_path / "out"
    # The second GPU needs only the first pass.
    wanted = [f"{name}:device=0" for name in PER_WAVE] + ["SQ_WAVES:device=1"]
    result = run(SOFTGPU_RUN, "--gpus", 2, ROCPROFV3, "-d", out, "-ot", "-fcsv", "--pmc", *wanted,
                 "--kernel-trace", "--keep-journal", "--", COUNTED, "t8", "g1", "m4")
    assert "need 2 passes, so the program runs 2 times:\n  pass 1: SQ_WAVES " in result.stderr
    assert "Merged from 2 runs" in result.stderr and result.stderr.count("  Counters  ") == 1
    *on_first, on_second = launches(out / "t_counter_collection.csv")
    assert sorted(on_first) == [(ADDS, 1 + i // 3, set(PER_WAVE)) for i in range(24)]
    assert on_second == (MULTIPLIES, 4, {"SQ_WAVES"})
    rows = read_csv(out / "t_counter_collection.csv")
    assert len({(row["Thread_Id"], row["Grid_Size"]) for row in rows}) == 9
    assert rows[-1]["Agent_Id"] == "Agent 2" and rows[-1]["Thread_Id"] == rows[-1]["Process_Id"]

    passes = passes_in(out / "t_counter_passes.csv")
    for number in 1, 2:
        own = launches(out / f"pass_{number}" / "t_counter_collection.csv")
        assert own[0][2] == passes[number, "merged"]
    assert read_csv(out / "t_kernel_trace.csv") == read_csv(out / "pass_1" / "t_kernel_trace.csv")

    [journals] = (out / ".rocprofv3").iterdir()
    run(ROCPROFV3, "convert", journals, "-f", "csv", "-o", tmp_path / "again" / "t")
    assert files_in(tmp_path / "again") == [name for name in files_in(out) if name[0] != "."]
    for name in files_in(tmp_path / "again"):
        assert (tmp_path / "again" / name).read_text() == (out / name).read_text()


@pytest.mark.parametrize("source", ["pipe", "file"])
def test_each_pass_reads_the_same_input(tmp_path, source):
    text = "x" * 200_000 + "\n" * 3  # more than a pipe holds
    (tmp_path / "input").write_text("already read\n" + text)
    with open(tmp_path / "input", "rb", buffering=0) as file:
        file.readline()
        result = profile(tmp_path, f"--pmc {NINE}", "read",
                         **(dict(input=text) if source == "pipe" else dict(stdin=file)))
    assert result.stdout == f"{sum(text.encode())}\n" * 2
    assert launches(tmp_path / "t_counter_collection.csv") == [(ADDS, 3, set(PER_WAVE))]


def test_passes_do_not_wait_for_input_that_never_ends_and_start_with_the_same_signals(tmp_path):
    reader, writer = os.pipe()
    result = run(*command(tmp_path, f"--pmc {NINE}", "grep", "^Sig[BI]", "/proc/self/status"),
                 stdin=reader)
    os.close(reader)
    os.close(writer)
    assert result.stdout == run("grep", "^Sig[BI]", "/proc/self/status").stdout * 2


@pytest.mark.parametrize("first, second, difference", [
    ("a1 a2", "a1 a3", "dispatch 2 of pass 1 has no counterpart in pass 2.\n  It is launch 1 of "
     "void adds<7>() on Agent 1 with grid 128x1x1"),
    ("a1", "a1 a1", "dispatch 2 of pass 2 has no counterpart in pass 1.\n  It is launch 2 of"),
    ("a1 m1", "m1 a1", "dispatch 2 of pass 1 comes in another order in pass 2"),
])
@gpu_is_agent_1
def test_runs_that_differ_are_not_merged_and_keep_their_own_tables(tmp_path, first, second,
                                                                   difference):
    result = profile_varying(tmp_path, f'"$0" {first}', f'"$0" {second}', status=1)
    assert f"are not merged: {difference}" in result.stderr and "--pmc-rotate" in result.stderr
    assert files_in(tmp_path) == [f"pass_{number}/t_{stem}.csv" for number in (1, 2)
                                  for stem in ("agent_info", "counter_collection")]
    assert len(launches(tmp_path / "pass_2" / "t_counter_collection.csv")) == len(second.split())


def test_processes_are_matched_by_rank_whatever_their_order(tmp_path):
    zero, one = 'MPI_RANK=0 "$0" a1', 'MPI_RANK=1 "$0" m2'
    run(*command(tmp_path, f"--pmc {NINE} -o %rank%", "sh", "-c",
                 f"case $ROCPROF_COUNTER_PASS in 1/*) {zero}; {one};; *) {one}; {zero};; esac",
                 COUNTED))
    assert launches(tmp_path / "0_counter_collection.csv") == [(ADDS, 1, set(PER_WAVE))]
    assert launches(tmp_path / "1_counter_collection.csv") == [(MULTIPLIES, 2, set(PER_WAVE))]


def test_a_killed_pass_keeps_its_values_and_is_the_last(tmp_path):
    result = profile_varying(tmp_path, 'exec "$0" a1 a2 a3 kill', "echo ran",
                             status=-signal.SIGKILL)
    assert result.stdout == "" and "pass 1 of 2 failed, so the rest are not run" in result.stderr
    assert "are not merged: pass 2 did not run" in result.stderr
    assert not (tmp_path / "t_counter_collection.csv").exists()
    kept = launches(tmp_path / "pass_1" / "t_counter_collection.csv")
    assert [(kernel, waves, len(names)) for kernel, waves, names in kept[:3]] == [
        (ADDS, waves, 8) for waves in (1, 2, 3)]


def test_a_signal_that_the_program_survives_still_ends_the_passes(tmp_path):
    words = command(tmp_path, f"--pmc {NINE}", "sh", "-c",
                    "trap 'exit 0' TERM; echo ready; while :; do sleep 0.05; done")
    with start(*words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as job:
        assert job.stdout.readline() == "ready\n"
        job.terminate()
        try:
            output, messages = job.communicate(timeout=60)
        finally:
            job.kill()
    assert (job.returncode, output) == (-signal.SIGTERM, "")
    assert "pass 1 of 2 was interrupted" in messages


@pytest.mark.parametrize("option, variables", [("--pmc-rotate", {}),
                                               ("", {"OMPI_COMM_WORLD_RANK": 0})])
def test_on_request_and_in_a_rank_each_kernel_takes_the_passes_in_turn(tmp_path, option, variables):
    result = profile(tmp_path, f"--pmc {NINE} {option}", "a1 m1 a2 m2 a3", env=variables)
    assert "rotated across launches in one run" in result.stderr
    assert ("An MPI rank (OMPI_COMM_WORLD_RANK is set)" in result.stderr) == bool(variables)
    assert "Rotated: each kernel's launches took 2 passes in turn" in result.stderr
    assert result.stderr.count("rocprofv3: process ") == 1
    passes = passes_in(tmp_path / "t_counter_passes.csv")
    one, two = passes[1, "rotated by kernel"], passes[2, "rotated by kernel"]
    assert Counter([*one, *two]) == Counter(list(PER_WAVE))
    assert [names for _, _, names in launches(tmp_path / "t_counter_collection.csv")] == [
        one, one, two, two, one]


@pytest.mark.parametrize("with_launcher", [True, False])
def test_groups_go_to_a_gpus_launches_in_turn(tmp_path, with_launcher):
    script = "a1 m1 a2 m2 a3"
    if with_launcher:
        profile(tmp_path, "--pmc-groups SQ_WAVES,SQ_ITEMS SQ_INSTS_VALU_ADD_F32 "
                "--pmc-group-interval 2", script)
    else:
        run(SOFTGPU_RUN, "env", "ROCPROF_COUNTER_COLLECTION=1", "ROCPROF_COUNTER_GROUPS_INTERVAL=2",
            "ROCPROF_COUNTER_GROUPS=pmc: SQ_WAVES SQ_ITEMS\npmc: SQ_INSTS_VALU_ADD_F32 # b\n",
            f"ROCPROF_OUTPUT_PATH={tmp_path}", "ROCPROF_OUTPUT_FILE_NAME=t",
            "ROCPROF_OUTPUT_FORMAT=csv",
            f"ROCP_TOOL_LIBRARIES={BUILD}/lib/rocprofiler-sdk/librocprofiler-sdk-tool.so",
            ROCPROFV3, "exec", "--", COUNTED, *script.split())
    one, two = {"SQ_WAVES", "SQ_ITEMS"}, {"SQ_INSTS_VALU_ADD_F32"}
    assert [names for _, _, names in launches(tmp_path / "t_counter_collection.csv")] == [
        one, one, two, two, one]
    assert passes_in(tmp_path / "t_counter_passes.csv") == {(1, "rotated by GPU"): one,
                                                            (2, "rotated by GPU"): two}


@pytest.mark.parametrize("options, status, message", [
    ("--pmc-groups", 2, "--pmc-groups needs a value"),
    ("--pmc ,", 1, "no counter is named"),
    ("--pmc SQ_WAVES:gpu=0", 1, '"SQ_WAVES:gpu=0" is not a counter'),
    ("--pmc SQ_WAVES --pmc-groups SQ_ITEMS", 1, "cannot be used together"),
    ("--pmc-groups SQ_WAVES --pmc-group-interval 0", 2, 'from 1, not "0"'),
    ("--pmc SQ_WAVES --kernel-include-regex a(b", 1, "--kernel-include-regex: missing closing"),
    ("--pmc SQ_WAVES --kernel-exclude-regex [", 1, "--kernel-exclude-regex: missing terminating"),
    *((f"--pmc SQ_WAVES --kernel-iteration-range 1 {item}", 1, f'"{item}" names no launch')
      for item in ("3-2", "0", "2-", "1-2-3", "x", "9" * 20)),
    ("--pmc SQ_WAVES -E absent", 1, "cannot read absent: No such file"),
    ("--pmc SQ_WAVES -E .", 1, "cannot read .: Is a directory"),
    ("--pmc SQ_WAVES -E /dev/zero", 1, "/dev/zero is larger than"),
    ("--pmc SQ_WAVES -E wide.yaml", 1, "must be YAML, saved as UTF-8"),
    ("--pmc SQ_WAVES -E wrong.yaml", 1, "wrong.yaml: line "),
])
def test_bad_settings_stop_the_run_before_the_program_starts(tmp_path, options, status, message):
    (tmp_path / "wide.yaml").write_text(DEFINITIONS, encoding="utf-16")
    (tmp_path / "wrong.yaml").write_text(DEFINITIONS.replace("/2", "/NOTHING"))
    result = run(*command(tmp_path, options, "echo", "ran"), status=status, cwd=tmp_path)
    assert message in result.stderr and result.stdout == ""
    assert result.stderr.count("rocprofv3: ") == 1 and "rocprofiler-sdk: " not in result.stderr


def test_the_recorder_neither_needs_nor_exports_a_pcre2_that_a_program_could_meet():
    library = BUILD / "lib" / "rocprofiler-sdk" / "librocprofiler-sdk-tool.so"
    assert "pcre2" not in run("readelf", "--wide", "--dynamic", "--dyn-syms", library).stdout
