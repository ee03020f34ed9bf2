"""--flight-recorder: what a ring keeps, and the space that it takes."""

import json
import os
import re
import signal
import time

import pytest

from flight import COUNTED, HANGING, ask, counts, is_unbroken, marks, recording, rows
from harness import IS_ROCM_5, PROGRAMS, ROCPROFV3, SOURCE, run, sized, software_gpu_only

SAMPLED = PROGRAMS / "sampled"
KIB = 1 << 10
NOTES_ROOM = 512 * KIB  # the header, the notes of a program with no GPU, and a chunk for names


def profile(directory, options, *command):
    """Returns the account of a run with the smallest ring."""
    return run(ROCPROFV3, "--softgpu", "--flight-recorder", "64K", "-f", "csv", "-d", directory,
               *options.split(), "--", *command, input="").stderr


def compile_spin(directory, body):
    run("clang-15", "-x", "hip", "--cuda-device-only", "--no-gpu-bundle-output", "-nogpuinc",
        "-nogpulib", "--offload-arch=gfx90a", "-O2", "-c", "-", "-o", directory / "spin.co",
        input=f'extern "C" __attribute__((global)) void spin() {{ {body} }}')
    return directory / "spin.co"


def space(directory):
    return sum(path.stat().st_size for path in directory.rglob("*") if path.is_file())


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
    assert sum(counts(account)) > 3 * 5000 and "damaged" not in account
    assert "hung: 1 kernel ran" in account
