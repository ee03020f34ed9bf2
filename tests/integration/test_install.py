"""An installed tree, moved elsewhere: its headers, libraries, packages and samples."""

import re

import pytest

from harness import BUILD, PROGRAMS, ROCM, run

ROCM_HEADERS = ["-isystem", BUILD / "rocm-include"]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", BUILD, "--prefix", folder / "before")
    return (folder / "before").rename(folder / "after")


@pytest.fixture(scope="module")
def samples(prefix):
    built = prefix.parent / "build"
    run("cmake", "-S", prefix / "share/rocprofiler-sdk/samples", "-B", built, "-GNinja",
        f"-DCMAKE_PREFIX_PATH={prefix}", f"-DROCM_PATH={ROCM}")
    run("cmake", "--build", built)
    return built / "samples"


@pytest.mark.parametrize("compiler, language, standard",
                         [("cc", "c", "c11"), ("c++", "c++", "c++17")])
def test_each_header_compiles_alone(prefix, compiler, language, standard):
    headers = sorted((prefix / "include/rocprofiler").rglob("*.h"))
    assert len(headers) > 30
    sources = []
    for header in headers:
        sources.append(prefix.parent / f"{len(sources)}.{standard}")
        sources[-1].write_text(f'#include "{header}"\nextern int not_empty;\n')
    run(compiler, f"-std={standard}", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", *ROCM_HEADERS,
        "-x", language, *sources, timeout=600)


def test_every_declared_function_is_exported_and_nothing_of_hips(prefix):
    declared = {name for header in (prefix / "include/rocprofiler").rglob("*.h") for name in
                re.findall(r"ROCPROFILER_API [\w\s*]+?\b(rocprofiler_\w+)\(", header.read_text())}
    listing = run("nm", "-D", "--defined-only", prefix / "lib/librocprofiler-sdk.so").stdout
    assert {line.split()[-1] for line in listing.splitlines()} == declared | {
        "HSA_AMD_TOOL_PRIORITY", "OnLoad", "OnUnload", "rocprofiler_set_api_table"}


@pytest.mark.parametrize("name", ["rocprofiler-sdk", "rocprofiler-sdk-roctx"])
def test_the_libraries_need_only_the_c_library(prefix, name):
    dynamic = run("readelf", "-d", prefix / f"lib/lib{name}.so").stdout
    assert f"soname: [lib{name}.so.1]" in dynamic
    needed = re.findall(r"Shared library: \[(lib\w+)", dynamic)
    assert set(needed) <= {"libc", "libdl", "libpthread"}


def test_pkg_config_builds_a_program_with_markers(prefix, tmp_path):
    (tmp_path / "main.c").write_text("#include <rocprofiler-sdk-roctx/roctx.h>\n"
                                     'int main(void) { roctxRangePush("a"); '
                                     'return roctxRangePush("b"); }\n')
    flags = run("pkg-config", "--cflags", "--libs", "rocprofiler-sdk-roctx",
                env={"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}).stdout.split()
    run("cc", tmp_path / "main.c", *flags, "-o", tmp_path / "main")
    run(tmp_path / "main", env={"LD_LIBRARY_PATH": prefix / "lib"}, status=1)


def test_the_agents_sample_lists_each_gpu_with_its_memory_caches_and_links(prefix, samples):
    listing = run(prefix / "bin/softgpu-run", "--gpus", 3, samples / "list_agents",
                  env={"HIP_VISIBLE_DEVICES": "0,2"}).stdout
    cpu, *gpus = listing.split("\nnode ")
    assert cpu.startswith("node 0: CPU 0")
    assert len(gpus) == 3
    for index, gpu in enumerate(gpus):
        assert gpu.startswith(f"{index + 1}: GPU {index}, gfx90a")
        assert f"{416 // 4} compute units" in gpu and "memory: 65536 MiB" in gpu
        assert "level 2 caches: 1, 8192 KiB" in gpu and "link to node 0" in gpu
        assert ("hidden from HIP" in gpu) == (index == 1)


def run_sample(prefix, tool):
    preload = f"{tool}:{prefix}/lib/librocprofiler-sdk-hip-shim.so"
    return run(prefix / "bin/softgpu-run", PROGRAMS / "demo", env={"LD_PRELOAD": preload}).stderr


def test_the_callback_sample_prints_each_call_with_its_arguments(prefix, samples):
    printed = run_sample(prefix, samples / "libcallback_tracing.so")
    assert printed.count("numBlocks={x=8, y=8, z=1}, dimBlocks={x=16, y=16, z=1}") == 2 * 4
    assert printed.count("roctxRangePushA(message=step)") == 4


def test_the_buffered_sample_prints_each_kernel_and_copy(prefix, samples):
    printed = run_sample(prefix, samples / "libbuffered_tracing.so")
    assert printed.count("kernel _Z5saxpyfPKfPf.kd") == 4
    assert printed.endswith("16 kernels, 7 copies\n")
