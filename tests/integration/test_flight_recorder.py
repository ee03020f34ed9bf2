"""--flight-recorder and --hang-timeout; and status, dump, pause and resume."""

import json
import os
import re
import signal
import subprocess
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness import IS_ROCM_5, PROGRAMS, ROCPROFV3, SOURCE, run, sized, software_gpu_only, start
from readers import read_csv

SCRIPT, HANGING = PROGRAMS / "flight_script", PROGRAMS / "hanging"
COUNTED, SAMPLED = PROGRAMS / "counted", PROGRAMS / "sampled"
KIB, MIB = 1 << 10, 1 << 20
NOTES_ROOM = 512 * KIB  # the header, the notes of a program with no GPU, and a chunk for names


class Program:
    """A run whose program obeys lines, and answers each with its pid."""

    def __init__(self, launcher, log):
        self.launcher, self.log = launcher, log

    def answer(self):
        line = self.launcher.stdout.readline()
        assert line, self.log.read_text()
        return int(line)

    def tell(self, *lines):
        for line in lines:
            self.launcher.stdin.write(line + "\n")
            self.launcher.stdin.flush()
            pid = self.answer()
        return pid

    def finish(self, status=0):
        self.launcher.stdin.close()
        assert self.launcher.wait(timeout=120) == status, self.log.read_text()
        return self.log.read_text()


@contextmanager
def recording(tmp_path, options, *command, env=None):
    """The run's directory is tmp_path/out."""
    log = tmp_path / "stderr"
    with log.open("w") as stderr:
        launcher = start(ROCPROFV3, *options.split(), "-f", "csv", "-d", tmp_path / "out", "--",
                         *(command or [SCRIPT]), env=env, stdin=subprocess.PIPE,
                         stdout=subprocess.PIPE, stderr=stderr, text=True)
    with launcher:
        try:
            yield Program(launcher, log)
        finally:
            launcher.kill()


def profile(directory, options, *command):
    """Returns the account of a run with the smallest ring."""
    return run(ROCPROFV3, "--softgpu", "--flight-recorder", "64K", "-f", "csv", "-d", directory,
               *options.split(), "--", *command, input="").stderr


def compile_spin(directory, body):
    run("clang-15", "-x", "hip", "--cuda-device-only", "--no-gpu-bundle-output", "-nogpuinc",
        "-nogpulib", "--offload-arch=gfx90a", "-O2", "-c", "-", "-o", directory / "spin.co",
        input=f'extern "C" __attribute__((global)) void spin() {{ {body} }}')
    return directory / "spin.co"


def ask(tmp_path, subcommand, *options, **settings):
    return run(ROCPROFV3, subcommand, tmp_path / "out", *options, **settings)


def rows(directory, stem):
    """Those of the single processes' tables, in a run's or a dump's default places."""
    return [row for path in directory.glob(f"*/[0-9]*_{stem}.csv") for row in read_csv(path)]


def marks(directory):
    numbers = defaultdict(list)
    for row in rows(directory, "marker_api_trace"):
        if match := re.fullmatch(r"(\w+) (\d+)", row["Function"]):
            numbers[match[1]].append(int(match[2]))
    return {name: sorted(each) for name, each in numbers.items()}


def is_unbroken(numbers):
    return numbers == list(range(numbers[0], numbers[-1] + 1))


def counts(account):
    """How many records were kept, and how many overwritten."""
    kept = re.search(r"\): ([\d,]+) records", account)[1]
    overwritten = re.search(r"covers .*; ([\d,]+) older records were overwritten", account)[1]
    return int(kept.replace(",", "")), int(overwritten.replace(",", ""))


def space(directory):
    return sum(path.stat().st_size for path in directory.rglob("*") if path.is_file())


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


@pytest.fixture(params=["mapped", "spooled"])
def place(request, tmp_path):
    (tmp_path / "spool").mkdir()
    return {"ROCPROF_JOURNAL_SPOOL": tmp_path / "spool"} if request.param == "spooled" else {}


# The ring

def test_the_newest_records_are_kept_in_fixed_space_and_the_rest_are_counted(tmp_path, place):
    total = sized(200_000, 100_000_000)
    with recording(tmp_path, "--marker-trace --flight-recorder 256K", env=place) as program:
        program.tell("marks 10000")
        early = space(tmp_path)
        program.tell(f"marks {total - 10000}")
        assert space(tmp_path) == early < 256 * KIB + NOTES_ROOM
        account = program.finish()
    kept = marks(tmp_path / "out")["main"]
    assert is_unbroken(kept) and kept[-1] == total - 1
    assert len(kept) > 256 * KIB / 128  # a mark takes less than that
    assert counts(account) == (len(kept), total - len(kept))
    assert "nothing dropped" in account
    assert not list(tmp_path.rglob(".rocprofv3")) and not space(tmp_path / "spool")


def test_a_ring_that_has_not_filled_loses_nothing_and_takes_only_what_it_needs(tmp_path):
    with recording(tmp_path, "--marker-trace --flight-recorder 1.5GiB") as program:
        program.tell("marks 100")
        assert space(tmp_path) < 256 * KIB + NOTES_ROOM
        assert "overwritten" not in program.finish()
    assert marks(tmp_path / "out") == {"main": list(range(100))}


def test_an_open_range_and_a_threads_name_outlive_many_laps(tmp_path):
    with recording(tmp_path, "--marker-trace --flight-recorder 64K --keep-journal") as program:
        program.tell("name boss", "push outer", "marks 20000")
        assert 'marker "outer" has been open for' in ask(tmp_path, "status").stdout
        program.tell("pop")
        program.finish()
    assert "outer" in [row["Function"] for row in rows(tmp_path / "out", "marker_api_trace")]
    assert is_unbroken(marks(tmp_path / "out")["main"])  # so not those beside the range's entry
    ask(tmp_path, "convert", "-f", "pftrace", "-d", tmp_path, "-o", "t")
    assert b"boss" in (tmp_path / "t_results.pftrace").read_bytes()


def test_the_account_gives_the_time_that_is_covered(tmp_path):
    with recording(tmp_path, "--marker-trace --flight-recorder 64K") as program:
        program.tell("marks 1")
        time.sleep(1)
        program.tell("marks 2000")
        account = program.finish()
    assert re.search(r"covers the last [\d.]+ \w+, from [\d.]+ s into the run", account)


def test_an_idle_thread_does_not_widen_the_time_that_is_covered(tmp_path):
    with recording(tmp_path, "--marker-trace --flight-recorder 64K") as program:
        program.tell("marks 3", "crowd 1 20000")
        account = program.finish()
    assert list(marks(tmp_path / "out")) == ["t0"]
    assert sum(counts(account)) == 20003


def test_more_threads_than_chunks_drop_nothing(tmp_path):
    threads = 100
    with recording(tmp_path, "--marker-trace --flight-recorder 64K") as program:
        program.tell(f"crowd {threads} 300")
        assert space(tmp_path) < 64 * KIB + threads * 4 * KIB + NOTES_ROOM
        account = program.finish()
    kept = marks(tmp_path / "out")
    assert all(is_unbroken(kept[f"t{i}"]) and kept[f"t{i}"][-1] == 299 for i in range(threads))
    assert sum(counts(account)) == threads * 300 and "nothing dropped" in account


def test_short_lived_threads_and_long_texts_take_no_more_space_as_they_go_on(tmp_path):
    lap = ["crowd 4 100", "long 20000", "marks 500"] * 10
    with recording(tmp_path, "--marker-trace --flight-recorder 128K") as program:
        program.tell(*lap)
        early = space(tmp_path)
        program.tell(*lap * 3)
        assert space(tmp_path) <= early + 32 * KIB
        assert sum(counts(program.finish())) == 40 * 901
    assert "x" * 20000 in [row["Function"] for row in rows(tmp_path / "out", "marker_api_trace")]


def test_a_killed_programs_ring_is_exported_and_converts_again(tmp_path, place):
    with recording(tmp_path, "--marker-trace --flight-recorder 64K", env=place) as program:
        os.kill(program.tell("push doomed", "marks 20000"), signal.SIGKILL)
        account = program.finish(-signal.SIGKILL)
    kept = marks(tmp_path / "out")["main"]
    assert is_unbroken(kept) and kept[-1] == 19999 and sum(counts(account)) == 20000
    assert re.search("unfinished: .*doomed", account) and "damaged" not in account
    for subcommand in "convert", "dump":
        again = ask(tmp_path, subcommand, "-f", "csv", "-d", tmp_path / subcommand)
        assert marks(tmp_path / subcommand)["main"] == kept
        assert counts(again.stderr) == counts(account)
    status = ask(tmp_path, "status").stdout
    assert "has died" in status and '"doomed"' in status


@pytest.mark.parametrize("option, word", [("--flight-recorder", word) for word in
                                          ["0", "63K", "2T", "1X", "M", "1.2.3M", "1MM"]] +
                         [("--hang-timeout", word) for word in ["0", "nan", "1m", "1e3"]])
def test_a_bad_size_or_timeout_is_refused_with_an_example(option, word):
    assert re.search(f'{option} must be .* as in .*"{word}"',
                     run(ROCPROFV3, option, word, "--", "true", status=2).stderr)


def test_a_job_file_may_have_the_settings(tmp_path):
    (tmp_path / "job.json").write_text('{"jobs": [{"flight_recorder": "1M", "hang_timeout": 0.5, '
                                       '"start_paused": true, "memory_copy_trace": true}]}')
    variables = run(ROCPROFV3, "-i", tmp_path / "job.json", "-d", tmp_path, "--", "env").stdout
    for each in "FLIGHT_RECORDER=1M HANG_TIMEOUT=0.5 START_PAUSED=1 KERNEL_TRACE=1".split():
        assert f"ROCPROF_{each}\n" in variables


# dump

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


# Hangs

def test_a_program_that_hangs_in_its_ten_thousandth_kernel_is_diagnosed(tmp_path):
    out = tmp_path / "out"
    with recording(tmp_path, "--softgpu --flight-recorder 256K --hang-timeout 1.5", HANGING,
                   10000) as program:
        pid = program.answer()
        report = wait_for(lambda: "".join(path.read_text() for path in out.glob("hang_1/hang.txt")))
        status = ask(tmp_path, "status").stdout
        wait_for(lambda: "still running" in program.log.read_text())
        account = program.finish()
    for text in report, status:
        assert re.search(r"queue \d+ on Agent \d+: stuck\(int const\*\) has been running for "
                         r"[\d.]+ s, past --hang-timeout; 2 kernels wait behind it\n"
                         rf" +dispatch 10000, launched by hipLaunchKernel on thread {pid} .*\n"
                         r' +markers open at the launch: "serving" > "submitting"\n', text), text
        assert re.findall(r'marker "(\w+)" has been open', text) == ["serving", "waiting"]
        assert f"thread {pid}: in hipStreamSynchronize for" in text
    assert "bystander() has waited at a barrier for" in status and "records/s" in status
    assert report in account and account.count("rocprofv3: hang in") == 1
    assert [path.name for path in out.glob("hang_*")] == ["hang_1"]
    assert "hipLaunchKernel" in [row["Function"] for row in rows(out / "hang_1", "hip_api_trace")]
    assert "stuck(int const*)" in [row["Kernel_Name"] for row in rows(out, "kernel_trace")]


def test_each_process_that_hangs_in_a_graph_is_diagnosed(tmp_path):
    both = f"exec 3<&0; {HANGING} 2 graph <&3 & {HANGING} 2 graph; wait"
    with recording(tmp_path, "--softgpu --memory-copy-trace --hang-timeout 1", "sh", "-c",
                   both) as program:
        pids = [program.answer(), program.answer()]
        wait_for(lambda: program.log.read_text().count("still running") == 2)
        account = program.finish()
    for pid in pids:
        assert re.search(rf"hang in process {pid} .*\n.*stuck.*\n.*by hipGraphLaunch", account)


def test_a_hangs_dump_holds_none_of_the_programs_files(tmp_path):
    """The dump is held up at its report, by a stderr that is full."""
    def children(pid):
        return [child for path in Path(f"/proc/{pid}/task").glob("*/children")
                for child in path.read_text().split()]

    fifo, held = tmp_path / "fifo", tmp_path / "held"
    os.mkfifo(fifo)
    with open(os.open(fifo, os.O_RDWR | os.O_NONBLOCK), "r+b", buffering=0) as stderr:
        while stderr.write(bytes(4096)):
            continue
        with recording(tmp_path, "--softgpu --hang-timeout 0.5 --log-level fatal", "sh", "-c",
                       f"exec {HANGING} 1 7>{held} 2>{fifo}") as program:
            pid = program.answer()
            wait_for(lambda: list(tmp_path.glob("out/hang_1/hang.txt")))
            waiter = children(pid)[0]
            for process in pid, waiter, *children(waiter):
                assert (Path(f"/proc/{process}/fd/7").resolve() == held) == (process == pid)
            stderr.read()
            program.finish()


def test_status_shows_the_queues_of_an_ordinary_recording(tmp_path):
    with recording(tmp_path, "--softgpu --kernel-trace", HANGING, 2) as program:
        program.answer()
        status = wait_for(lambda: "stuck" in (text := ask(tmp_path, "status").stdout) and text)
        program.finish()
    assert re.search(r"stuck\(int const\*\) has been running for .*; 2 kernels wait", status)
    assert "bystander() has been running, or waiting at a barrier, for" in status


@software_gpu_only
def test_counters_are_kept_whole_in_a_ring(tmp_path):
    account = profile(tmp_path, "--pmc SQ_WAVES", HANGING, 500)
    kept = rows(tmp_path, "counter_collection")
    ids = sorted(int(row["Dispatch_Id"]) for row in kept)
    assert is_unbroken(ids) and ids[-1] == 503
    assert counts(account) == (len(ids), 503 - len(ids))
    assert {float(row["Counter_Value"]) for row in kept} == {1}
    assert "nothing dropped" in account


@software_gpu_only
@pytest.mark.skipif(IS_ROCM_5, reason="ROCm 5's runtime has no PC sampling")
def test_the_newest_pc_samples_are_kept_and_decoded(tmp_path):
    account = profile(tmp_path, "--pc-sampling", SAMPLED, "loops")
    kept = rows(tmp_path, "pc_sampling_host_trap")
    assert counts(account)[0] == len(kept) > 64 * KIB / 128  # a sample takes less than that
    # The instructions of the four waves, 64 in a microsecond, and a sample in ten of those.
    assert sum(counts(account)) == pytest.approx(4 * 4 * 2000 * 53 / 64 / 10, rel=0.05)
    assert all(row["Instruction"] for row in kept)


def test_renaming_stops_when_its_texts_have_taken_their_room(tmp_path):
    account = profile(tmp_path, "--kernel-trace --kernel-rename", COUNTED,
                      *"+first a1 - huge a1 - +late a1 - +first a1 -".split())
    names = [row["Kernel_Name"][:9] for row in rows(tmp_path, "kernel_trace")]
    assert names == ["first", "x" * 9, "void adds", "first"]
    assert "new ones rename no kernels" in account


@software_gpu_only
def test_thread_traces_stop_when_they_have_taken_their_room(tmp_path):
    module = compile_spin(tmp_path, 'for (int i = 0; i < 12000; i++) asm volatile("v_nop");')
    account = profile(tmp_path, "--att --att-target-cu 0 --att-buffer-size 0x200000", SAMPLED,
                      module, module)
    assert "no more launches are traced" in account
    assert len(list(tmp_path.rglob("ui_output_*"))) == 1


@software_gpu_only
def test_kernels_keep_their_names_though_those_of_older_loads_are_overwritten(tmp_path):
    module, loads = compile_spin(tmp_path, ""), 100
    account = profile(tmp_path, "--sys-trace -f csv json", SAMPLED, *[module] * loads)
    assert {row["Kernel_Name"] for row in rows(tmp_path, "kernel_trace")} == {"spin"}
    assert "damaged" not in account and "dropped:" not in account
    [path] = tmp_path.glob("*/*_results.json")
    symbols = json.loads(path.read_text())["rocprofiler-sdk-tool"][0]["kernel_symbols"]
    assert 0 < sum(each["kernel_name"] == "spin.kd" for each in symbols) < loads


def test_the_stored_journal_of_a_ring_is_read(tmp_path):
    """It is of `hanging 100`, with --flight-recorder 64K, after its hang had been let go."""
    run("tar", "-xf", SOURCE / "tests/data/flight-1.0.0.tar.xz", "-C", tmp_path)
    out = tmp_path / "out"
    account = run(ROCPROFV3, "convert", tmp_path / "ring", "-f", "csv", "-d", out).stderr
    kernels = {int(row["Dispatch_Id"]): row["Kernel_Name"] for row in rows(out, "kernel_trace")}
    assert kernels == {100: "stuck(int const*)", 101: "step()", 102: "step()", 103: "bystander()"}
    assert sum(counts(account)) > 3 * 5000 and "hung: 1 " in account and "damaged" not in account
