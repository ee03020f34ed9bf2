"""The merged result of several processes and hosts, and convert's cuts."""

import random
import shlex
import shutil

import pytest

from harness import PROGRAMS, ROCPROFV3, run
from journals import BEGUN, CPU, GPU, HIP, KERNEL, MARK, MARKER, NAMING, STARTED_RANGE, Journal
from readers import files_in, query_perfetto, read_csv

SECOND = 10**9
NOW = 1_800_000_000 * SECOND


def convert(tmp_path, *options, journals=(), **run_options):
    for journal in journals:
        journal.write(tmp_path / "journals")
    shutil.rmtree(tmp_path / "out", ignore_errors=True)
    return run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path / "out", *options,
               **run_options).stderr


def with_kernel(pid, start=1000, name="k", **options):
    journal = Journal(pid, kinds=[KERNEL], **options)
    journal.kernel(1, name + ".kd")
    journal.dispatch(start, start + 10, 1)
    return journal


def test_a_merged_table_has_the_same_columns_and_then_says_whose_each_row_is(tmp_path):
    journals = [with_kernel(7, name="first"), Journal(8), Journal(9, rank=3)]
    journals[2].entry(HIP, 5, 6, 1)
    messages = convert(tmp_path, "-f", "csv", "--stats", "-o", "%pid%", journals=journals)
    assert "aligned" not in messages and "all 3 processes: 2 records; nothing dropped" in messages
    out = tmp_path / "out"
    assert not list(out.glob("8_*"))
    for pid, rank, stem in ((7, -1, "kernel_trace"), (7, -1, "kernel_stats"),
                            (9, 3, "hip_api_trace")):
        [own] = read_csv(out / f"{pid}_{stem}.csv")
        [merged] = read_csv(out / f"all_{stem}_merged.csv")
        assert list(merged.items()) == list(
            {**own, "Host": "host", "Rank": rank, "Process_Id": pid}.items())
        assert (out / f"all_{stem}_merged.csv").read_text().count("Process_Id") == 1
    assert [row["Process_Id"] for row in read_csv(out / "all_agent_info_merged.csv")] == [
        7, 7, 9, 9]


@pytest.mark.parametrize("options, names", [
    ([], ["host/1_results", "host/2_results", "host/all_results_merged"]),
    (["-o", "t"], ["t-2_results", "t_results", "t_results_merged"]),
    (["-o", "t", "--merge", "only"], ["t_results_merged"]),
    (["-o", "t", "--merge", "off"], ["t-2_results", "t_results"]),
    (["-o", "t", "--merge", "only", "--ranks", "1"], ["t_results"]),
])
def test_which_sets_of_files_are_written(tmp_path, options, names):
    convert(tmp_path, "-f", "pftrace", *options,
            journals=[with_kernel(1, rank=0), with_kernel(2, rank=1)])
    assert files_in(tmp_path / "out") == [f"{name}.pftrace" for name in names]


def test_256_journals_from_hosts_booted_at_different_times_share_one_clock(tmp_path):
    generator = random.Random(4)
    uptimes = [generator.randrange(SECOND, 400 * 86400 * SECOND) for _ in range(64)]
    for rank in range(256):
        uptime = uptimes[rank // 4]
        journal = with_kernel(500 + rank % 4, uptime + 1000 + 20 * rank, f"k{rank}", rank=rank,
                              host=f"node{rank // 4}", booted=NOW - uptime, began=uptime)
        if rank % 8 >= 4:  # on these hosts the two agents have each other's handles
            journal.note("agent", **{"id.handle": GPU, "type": 2, "node_id": 9,
                                     "logical_node_id": 5})
            journal.note("agent", **{"id.handle": CPU, "type": 1, "node_id": 8})
        if rank == 77:
            journal.dispatch(uptime + 9000, 0, 2, state=BEGUN)
        journal.write(tmp_path / f"journals/node{rank // 4}/.rocprofv3/{rank}")

    messages = convert(tmp_path, "-f", "csv", "pftrace", "-o", "t", "-S")
    oldest = max(uptimes)
    assert f"boot clock of node{uptimes.index(oldest)}. The hosts were aligned" in messages
    account = [line for line in messages.splitlines() if "|" not in line and line]
    assert len(account) < 14 and account[-3:] == [
        "rocprofv3: process 501 (app, rank 77) on node19: 1 record",
        "  unfinished: kernel k77 (thread 501, correlation id 2)",
        "rocprofv3: all 256 processes, on 64 hosts: 256 records; 1 had something dropped, "
        "repaired or unfinished"]

    out = tmp_path / "out"
    assert [(row["Rank"], row["Host"], row["Process_Id"], row["Kernel_Name"], row["Agent_Id"])
            for row in read_csv(out / "t_kernel_trace_merged.csv")] == [
        (rank, f"node{rank // 4}", 500 + rank % 4, f"k{rank}", f"Agent {1 if rank % 8 < 4 else 5}")
        for rank in range(256)]
    lines = (out / "t_kernel_trace_merged.csv").read_text().splitlines()[1:]
    assert [int(line.split(",")[9]) for line in lines] == [oldest + 1000 + 20 * rank
                                                           for rank in range(256)]
    own = [read_csv(path)[0]["Kernel_Name"] for path in out.glob("t*_kernel_trace.csv")
           if "merged" not in path.name]
    assert sorted(own) == sorted(f"k{rank}" for rank in range(256))
    assert query_perfetto(
        out / "t_results_merged.pftrace",
        f"select s.name, ts - {oldest} from slice s where dur > 0 order by ts",
        "select count(distinct upid) from slice join process_track t on t.id = track_id"
    ) == [[(f"k{rank}", 1000 + 20 * rank) for rank in range(256)], [(256,)]]

    convert(tmp_path, "-f", "csv", "--merge", "only", "-o", "t", "--ranks", "100-199,250",
            "--from", "4800ns")
    assert [row["Rank"] for row in read_csv(out / "t_kernel_trace_merged.csv")
            ] == [*range(190, 200), 250]


def test_of_many_processes_those_that_say_the_same_are_named_once(tmp_path):
    journals = [with_kernel(pid) for pid in range(1, 41)]
    for journal in journals[:20]:
        journal.dispatch(50, 40, 2)
    for journal in journals[20:30]:
        journal.dispatch(50, 0, 2, state=BEGUN)
    messages = convert(tmp_path, "-f", "csv", journals=journals)
    assert "process 1 (app) and 19 more, each:\n  repaired: 1 records" in messages
    assert messages.count("  unfinished: kernel") == 7 and "3 more processes have" in messages
    assert "wrote 80 files for single processes" in messages and "; 30 had something" in messages


def test_a_worker_that_skips_its_exit_handlers_is_no_trouble_and_a_shared_lack_is_said_once(
        tmp_path):
    for pid in 5_000_001, 5_000_002:
        journal = Journal(pid, kinds=[HIP, KERNEL])
        journal.entry(HIP, 5, 6, 1)
        journal.write(tmp_path / "journals", closed=pid % 2)
    each, total = convert(tmp_path, "-f", "csv").split("rocprofv3: all 2 processes: 2 records")
    assert each.count("without running its exit handlers") == 1 and "no kernels" not in each
    assert total.startswith("; nothing known to be dropped, repaired or unfinished\n  no kernels: ")


def test_one_result_among_many_empty_processes_is_announced(tmp_path):
    journals = [*(Journal(pid) for pid in range(1, 20)), with_kernel(20)]
    messages = convert(tmp_path, "-f", "pftrace", "-o", "t", journals=journals)
    assert f"Opened result file: {tmp_path}/out/t_results.pftrace\n" in messages


def test_a_journal_that_was_gathered_twice_counts_once(tmp_path):
    for directory in "a", "b":
        with_kernel(1).write(tmp_path / "journals" / directory)
    (tmp_path / "journals/a/loop").symlink_to("..")
    assert "b/1.journal is left out, as a copy of" in convert(tmp_path, "-f", "pftrace", "-o", "t")
    assert files_in(tmp_path / "out") == ["t_results.pftrace"]


def test_the_workers_of_a_launched_script_are_merged_under_its_name(tmp_path):
    worker = shlex.quote(str(PROGRAMS / "marker_script"))
    result = run(ROCPROFV3, "--marker-trace", "-f", "csv", "-d", tmp_path, "-o", "%pid%", "--",
                 "sh", "-c", f"echo $$; {worker} mark one; {worker} mark two; true")
    rows = read_csv(tmp_path / f"{int(result.stdout)}_marker_api_trace_merged.csv")
    assert [row["Function"] for row in rows] == ["one", "two"]
    assert rows[0]["End_Timestamp"] < rows[1]["Start_Timestamp"]


# Cuts

def ids_kept(tmp_path, *options):
    convert(tmp_path, "-f", "csv", "-o", "t", *options)
    return sorted(int(row["Correlation_Id"]) for path in tmp_path.glob("out/*_trace.csv")
                  for row in read_csv(path))


@pytest.mark.parametrize("options, kept", [
    (["--from", "2s"], [1, 4, 5]),
    (["--to", "2000 ms"], [1, 2, 3]),
    (["--from", "1.999999999s", "--to", "2000000001ns"], [1, 3, 4]),
    (["--from", "0", "--to", ".025min"], [1, 2, 3]),
    (["--from", "1h"], []),
])
def test_a_cut_by_time_keeps_whole_what_reaches_into_it(tmp_path, options, kept):
    journal = Journal()
    journal.note("recording", began_at=50 * SECOND, is_on=1)
    for correlation, (start, end) in enumerate([(0, 9), (0, 1), (1, 2), (2, 2), (3, 4)], 1):
        journal.entry(MARKER, (50 + start) * SECOND, (50 + end) * SECOND, correlation, text="m")
    journal.write(tmp_path / "journals")
    assert ids_kept(tmp_path, *options) == kept


def with_ranges():
    journal = Journal()
    journal.kernel(1, "k.kd")
    journal.entry(NAMING, 1, 2, 0, text="boss")
    journal.dispatch(150, 160, 1)  # launched before the range, and runs during it
    journal.range(100, 200, 2, 6, "step [1")
    journal.entry(HIP, 110, 120, 3)
    journal.dispatch(900, 910, 3)  # launched in it, and runs after it
    journal.copy(920, 930, 5, 8)  # likewise, by a call that was not traced
    journal.entry(MARKER, 190, 190, 6, MARK, text="load")
    journal.dispatch(940, 950, 7)
    journal.range(300, 400, 8, 10, "load all", STARTED_RANGE)
    journal.entry(HIP, 310, 320, 9)
    journal.range(500, 0, 12, 0, "step 2", state=BEGUN)
    journal.entry(HIP, 510, 520, 13)
    journal.next_chunk()
    for correlation, start in (4, 130), (10, 330), (11, 410):
        journal.entry(HIP, start, start + 5, correlation, tid=101)
    return journal


@pytest.mark.parametrize("options, kept", [
    (["--range", "step [1"], [2, 3, 3, 5, 6]),
    (["--range", r"^step \d"], [13]),
    (["--range", "load"], [8, 9, 10]),
    (["--range", "step", "--kinds", "kernel,COPY"], [3, 5]),
    (["--kinds", "hip_api", "marker", "--to", "100ns"], [2, 3, 4, 6]),
])
def test_a_range_holds_what_was_launched_in_it_whenever_that_ran(tmp_path, options, kept):
    with_ranges().write(tmp_path / "journals")
    assert ids_kept(tmp_path, *options) == kept


def test_a_real_range_holds_its_kernels_though_no_call_is_traced(tmp_path):
    run(ROCPROFV3, "--softgpu", "--kernel-trace", "--marker-trace", "--keep-journal", "-f", "csv",
        "-d", tmp_path / "journals", "--", PROGRAMS / "launches", "ranges")
    convert(tmp_path, "-f", "csv", "-o", "t", "--range", "middle")
    assert [row["Dispatch_Id"] for row in read_csv(tmp_path / "out/t_kernel_trace.csv")] == [2, 3]


def test_a_cut_keeps_threads_names_and_the_account_says_what_it_took(tmp_path):
    messages = convert(tmp_path, "-f", "pftrace", "-o", "t", "--range", "load",
                       journals=[with_ranges()])
    assert "3 records kept, 11 cut away" in messages
    assert "no kernels or copies: all were cut away" in messages
    assert query_perfetto(tmp_path / "out/t_results.pftrace",
                          "select name from thread where tid = 100") == [[("boss",)]]
    assert "no marker range matches --range" in convert(tmp_path, "--range", "absent")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("options, said", [
    (["--from", "5"], '--from "5": give a time since the run began, with one of the units'),
    (["--to=-1s"], '--to "-1s": give a time'),
    (["--to", "99999999999999h"], "give a time"),
    (["--from", "2s", "--to", "1s"], "must be later than --from"),
    (["--kinds", "hip,kernal"], '--kinds "hip,kernal": choose among hsa, hip,'),
    (["--ranks", "5"], "lie between 3 and 3"),
])
def test_a_wrong_cut_is_refused(tmp_path, options, said):
    with_kernel(1, rank=3).write(tmp_path / "journals")
    result = run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path / "out", *options,
                 status=None)
    assert result.returncode in (1, 2) and said in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("script", ["many 60000", "fork many 30000 join many 30000"])
def test_a_perfetto_file_that_is_too_big_comes_with_a_command_for_a_slice(tmp_path, script):
    out = tmp_path / "it's here"
    messages = run(ROCPROFV3, "--marker-trace", "-f", "pftrace", "-d", out, "-o", "t", "--",
                   PROGRAMS / "marker_script", *script.split(),
                   env={"ROCPROF_PERFETTO_VIEWER_LIMIT_MB": 1}).stderr
    [command] = [line for line in messages.splitlines() if line.startswith("  rocprofv3 convert")]
    run(ROCPROFV3, *shlex.split(command)[1:])
    [path] = out.glob("slice*.pftrace")
    assert 0.5e6 < path.stat().st_size < 1e6
