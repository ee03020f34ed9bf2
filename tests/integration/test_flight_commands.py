"""status, dump, pause and resume, from beside a running program."""

import os
import re
import signal
import time
from collections import namedtuple
from pathlib import Path

import pytest

from flight import (COUNTED, HANGING, SCRIPT, ask, counts, is_unbroken, marks, recording, rows,
                    wait_for)
from harness import software_gpu_only
from readers import read_csv

RATES_SECONDS = 5
SECONDS_IN = {"us": 1e-6, "ms": 1e-3, "s": 1}

Rates = namedtuple("Rates", "asked_at answered_at seconds by_kind")


def ask_rates(tmp_path):
    asked_at = time.clock_gettime(time.CLOCK_BOOTTIME)
    [(number, unit, rates)] = re.findall(r"rates over the last ([\d.]+) (\w+): (.*)",
                                         ask(tmp_path, "status").stdout)
    return Rates(asked_at, time.clock_gettime(time.CLOCK_BOOTTIME),
                 float(number) * SECONDS_IN[unit],
                 {kind: float(rate.replace(",", ""))
                  for rate, kind in re.findall(r"(\d[\d,.]*) ([\w ]+)/s", rates)})


def check_rate(rates, kind, records):
    """The records' own times say how many were recent, however slow the machine was."""
    ends = [row["End_Timestamp"] / 1e9 for row in records]
    least, most = (sum(now - RATES_SECONDS < end < rates.answered_at for end in ends)
                   for now in (rates.answered_at, rates.asked_at))
    rate = rates.by_kind.get(kind, 0)  # it may be rounded down, and the period has three digits
    assert least <= (rate + 1) * rates.seconds * 1.01 and (rate - 1) * rates.seconds * 0.99 <= most


def grow_tree(program):
    """Returns the pids of the program, its forked child, and a program that that one spawned."""
    return [program.tell("push top", "marks 1"), program.tell("fork", "push forked", "marks 2"),
            program.tell("spawn", "push started", "marks 3")]


# status

def test_rates_are_those_of_the_run_so_far_and_then_of_the_last_five_seconds(tmp_path):
    with recording(tmp_path, "--marker-trace") as program:
        program.tell("marks 3000")
        early = ask_rates(tmp_path)
        time.sleep(RATES_SECONDS)
        program.tell("marks 1000")
        late = ask_rates(tmp_path)
        program.finish()
    assert late.seconds == RATES_SECONDS
    for rates in early, late:
        check_rate(rates, "records", rows(tmp_path / "out", "marker_api_trace"))


def test_the_rate_of_a_ring_that_has_lapped_is_over_the_time_that_it_covers(tmp_path):
    with recording(tmp_path, "--marker-trace --flight-recorder 64K") as program:
        program.tell("marks 20000")
        rates = ask_rates(tmp_path)
        program.finish()
    check_rate(rates, "records", rows(tmp_path / "out", "marker_api_trace"))


def test_each_kind_of_record_has_its_own_rate(tmp_path):
    with recording(tmp_path, "--softgpu --kernel-trace --marker-trace", COUNTED,
                   *["a1", "!x", "!x"] * 100, "wait") as program:
        program.answer()
        rates = ask_rates(tmp_path)
        program.finish()
    kernels = rows(tmp_path / "out", "kernel_trace")
    markers = rows(tmp_path / "out", "marker_api_trace")
    assert (len(kernels), len(markers)) == (100, 200)
    for kind, records in ("kernels", kernels), ("markers", markers), ("records", kernels + markers):
        check_rate(rates, kind, records)


@pytest.mark.parametrize("ring", ["", "--flight-recorder 1M"])
def test_status_tells_of_each_process_of_a_tree(tmp_path, place, ring):
    def states():
        """For each pid: its state, and its open markers."""
        return {int(pid): (state, re.findall(rf'thread {pid}: marker "(\w+)"', rest))
                for pid, state, rest in re.findall(r"^process (\d+) \(flight_script\) (.*)\n"
                                                   r"((?: .*\n)*)", ask(tmp_path, "status").stdout,
                                                   re.M)}

    running = "is running and recording"
    with recording(tmp_path, "--marker-trace " + ring, env=place) as program:
        top, forked, spawned = grow_tree(program)
        assert states() == {top: (running, ["top"]), forked: (running, ["forked"]),
                            spawned: (running, ["started"])}
        program.tell("pop", "exit")
        os.kill(forked, signal.SIGKILL)
        assert program.answer() == top
        assert states() == {
            top: (running, ["top"]), spawned: ("has ended", []),
            forked: ("has died, or ended without its exit handlers", ["forked"])}
        program.finish()


# dump

@pytest.mark.parametrize("ring", ["", "--flight-recorder 1M"])
def test_a_dump_has_each_process_of_a_tree_whether_it_runs_or_has_ended(tmp_path, place, ring):
    with recording(tmp_path, "--marker-trace " + ring, env=place) as program:
        pids = grow_tree(program)
        accounts = [ask(tmp_path, "dump", "-f", "csv").stderr]
        program.tell("exit", "exit")
        accounts.append(ask(tmp_path, "dump", "-f", "csv").stderr)
        program.finish()
    assert [account.count("still running") for account in accounts] == [3, 1]
    for dump in tmp_path / "out/dump_1", tmp_path / "out/dump_2":
        assert marks(dump) == {"main": [0], "child": [0, 1], "spawned": [0, 1, 2]}
        [merged] = dump.rglob("*marker_api_trace_merged.csv")
        assert sorted((row["Function"].split()[0], row["Process_Id"]) for row in read_csv(merged)
                      if row["Function"].endswith(" 0")) == sorted(
                          zip(["main", "child", "spawned"], pids))


@pytest.mark.parametrize("subcommand", ["dump", "convert"])
def test_a_ring_that_is_lapping_is_read_with_no_gap_or_repeat(tmp_path, place, subcommand):
    with recording(tmp_path, "--marker-trace --flight-recorder 1M", env=place) as program:
        program.tell("marks 20000", "flood 2")
        lapped = r"(\d{3},\d{3}) records overwritten"
        wait_for(lambda: re.search(lapped, ask(tmp_path, "status").stdout))
        for i in range(3):
            account = ask(tmp_path, subcommand, "-f", "csv", "-d", tmp_path / str(i)).stderr
            kept = marks(tmp_path / str(i))
            assert all(map(is_unbroken, kept.values())) and "damaged" not in account
            assert counts(account)[0] == sum(map(len, kept.values())) > 200
        program.tell("join")
        assert "nothing dropped" in program.finish()


@pytest.mark.parametrize("ring", ["", "--flight-recorder 1M"])
def test_dumps_replace_neither_each_other_nor_the_results(tmp_path, place, ring):
    out = tmp_path / "out"
    with recording(tmp_path, "--marker-trace " + ring, env=place) as program:
        for options in [], ["-d", out], ["-d", tmp_path / "new"], ["-d", tmp_path / "new"]:
            program.tell("marks 1")
            assert "still running" in ask(tmp_path, "dump", "-f", "csv", *options).stderr
        program.tell("push late", "marks 1", "pop")
        ask(tmp_path, "dump", "-f", "csv", "--range", "late")
        program.finish()
    places = [out / "dump_1", out / "dump_2", tmp_path / "new", tmp_path / "new/dump_1", out]
    assert [marks(each)["main"] for each in places] == [list(range(n)) for n in range(1, 6)]
    assert marks(out / "dump_3") == {"main": [4]}
    assert not list(tmp_path.rglob("*.journal"))


# pause and resume

@pytest.mark.parametrize("ring", ["", "--flight-recorder 1M"])
def test_nothing_is_recorded_between_pause_and_resume(tmp_path, place, ring):
    with recording(tmp_path, "--marker-trace " + ring, env=place) as program:
        pid = program.tell("marks 2")
        assert ask(tmp_path, "pause").stdout == f"process {pid} (flight_script) is paused\n"
        program.tell("marks 2", "resume", "marks 2")  # the program cannot overrule it
        assert "recording is paused" in ask(tmp_path, "status").stdout
        assert ask(tmp_path, "resume").stdout == f"process {pid} (flight_script) is recording\n"
        program.tell("marks 1", "pause")
        assert "its own markers have recording off" in ask(tmp_path, "resume").stdout
        program.tell("marks 1")
        program.finish()
    assert marks(tmp_path / "out") == {"main": [0, 1, 6]}
    assert not list(tmp_path.rglob(".rocprofv3"))


@pytest.mark.parametrize("options", [
    "", pytest.param("--pmc SQ_WAVES --flight-recorder 1M", marks=software_gpu_only)])
def test_kernels_are_traced_and_counted_only_between_resume_and_pause(tmp_path, options):
    """The code is loaded, and the queue made, before the first resume."""
    with recording(tmp_path, "--softgpu --kernel-trace --start-paused " + options, COUNTED,
                   *"a1 wait a2 m3 wait a4 m5 wait a6 wait".split()) as program:
        program.answer()
        for command in "resume", "pause", "resume":
            ask(tmp_path, command)
            program.tell("")
        assert "dropped:" not in program.finish()
    expected = [(2, "void adds<7>()"), (3, "multiplies()"), (6, "void adds<7>()")]
    assert sorted((row["Grid_Size_X"] / row["Workgroup_Size_X"], row["Kernel_Name"])
                  for row in rows(tmp_path / "out", "kernel_trace")) == expected
    assert sorted((float(row["Counter_Value"]), row["Kernel_Name"]) for row in
                  rows(tmp_path / "out", "counter_collection")) == (expected if options else [])


@pytest.mark.parametrize("options, stem", [
    ("--kernel-trace", "kernel_trace"),
    pytest.param("--pmc SQ_WAVES", "counter_collection", marks=software_gpu_only)])
def test_kernels_that_are_in_flight_at_a_pause_are_recorded_when_they_end(tmp_path, options, stem):
    with recording(tmp_path, "--softgpu " + options, HANGING, 1) as program:
        program.answer()
        ask(tmp_path, "pause")
        assert "unfinished:" not in program.finish()
    assert sorted(row["Kernel_Name"] for row in rows(tmp_path / "out", stem)) == [
        "bystander()", "step()", "step()", "stuck(int const*)"]


def test_a_run_that_starts_paused_records_from_its_resume_in_every_later_process(tmp_path):
    with recording(tmp_path, "--marker-trace --start-paused") as program:
        program.tell("marks 2", "fork", "marks 2")
        assert ask(tmp_path, "resume").stdout.count("is recording") == 2
        program.tell("marks 1", "exit", "marks 1", "spawn", "marks 1", "exit")
        program.finish()
    assert marks(tmp_path / "out") == {"main": [2], "child": [2], "spawned": [0]}


def test_a_pause_holds_for_processes_that_have_yet_to_record_or_to_start(tmp_path):
    with recording(tmp_path, "--marker-trace") as program:
        program.tell("marks 1", "fork")
        ask(tmp_path, "pause")
        program.tell("marks 1000", "spawn", "marks 5")
        assert ask(tmp_path, "resume").stdout.count("is recording") == 3
        program.tell("marks 1", "exit", "marks 1", "exit")
        assert "had something dropped" not in program.finish()
    assert marks(tmp_path / "out") == {"main": [0], "child": [1000], "spawned": [5]}


@software_gpu_only
def test_a_pause_holds_for_a_process_that_has_yet_to_launch_a_counted_kernel(tmp_path):
    """The first process only gives the run a journal, by which the command finds it."""
    script = f"echo marks 1 | {SCRIPT} >&2; exec {COUNTED} wait a1 a2 wait a3 wait"
    with recording(tmp_path, "--softgpu --marker-trace --pmc SQ_WAVES", "sh", "-c",
                   script) as program:
        program.answer()
        ask(tmp_path, "pause", status=None)
        program.tell("")
        ask(tmp_path, "resume")
        program.tell("")
        program.finish()
    assert [float(row["Counter_Value"])
            for row in rows(tmp_path / "out", "counter_collection")] == [3]


@pytest.mark.parametrize("period, answer, kept", [
    ("0:1000:1", "is recording", {"main": [1]}), ("1000:1:1", "its collection periods", {})])
def test_recording_is_on_only_if_both_the_command_and_the_period_have_it_on(tmp_path, period,
                                                                            answer, kept):
    with recording(tmp_path, f"--marker-trace --start-paused -P {period}") as program:
        program.tell("marks 1")
        assert answer in ask(tmp_path, "resume").stdout
        program.tell("marks 1")
        ask(tmp_path, "pause")
        program.tell("marks 1")
        program.finish()
    assert marks(tmp_path / "out") == kept


def test_a_period_that_begins_does_not_end_a_pause(tmp_path):
    with recording(tmp_path, "--marker-trace --start-paused -P 0.01:0.01:5 0:1000:1") as program:
        program.tell("marks 1")
        time.sleep(0.2)
        program.tell("marks 1")
        ask(tmp_path, "resume")
        program.tell("marks 1")
        program.finish()
    assert marks(tmp_path / "out") == {"main": [2]}


def test_a_run_that_is_never_resumed_says_why_it_has_no_records(tmp_path):
    with recording(tmp_path, "--marker-trace --start-paused") as program:
        program.tell("marks 2")
        assert "rocprofv3 resume never came" in program.finish()


def test_a_process_that_is_stopped_is_reported_and_obeys_later(tmp_path):
    with recording(tmp_path, "--marker-trace") as program:
        pid = program.tell("marks 1")
        os.kill(pid, signal.SIGSTOP)
        states = list(Path(f"/proc/{pid}/task").glob("*/stat"))
        wait_for(lambda: all(") T" in path.read_text() for path in states))
        assert "did not answer" in ask(tmp_path, "pause", status=1).stdout
        os.kill(pid, signal.SIGCONT)
        assert "recording is paused" in ask(tmp_path, "status").stdout


@pytest.mark.parametrize("options, work", [
    ("--flight-recorder 64K --hang-timeout 0.1", "marks 2000"), ("", "crowd 1 2")])
def test_an_idle_program_has_no_wake_ups_and_ends_with_its_last_thread(tmp_path, options, work):
    """In the second, the only thread that has recorded has ended."""
    def switches():
        return [re.findall(r"ctxt_switches:.*", path.read_text())
                for path in Path(f"/proc/{pid}/task").glob("*/status")
                if "rocprof-" in path.read_text()]

    def stays_still():
        before = switches()
        time.sleep(1.1)
        return before and switches() == before

    with recording(tmp_path, "--marker-trace " + options) as program:
        pid = program.tell(work)
        wait_for(stays_still)
        program.launcher.stdin.write("leave\n")
        program.finish()


def test_the_recorders_threads_block_the_programs_signals(tmp_path):
    with recording(tmp_path, "--marker-trace") as program:
        pid = program.tell("marks 1")
        paths = list(Path(f"/proc/{pid}/task").glob("*/status"))
        [status] = wait_for(lambda: [text for text in map(Path.read_text, paths)
                                     if "rocprof-control" in text])
        program.finish()
    blocked = int(re.search(r"SigBlk:\s*(\w+)", status)[1], 16)
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGCHLD, signal.SIGALRM, signal.SIGRTMAX:
        assert blocked >> (number - 1) & 1


def test_commands_say_when_there_is_nothing_to_command(tmp_path):
    assert "with its first record" in ask(tmp_path, "status", status=1).stderr
    (tmp_path / "out").mkdir()
    for subcommand in "status", "dump", "pause", "resume":
        assert "nothing is being recorded" in ask(tmp_path, subcommand, status=1).stderr
    with recording(tmp_path, "--marker-trace --keep-journal") as program:
        program.tell("marks 1")
        program.finish()
    assert "has ended" in ask(tmp_path, "status").stdout
    assert "has ended" in ask(tmp_path, "resume", status=1).stderr


def test_only_the_owner_may_command_a_run(tmp_path):
    with recording(tmp_path, "--marker-trace --flight-recorder 64K") as program:
        program.tell("marks 1")
        ask(tmp_path, "resume")
        [journal] = tmp_path.rglob("*.journal")
        control = journal.with_name("control")
        assert journal.stat().st_mode & 0o777 == control.stat().st_mode & 0o777 == 0o600
        control.write_text("paused\n")
        control.chmod(0o666)  # so anybody may have written that
        assert "is running and recording" in ask(tmp_path, "status").stdout
        if os.geteuid() == 0:
            os.chown(journal, 65534, -1)
            for subcommand in "status", "dump", "pause", "resume":
                assert "belongs to user 65534" in ask(tmp_path, subcommand, status=1).stderr
