"""Full disks, limits and vanishing directories: the program runs on, and each loss is told."""

import errno
import os
import re
import shutil
import signal
import subprocess

import pytest

from hardship import (FORMATS, MARKS, MORTAL, SCRIPT, advised_words, filling_disk, limited,
                      marks_in, stop_during_export, trace_markers)
from harness import ROCPROFV3, run, sized, start
from readers import files_in


def counts_in(messages):
    """How many records the account says were kept, and dropped."""
    return [sum(int(number.replace(",", "")) for number in re.findall(pattern, messages))
            for pattern in (r"\): ([\d,]+) records?", r"dropped: ([\d,]+) records")]


@pytest.mark.parametrize("room", [0, 5000, 100_000, 600_000, 1_300_000])
@pytest.mark.parametrize("full", ["journal", "journal behind a spool", "spool"])
def test_a_quota_reached_while_recording_costs_only_records_that_are_counted(tmp_path, full, room):
    out, count = tmp_path / "out", 4 * MARKS if room > 100_000 else MARKS
    variables = filling_disk(f"{tmp_path}/rocprofv3-" if full == "spool" else ".journal", room,
                             errno.EDQUOT)
    if full != "journal":
        variables["ROCPROF_JOURNAL_SPOOL"] = tmp_path
    messages = trace_markers(out, SCRIPT, "many", count, "exit", 5, status=5, env=variables).stderr
    kept, dropped = counts_in(messages)
    if "Nothing is recorded" in messages:
        assert "Disk quota exceeded" in messages and files_in(tmp_path) == []
    else:
        assert kept + dropped == count and (not kept or marks_in(out) == {"many": kept})


def test_a_spool_whose_disk_is_full_is_not_tried_again_for_each_record(tmp_path):
    result = trace_markers(tmp_path / "out", SCRIPT, "many", MARKS, env=dict(
        filling_disk(f"{tmp_path}/rocprofv3-", 5000), FILLING_TELLS=1,
        ROCPROF_JOURNAL_SPOOL=tmp_path))
    assert counts_in(result.stderr) == [0, MARKS]
    assert 0 < result.stdout.count("refused") < MARKS / 5


@pytest.fixture(scope="module")
def journals(tmp_path_factory):
    out = tmp_path_factory.mktemp("recorded")
    trace_markers(out, MORTAL, "ranges", 8000, options=["--keep-journal"])
    return out


def sizes_in(directory):
    return {name: (directory / name).stat().st_size for name in files_in(directory)}


@pytest.mark.parametrize("format", FORMATS)
def test_a_disk_that_fills_at_any_point_of_an_export_leaves_only_whole_files(tmp_path, journals,
                                                                             format):
    out = tmp_path / "out"

    def export(**options):
        shutil.rmtree(out, ignore_errors=True)
        return run(ROCPROFV3, "convert", journals, "-f", format, "-d", out, "-ot", **options)
    export()
    whole = sizes_in(out)
    total, steps = sum(whole.values()), sized(3, 40)
    hardships = [dict(env=filling_disk(out, total * step // steps, errno.EDQUOT))
                 for step in range(steps)]
    hardships += [dict(env=filling_disk(out, total - 1)),
                  dict(env=filling_disk(out, total // 2, errno.EDQUOT, is_late=True)),
                  dict(preexec_fn=limited(FSIZE=max(whole.values()) - 1))]
    for hardship in hardships:
        messages = export(status=1, **hardship).stderr
        assert re.search(f"cannot write {out}/.*: .*(quota|space|too large)", messages, re.I), (
            hardship, messages)
        assert sizes_in(out).items() < whole.items()


def test_a_disk_that_fills_as_otf2_closes_a_location_is_an_error_and_no_crash(tmp_path):
    # libotf2 gathers 4 MiB before it writes. This location's last chunk is the one that reaches it.
    def export(count, **options):
        return run(ROCPROFV3, "--marker-trace", "-f", "otf2", "-d", tmp_path / str(count), "-ot",
                   "--", MORTAL, "ranges", count, **options).stderr
    export(10000)
    size = (tmp_path / "10000/t_results/1.evt").stat().st_size / 10000
    for target in (4 << 20) - (100 << 10), (4 << 20) + (100 << 10):
        messages = export(int(target / size), env=filling_disk(".evt", 0))
        assert "t_results.otf2: No space left" in messages and "journals are kept" in messages
    shutil.rmtree(tmp_path)


def test_results_that_did_not_fit_are_written_by_the_advised_command(tmp_path):
    result = trace_markers(tmp_path, SCRIPT, "many", MARKS, "exit", 4, status=4,
                           env=filling_disk(".part", 1000))
    assert "No space left" in result.stderr and not list(tmp_path.glob("*marker*"))
    run(ROCPROFV3, *advised_words(result.stderr))
    assert marks_in(tmp_path) == {"many": MARKS}


@pytest.mark.parametrize("limit", [0, 4096, 70000, 300_000])
@pytest.mark.parametrize("is_spooled", [False, True])
def test_no_limit_on_file_sizes_raises_sigxfsz(tmp_path, limit, is_spooled):
    variables = dict(ROCPROF_LOG_DIR=tmp_path, ROCPROF_JOURNAL_SPOOL=tmp_path if is_spooled else "")
    result = trace_markers(tmp_path, SCRIPT, "many", 20000, "exit", 5, status=5, env=variables,
                           preexec_fn=limited(FSIZE=limit))
    assert "File too large" in result.stderr


@pytest.mark.parametrize("limit", [64, 1000])
def test_a_program_that_closes_all_descriptors_and_moves_keeps_its_numbers(tmp_path, limit):
    trace_markers("out", MORTAL, "closes", cwd=tmp_path, preexec_fn=limited(NOFILE=limit))
    assert marks_in(tmp_path / "out") == {"mark": MARKS + 1}


@pytest.mark.parametrize("limit", [8, 9, 10, 12])
def test_with_few_descriptors_the_program_runs_and_its_records_can_be_exported(tmp_path, limit):
    result = trace_markers(tmp_path, MORTAL, "ranges", MARKS, options=["-f", *FORMATS],
                           preexec_fn=limited(NOFILE=limit))
    if "cannot" in result.stderr:
        assert re.search("Too many (open|opened) files|unable to open", result.stderr)
        run(ROCPROFV3, *advised_words(result.stderr))
    assert marks_in(tmp_path) == {"range": MARKS}
    assert not list(tmp_path.glob(".*.part"))
    assert {"t_results.json", "t_results.db", "t_results.otf2", "t_results.pftrace",
            "trace/metadata"} < set(files_in(tmp_path))


def test_a_directory_that_is_removed_during_the_export_is_a_loss_that_keeps_the_journal(tmp_path):
    out, count = tmp_path / "out", 200_000
    with start(ROCPROFV3, "--marker-trace", "-f", "csv", "rocpd", "-d", out, "-ot", "--", SCRIPT,
               "many", count, env={"ROCPROF_TMPDIR": tmp_path}, stderr=subprocess.PIPE,
               text=True) as launcher:
        was_caught = stop_during_export(launcher, out)
        shutil.rmtree(out)
        launcher.send_signal(signal.SIGCONT)
        messages = launcher.communicate(timeout=100)[1]
    if not was_caught:
        pytest.skip("the export ended before it could be disturbed")
    assert "cannot write" in messages and "the journals are kept" in messages
    shutil.rmtree(tmp_path)


def test_a_journal_deleted_before_a_death_is_named_as_a_cause_and_tmpdir_saves_it(tmp_path):
    out = tmp_path / "out"
    words = ["sh", "-c", '"$0" mark a wait raise 9 <pipe | { read -r ready; rm -rf out; } 3>pipe; '
             "kill -9 $$", SCRIPT]
    os.mkfifo(tmp_path / "pipe")
    options = dict(options=["--softgpu"], status=-9, cwd=tmp_path)
    assert "its journal was deleted" in trace_markers(out, *words, **options).stderr
    trace_markers(out, *words, env={"ROCPROF_TMPDIR": tmp_path}, **options)
    assert marks_in(out) == {"a": 1}


def test_no_directory_is_left_that_held_only_journals(tmp_path):
    (tmp_path / "x/empty").mkdir(parents=True)
    result = trace_markers("x/%pid%/%tag%", "sh", "-c", '"$0" pid mark a; true', SCRIPT,
                           cwd=tmp_path, env={"ROCPROF_TMPDIR": ""})
    pid = result.stdout.strip()
    assert sorted(os.listdir(tmp_path / "x")) == [pid, "empty"]
    trace_markers("out", SCRIPT, "mark", "a", cwd=tmp_path, env={"ROCPROF_TMPDIR": "x/empty/a/b"})
    assert os.listdir(tmp_path / "x/empty") == []


def test_a_users_folder_with_the_name_of_otf2s_is_not_replaced(tmp_path):
    (tmp_path / "t_results").mkdir()
    (tmp_path / "t_results/thesis.tex").write_text("mine")
    result = run(ROCPROFV3, "--marker-trace", "-f", "otf2", "-d", tmp_path, "-ot", "--", SCRIPT,
                 "pid", "push", "a", "pop")
    assert files_in(tmp_path / "t_results") == ["thesis.tex"]
    assert (tmp_path / f"t-{int(result.stdout)}_results.otf2").exists()
