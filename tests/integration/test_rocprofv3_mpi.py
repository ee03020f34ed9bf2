"""rocprofv3 with the ranks of Open MPI, on this host alone, and with Slurm's variables."""

import os
import re
import shlex
import sys
from collections import Counter

import pytest

from harness import PROGRAMS, ROCPROFV3, gfx90a_only, run
from readers import files_in, read_csv

SCRIPT = PROGRAMS / "marker_script"
MPIRUN = ["mpirun", "-n", 4, "--host", "localhost", "--oversubscribe", "--bind-to", "none",
          "--mca", "plm", "isolated", "--mca", "oob_tcp_if_include", "lo", "--mca", "pml", "ob1",
          "--mca", "btl", "self,vader", "--mca", "mpi_yield_when_idle", 1,
          *["--allow-run-as-root"] * (os.geteuid() == 0)]

# Each rank makes one mark before a barrier and one after, and says what it was started with.
PROGRAM = [sys.executable, "-SE", "-c", """
import ctypes, os, sys
mpi = ctypes.CDLL("libmpi.so.40", ctypes.RTLD_GLOBAL)
world, rank = ctypes.byref(ctypes.c_char.in_dll(mpi, "ompi_mpi_comm_world")), ctypes.c_int()
assert mpi.MPI_Init(None, None) == 0 and mpi.MPI_Comm_rank(world, ctypes.byref(rank)) == 0
mark = getattr(ctypes.CDLL(None), "roctxMarkA", len)
mark(b"before %d" % rank.value)
mpi.MPI_Barrier(world)
mark(b"after %d" % rank.value)
if not any(name.startswith(("ROCP", "LD_PRELOAD")) for name in os.environ):
    os.write(1, b"%d is untouched\\n" % rank.value)
mpi.MPI_Finalize()
"""]


def merge_as_advised(messages, directory):
    [line] = re.findall(r": rocprofv3 (convert .*)", messages)
    run(ROCPROFV3, *shlex.split(line), "-fcsv", "-o", directory / "all/t", cwd=directory)
    return directory / "all"


def check_merged(directory, ranks):
    [path] = directory.glob("*_marker_api_trace_merged.csv")
    rows = sorted(read_csv(path), key=lambda row: row["Start_Timestamp"])
    assert [row["Function"].split()[0] for row in rows] == (
        ["before"] * len(ranks) + ["after"] * len(ranks))
    assert Counter(int(row["Function"].split()[1]) for row in rows) == dict.fromkeys(ranks, 2)
    assert all(int(row["Function"].split()[1]) == row["Rank"] for row in rows)


def test_each_rank_exports_its_own_and_one_gives_the_command_that_merges_this_job(tmp_path):
    profiler = [ROCPROFV3, "--marker-trace", "-S", "-fcsv", "-d", "out/%rank%", "-ot"]
    result = run(*MPIRUN, *profiler, "--", *PROGRAM, cwd=tmp_path)
    for rank in range(4):
        rows = read_csv(tmp_path / f"out/{rank}/t_marker_api_trace.csv")
        assert [row["Function"] for row in rows] == [f"before {rank}", f"after {rank}"]
    assert result.stderr.count("ROCPROFV3 SUMMARY") == 1 and "before 0" in result.stderr
    check_merged(merge_as_advised(result.stderr, tmp_path), range(4))

    # The first job's journals are still there, and stay out of the second's result.
    result = run(*MPIRUN, *profiler, "--profile-mpi-ranks", "1,2-2", "--", *PROGRAM, cwd=tmp_path)
    assert sorted(result.stdout.splitlines()) == ["0 is untouched", "3 is untouched"]
    assert result.stderr.count("ROCPROFV3 SUMMARY") == 1 and "before 1" in result.stderr
    check_merged(merge_as_advised(result.stderr, tmp_path), [1, 2])


@pytest.mark.parametrize("options, ranks", [
    ([], range(4)), (["--profile-mpi-ranks=0,2-3"], [0, 2, 3])])
def test_around_mpirun_the_ranks_are_merged_at_once(tmp_path, options, ranks):
    result = run(ROCPROFV3, "--marker-trace", "-S", "-fcsv", "-o", "t%rank%", *options, "--",
                 *MPIRUN, *PROGRAM, cwd=tmp_path)
    check_merged(tmp_path, ranks)
    assert sorted(path.name[:2] for path in tmp_path.glob("t?_marker_api_trace.csv")) == [
        f"t{rank}" for rank in ranks]
    assert result.stderr.count("ROCPROFV3 SUMMARY") == 1 and not (tmp_path / ".rocprofv3").exists()


@gfx90a_only
def test_ranks_run_once_and_rotate_counters_that_need_two_passes(tmp_path):
    per_wave = dict(SQ_WAVES=1, SQ_WAVES_EQ_64=1, SQ_ITEMS=64, SQ_INSTS_LDS=0, SQ_INSTS_VMEM=0,
                    SQ_INSTS_VALU_FMA_F32=0, SQ_INSTS_VALU_ADD_F64=0, SQ_INSTS_VALU_MUL_F32=0,
                    SQ_INSTS_VALU_ADD_F32=7)
    shell = 'echo ran; waves=a$((OMPI_COMM_WORLD_RANK + 1)); exec "$0" $waves $waves'
    result = run(*MPIRUN, ROCPROFV3, "--softgpu", "-fcsv", "--pmc", *per_wave, "--", "sh", "-c",
                 shell, PROGRAMS / "counted", cwd=tmp_path)
    assert result.stdout == "ran\n" * 4 and result.stderr.count("need 2 passes") == 1
    [path] = merge_as_advised(result.stderr, tmp_path).glob("*_counter_collection_merged.csv")
    assert sorted((row["Rank"], row["Counter_Name"], row["Counter_Value"])
                  for row in read_csv(path)) == sorted(
        (rank, name, value * (rank + 1)) for rank in range(4) for name, value in per_wave.items())


def test_the_tasks_of_a_slurm_step_are_ranks(tmp_path):
    messages = ""
    for task in 2, 1, 0:
        messages += run(ROCPROFV3, "--profile-mpi-ranks", 1, 2, "-o", "%job%-%rank%", "--", SCRIPT,
                        "mark", "a", cwd=tmp_path,
                        env=dict(SLURM_JOB_ID=9, SLURM_STEP_ID=0, SLURM_NTASKS=3,
                                 SLURM_PROCID=task, ENVIRONMENT="BATCH")).stderr
    assert sorted(path.name for path in tmp_path.glob("9*")) == ["9-1_results.pftrace",
                                                                 "9-2_results.pftrace"]
    [path] = merge_as_advised(messages, tmp_path).glob("*_marker_api_trace_merged.csv")
    assert sorted(row["Rank"] for row in read_csv(path)) == [1, 2]


@pytest.mark.parametrize("shell", [dict(ENVIRONMENT="BATCH"), dict(SLURM_STEP_ID=0xfffffffa)])
def test_a_batch_script_or_an_allocations_shell_is_no_rank(tmp_path, shell):
    run(ROCPROFV3, "--profile-mpi-ranks", 2, "-o", "%rank%", "--", "env", "OMPI_COMM_WORLD_RANK=2",
        SCRIPT, "mark", "a", cwd=tmp_path, env=dict(shell, SLURM_PROCID=0, SLURM_NTASKS=4))
    assert files_in(tmp_path) == ["2_results.pftrace"]


def test_a_choice_of_ranks_that_do_not_exist_is_pointed_out(tmp_path):
    result = run(ROCPROFV3, "--profile-mpi-ranks", 4, "--", SCRIPT, "mark", "a", "exit", 3,
                 status=3, cwd=tmp_path, env=dict(PMI_RANK=0, PMI_SIZE=4))
    assert "the last rank is 3" in result.stderr and files_in(tmp_path) == []
