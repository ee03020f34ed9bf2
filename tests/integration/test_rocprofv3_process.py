"""How rocprofv3 follows a program and its workers through their life and death."""

import contextlib
import os
import re
import resource
import select
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from hardship import preloading
from harness import BUILD, PROGRAMS, ROCPROFV3, run
from readers import files_in, query_perfetto, read_csv

SCRIPT = PROGRAMS / "marker_script"
TOOL = BUILD / "lib/rocprofiler-sdk/librocprofiler-sdk-tool.so"
RESULTS = ["t_agent_info.csv", "t_marker_api_trace.csv"]


def command(out, script, name="t"):
    return [ROCPROFV3, "--marker-trace", "-f", "csv", "--merge", "off", "-d", out, "-o", name, "--",
            SCRIPT, *script.split()]


def profile(out, script, name="t", **options):
    return run(*command(out, script, name), **options)


def marks(path):
    return [row["Function"] for row in read_csv(path)]


def marks_by_file(out):
    return {path.name.removesuffix("_marker_api_trace.csv"): marks(path)
            for path in out.glob("*_marker_api_trace.csv")}


def advised_words(messages):
    """The arguments of the one convert command that the messages give."""
    [line] = re.findall(r": rocprofv3 (convert .*)", messages)
    return shlex.split(line)


@contextlib.contextmanager
def started(words):
    """Runs a command, in a process group of its own, until its script says that it is ready."""
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, text=True, process_group=0) as process:
        try:
            process.printed = list(iter(lambda: process.stdout.readline() or "ready\n", "ready\n"))
            yield process
        finally:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def state_of(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0]
    except (FileNotFoundError, ProcessLookupError):
        return "Z"


@pytest.fixture(params=["mapped", "spooled"])
def storage(request, tmp_path_factory):
    """The variables for each way of writing a journal. No spool may be left behind."""
    spool = tmp_path_factory.mktemp("spool")
    yield {"ROCPROF_JOURNAL_SPOOL": spool} if request.param == "spooled" else {}
    assert files_in(spool) == []


def test_placeholders_are_the_programs_and_a_change_of_directory_moves_nothing(tmp_path):
    result = profile("out/%rank%-{size}/%env{STAGE}%", "pid chdir / mark a",
                     "%tag%/%pid%-%ppid%-%p-%arg1%-%arg9%_%q{STAGE}", cwd=tmp_path,
                     env={"OMPI_COMM_WORLD_RANK": 3, "OMPI_COMM_WORLD_SIZE": 4, "STAGE": "/a b"})
    pid = int(result.stdout)
    prefix = f"a_b/marker_script/{pid}-{os.getpid()}-{pid}-pid-a_b"
    assert files_in(tmp_path / "out/3-4") == [prefix + name[1:] for name in RESULTS]


def test_an_unset_variable_does_not_turn_a_name_into_an_absolute_path(tmp_path):
    profile(tmp_path / "out", "mark a", f"%env{{NEVER_SET}}%{tmp_path}/t")
    assert files_in(tmp_path) == [f"out{tmp_path}/{name}" for name in RESULTS]


def test_with_stderr_closed_messages_do_not_land_in_the_results(tmp_path):
    profile(tmp_path, "mark a raise 9", status=-9, preexec_fn=lambda: os.closerange(0, 3))
    assert marks(tmp_path / RESULTS[1]) == ["a"]


def test_a_reader_sees_the_end_of_the_programs_output_when_the_program_closes_it():
    with subprocess.Popen([ROCPROFV3, "--", "sh", "-c", "exec >&-; read -r line"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as launcher:
        assert select.select([launcher.stdout], [], [], 60)[0] and launcher.stdout.read() == b""


def test_a_program_that_records_nothing_leaves_nothing(tmp_path):
    result = run(ROCPROFV3, "--kernel-trace", "-d", "out", "--", SCRIPT, "mark", "a", cwd=tmp_path)
    assert list(tmp_path.iterdir()) == [] and "was recorded" in result.stderr


def test_the_exit_status_passes_through_and_a_clean_run_removes_its_journal(tmp_path, storage):
    result = profile(tmp_path, "mark a exit 3", status=3, env=storage)
    assert sorted(os.listdir(tmp_path)) == RESULTS and result.stdout == ""
    assert "1 record; nothing dropped, repaired or unfinished" in result.stderr


def test_every_record_of_several_threads_arrives_once(tmp_path, storage):
    profile(tmp_path, "threads 10000", env=storage)
    rows = read_csv(tmp_path / RESULTS[1])
    assert sorted(row["Correlation_Id"] for row in rows) == list(range(1, 80001))
    assert set(Counter(row["Thread_Id"] for row in rows).values()) == {10000}


def test_the_programs_memory_does_not_grow_with_its_records(tmp_path, storage):
    result = run(ROCPROFV3, "--marker-trace", "-fcsv", "-d", tmp_path, "--", SCRIPT,
                 *"mark a memory many 1500000 memory".split(), env=storage)
    before, after = map(int, result.stdout.split())
    assert "1,500,001 records; nothing dropped" in result.stderr  # 120 MB of them
    assert after - before < 32 << 10
    shutil.rmtree(tmp_path)


def test_pause_and_resume_are_honoured_and_threads_keep_their_names(tmp_path):
    profile(tmp_path, "name boss mark a pause mark b resume mark c",
            env={"ROCPROF_OUTPUT_FORMAT": "csv pftrace"})
    assert marks(tmp_path / RESULTS[1]) == ["a", "roctxProfilerPause", "roctxProfilerResume", "c"]
    assert query_perfetto(tmp_path / "t_results.pftrace",
                          "select name from thread where tid > 0") == [[("boss",)]]


@pytest.mark.parametrize("death", [signal.SIGKILL, signal.SIGSEGV, signal.SIGTERM])
def test_a_death_by_signal_passes_through_and_loses_nothing(tmp_path, storage, death):
    result = profile(tmp_path, f"many 10000 push open mark last raise {death:d}", status=-death,
                     env=storage, cwd=tmp_path)
    assert Counter(marks(tmp_path / RESULTS[1])) == {"many": 10000, "last": 1}
    assert "unfinished: range open" in result.stderr

    journals = advised_words(result.stderr)[1]
    run(ROCPROFV3, "convert", "-f", "csv", journals, "-d", tmp_path / "again", "-o", "t")
    assert (tmp_path / "again" / RESULTS[1]).read_bytes() == (tmp_path / RESULTS[1]).read_bytes()


def test_each_signal_reaches_the_program_once_whether_sent_to_the_launcher_or_the_group(tmp_path):
    with started(command(tmp_path, "mark a signals")) as launcher:
        for number in [signal.SIGRTMIN, signal.SIGINT, signal.SIGTERM]:
            for send in os.killpg, os.kill:
                send(launcher.pid, number)
                assert int(launcher.stdout.readline()) == number
                # Once this has been passed on, the launcher has dealt with the one before.
                os.kill(launcher.pid, signal.SIGRTMIN + 1)
                assert int(launcher.stdout.readline()) == signal.SIGRTMIN + 1
        os.kill(launcher.pid, signal.SIGRTMAX)
        assert launcher.stdout.read() == "" and launcher.wait(60) == 0
    assert marks(tmp_path / RESULTS[1]) == ["a"]


def test_the_launcher_stops_and_continues_with_the_program(tmp_path):
    with started(command(tmp_path, "pid wait mark a")) as launcher:
        program = int(launcher.printed[0])
        os.kill(launcher.pid, signal.SIGTSTP)
        wait_until(lambda: state_of(launcher.pid) == state_of(program) == "T")
        os.kill(launcher.pid, signal.SIGCONT)
        launcher.communicate(timeout=60)
    assert launcher.returncode == 0 and marks(tmp_path / RESULTS[1]) == ["a"]


def test_the_program_inherits_blocked_and_ignored_signals_and_no_descriptor():
    def prepare():
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    for probe in ["grep", "^Sig[BI]", "/proc/self/status"], ["ls", "/proc/self/fd"]:
        assert (run(ROCPROFV3, "--", *probe, preexec_fn=prepare).stdout
                == run(*probe, preexec_fn=prepare).stdout)


def test_killing_the_launcher_kills_the_program_and_says_how_to_export_its_journal(tmp_path):
    with started(command(tmp_path / "it's", "pid many 5000 wait")) as launcher:
        launcher.kill()
        wait_until(lambda: state_of(int(launcher.printed[0])) == "Z")
        advice = launcher.stderr.read()
    assert "killed, and the program with it" in advice
    run(ROCPROFV3, *advised_words(advice))
    assert len(marks(tmp_path / "it's" / RESULTS[1])) == 5000


def test_the_advised_command_writes_the_runs_files_again(tmp_path):
    def take_results():
        paths = [path for path in (tmp_path / "-out").iterdir() if path.is_file()]
        results = {path.name: path.suffix != ".json" and path.read_bytes() for path in paths}
        for path in paths:
            path.unlink()
        return results
    result = run(ROCPROFV3, *"--marker-trace -f csv pftrace -d=-out -o t --stats -S -D -u usec "
                 "--summary-groups MARK.* .* --summary-output-file sums --output-config "
                 "--keep-journal --".split(), SCRIPT, "mark", "a", cwd=tmp_path)
    first = take_results()
    run(ROCPROFV3, *advised_words(result.stderr), cwd=tmp_path)
    assert take_results() == first and {"t_sums.txt", "t_config.json"} < first.keys()


def test_a_forked_child_has_its_own_files_and_only_if_it_records(tmp_path, storage):
    result = profile(tmp_path, "push outer mark before fork pid mark child pop join fork join "
                               "mark after pop", env=storage)
    assert marks_by_file(tmp_path) == {"t": ["outer", "before", "after"],
                                       f"t-{int(result.stdout)}": ["child"]}
    assert len(os.listdir(tmp_path)) == 4


def test_a_killed_worker_is_exported_and_the_journals_are_kept(tmp_path, storage):
    result = profile(tmp_path, "fork mark worker raise 9 join mark parent", "%pid%", env=storage)
    assert sorted(marks_by_file(tmp_path).values()) == [["parent"], ["worker"]]
    assert "without running its exit handlers" in result.stderr
    assert len(list(tmp_path.glob(".rocprofv3/*/*.journal"))) == 2


@contextlib.contextmanager
def orphaning(out, script, *options):
    """The program ends when its worker is ready, and the worker waits for the end of our input."""
    shell = 'exec 3<&0; { "$0" $1 <&3 2>&- & } | read -r ready; exit 3'
    with subprocess.Popen([ROCPROFV3, "--marker-trace", "-fcsv", "-d", out, "-ot", *options, "--",
                           "sh", "-c", shell, SCRIPT, script], stdin=subprocess.PIPE,
                          stderr=subprocess.PIPE, text=True) as launcher:
        yield launcher


def test_a_worker_that_outlives_the_program_is_waited_for_even_before_it_records(tmp_path):
    with orphaning(tmp_path, "wait mark late", "--worker-timeout=100") as launcher:
        assert re.search(r"waiting up to 100 s for \d+ \(marker_script\)",
                         launcher.stderr.readline())
        launcher.communicate(timeout=60)
    assert launcher.returncode == 3 and marks(tmp_path / RESULTS[1]) == ["late"]
    assert not (tmp_path / ".rocprofv3").exists()


@pytest.mark.parametrize("timeout", [1, 100])
def test_time_or_a_signal_ends_the_wait_and_the_worker_keeps_its_journal(tmp_path, timeout):
    option = f"--worker-timeout={timeout}"
    with orphaning(tmp_path, "mark early wait mark late", option) as launcher:
        assert "waiting up to" in launcher.stderr.readline()
        if timeout > 1:
            launcher.terminate()
        messages = launcher.stderr.read()
        worker = re.search(r"left running: (\d+)", messages)[1]
        assert launcher.wait(60) == 3 and state_of(worker) != "Z"
    assert marks(tmp_path / RESULTS[1]) == ["early"]
    wait_until(lambda: state_of(worker) == "Z")
    run(ROCPROFV3, *advised_words(messages), "-o", "again/t")
    assert marks(tmp_path / "again" / RESULTS[1]) == ["early", "late"]


def test_a_child_that_the_launcher_inherits_is_no_worker():
    result = run("bash", "-c", 'exec "$0" --worker-timeout 100 -- true 2> >(cat)', ROCPROFV3,
                 timeout=60)
    assert "rocprofv3: " in result.stdout and "waiting" not in result.stdout


POOL = """
import ctypes, multiprocessing, sys

def work(name, ready):
    ctypes.CDLL(None).roctxMarkA(name.encode())
    ready.send(None)
    ready.recv()

if __name__ == "__main__":
    for method in "fork", "spawn", "forkserver":
        ours, theirs = multiprocessing.Pipe()
        worker = multiprocessing.get_context(method).Process(target=work, args=(method, theirs))
        worker.start()
        ours.recv()
        worker.terminate()
        worker.join()
    sys.exit(7)
"""


def test_workers_that_the_parent_terminates_are_all_in_the_merged_result(tmp_path):
    (tmp_path / "pool.py").write_text(POOL)
    run(ROCPROFV3, "--marker-trace", "-fcsv", "--merge=only", "-ot", "--", sys.executable,
        "pool.py", cwd=tmp_path, status=7)
    [merged] = tmp_path.glob("*_marker_api_trace_merged.csv")
    rows = sorted(read_csv(merged), key=lambda row: row["Start_Timestamp"])
    assert [row["Function"] for row in rows] == ["fork", "spawn", "forkserver"]
    assert len({row["Process_Id"] for row in rows}) == 3


def test_an_inner_launcher_takes_its_program_over_with_its_own_settings(tmp_path):
    inner = ('"$1" mark outer && ROCPROF_OUTPUT_FILE_NAME=changed '
             '"$0" --marker-trace -f csv -- sh -c \'"$0" mark inner; env; exit 4\' "$1"')
    result = run(ROCPROFV3, "--softgpu", "-s", "--stats", "-f", "csv", "json", "-d", "outer", "-ot",
                 "--", "sh", "-c", inner, ROCPROFV3, SCRIPT, cwd=tmp_path, status=4,
                 env={"ROCPROF_TRUNCATE_KERNELS": 1})
    assert marks_by_file(tmp_path / "outer") == {"t": ["outer"]}
    assert sorted(os.listdir(tmp_path)) == ["changed" + name[1:] for name in RESULTS] + ["outer"]
    assert marks_by_file(tmp_path) == {"changed": ["inner"]}
    variables = dict(re.findall(r"^(\w+)=(.*)", result.stdout, re.M))
    assert variables["ROCPROF_KERNEL_TRACE"] == "0" and variables["ROCPROF_TRUNCATE_KERNELS"] == "1"
    assert variables["LD_PRELOAD"].count(TOOL.name) == 1
    assert variables["ROCP_TOOL_LIBRARIES"] == str(TOOL)
    assert "the rocprofv3 around it does not" in result.stderr


def test_records_from_before_an_exec_are_kept_apart(tmp_path, storage):
    pid = int(profile(tmp_path, "pid mark first exec mark second", "%pid%", env=storage).stdout)
    assert marks_by_file(tmp_path) == {f"{pid}": ["second"], f"{pid}-{pid}": ["first"]}
    assert not (tmp_path / ".rocprofv3").exists()


def test_launchers_that_run_together_share_no_name_but_a_later_run_replaces(tmp_path):
    with contextlib.ExitStack() as stack:
        launchers = [stack.enter_context(started(command(tmp_path, f"mark {rank} wait")))
                     for rank in "abcd"]
        time.sleep(0.05)  # files are stamped with a clock that ticks every few milliseconds
        for launcher in launchers:
            launcher.stdin.close()
        assert [launcher.wait(60) for launcher in launchers] == [0] * 4
    assert sorted(marks_by_file(tmp_path).values()) == [["a"], ["b"], ["c"], ["d"]]
    time.sleep(0.05)
    profile(tmp_path, "mark later")
    assert marks_by_file(tmp_path)["t"] == ["later"] and len(os.listdir(tmp_path)) == 8


def test_descriptors_that_the_program_takes_over_are_left_alone(tmp_path, storage):
    profile(tmp_path, f"mark a descriptors {tmp_path}/mine many 20000", env=storage)
    assert (tmp_path / "mine").stat().st_size == 0
    assert len(marks(tmp_path / RESULTS[1])) == 20001


def test_a_program_may_delete_the_output_directory(tmp_path, storage, monkeypatch):
    for name, value in storage.items():
        monkeypatch.setenv(name, str(value))
    with started(command(tmp_path / "out", "mark a wait many 20000")) as launcher:
        shutil.rmtree(tmp_path / "out")
        assert "nothing dropped" in launcher.communicate(timeout=60)[1]
    assert Counter(marks(tmp_path / "out" / RESULTS[1])) == {"a": 1, "many": 20000}


def check_account_of_full_disk(messages, reason, out):
    recorded, dropped = (int(re.search(pattern, messages)[1].replace(",", "")) for pattern in (
        r"\): ([\d,]+) records", r"dropped: ([\d,]+) records"))
    assert recorded > 0 and dropped > 0 and recorded + dropped == 100000
    assert len(marks(out / RESULTS[1])) == recorded
    assert messages.count("Recording stops") == 1 and f"stopped early: {reason}" in messages


def test_a_full_disk_stops_the_recording_and_not_the_program(tmp_path, storage):
    disk = tmp_path / "disk"
    disk.mkdir()
    on_small_disk = ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c",
                     'mount -t tmpfs -o size=2m none "$0" && exec "$@"', disk]
    if run(*on_small_disk, "true", status=None).returncode:
        pytest.skip("this user may not mount a small file system")
    result = run(*on_small_disk, *command(tmp_path, "many 100000 exit 5"), status=5,
                 env={"ROCPROF_TMPDIR": disk, **storage})
    if storage and "dropped: " not in result.stderr:  # the spool had room for what the disk had not
        assert len(marks(tmp_path / RESULTS[1])) == 100000
    else:
        check_account_of_full_disk(result.stderr, "No space left on device", tmp_path)


def test_a_limit_on_file_sizes_stops_the_recording_and_not_the_program(tmp_path):
    result = profile(tmp_path, "many 100000 exit 5", status=5, preexec_fn=lambda:
                     resource.setrlimit(resource.RLIMIT_FSIZE, (2 << 20, 2 << 20)))
    check_account_of_full_disk(result.stderr, "File too large", tmp_path)


def test_with_nowhere_to_write_the_program_runs_on_and_the_user_is_told(tmp_path):
    (tmp_path / "file").touch()
    result = profile(tmp_path / "file/out", "many 10 exit 4", status=4)
    assert result.stderr.count("cannot write a journal") == 1 and "Not a directory" in result.stderr
    for out, is_writable in (tmp_path / "file/out", False), ("/proc/out", False), (tmp_path, True):
        result = run(ROCPROFV3, "--softgpu", "-d", out, "--", "true")
        assert ("no journal can be written" in result.stderr) != is_writable
    assert os.listdir(tmp_path) == ["file"]


def test_results_that_cannot_be_written_keep_their_journal(tmp_path):
    (tmp_path / "file").touch()
    result = profile(tmp_path, "mark a", "file/t")
    assert "cannot write" in result.stderr and "the journals are kept" in result.stderr
    assert len(list(tmp_path.glob(".rocprofv3/*/*.journal"))) == 1


def test_a_kept_journal_holds_no_variable_that_names_do_not_need(tmp_path):
    profile(tmp_path, "mark a", "%env{WANTED}%",
            env={"ROCPROF_KEEP_JOURNAL": 1, "WANTED": "w", "UNRELATED": "private-value"})
    [journal] = tmp_path.glob(".rocprofv3/*/*.journal")
    assert b"WANTED=w\0" in journal.read_bytes() and b"private-value" not in journal.read_bytes()


def test_with_no_launcher_the_recorder_exports_at_exit_unnoticed(tmp_path, storage):
    result = run(SCRIPT, *"mark a fork mark b join chdir / childless exit 6".split(), status=6,
                 cwd=tmp_path, env={"LD_PRELOAD": preloading(TOOL), "ROCP_TOOL_LIBRARIES": TOOL,
                                    "ROCPROF_MARKER_API_TRACE": 1, "ROCPROF_OUTPUT_PATH": "out",
                                    "ROCPROF_OUTPUT_FILE_NAME": "%pid%",
                                    "ROCPROF_OUTPUT_FORMAT": "csv", **storage})
    assert sorted(marks_by_file(tmp_path / "out").values()) == [["a"], ["b"]]
    assert len(os.listdir(tmp_path / "out")) == 4 and result.stdout == ""


def test_with_no_launcher_results_reach_stdout_and_a_bad_setting_loses_nothing(tmp_path):
    def by_hand(formats):
        return run(SCRIPT, "mark", "needle", cwd=tmp_path, env=dict(
            ROCP_TOOL_LIBRARIES=TOOL, ROCPROF_OUTPUT_PATH="stdout", ROCPROF_OUTPUT_FORMAT=formats))
    assert '"needle"' in by_hand("csv").stdout and os.listdir(tmp_path) == []
    run(ROCPROFV3, *advised_words(by_hand("cvs").stderr), "-fcsv", "-ot", cwd=tmp_path)
    assert marks(tmp_path / RESULTS[1]) == ["needle"]


def test_an_installation_works_wherever_it_is_moved(tmp_path):
    run("cmake", "--install", BUILD, "--prefix", tmp_path / "first")
    moved = (tmp_path / "first").rename(tmp_path / "with space")
    result = run(moved / "bin/rocprofv3", "--softgpu", "--marker-trace", "-d", tmp_path, "-ot",
                 "-fcsv", "--", "sh", "-c", '"$0" mark a && cat /proc/self/maps', SCRIPT)
    assert marks(tmp_path / RESULTS[1]) == ["a"]
    assert str(moved) in result.stdout and str(BUILD) not in result.stdout
    for name in ["man/man1/rocprofv3.1", "bash-completion/completions/rocprofv3",
                 "rocprofiler-sdk/rocprofv3-jobs.schema.json"]:
        assert (moved / "share" / name).read_bytes() == (BUILD / "share" / name).read_bytes()
    result = run(ROCPROFV3, "--rocm-root", moved, "--", "cat", "/proc/self/maps")
    assert str(moved) in result.stdout and str(BUILD) not in result.stdout
