"""No planted link is followed, and no planted library is loaded. docs/security.md has the rules."""

import os
import re
import shutil
import socket
import stat

import pytest

from code_objects import compile_kernels
from hardship import COUNTED, FORMATS, SCRIPT, marks_in, preloading, trace_markers
from harness import BUILD, PROGRAMS, ROCPROFV3, run
from readers import files_in

TOOL = BUILD / "lib/rocprofiler-sdk/librocprofiler-sdk-tool.so"
PLANTED = PROGRAMS / "libplanted.so"
GIVEAWAY = "the planted library ran"
STRANGER = 54321
REFUSAL = "symbolic link that somebody else may have planted"


@pytest.fixture
def victim(tmp_path):
    """A directory with a file, neither of which a test may change."""
    directory = tmp_path / "victim"
    directory.mkdir()
    (directory / "file").write_text("precious")
    before = directory.stat().st_mtime_ns
    yield directory
    assert os.listdir(directory) == ["file"] and (directory / "file").read_text() == "precious"
    assert directory.stat().st_mtime_ns == before


def shared_directory(path, mode=0o1777):
    path.mkdir()
    path.chmod(mode)
    return path


def give_away(path):
    try:
        os.lchown(path, STRANGER, STRANGER)
    except OSError:
        pytest.skip("this user may not make files that belong to another")


def plant(link, target):
    link.symlink_to(target)
    give_away(link)


def test_links_in_the_places_of_results_are_replaced_and_not_followed(tmp_path, victim):
    def profile(out):
        trace_markers(out, SCRIPT, "mark", "a", options=[
            "-f", *FORMATS, "html", "--stats", "--output-config", "-S", "--summary-output-file",
            "sums"])
    profile(tmp_path / "plain")
    out = shared_directory(tmp_path / "out")
    for path in (tmp_path / "plain").iterdir():
        name = "t_trace" if path.name == "trace" else path.name
        for link in {out / path.name, out / name}:
            link.symlink_to(victim if path.is_dir() else victim / "file")
            os.utime(link, (0, 0), follow_symlinks=False)
    (out / ".t.lock").symlink_to(victim)
    os.utime(out / ".t.lock", (0, 0), follow_symlinks=False)
    profile(out)
    assert marks_in(out) == {"a": 1} and (out / "t_trace/metadata").exists()
    assert {path.name for path in out.iterdir() if path.is_symlink()} == {"trace", ".t.lock"}


def test_a_link_in_the_journals_place_is_passed_by_whoever_owns_it(tmp_path, victim):
    out = shared_directory(tmp_path / "out")
    (out / ".rocprofv3").symlink_to(victim)
    trace_markers(out, SCRIPT, "mark", "a", options=["--keep-journal"])
    run(ROCPROFV3, "convert", out, "-fcsv", "-d", out, "-o", "again")
    assert marks_in(out) == marks_in(out, "again") == {"a": 1}

    shutil.rmtree(out / f".rocprofv3.{os.geteuid()}")
    (out / f".rocprofv3.{os.geteuid()}").symlink_to(victim)
    assert REFUSAL in trace_markers(out, SCRIPT, "mark", "a", "exit", 4, status=4).stderr


def test_a_link_planted_in_the_place_of_a_runs_journals_is_not_followed(tmp_path, victim):
    planting = ('mkdir .rocprofv3 && ln -s "$1" "$ROCPROF_JOURNAL_DIRECTORY" && '
                'exec "$0" mark a exit 4')
    result = trace_markers(tmp_path, "sh", "-c", planting, SCRIPT, victim, cwd=tmp_path, status=4)
    assert REFUSAL in result.stderr


@pytest.mark.parametrize("mode", [0o1777, 0o777, 0o2775], ids=oct)
@pytest.mark.parametrize("link, options", [
    ("out", "-d out"), ("out", "-d out/deeper"), ("out", "-o out/t"), ("out", "-d mine"),
    (socket.gethostname(), "")])
def test_anothers_link_on_the_way_to_the_results_is_refused(tmp_path, victim, mode, link, options):
    shared = shared_directory(tmp_path / "shared", mode)
    plant(shared / link, victim)
    (shared / "mine").symlink_to("out")
    result = run(ROCPROFV3, "--marker-trace", "-f", *FORMATS, "html", *options.split(), "--",
                 SCRIPT, "mark", "a", "exit", 4, cwd=shared, status=4)
    assert REFUSAL in result.stderr


def test_the_doctor_keeps_no_files_behind_anothers_link(tmp_path, victim):
    link = shared_directory(tmp_path / "shared") / "out"
    plant(link, victim)
    assert REFUSAL in run(ROCPROFV3, "doctor", "-d", link, status=1).stderr


def test_a_dump_passes_by_links_in_its_folders_places_and_refuses_one_on_its_way(tmp_path, victim):
    out = shared_directory(tmp_path / "out")
    trace_markers(out, SCRIPT, "mark", "a", options=["--keep-journal"])
    for name in "dump_1", "link":
        plant(out / name, victim)
    (tmp_path / "empty").mkdir()
    plant(out / "to_empty", tmp_path / "empty")
    run(ROCPROFV3, "dump", out, "-fcsv", "-ot")
    assert marks_in(out / "dump_2") == {"a": 1}
    for name in "link", "to_empty":
        assert REFUSAL in run(ROCPROFV3, "dump", out, "-d", out / name, status=1).stderr
    assert os.listdir(tmp_path / "empty") == []


def test_a_link_in_a_directory_that_another_has_made_in_a_public_one_is_refused(tmp_path, victim):
    theirs = shared_directory(shared_directory(tmp_path / "public") / "out", 0o755)
    give_away(theirs)
    plant(theirs / "run", victim)
    assert REFUSAL in trace_markers(theirs / "run", SCRIPT, "mark", "a").stderr


@pytest.mark.parametrize("mode", [0o755, 0o1777], ids=oct)
def test_the_users_own_links_and_those_of_proc_lead_to_the_results(tmp_path, mode):
    home, real = shared_directory(tmp_path / "home", mode), tmp_path / "real"
    real.mkdir()
    (home / "second").symlink_to("../real")
    (home / "first").symlink_to(home / "second")
    for out, prefix in (home / "first", "t"), ("/proc/self/cwd/first/../real/", "u"):
        trace_markers(out, SCRIPT, "mark", "a", options=["-o", prefix], cwd=home)
        assert marks_in(real, prefix) == {"a": 1}
    assert not list(real.glob(".*"))


def test_a_colleagues_link_in_their_own_directory_is_followed(tmp_path):
    theirs, real = shared_directory(tmp_path / "theirs", 0o775), tmp_path / "real"
    real.mkdir()
    give_away(theirs)
    plant(theirs / "data", real)
    # The path is relative, since the test's own directory may be in a public one.
    run(ROCPROFV3, "--marker-trace", "-fcsv", "-d", "theirs/data", "-ot", "--", SCRIPT, "mark", "a",
        cwd=tmp_path, env={"ROCPROF_TMPDIR": tmp_path})
    assert marks_in(real) == {"a": 1}


def test_anothers_link_does_not_lead_the_spool_or_the_log_away(tmp_path, victim):
    shared = shared_directory(tmp_path / "shared")
    plant(shared / "link", victim)
    result = trace_markers(tmp_path / "out", SCRIPT, "mark", "a", env=dict(
        ROCPROF_JOURNAL_SPOOL=shared / "link", ROCPROFILER_LOG_DIR=shared / "link",
        ROCP_TOOL_LIBRARIES="/missing.so"))
    assert "/missing.so" in result.stderr and marks_in(tmp_path / "out") == {"a": 1}


@pytest.mark.parametrize("planting", ['ln -s "$1"', 'ln "$1"', "mkfifo", "touch"])
def test_a_link_or_a_fifo_in_the_logs_place_gets_no_message(tmp_path, victim, planting):
    logs = shared_directory(tmp_path / "logs")
    run("sh", "-c", f'{planting} rocprofiler-sdk.$$.log && exec "$0" mark a', SCRIPT,
        victim / "file", cwd=logs,
        env=dict(ROCPROFILER_LOG_DIR=logs, ROCP_TOOL_LIBRARIES="/missing.so"))
    [log] = logs.iterdir()
    assert planting != "touch" or "/missing.so" in log.read_text()


def test_tidying_up_after_a_killed_export_removes_nothing_through_a_link(tmp_path, victim):
    out = shared_directory(tmp_path / "out")
    namespace, dead = os.stat("/proc/self/ns/pid").st_ino, 2**22 + 1  # above any pid
    left = out / f".rocprofv3-{socket.gethostname()}-{namespace:x}-{dead}"
    left.with_name(left.name + "-1.part").symlink_to(victim)
    left.with_name(left.name + "-2.part").mkdir()
    (left.with_name(left.name + "-2.part") / "inner").symlink_to(victim)
    trace_markers(out, SCRIPT, "mark", "a")
    assert not list(out.glob(".*"))


def test_results_have_the_permissions_that_the_umask_gives(tmp_path):
    trace_markers(tmp_path, SCRIPT, "mark", "a", options=["-f", *FORMATS], umask=0o027)
    assert {stat.filemode(path.stat().st_mode) for path in tmp_path.rglob("*")} == {
        "-rw-r-----", "drwxr-x---"}


def built_files():
    return [path for folder in ("bin", "lib") for path in (BUILD / folder).rglob("*")
            if (folder == "bin" or ".so" in path.name) and path.is_file() and not path.is_symlink()]


def test_no_run_path_has_an_empty_or_relative_element():
    paths = re.findall(r"R(?:UN)?PATH.*\[(.*)\]", run("readelf", "-d", *built_files()).stdout)
    elements = {element for path in paths for element in path.split(":")}
    assert elements and all(element.startswith(("$ORIGIN", "/")) for element in elements)


def test_no_library_is_loaded_from_the_working_directory(tmp_path):
    names = {"libamd_comgr.so.2", "libamd_comgr.so.3", "libhsa-amd-aqlprofile64.so.1"}
    for path in built_files():
        names.update(map(bytes.decode, re.findall(rb"lib[\w+-]+\.so[.\d]*", path.read_bytes())))
    for folder in tmp_path, tmp_path / "lib":
        folder.mkdir(exist_ok=True)
        for name in names:
            (folder / name).symlink_to(PLANTED)
    (tmp_path / "none.yaml").write_text("rocprofiler-sdk:\n  counters: []\n")
    empty = {name: "" for name in ["LD_LIBRARY_PATH", "ROCM_PATH", "ROCPROF_PRELOAD",
                                   "ROCPROFILER_COMGR_LIBRARY"]}
    for options in "-r --pmc SQ_WAVES -E none.yaml", "--att":
        result = run(ROCPROFV3, "--softgpu", *options.split(), "-d", "out", "--", COUNTED, "a1",
                     cwd=tmp_path, env={**empty, "ROCP_TOOL_LIBRARIES": "::"})
        assert GIVEAWAY not in result.stderr and "Opened result file" in result.stderr


def test_a_relative_preload_means_the_same_file_after_a_change_of_directory(tmp_path):
    (tmp_path / "shared").mkdir()
    (tmp_path / "mine.so").symlink_to(PROGRAMS / "libfilling_disk.so")
    (tmp_path / "shared/mine.so").symlink_to(PLANTED)
    result = run(ROCPROFV3, "--preload", "./mine.so", "--", "sh", "-c",
                 "cd shared && cat /proc/self/maps", cwd=tmp_path)
    assert GIVEAWAY not in result.stderr and "libfilling_disk.so" in result.stdout


def test_a_recorder_loaded_by_a_relative_name_runs_its_own_rocprofv3(tmp_path):
    relative = TOOL.relative_to(BUILD)
    (tmp_path / relative).parent.mkdir(parents=True)
    (tmp_path / relative).touch()
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/rocprofv3").write_text(f"#!/bin/sh\necho {GIVEAWAY} >&2\n")
    (tmp_path / "bin/rocprofv3").chmod(0o755)
    result = run(SCRIPT, "chdir", tmp_path, "mark", "a", cwd=BUILD, env=dict(
        LD_PRELOAD=preloading(relative), ROCPROF_MARKER_API_TRACE=1,
        ROCPROF_OUTPUT_FORMAT="csv", ROCPROF_OUTPUT_FILE_NAME="t"))
    assert GIVEAWAY not in result.stderr and marks_in(tmp_path) == {"a": 1}


def setgid_copy(name, directory):
    program = directory / name
    shutil.copy(PROGRAMS / name, program)
    try:
        os.chown(program, -1, min(set(os.getgroups()) - {os.getgid()}, default=STRANGER))
    except OSError:
        pytest.skip("this user has no second group for a setgid program")
    program.chmod(0o2750)
    return program


@pytest.fixture
def setgid_program(tmp_path):
    program = setgid_copy("privileged", tmp_path)
    if run(program, status=None).stdout != "1\n":
        pytest.skip("setgid has no effect here: a nosuid mount, or no_new_privs")
    return program


def test_a_setgid_program_takes_no_library_or_file_from_the_environment(tmp_path, setgid_program):
    def consequences(program, out):
        result = run(program, TOOL, cwd=shared_directory(out), status=None, env=dict(
            ROCP_TOOL_LIBRARIES=PLANTED, ROCPROFILER_LOG_DIR=out / "logs",
            ROCPROF_MARKER_API_TRACE=1, ROCPROF_OUTPUT_PATH=out / "results"))
        return GIVEAWAY in result.stderr, sorted(os.listdir(out))
    assert consequences(PROGRAMS / "privileged", tmp_path / "plain") == (True, ["logs", "results"])
    assert consequences(setgid_program, tmp_path / "secure") == (False, [])


@pytest.mark.usefixtures("setgid_program")
def test_no_search_of_a_setgid_program_goes_where_a_variable_leads(tmp_path):
    code, planted = compile_kernels(tmp_path / "kernels.co"), tmp_path / "planted"
    (planted / "lib").mkdir(parents=True)
    (planted / "rocpd_tables.sql").touch()
    (planted / "lib/libamd_comgr.so.3").symlink_to(PLANTED)
    (planted / "libhsa-amd-aqlprofile64.so").symlink_to(PLANTED)
    variables = dict(
        ROCP_TOOL_LIBRARIES=PLANTED, HSA_TOOLS_LIB=PLANTED, ROCPROFILER_REGISTER_LIBRARY=PLANTED,
        ROCPROFILER_COMGR_LIBRARY=PLANTED, ROCM_PATH=planted, LD_LIBRARY_PATH=planted,
        ROCPROFILER_METRICS_PATH=planted, ROCPD_SCHEMA_PATH=planted)

    def is_led(program, env):
        result = run(program, f"file://{code}", env=env, status=None)
        assert result.stdout.endswith("done\n"), result.stderr
        return "planted" in result.stdout + result.stderr
    for name, value in variables.items():
        assert is_led(PROGRAMS / "searching", {name: value}), name
    assert not is_led(setgid_copy("searching", tmp_path), variables)


def test_rocprofv3_says_why_a_setgid_program_is_not_recorded(tmp_path, setgid_program):
    result = trace_markers(tmp_path / "out", setgid_program, options=["--softgpu"])
    assert "setuid or setgid" in result.stderr and files_in(tmp_path) == ["privileged"]
