"""An installed tree, moved elsewhere: its headers, libraries and packages."""

import re
import sys

import pytest

from consumers import CONSUMER, CONSUMER_OUTPUT, build_consumer
from harness import BUILD, ROCM, run, software_gpu_only

ROCM_HEADERS = ["-isystem", BUILD / "rocm-include"]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", BUILD, "--prefix", folder / "before")
    return (folder / "before").rename(folder / "after")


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
    listing = run("nm", "-D", "--defined-only", prefix / "lib/librocprofiler-sdk.so",
                  prefix / "lib/librocprofiler-sdk-json.so",
                  prefix / "lib/librocprofiler-sdk-codeobj.so").stdout
    assert set(re.findall(r" [A-Z] (\w+)$", listing, re.MULTILINE)) == declared | {
        "HSA_AMD_TOOL_PRIORITY", "OnLoad", "OnUnload", "ompt_start_tool",
        "rocprofiler_set_api_table"}


@pytest.mark.parametrize("name", ["rocprofiler-sdk", "rocprofiler-sdk-roctx",
                                  "rocprofiler-sdk-rocpd"])
def test_the_libraries_need_only_the_c_library(prefix, name):
    dynamic = run("readelf", "-d", prefix / f"lib/lib{name}.so").stdout
    assert f"soname: [lib{name}.so.1]" in dynamic
    needed = re.findall(r"Shared library: \[(lib\w+)", dynamic)
    assert set(needed) <= {"libc", "libdl", "libpthread"}


def test_pkg_config_builds_a_program(prefix, tmp_path):
    flags = run("pkg-config", "--cflags", "--libs", f"--define-variable=rocm={ROCM}",
                "rocprofiler-sdk", "rocprofiler-sdk-roctx",
                env={"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}).stdout.split()
    run("cc", CONSUMER / "consumer.c", *flags, "-o", tmp_path / "main")
    assert run(tmp_path / "main", env={"LD_LIBRARY_PATH": prefix / "lib"}).stdout == CONSUMER_OUTPUT


def test_each_library_opens_by_its_unversioned_name(prefix):
    names = [path.name for path in (prefix / "lib").glob("*.so")]
    script = (f"import ctypes\nfor name in {names}: ctypes.CDLL(name)\n"
              "print(open('/proc/self/maps').read())")
    maps = run(sys.executable, "-c", script, env={"LD_LIBRARY_PATH": prefix / "lib"}).stdout
    assert "librocprofiler-sdk.so" in names
    assert set(re.findall(r"/.*librocprofiler-sdk.*", maps)) == {
        f"{prefix}/lib/{name}.1.0.0" for name in names}


def test_find_package_gives_the_targets_and_variables_that_tools_use(prefix, tmp_path):
    assert build_consumer(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}") == prefix


def configure(prefix, folder, text, *launcher, languages="NONE", **options):
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.21)\nproject(user {languages})\n{text}\n")
    return run(*launcher, "cmake", "-S", folder, "-B", folder / "build", "-GNinja",
               f"-DCMAKE_PREFIX_PATH={prefix}", f"-DROCM_PATH={ROCM}", **options).stderr


@pytest.mark.parametrize("request_, cause", [("COMPONENTS nonsense", "no component nonsense"),
                                             ("2.0", "version: 1.0.0")])
def test_find_package_refuses_what_it_cannot_give(prefix, tmp_path, request_, cause):
    assert cause in configure(prefix, tmp_path,
                              f"find_package(rocprofiler-sdk {request_} REQUIRED)", status=1)


@software_gpu_only
def test_the_package_tells_a_project_which_gpus_there_are(prefix, tmp_path):
    said = configure(prefix, tmp_path, """
        find_package(rocprofiler-sdk REQUIRED)
        rocprofiler_sdk_get_gfx_architectures(gpus)
        rocprofiler_sdk_pc_sampling_disabled(no_traps)
        rocprofiler_sdk_pc_sampling_stochastic_disabled(no_stochastic)
        message("<${gpus} ${no_traps} ${no_stochastic}>")""",
                     prefix / "bin/softgpu-run", "--gpus", 2)
    assert "<gfx90a FALSE TRUE>" in said


def test_a_project_gets_json_libdw_headers_alone_and_another_compiler(prefix, tmp_path):
    for name, text in {
        "dw/include/elfutils/libdw.h": "", "dw/lib/libdw.a": "!<arch>\n",
        "other": '#!/bin/sh\nexec c++ -DSTATUS=7 "$@"\n',
        "main.cpp": "#include <rocprofiler-sdk/version.h>\n#include <elfutils/libdw.h>\n"
                    "int main() { return STATUS; }\n",
        "json.cpp": "#include <rocprofiler-sdk/ext/json.h>\n"
                    "auto used = rocprofiler_ext_json_append_record;\n"
                    "int main() { return !used; }\n",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "other").chmod(0o755)
    configure(f"{prefix};{tmp_path}/dw", tmp_path, """
        add_link_options(LINKER:--no-as-needed)
        find_package(rocprofiler-sdk REQUIRED COMPONENTS headers)
        find_package(rocprofiler-sdk-json REQUIRED)
        find_package(libdw REQUIRED)
        add_executable(main main.cpp)
        target_link_libraries(main rocprofiler-sdk::rocprofiler-sdk libdw::libdw)
        include(rocprofiler-sdk-custom-compilation)
        rocprofiler_sdk_custom_compilation(TARGET main COMPILER ${CMAKE_SOURCE_DIR}/other)
        add_executable(json json.cpp)
        target_link_libraries(json rocprofiler-sdk-json::rocprofiler-sdk-json)""", languages="CXX")
    run("cmake", "--build", tmp_path / "build")
    run(tmp_path / "build/main", status=7)
    run(tmp_path / "build/json")
    assert "librocprofiler" not in run("readelf", "-d", tmp_path / "build/main").stdout
