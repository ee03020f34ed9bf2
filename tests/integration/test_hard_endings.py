"""However a process ends under rocprofv3, it ends as it would have, and its records are kept."""

import os
import random
import re
import select
import shutil
import signal
import struct
import subprocess
from collections import Counter, defaultdict

import pytest

from hardship import (FORMATS, MARKS, MORTAL, SCRIPT, limited, marks_in, stop_during_export,
                      trace_markers)
from harness import PROGRAMS, ROCPROFV3, run, sized, start
from readers import files_in, read_csv

DOOMED = PROGRAMS / "doomed_streams"
WAYS_TO_WAIT = ["stream", "device", "event", "stream query", "event query", "callback",
                "other stream", "free"]
SECONDS_TO_DIE = 5  # the program has nothing left to write, so it takes milliseconds


@pytest.mark.parametrize("death", [signal.SIGINT, signal.SIGTERM, signal.SIGABRT, signal.SIGSEGV])
def test_a_handler_that_raises_its_signal_again_dies_of_it_and_the_trace_is_kept(tmp_path, death):
    trace_markers(tmp_path, MORTAL, "reraises", int(death), status=-death, preexec_fn=limited())
    assert marks_in(tmp_path) == {"before": MARKS}


@pytest.mark.parametrize("way", ["exit", "_exit", "quick_exit", "exec"])
def test_ending_while_another_thread_records_keeps_the_status_and_the_records(tmp_path, way):
    result = trace_markers(tmp_path, MORTAL, "ends", way, status=3)
    assert marks_in(tmp_path)["before"] == MARKS and "damaged" not in result.stderr


def test_exit_with_kernels_in_flight_keeps_its_status_and_accounts_for_each_kernel(tmp_path):
    result = run(ROCPROFV3, "--softgpu", "--kernel-trace", "-fcsv", "-d", tmp_path, "-ot", "--",
                 DOOMED, tmp_path / "words", "exit", status=3)
    table = tmp_path / "t_kernel_trace.csv"
    grids = [row["Grid_Size_X"] for row in read_csv(table)] if table.exists() else []
    unfinished = result.stderr.count("unfinished: kernel step") + sum(
        map(int, re.findall(r"unfinished: (\d+) more", result.stderr)))
    assert len(set(grids)) == len(grids) and len(grids) + unfinished == 50


@pytest.mark.parametrize("way, status", [("exit", 3), ("_exit", 3), ("exec", 3), ("15", -15)])
@pytest.mark.parametrize("count, is_spooled", [(0, False), (0, True), (MARKS, False), (1, True)])
def test_a_forked_child_that_ends_neither_writes_nor_removes_its_parents_data(
        tmp_path, way, status, count, is_spooled):
    result = trace_markers(tmp_path, MORTAL, "forks", way, count,
                           env={"ROCPROF_JOURNAL_SPOOL": tmp_path} if is_spooled else {})
    assert int(result.stdout) == status
    assert marks_in(tmp_path) == {"outer": 1, "before": MARKS, "after": MARKS}
    children = [path.name.split("_")[0] for path in tmp_path.glob("t-*_marker_api_trace.csv")]
    assert [marks_in(tmp_path, child) for child in children] == [{"child": count}] * (count > 0)


def test_sigterm_after_millions_of_records_ends_the_program_and_all_can_be_read(tmp_path):
    count = sized(1_000_000, 5_000_000)
    with start(ROCPROFV3, "--marker-trace", "-fcsv", "-d", tmp_path, "-ot", "--", SCRIPT, "many",
               count, "pid", "wait", stdin=subprocess.PIPE, stdout=subprocess.PIPE,
               stderr=subprocess.DEVNULL) as launcher:
        with open(os.pidfd_open(int(launcher.stdout.readline()))) as death:
            assert launcher.stdout.readline() == b"ready\n"
            launcher.terminate()
            assert select.select([death], [], [], SECONDS_TO_DIE)[0]
        assert launcher.wait(100) == -signal.SIGTERM  # after the export
    with open(tmp_path / "t_marker_api_trace.csv", "rb") as table:
        assert sum(b'"many"' in line for line in table) == count
    shutil.rmtree(tmp_path)


def test_a_server_that_terminates_its_workers_has_every_workers_kernels(tmp_path):
    server = """
    for waves in 1 2 3; do
        mkfifo in$waves out$waves
        "$0" words$waves idle $waves <in$waves >out$waves &
        exec 3>in$waves 4<out$waves
        read -r ready <&4
        kill -$1 $!; wait $!; shift
    done; exit 7"""
    run(ROCPROFV3, "--softgpu", "--kernel-trace", "-fcsv", "--merge=only", "-ot", "--", "sh", "-c",
        server, DOOMED, "TERM", "KILL", "HUP", cwd=tmp_path, status=7)
    rows = read_csv(tmp_path / "t_kernel_trace_merged.csv")
    assert Counter(row["Grid_Size_X"] for row in rows) == {1: 2, 2: 2, 3: 2}
    assert len({row["Process_Id"] for row in rows}) == 3


def kill_many(tmp_path, options, program, arguments, **more):
    """Runs `program FILE ARGUMENT` for each. Returns each pid's threads' finished rounds."""
    loop = f'n=0; for words; do n=$((n + 1)); {program} words$n $words; echo $?; done 2>&-'
    result = run(ROCPROFV3, *options, "-fcsv", "--merge=only", "-ot", "--", "sh", "-c", loop, "sh",
                 *arguments, cwd=tmp_path, timeout=1000, **more)
    assert result.stdout.split() == [str(128 + signal.SIGKILL)] * len(arguments)
    assert not re.search("dropped:|error:", result.stderr)
    reports = [struct.unpack("3Q", path.read_bytes()) for path in tmp_path.glob("words*")]
    return {pid: finished for pid, *finished in reports}


def random_delays(count, shortest, longest):
    generator = random.Random(count)
    return [int(shortest * (longest / shortest) ** generator.random()) for _ in range(count)]


@pytest.mark.parametrize("count, is_spooled", [(200, False), (sized(40, 200), True)])
def test_sigkill_at_random_instants_loses_no_finished_call(tmp_path, count, is_spooled):
    delays = [f"{delay} warm" for delay in random_delays(count * 3 // 4, 10, 1000)]
    delays += random_delays(count // 4 - 2, 100, 3000) + ["20000 warm"] * 2
    reports = kill_many(tmp_path, ["--marker-trace"], f"'{MORTAL}' killed", delays,
                        env={"ROCPROF_JOURNAL_SPOOL": tmp_path} if is_spooled else {})
    rounds = defaultdict(list)
    for row in read_csv(tmp_path / "t_marker_api_trace_merged.csv"):
        if row["Function"] != "warm":
            thread, number = map(int, row["Function"].split())
            rounds[row["Process_Id"], thread].append(number)
    assert rounds
    for pid, finished in reports.items():
        for thread, promised in enumerate(finished):
            found = sorted(rounds[pid, thread])
            assert found == list(range(len(found))) and promised <= len(found) <= promised + 1
    shutil.rmtree(tmp_path)


def check_device_work(tmp_path, arguments):
    reports = kill_many(tmp_path, ["--softgpu", "--kernel-trace", "--memory-copy-trace"],
                        f"'{DOOMED}'", arguments)
    kernels, streams = Counter(), {}
    for row in read_csv(tmp_path / "t_kernel_trace_merged.csv"):
        pid, size = row["Process_Id"], row["Workgroup_Size_X"]
        kernels[pid, size - 1, row["Grid_Size_X"] / size - 1] += 1
        streams[pid, size - 1] = row["Stream_Id"]
    copies = Counter((row["Process_Id"], row["Stream_Id"])
                     for row in read_csv(tmp_path / "t_memory_copy_trace_merged.csv"))
    assert max(kernels.values()) == 2
    for pid, finished in reports.items():
        for thread, promised in enumerate(finished):
            assert [kernels[pid, thread, number] for number in range(promised)] == [2] * promised
            assert not promised or promised <= copies[pid, streams[pid, thread]] <= promised + 1


def test_sigkill_at_random_instants_loses_no_kernel_or_copy_that_was_waited_for(tmp_path):
    check_device_work(tmp_path, random_delays(sized(4, 198), 2000, 100_000) + [400_000] * 2)


def test_sigkill_straight_after_any_kind_of_wait_loses_nothing(tmp_path):
    ways = WAYS_TO_WAIT + ["callback"] * 3  # the collector's own round often comes in time
    check_device_work(tmp_path, [f"at {WAYS_TO_WAIT.index(way)}" for way in ways])


def test_sigkill_of_rocprofv3_while_it_exports_leaves_only_whole_files_and_the_journal(tmp_path):
    count, out = 100_000, tmp_path / "out"
    with start(ROCPROFV3, "--marker-trace", "-f", *FORMATS, "-d", out, "-ot", "--", SCRIPT, "many",
               count, stderr=subprocess.DEVNULL) as launcher:
        was_caught = stop_during_export(launcher, out)
        launcher.kill()
    if not was_caught:
        pytest.skip("the export ended before it could be disturbed")
    assert list(out.glob(".*.part")) and not list(out.glob("t_*"))
    run(ROCPROFV3, "convert", out, "-fcsv", "-d", out, "-ot")
    assert not list(out.glob(".*.part"))
    with open(out / "t_marker_api_trace.csv", "rb") as table:
        assert sum(b'"many"' in line for line in table) == count
    shutil.rmtree(tmp_path)


def test_a_reader_of_any_descriptor_sees_its_end_when_the_program_closes_it():
    ours, theirs = os.pipe()
    with start(ROCPROFV3, "--", "bash", "-c", f"exec {theirs}>&-; read -r line", pass_fds=[theirs],
               stdin=subprocess.PIPE, stderr=subprocess.DEVNULL):
        os.close(theirs)
        assert select.select([ours], [], [], 60)[0] and os.read(ours, 1) == b""
    os.close(ours)


@pytest.mark.parametrize("stderr", ["a closed pipe", "a full file"])
def test_messages_that_cannot_be_written_end_neither_rocprofv3_nor_the_program(tmp_path, stderr):
    limit = 1 << 20
    if stderr == "a closed pipe":
        reader, writer = os.pipe()
        os.close(reader)
    else:
        writer = os.open(tmp_path / "log", os.O_WRONLY | os.O_CREAT)
        os.lseek(writer, limit, os.SEEK_SET)
    (tmp_path / "jobs.json").write_text('{"jobs": [{"unknown": 1}, {}]}')
    # The journal reaches the limit too, and the recorder says so from inside the program.
    with start(ROCPROFV3, "--marker-trace", "-fcsv", "-i", "jobs.json", "--", SCRIPT, "many", 30000,
               "pid", cwd=tmp_path, stdout=subprocess.PIPE, stderr=writer,
               preexec_fn=limited(FSIZE=limit)) as launcher:
        assert len(launcher.stdout.readlines()) == 2
    os.close(writer)
    assert launcher.returncode == 0


def test_the_program_keeps_its_limits_umask_and_other_variables():
    probe = "ulimit -Sn; umask; echo \"$ODD\"; ls /proc/$$/fd"
    plain, profiled = (run("sh", "-c", 'ulimit -Sn 50; umask 27; exec "$@"', "sh", *before, "sh",
                           "-c", probe, env={"ODD": " a=\n:"}).stdout
                       for before in ([], [ROCPROFV3, "--softgpu", "--"]))
    assert profiled == plain and plain.startswith("50\n0027\n a=\n:\n")


@pytest.mark.parametrize("options", [[], ["--softgpu"]])
@pytest.mark.parametrize("program, status, reason", [
    ("./missing", 127, "No such file"), ("no-such-program", 127, "No such file"),
    ("./data", 126, "Permission denied"), ("/", 126, "Permission denied")])
def test_a_program_that_cannot_be_run_gets_one_message(tmp_path, options, program, status, reason):
    (tmp_path / "data").touch()
    [line] = run(ROCPROFV3, *options, "--", program, cwd=tmp_path,
                 status=status).stderr.splitlines()
    assert f"cannot run {program}: {reason}" in line and files_in(tmp_path) == ["data"]


@pytest.mark.parametrize("words", [
    "-p PID", "--pid=PID", "--attach PID", "--kernel-trace --attach PID --attach-duration-msec 5",
    "attach PID", "--attach-duration-msec 5 -p PID", "-p PID -- touch ran"])
def test_attaching_is_refused_with_the_reason_and_the_target_is_left_alone(tmp_path, words):
    with start(SCRIPT, "signals", stdout=subprocess.PIPE, text=True) as target:
        try:
            assert target.stdout.readline() == "ready\n"
            result = run(ROCPROFV3, *words.replace("PID", str(target.pid)).split(), status=1,
                         cwd=tmp_path)
        finally:
            target.send_signal(signal.SIGRTMAX)
        assert target.stdout.read() == "" and target.wait(60) == 0  # it prints any other signal
    assert "attaching to a running process is not supported" in result.stderr
    assert os.listdir(tmp_path) == []
