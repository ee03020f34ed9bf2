"""Runs the tarball on glibc 2.28 itself. ./dev package names it in TARBALL, and runs this.

The programs are given the old loader with patchelf, since they start each other by path.
"""

import csv
import os
from pathlib import Path

import pytest

from consumers import CONSUMER, CONSUMER_OUTPUT, build_consumer
from harness import BUILD, ROCM, SOURCE, run

TOOLCHAIN = Path(os.environ["PORTABLE_PREFIX"])
SYSROOT = TOOLCHAIN / "x86_64-conda-linux-gnu/sysroot"
OLD_CC = [TOOLCHAIN / "bin/x86_64-conda-linux-gnu-gcc", "-Wl,--allow-shlib-undefined"]
LOADER = SYSROOT / "lib64/ld-linux-x86-64.so.2"


def make_old(program):
    run(TOOLCHAIN / "bin/patchelf", "--set-interpreter", LOADER, program)


def unpack(folder):
    run("tar", "-xf", os.environ["TARBALL"], "-C", folder, "--strip-components=1")
    return folder


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = unpack(tmp_path_factory.mktemp("tarball"))
    for command in (folder / "bin").iterdir():
        if command.read_bytes().startswith(b"\x7fELF"):
            make_old(command)
    return folder


@pytest.fixture(scope="module")
def run_old(prefix, tmp_path_factory):
    """Runs a command, and requires that every C library that it starts is the old one."""
    system = tmp_path_factory.mktemp("system")
    for library in [*(SYSROOT / "lib64").iterdir(), TOOLCHAIN / "lib/libgcc_s.so.1"]:
        (system / library.name).symlink_to(library)

    def run_old(*command, env=None, **options):
        logs = tmp_path_factory.mktemp("loader")
        result = run(*command, **options, env={
            "LD_LIBRARY_PATH": system, "LD_BIND_NOW": 1, "LD_DEBUG": "libs",
            "LD_DEBUG_OUTPUT": logs / "log", **(env or {})})
        started = {line.split()[-1] for log in logs.iterdir()
                   for line in log.read_text().splitlines() if "calling init:" in line}
        assert {path for path in started if "/libc.so" in path} == {f"{system}/libc.so.6"}
        return result
    return run_old


def build_old(prefix, output, *words):
    run(*OLD_CC, *words, "-o", output, f"-I{prefix}/include", f"-L{prefix}/lib",
        f"-Wl,-rpath,{prefix}/lib", "-isystem", BUILD / "rocm-include",
        "-idirafter", "/usr/include")
    make_old(output)
    return output


def test_every_library_loads(prefix, run_old, tmp_path):
    (tmp_path / "load.c").write_text("""
        #include <dlfcn.h>
        #include <gnu/libc-version.h>
        #include <stdio.h>
        int main(int count, char **words)
        {
            puts(dlopen(words[1], RTLD_NOW) ? gnu_get_libc_version() : dlerror());
        }""")
    load = build_old(prefix, tmp_path / "load", tmp_path / "load.c", "-ldl")
    libraries = sorted((prefix / "lib").rglob("*.so"))
    assert len(libraries) >= 5
    for library in libraries:
        assert run_old(load, library).stdout == "2.28\n"


def test_a_program_links_the_sdk(prefix, run_old, tmp_path):
    program = build_old(prefix, tmp_path / "consumer", CONSUMER / "consumer.c", "-lrocprofiler-sdk",
                        "-lrocprofiler-sdk-roctx")
    assert run_old(program).stdout == CONSUMER_OUTPUT


def test_the_software_gpus_files_answer_the_old_stat_calls(prefix, run_old, tmp_path):
    program = build_old(prefix, tmp_path / "files", SOURCE / "tests/programs/softgpu/files.c",
                        "-D_GNU_SOURCE", f"-I{TOOLCHAIN}/include/libdrm", "-ldl")
    run_old(prefix / "bin/softgpu-run", "--gpus", 3, program,
            "every_call_finds_the_topology_at_both_paths")


@pytest.mark.skipif(not (ROCM / "conda-meta").is_dir(),
                    reason="only conda-forge's ROCm is known to run on glibc 2.28")
def test_rocprofv3_profiles_a_hip_program(prefix, run_old, tmp_path):
    run(SOURCE / "cmake/hipcc", "-O2", "-fPIC", f"-I{prefix}/include", "-c",
        SOURCE / "samples/demo/demo.hip", "-o", tmp_path / "demo.o")
    demo = build_old(prefix, tmp_path / "demo", tmp_path / "demo.o", f"-L{ROCM}/lib",
                     f"-Wl,-rpath,{ROCM}/lib", "-lamdhip64", "-l:libstdc++.so.6", "-lm",
                     "-lrocprofiler-sdk-roctx")
    result = run_old(prefix / "bin/rocprofv3", "--softgpu", "--kernel-trace", "--hip-trace",
                     "--output-format", "csv", "-d", tmp_path, "-o", "demo", "--", demo)
    assert "all results are correct" in result.stdout
    with open(tmp_path / "demo_kernel_trace.csv") as file:
        kernels = [row["Kernel_Name"] for row in csv.DictReader(file)]
    assert kernels.count("saxpy(float, float const*, float*)") == 4
    assert "hipLaunchKernel" in (tmp_path / "demo_hip_api_trace.csv").read_text()


def test_cmake_finds_it_on_this_machine_too(tmp_path):
    assert build_consumer(tmp_path / "build", f"-DCMAKE_PREFIX_PATH={unpack(tmp_path)}") == tmp_path
