"""rocprofv3 doctor: each check passes, and fails or is unavailable when it should."""

import os
import re
import shutil
import signal
import socket
import struct
import subprocess
import time
from pathlib import Path

import pytest
from harness import (BUILD, IS_ROCM_5, ON_HARDWARE, ROCPROFV3, SOFTGPU_RUN, run, software_gpu_only,
                     start)

PROBE = BUILD / "lib/rocprofiler-sdk/doctor-probe"
CHECKS = "runtime kernels copies hsa hip counters sampling stochastic thread-trace".split()
NOTHING_CHECKED = 3


def doctor(*words, faults="", status=0, env=None, command=ROCPROFV3):
    """The report, with each run of white space as one space."""
    result = run(command, "doctor", "--softgpu", *words, status=status,
                 env={"SOFTGPU_FAULTS": faults, **(env or {})})
    return " ".join(result.stdout.split())


def grades(report):
    return re.findall(rf" ({'|'.join(CHECKS)}) (pass|FAIL|unavailable)\b", report)


def test_every_check_passes_or_is_unavailable_and_nothing_is_left_behind(tmp_path):
    result = run(ROCPROFV3, "doctor", "--softgpu", "--time-limit", 100, cwd=tmp_path, timeout=600,
                 env={"TMPDIR": tmp_path})
    assert not result.stderr and not list(tmp_path.iterdir())
    found = grades(" ".join(result.stdout.split()))
    assert [name for name, _ in found[:len(CHECKS)]] == CHECKS
    if ON_HARDWARE:
        return
    lacking = ["sampling", "stochastic"] if IS_ROCM_5 else ["stochastic"]
    assert found == [(name, "unavailable" if name in lacking else "pass") for name in CHECKS]
    assert result.stdout.endswith(
        f"{len(CHECKS) - len(lacking)} passed, 0 failed, {len(lacking)} unavailable.\n")
    waves = (2 * 104 + 3) * 256 // 64
    for text in (f"SQ_WAVES {waves} and SQ_INSTS_VALU {waves * 10}", "104 compute units",
                 f"waves of exactly {1 + 25 * 4 + 1} instructions", "/dev/kfd: usable",
                 "/dev/dri/renderD128: usable", os.uname().release, "version 1.0.0",
                 "way in: the preloaded shim" if IS_ROCM_5 else "way in: its dispatch tables"):
        assert text in result.stdout


@software_gpu_only
def test_each_gpu_is_checked_by_itself():
    report = doctor("kernels", "counters", faults="zero-counters:gpu=1", status=1,
                    env={"SOFTGPU_GPUS": 2})
    assert [grade for _, grade in grades(report)] == ["pass", "pass", "pass", "FAIL"]
    waves = (2 * 104 + 1) * 256 // 64
    assert (f"expected SQ_WAVES {waves} and SQ_INSTS_VALU {waves * 10} in launch 1 "
            "found SQ_WAVES 0 and SQ_INSTS_VALU 0") in report
    assert "power level" in report.split("remedy")[1]


@software_gpu_only
@pytest.mark.parametrize("check, fault, text", [
    ("kernels", "zero-times:from=1:count=1", "had no device times"),
    ("kernels", "backward-times:from=1:count=1", "had no device times"),
    ("kernels", "overlapping-times:from=4:count=1", "kernel 4 starts when the one before it"),
    ("hip", "zero-times:from=1:count=1", "had no device times"),
    ("kernels", "short-topology", "the SDK has an agent for this GPU"),
    ("hsa", "no-topology", "/sys/class/kfd"),
    ("thread-trace", "illegal-instruction", "while running the kernel"),
    ("copies", "memory-limit:bytes=2M", "hsa_amd_memory_pool_allocate returned"),
])
def test_a_check_fails_on_a_gpu_that_is_wrong(check, fault, text):
    report = doctor(check, faults=fault, status=1)
    assert grades(report) == [(check, "FAIL")] and text in report
    assert re.search("expected .* found .* remedy ", report)


@software_gpu_only
@pytest.mark.skipif(IS_ROCM_5, reason="ROCm 5 cannot sample")
def test_a_sampler_that_gives_no_samples_fails():
    report = doctor("sampling", faults="ioctl:name=PC_SAMPLE:from=4", status=1)
    assert grades(report) == [("sampling", "FAIL")] and "0 samples" in report


@software_gpu_only
def test_a_fault_without_the_profiler_is_not_blamed_on_it():
    report = doctor(faults="memory-fault", status=1)
    assert grades(report) == [("runtime", "FAIL")]
    assert "without the profiler" in report and "are left out" in report


def processes_in(directory):
    """Those that write into the directory, as a check's do."""
    found = []
    for link in Path("/proc").glob("[0-9]*/fd/1"):
        try:
            found += [link] * os.readlink(link).startswith(str(directory))
        except OSError:
            pass
    return found


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@software_gpu_only
def test_a_check_that_hangs_is_killed_and_the_next_one_runs(tmp_path):
    report = doctor("copies", "hsa", "--time-limit", 8, faults="copy-hang", status=1,
                    env={"TMPDIR": tmp_path})
    assert grades(report) == [("copies", "FAIL"), ("hsa", "pass")]
    assert "still copying after 8 s" in report
    wait_until(lambda: not processes_in(tmp_path))


@software_gpu_only
def test_an_interrupted_doctor_leaves_no_process_and_no_file(tmp_path):
    with start(ROCPROFV3, "doctor", "--softgpu", "kernels", stdout=subprocess.PIPE, text=True,
               env={"SOFTGPU_FAULTS": "hang", "TMPDIR": tmp_path}) as process:
        wait_until(lambda: any("began" in path.read_text()
                               for path in tmp_path.glob("*/gpu0-kernels/stdout.txt")))
        process.send_signal(signal.SIGTERM)
        assert "FAIL" not in process.communicate()[0] and process.returncode == -signal.SIGTERM
    wait_until(lambda: not processes_in(tmp_path))
    assert not list(tmp_path.iterdir())


@software_gpu_only
@pytest.mark.parametrize("fault, env, texts", [
    ("no-driver", {}, ["amdgpu is not loaded", "dmesg"]),
    ("no-permission", {}, ["/dev/kfd: Permission denied", "usermod"]),
    ("", {"ROCR_VISIBLE_DEVICES": "5"}, ["ROCR_VISIBLE_DEVICES=5", "does not use"]),
])
def test_with_no_gpu_to_use_the_cause_and_the_remedy_are_given(fault, env, texts):
    report = doctor(faults=fault, env=env, status=NOTHING_CHECKED)
    assert "No GPU can be used" in report and all(text in report for text in texts)


def test_a_runtime_that_does_not_load_is_named(tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/libhsa-runtime64.so.1").touch()
    report = doctor(env={"ROCM_PATH": tmp_path}, status=NOTHING_CHECKED)
    assert "libhsa-runtime64.so.1: file too short" in report and "Install ROCm" in report


@software_gpu_only
@pytest.mark.parametrize("check, fault, env, text", [
    ("counters", "unknown-model", {}, "gfx90f"),
    ("hip", "", {"HIP_VISIBLE_DEVICES": "-1"}, "HIP does not show this GPU"),
])
def test_what_the_machine_lacks_is_unavailable_and_no_failure(check, fault, env, text):
    report = doctor("hsa", check, faults=fault, env=env)
    assert grades(report) == [("hsa", "pass"), (check, "unavailable")] and text in report


@software_gpu_only
def test_without_aqlprofile_counters_and_thread_trace_are_unavailable():
    result = run(SOFTGPU_RUN, "env", "-u", "LD_LIBRARY_PATH", ROCPROFV3, "doctor", "counters",
                 "thread-trace", status=NOTHING_CHECKED)
    assert result.stdout.count("Install a recent hsa-amd-aqlprofile") == 2


def test_the_report_names_no_user_host_home_or_secret(tmp_path):
    home = tmp_path / "staff/alice"
    (home / "alice-rocm/lib").mkdir(parents=True)
    (home / "alice-rocm/lib/libhsa-runtime64.so.1").touch()
    report = doctor(status=NOTHING_CHECKED, env={
        "HOME": home, "USER": "alice", "ROCM_PATH": home / "alice-rocm", "HSA_XNACK": 1,
        "HIP_API_TOKEN": 271828, "AMD_LICENSE": "hunter2", "OTHER": "hunter2",
        "HSA_TOOLS_LIB": "/home/bob/hunter2/libtool.so", "ROCPROF_OUTPUT_PATH": "/home/bob",
        "HSA_OVERRIDE_GFX_VERSION": f"/home/bob/{socket.gethostname()}\033[2J"})
    assert not re.search("alice|staff|bob|hunter2|271828|\033", report)
    for text in ("ROCM_PATH=~/USER-rocm", "HSA_XNACK=1", "HSA_TOOLS_LIB=libtool.so",
                 "HIP_API_TOKEN=...", "/home/USER/HOST", "Ignored ROCPROF_OUTPUT_PATH=..."):
        assert text in report


def test_the_users_options_in_variables_and_rank_do_not_change_a_check(tmp_path):
    report = doctor("kernels", "-d", tmp_path / "kept", env={
        "ROCPROF_SELECTED_REGIONS": 1, "ROCPROF_TMPDIR": tmp_path, "OMPI_COMM_WORLD_RANK": 1,
        "OMPI_COMM_WORLD_SIZE": 2})
    assert grades(report)[0] == ("kernels", "pass")
    [trace] = tmp_path.glob("kept/*/gpu0-kernels/*kernel_trace.csv")
    assert trace.read_text().count("count_down") == 12


def test_it_runs_from_a_moved_tree_with_no_programs_on_the_path(tmp_path):
    for folder in ("bin", "lib/rocprofiler-sdk"):
        shutil.copytree(BUILD / folder, tmp_path / folder, symlinks=True)
    for library in BUILD.glob("lib/*.so*"):
        shutil.copy(library, tmp_path / "lib", follow_symlinks=False)
    command = tmp_path / "bin/rocprofv3"
    assert grades(doctor("kernels", command=command, env={"PATH": ""}))[0] == ("kernels", "pass")
    (tmp_path / PROBE.relative_to(BUILD)).unlink()
    assert "the installation is incomplete" in run(command, "doctor", status=1).stderr


def test_bad_arguments_are_refused():
    assert "choose from " + ", ".join(CHECKS) in run(ROCPROFV3, "doctor", "count", status=2).stderr
    assert "--time-limit" in run(ROCPROFV3, "doctor", "--time-limit=0", status=2).stderr
    assert "/dev/null/x" in run(ROCPROFV3, "doctor", "-d", "/dev/null/x", status=1).stderr


# The kernel, against LLVM's assembler.

SOURCE = """
.text
.p2align 8
count_down:
    s_mov_b32 s0, 123456
loop:
    v_mov_b32 v0, 0
    s_sub_u32 s0, s0, 1
    s_cmp_lg_u32 s0, 0
    s_cbranch_scc1 loop
    s_endpgm
    {padding}
.rodata
.p2align 6
.amdhsa_kernel count_down
    .amdhsa_next_free_vgpr 1
    .amdhsa_next_free_sgpr 1
    {settings}
.end_amdhsa_kernel
"""
GPUS = [f"gfx{name}" for name in """900 902 904 906 908 909 90a 90c 940 941 942 950 1010 1011 1012
    1013 1030 1031 1032 1033 1034 1035 1036 1100 1101 1102 1103 1150 1151 1152 1153 1200
    1201""".split()]
FORWARD_PROGRESS = 1 << 31  # which only later assemblers set


def parts_of(elf):
    """An ELF file's flags, and its sections by name."""
    table, flags = struct.unpack_from("<QI", elf, 0x28)
    count, names = struct.unpack_from("<HH", elf, 0x3c)
    headers = [struct.unpack_from("<I20xQQ", elf, table + 64 * i) for i in range(count)]
    return flags, {elf[headers[names][1] + name:].split(b"\0")[0].decode(): elf[at:at + size]
                   for name, at, size in headers}


def assemble(gpu):
    """With the newest assembler that knows the GPU, or None."""
    settings = (".amdhsa_accum_offset 4" if re.match("gfx9(0a|4|5)", gpu) else
                "" if gpu.startswith("gfx9") else ".amdhsa_wavefront_size32 1")
    settings += "\n.amdhsa_user_sgpr_count 15" * gpu.startswith("gfx11")
    source = SOURCE.format(settings=settings,
                           padding="s_nop 0" if gpu.startswith("gfx9") else "s_code_end")
    for assembler in filter(None, (shutil.which(f"llvm-mc-{n}") for n in range(30, 14, -1))):
        result = subprocess.run(
            [assembler, "-triple=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-filetype=obj",
             "--amdhsa-code-object-version=4"], input=source.encode(), capture_output=True)
        if b"not a recognized processor" not in result.stderr:
            assert result.returncode == 0, result.stderr
            return result.stdout
    return None


@pytest.mark.parametrize("gpu", GPUS)
def test_the_kernel_is_what_llvm_assembles(gpu):
    ours = subprocess.run([PROBE, "code-object", gpu, "123456"], capture_output=True, check=True)
    theirs = assemble(gpu)
    if theirs is None:
        assert gpu not in ("gfx908", "gfx90a", "gfx940", "gfx1030", "gfx1100")
        pytest.skip(f"no assembler here knows {gpu}")
    (flags, sections), (their_flags, their_sections) = parts_of(ours.stdout), parts_of(theirs)
    assert flags == their_flags and ours.stdout[:16] == theirs[:16]
    assert sections[".text"][:32] == their_sections[".text"]
    *fields, entry, rsrc3, rsrc1, rsrc2, properties = struct.unpack("<4Iq20x3IQ",
                                                                    sections[".rodata"])
    assert entry + ours.stdout.index(sections[".rodata"]) == ours.stdout.index(sections[".text"])
    expected = struct.unpack("<4I28x3IQ", their_sections[".rodata"])
    assert (*fields, rsrc3, rsrc1, rsrc2, properties) == (
        *expected[:5], expected[5] & ~FORWARD_PROGRESS, *expected[6:])


def test_a_gpu_with_no_kernel_is_named():
    assert "no built-in kernel for gfx803" in run(PROBE, "code-object", "gfx803", 1,
                                                  status=1).stdout
