"""rocprofv3 --pc-sampling on kernels whose profiles follow from their instructions, and the export
of samples from journals that the tests write."""

import os
import re
import shutil
import signal
import struct
import subprocess
import time
from collections import Counter

import pytest

from code_objects import assemble, instructions_in
from harness import (BUILD, IS_ROCM_5, PROGRAMS, ROCPROFV3, SANITIZER, SOFTGPU_RUN, SOURCE,
                     rocm_6_variables, run, software_gpu_only)
from journals import FINISHED, PAGE, Journal, note, padded
from readers import files_in, query_perfetto, read_csv

pytestmark = software_gpu_only

SAMPLED = PROGRAMS / "sampled"
SAMPLED_SOURCE = SOURCE / "tests/programs/rocprofv3/sampled.hip"
SAMPLES = "t_pc_sampling_host_trap.csv"
COLUMNS = ("Sample_Timestamp Exec_Mask Dispatch_Id Instruction Instruction_Comment "
           "Correlation_Id").split()
INSTRUCTIONS = 4 * 4 * 2000 * 53  # waves, turns of both loops, and instructions in a turn
INSTRUCTIONS_PER_US = 64
EXPLICIT = ("--pc-sampling-beta-enabled --pc-sampling-method host_trap --pc-sampling-unit time "
            "--pc-sampling-interval 20")

NO_SAMPLING = "ROCm 5's runtime has no PC sampling"
needs_sampling = pytest.mark.skipif(IS_ROCM_5, reason=NO_SAMPLING)


def command(directory, options, *script, program=SAMPLED):
    return [ROCPROFV3, "--softgpu", "-d", directory, "-o", "t", "-f", "csv", *options.split(), "--",
            program, *script]


def convert(journals, directory, rocprofv3=ROCPROFV3):
    return run(rocprofv3, "convert", journals, "-f", "csv", "-d", directory, "-o", "t").stderr


def line_of(comment):
    lines = SAMPLED_SOURCE.read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if line.endswith(f"// {comment}"))


def report_in(stderr):
    return stderr[stderr.index("  PC samples:"):stderr.index("rocprofv3: Opened")]


def table(stderr, title):
    """The samples and the text of each row."""
    rows = re.search(rf"samples  {title}\n(.*?)\n\n", stderr, re.S)[1]
    return [(int(count.replace(",", "")), text)
            for count, text in re.findall(r"^ +[\d.]+% +([\d,]+)  (.*)", rows, re.M)]


def compile_module(path, instruction, *options, header=""):
    path.with_suffix(".hip").write_text(f"""{header}
        extern "C" __attribute__((global)) void spin() {{
            for (int i = 0; i < 4000; i++) {instruction}
        }}""")
    run("clang-15", "-x", "hip", "--cuda-device-only", "--no-gpu-bundle-output", "-nogpuinc",
        "-nogpulib", "--offload-arch=gfx90a", "-O2", "-fno-unroll-loops", *options, "-c",
        path.with_suffix(".hip"), "-o", path)
    return path


def repeated(mnemonic):
    return rf'asm volatile(".rept 50\n {mnemonic} v1, v1, v1\n .endr" : : : "v1");'


@needs_sampling
def test_two_loops_get_samples_three_to_one_on_their_own_lines(tmp_path):
    result = run(*command(tmp_path, "--pc-sampling", "loops"))
    assert result.stdout == "done\n"
    assert files_in(tmp_path) == ["t_agent_info.csv", SAMPLES]
    rows = read_csv(tmp_path / SAMPLES)
    assert list(rows[0]) == COLUMNS
    assert len(rows) == pytest.approx(INSTRUCTIONS / INSTRUCTIONS_PER_US / 10, rel=0.05)
    assert {row["Exec_Mask"] for row in rows} == {float(2**64 - 1)}

    found = Counter((row["Instruction"], row["Instruction_Comment"]) for row in rows)
    long = found["v_add_f32_e32 v1, v1, v1", f"{SAMPLED_SOURCE}:{line_of('the long loop')}"]
    short = found["v_mul_f32_e32 v1, v1, v1", f"{SAMPLED_SOURCE}:{line_of('the short loop')} -> "
                                              f"{SAMPLED_SOURCE}:{line_of('the call')}"]
    assert long / short == pytest.approx(3, rel=0.1)
    assert long + short > 0.9 * len(rows)

    own = sum(row["Dispatch_Id"] != 0 for row in rows)  # the runtime has kernels too
    assert table(result.stderr, "Kernels and functions")[0] == (own, "two_loops(int)")
    first, second, *_ = table(result.stderr, "Source lines")
    assert (first[0], second[0]) == (long, short)
    assert re.match(rf"sampled.hip:{line_of('the long loop')} +asm volatile.*v_add_f32", first[1])
    assert re.match(rf"sampled.hip:{line_of('the short loop')} +asm volatile.*v_mul", second[1])
    instructions = table(result.stderr, "Instructions")
    assert sum(count for count, _ in instructions) == own
    assert any(text.endswith(":  v_add_f32_e32 v1, v1, v1") for _, text in instructions)
    assert max(map(len, report_in(result.stderr).splitlines())) <= 100
    assert "-g" not in report_in(result.stderr)
    assert "dropped:" not in result.stderr


@needs_sampling
def test_explicit_options_work_together_with_tracing(tmp_path):
    run(*command(tmp_path, f"{EXPLICIT} --kernel-trace --hip-trace --stats -f csv pftrace",
                 "loops", "loops"))
    kernels = {(row["Dispatch_Id"], row["Correlation_Id"])
               for row in read_csv(tmp_path / "t_kernel_trace.csv")}
    found = Counter((row["Dispatch_Id"], row["Correlation_Id"])
                    for row in read_csv(tmp_path / SAMPLES) if row["Dispatch_Id"])
    each = pytest.approx(INSTRUCTIONS / INSTRUCTIONS_PER_US / 20, rel=0.05)
    assert len(kernels) == 2 and found == dict.fromkeys(kernels, each)
    assert [row["Calls"] for row in read_csv(tmp_path / "t_kernel_stats.csv")] == [2]
    assert query_perfetto(tmp_path / "t_results.pftrace",
                          "select count(*) from slice where name like 'two_loops%'") == [[(2,)]]


@needs_sampling
def test_variables_stand_for_the_options(tmp_path):
    result = run(*command(tmp_path, "", "loops"), env={
        "ROCPROFILER_PC_SAMPLING_BETA_ENABLED": "ON", "ROCPROF_PC_SAMPLING_METHOD": "host_trap",
        "ROCPROF_PC_SAMPLING_UNIT": "time", "ROCPROF_PC_SAMPLING_INTERVAL": 200})
    assert len(read_csv(tmp_path / SAMPLES)) == pytest.approx(
        INSTRUCTIONS / INSTRUCTIONS_PER_US / 200, rel=0.1)
    assert "by host_trap every 200 us" in result.stderr and "so few samples" in result.stderr


def test_a_moved_journal_decodes_code_that_was_unloaded_and_deleted(tmp_path):
    """ASan holds freed addresses back, so this runs in a tree for ROCm 5 too."""
    env = rocm_6_variables(tmp_path, NO_SAMPLING)
    program = shutil.copy(SAMPLED, tmp_path / "program")
    several_chunks = "__attribute__((device)) char table[2 << 20] = {1};"
    modules = [compile_module(tmp_path / f"{name}.co", repeated(name), header=several_chunks)
               for name in ("v_min_f32", "v_max_f32")]
    result = run(*command(tmp_path / "run", "--pc-sampling --keep-journal", *modules, modules[0],
                          "loops", program=program), env=env)
    assert "code without source lines. Compile it with -g" in result.stderr
    by_dispatch = {}
    for row in read_csv(tmp_path / "run" / SAMPLES):
        if re.match(r"v_\w+_f32", row["Instruction"]):
            by_dispatch.setdefault(row["Dispatch_Id"], set()).add(row["Instruction"][2:5])
    assert [by_dispatch[key] for key in sorted(by_dispatch)] == [
        {"min"}, {"max"}, {"min"}, {"add", "mul"}]

    [journal] = (tmp_path / "run").rglob("*.journal")
    data = journal.read_bytes()
    assert [data.count(module.read_bytes()[:1 << 19]) for module in modules] == [1, 1]
    bases = re.findall(rb"load_base=(\d+)", data)
    assert SANITIZER or len(set(bases)) < len(bases), "no code object took another's address"
    for path in program, *modules:
        path.unlink()
    again = convert(journal.rename(tmp_path / "moved.journal"), tmp_path / "again")
    assert report_in(again) == report_in(result.stderr)
    assert (tmp_path / "again" / SAMPLES).read_text() == (tmp_path / "run" / SAMPLES).read_text()


@needs_sampling
@pytest.mark.parametrize("is_spooled", [False, True])
def test_samples_are_decoded_after_sigkill(tmp_path, is_spooled):
    def has_samples():
        found = run(ROCPROFV3, "convert", *tmp_path.glob("run/.rocprofv3/*"), "-d", tmp_path,
                    status=None)
        return "two_loops" in found.stderr

    program = shutil.copy(SAMPLED, tmp_path / "program")
    words = command(tmp_path / "run", "--pc-sampling", "loops", "kill", program=program)
    env = {**os.environ, "ROCPROF_JOURNAL_SPOOL": str(tmp_path) if is_spooled else ""}
    with subprocess.Popen(words, env=env, stdin=subprocess.PIPE, stderr=subprocess.PIPE,
                          text=True) as launcher:
        deadline = time.monotonic() + 60
        while not has_samples() and time.monotonic() < deadline:
            time.sleep(0.2)
        program.unlink()
        stderr = launcher.communicate(timeout=60)[1]
    assert launcher.returncode == -signal.SIGKILL
    assert f"sampled.hip:{line_of('the long loop')} " in stderr
    [journals] = tmp_path.glob("run/.rocprofv3/*")
    assert report_in(convert(journals, tmp_path / "again")) == report_in(stderr)


@needs_sampling
def test_code_from_a_toolchain_header_is_charged_to_its_caller(tmp_path):
    header = tmp_path / "include/hip/work.h"
    header.parent.mkdir(parents=True)
    header.write_text(f"__attribute__((device)) inline void work() {{ {repeated('v_min_f32')} }}")
    module = compile_module(tmp_path / "own.co", "work();", "-gline-tables-only",
                            header=f'#include "{header}"')
    module.with_suffix(".hip").unlink()
    result = run(*command(tmp_path, "--pc-sampling", module))
    assert table(result.stderr, "Source lines")[0][1] == "own.hip:3"
    assert "work.h" not in result.stderr
    assert f"{header}:1 -> {tmp_path}/own.hip:3" in (tmp_path / SAMPLES).read_text()


@needs_sampling
def test_the_journal_describes_stochastic_samples_as_the_header_lays_them_out(tmp_path):
    run(*command(tmp_path, "--pc-sampling --pc-sampling-interval 1000 --keep-journal", "loops"))
    [journal] = tmp_path.rglob("*.journal")
    strings = journal.read_bytes().decode("latin-1").split("\0")
    assert {"wave_issued=10 1", "inst_type=10 62", "reason_not_issued=96 15",
            "field=60 4 wave_count", "field=64 8 timestamp"} <= set(strings)
    types = [text for text in strings if text.startswith("type_name=")]
    assert types[1] == "type_name=ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_VALU"
    reasons = [text for text in strings if text.startswith("reason_name=")]
    assert reasons[3].endswith("_NOT_ISSUED_REASON_WAITCNT")


def test_no_code_is_kept_without_sampling(tmp_path):
    run(*command(tmp_path, "--kernel-trace --keep-journal", "loops"))
    [journal] = tmp_path.rglob("*.journal")
    assert b"\x7fELF" not in journal.read_bytes()


@pytest.mark.parametrize("options, reason", [
    pytest.param("", "runtime is too old; PC sampling needs ROCm 6.2",
                 marks=pytest.mark.skipif(not IS_ROCM_5, reason="this runtime is new enough")),
    pytest.param("--pc-sampling-unit cycles", "it offers host trap every 1 or more microseconds",
                 marks=needs_sampling)])
def test_a_gpu_that_refuses_says_why_and_the_program_runs(tmp_path, options, reason):
    result = run(*command(tmp_path, f"--pc-sampling --kernel-trace {options}", "loops"))
    assert result.stdout == "done\n"
    assert reason in result.stderr and "not sampled: Agent 1" in result.stderr
    assert files_in(tmp_path) == ["t_agent_info.csv", "t_kernel_trace.csv"]


@pytest.mark.parametrize("options, status, message", [
    ("--pc-sampling --pc-sampling-method trap", 2, 'host_trap or stochastic, not "trap"'),
    ("--pc-sampling --pc-sampling-unit us", 2, 'time, cycles or instructions, not "us"'),
    ("--pc-sampling --pc-sampling-interval 0", 2, 'from 1, not "0"'),
    ("--pc-sampling --pc-sampling-interval=-5", 2, 'from 1, not "-5"'),
    ("--pc-sampling --pc-sampling-interval=", 2, "needs a value"),
    (f"--pc-sampling --pc-sampling-interval {2**64}", 2, "from 1"),
    ("--pc-sampling-interval 5", 1, "or add --pc-sampling"),
    ("--pc-sampling --pmc SQ_WAVES", 1, "cannot be used together"),
    (f"{EXPLICIT} --pmc-groups SQ_WAVES", 1, "cannot be used together")])
def test_bad_settings_are_refused_before_the_program_starts(tmp_path, options, status, message):
    result = run(*command(tmp_path, options), status=status)
    assert message in result.stderr and result.stdout == ""


def test_each_gpu_is_listed_with_its_configurations():
    avail = SOFTGPU_RUN, "--gpus", 2, BUILD / "bin/rocprofv3-avail"
    gpus = [f"GPU     :\t{number}\nName    :\tgfx90a\n" for number in range(2)]
    assert run(*avail, "list", "--pc-sampling").stdout == (
        f"Agents supporting PC Sampling\n\n{gpus[0]}\n{gpus[1]}\n")
    offer = "configs :\n" + "".join(f"   {key:20}:\t{value}\n" for key, value in dict(
        Method="host_trap", Unit="time", Min_Interval=1, Max_Interval=2**64 - 1,
        Flags="none").items())
    assert run(*avail, "info", "--pc-sampling").stdout == "".join(
        f"{gpu}{offer}\n\n" for gpu in gpus)
    assert gpus[0] + offer in run(ROCPROFV3, "--softgpu", "--list-avail").stdout


def fnv(data):
    value = 0xcbf29ce484222325
    for byte in data:
        value = (value ^ byte) * 0x100000001b3 % 2**64
    return value


def write_stochastic_journal(directory, damage=0, pid=100, instruction="s_nop 3"):
    """Samples in code object 1, whose bytes take two chunks; in 2, which is not kept; in none; and
    an invalid one."""
    path = assemble(directory / "code.co",
                    f".globl f\n.type f,@function\nf: {instruction}\n.size f, 4")
    code, [address] = path.read_bytes(), instructions_in(path)
    fields = ["timestamp", "exec_mask", "dispatch_id", "correlation_id.internal", "wave_count",
              "pc.code_object_id", "pc.code_object_offset"]
    journal = Journal(pid)
    journal.notes += [
        note("kind", [("category", 2), ("kind", 1)]),
        note("kind", [("category", 2), ("kind", 3), *(
            ("field", f"{8 + 8 * i} 8 {field}") for i, field in enumerate(fields))]),
        note("stochastic", [("wave_issued", "64 1"), ("inst_type", "64 6"),
                            ("reason_not_issued", "65 240"),
                            *(("type_name", name) for name in "ABC"),
                            *(("reason_name", name) for name in "XY")]),
        note("code_image", [("code_object_id", 1), ("first_chunk", 7), ("size", len(code)),
                            ("hash", fnv(code) ^ damage)])]
    for code_object, offset, bits in (1, address, 0x1005), (2, 16, 0x2002), (0, 99, 0):
        body = struct.pack("<10Q", 72, 50, 15, 4, 5, 6, code_object, offset, bits, 0)
        journal.chunks[0].append(struct.pack("<IHBB", 88, 3, 2, FINISHED) + body)
    journal.chunks[0].append(struct.pack("<IHBBQQ", 24, 1, 2, FINISHED, 8, 0))
    path = journal.write(directory)
    for number, piece in (8, code[100:]), (7, code[:100]):
        data, size = path.read_bytes(), len(padded(bytes(64) + piece, PAGE))
        header = struct.pack("<8sIIQQQ24x", b"ROCPCHNK", size, 3,
                             ~(len(data) ^ (size << 32 | 3)) % 2**64, number, len(piece))
        path.write_bytes(data + padded(header + piece, PAGE))
    return path


def test_stochastic_samples_have_their_columns_and_the_undecoded_are_counted(tmp_path):
    stderr = convert(write_stochastic_journal(tmp_path), tmp_path)
    rows = read_csv(tmp_path / "t_pc_sampling_stochastic.csv")
    assert list(rows[0]) == COLUMNS + ["Wave_Issued_Instruction", "Instruction_Type",
                                       "Stall_Reason", "Wave_Count"]
    assert [list(row.values()) for row in rows] == [
        [50, 15, 4, "s_nop 3", "", 5, 1, "C", "Y", 6],
        [50, 15, 4, "", "In code object 2, which cannot be read, at offset:16", 5, 0, "B", "", 6],
        [50, 15, 4, "", "In no code object, at address:99", 5, 0, "A", "X", 6]]
    assert table(stderr, "Kernels and functions") == [(1, "f"), (2, "(not decoded)")]
    assert "dropped: 1 PC samples, which the GPU marked as invalid" in stderr
    assert "1 PC samples are in no code object" in stderr
    assert "1 PC samples are in code objects that the journal lacks" in stderr


def test_the_table_adds_up_processes_and_keeps_different_code_apart(tmp_path):
    for pid, instruction in (1, "s_nop 3"), (2, "s_nop 5"), (3, "s_nop 3"):
        write_stochastic_journal(tmp_path, pid=pid, instruction=instruction)
    stderr = convert(tmp_path, tmp_path)
    assert stderr.count("  PC samples:") == 1 and "PC samples: 9 in 3 processes" in stderr
    assert table(stderr, "Kernels and functions") == [(3, "f"), (6, "(not decoded)")]
    assert sorted((count, text.partition(":  ")[2]) for count, text in table(
        stderr, "Instructions")) == [(1, "s_nop 5"), (2, "s_nop 3")]


def test_a_damaged_code_object_is_not_used(tmp_path):
    stderr = convert(write_stochastic_journal(tmp_path, damage=1), tmp_path)
    assert "2 PC samples are in code objects that the journal lacks, or has only damaged" in stderr


def test_without_the_code_object_library_samples_are_still_exported(tmp_path):
    (tmp_path / "bin").mkdir()
    stderr = convert(write_stochastic_journal(tmp_path), tmp_path,
                     shutil.copy(ROCPROFV3, tmp_path / "bin"))
    assert "lacks the code object library, which needs libdw" in stderr
    rows = read_csv(tmp_path / "t_pc_sampling_stochastic.csv")
    assert [row["Instruction"] for row in rows] == [""] * 3
