"""Orders of loading and starting, clocks, and the habits of existing tools."""

import json
import os
import re
import sys
import time

import pytest

from harness import BUILD, IS_ROCM_5, PROGRAMS, ROCPROFV3, run, run_on_gpu
from readers import query_perfetto
from test_sdk_starting import HIP, HSA, python
from test_sdk_tools import FIRST, SDK, pick, probe

PLUGIN = PROGRAMS / "libtool_plugin.so"
NEVER = "never registered with the SDK"


@pytest.mark.skipif(os.path.exists("/dev/kfd"), reason="this host has the driver")
def test_without_a_driver_a_constructor_may_use_the_sdk_and_finds_no_gpu():
    result = run(*python(f"CDLL('{PLUGIN}')"), env={"PLUGIN_FORCES_ITSELF": 1})
    assert (result.stdout, result.stderr) == ("plugin: 0 GPUs\nplugin: 0 events\n", "")


def test_with_a_driver_a_constructor_finds_the_gpus_and_loads_no_runtime():
    result = run_on_gpu(*python(f"""
CDLL('{PLUGIN}')
maps = open('/proc/self/maps').read()
assert not [name for name in ('libhsa-runtime', 'libamdhip', 'libamd_comgr') if name in maps]
"""), gpus=2, env={"PLUGIN_FORCES_ITSELF": 1})
    assert (result.stdout, result.stderr) == ("plugin: 2 GPUs\nplugin: 0 events\n", "")


@pytest.mark.parametrize("scenario", ["the_first_hsa_init_starts_the_tool",
                                      "forcing_null_starts_the_tool",
                                      "the_tool_is_forced_as_well_as_exported"])
def test_a_tool_in_the_program_may_start_and_stop_hsa_first(scenario):
    """It refuses any priority but 0."""
    result = run_on_gpu("tool_with_gpu", scenario, env={"EXPORTED_TOOL": 1}, status=3)
    assert (result.stdout, result.stderr) == ("3 kernels\n", "")


def test_a_forced_tool_may_start_and_stop_hsa_after_the_program_has():
    result = run_on_gpu("tool_with_gpu", "the_tool_is_forced_when_the_runtime_has_come_and_gone",
                        status=3)
    assert (result.stdout, result.stderr) == ("3 kernels\n", "")


@pytest.mark.parametrize("scenario", ["the_first_hsa_init_starts_the_tool",
                                      "forcing_null_starts_the_tool"])
def test_a_tool_in_a_library_may_start_and_stop_hsa_first(scenario):
    result = run_on_gpu("tool_with_gpu", scenario, status=3, env={
        "EXPORTED_TOOL": 1, "ROCP_TOOL_LIBRARIES": PROGRAMS / "libtool_in_library.so"})
    assert (result.stdout, result.stderr) == ("3 kernels\n", "")


def test_a_tool_that_wants_kernels_is_told_if_hsa_never_starts():
    result = run_on_gpu("tool_with_gpu", "the_runtime_is_never_started", status=3)
    assert result.stdout == "0 kernels\n" and result.stderr.count(NEVER) == 1


def test_a_runtime_that_is_not_told_of_the_sdk_is_traced_or_reported():
    result = run_on_gpu("tool_with_gpu", "the_runtime_is_not_told_of_the_sdk", status=3)
    assert result.stdout == f"{0 if IS_ROCM_5 else 3} kernels\n"
    assert result.stderr.count("without ever registering") == IS_ROCM_5


def test_rocprofv3_says_so_once_if_hsa_never_registers(tmp_path):
    result = run(ROCPROFV3, "--kernel-trace", "--marker-trace", "--",
                 *python(f"CDLL('{BUILD}/lib/librocprofiler-sdk-roctx.so').roctxMarkA(b'mark')"),
                 cwd=tmp_path)
    assert result.stderr.count(NEVER) == 1


@pytest.fixture(scope="module")
def own_runtime(tmp_path_factory):
    """As a wheel has it: under another name. Its own libraries are found as before."""
    copy = tmp_path_factory.mktemp("wheel") / "libhsa-runtime64-own.1"
    copy.write_bytes(HSA.read_bytes().replace(HSA.name.encode(), copy.name[:-1].encode()))
    return copy


def use_runtimes(tmp_path, *paths):
    script = f"""
tool = CDLL('{FIRST}')
force(tool, tool)
runtimes = [CDLL(path) for path in {[str(path) for path in paths]}]
assert runtimes[0].hsa_init() == 0 and runtimes[0].hsa_shut_down() == 0
print(open('/proc/self/maps').read())
"""
    result, lines = probe(tmp_path, ["buffer:HSA_CORE_API", "buffer:KERNEL_DISPATCH"],
                          *python(script), LD_LIBRARY_PATH=HIP.parent)
    assert len(pick(lines, operation="hsa_shut_down")) == 1
    loaded = re.findall(r"/.*lib(?:hsa-runtime|amdhip|amd_comgr).*", result.stdout)
    return set(loaded), result.stderr


def test_the_programs_own_runtime_is_traced_and_no_other_is_loaded(tmp_path, own_runtime):
    assert use_runtimes(tmp_path, own_runtime) == ({str(own_runtime)}, "")


def test_two_runtimes_are_both_named(tmp_path, own_runtime):
    _, messages = use_runtimes(tmp_path, own_runtime, HSA)
    assert messages.count(f"both {own_runtime} and {HSA} are in the process") == 1


def test_the_sdk_opens_by_its_unversioned_name_and_every_function_resolves():
    names = {name for header in (BUILD / "include/rocprofiler").glob("*.h") for name in
             re.findall(r"ROCPROFILER_API [\w\s*]+?\b(rocprofiler_\w+)\(", header.read_text())}
    assert len(names) > 40
    run(sys.executable, "-S", "-c",
        f"import ctypes; sdk = ctypes.CDLL('{SDK.name}'); [sdk[name] for name in {names}]",
        env={"LD_LIBRARY_PATH": SDK.parent})


@pytest.mark.parametrize("compiler, language", [("cc", "c"), ("c++", "c++")])
def test_the_old_profile_config_names_compile_and_link(tmp_path, compiler, language):
    run(compiler, "-x", language, "-", "-I", BUILD / "include", "-isystem", BUILD / "rocm-include",
        "-o", tmp_path / "old", f"-L{SDK.parent}", f"-Wl,-rpath,{SDK.parent}", "-lrocprofiler-sdk",
        input="""
#include <rocprofiler-sdk/rocprofiler.h>
int main(void)
{
    rocprofiler_agent_id_t nowhere = {0};
    rocprofiler_counter_id_t counter = {0};
    rocprofiler_profile_config_id_t config = {0};
    return !rocprofiler_create_profile_config(nowhere, &counter, 1, &config) ||
           !rocprofiler_destroy_profile_config(config);
}""")
    run(tmp_path / "old")


SUSPENDED = 1000
AFTER_SUSPEND = ["unshare", "--user", "--map-root-user", "--time", f"--boottime={SUSPENDED}"]


def test_after_a_suspend_records_have_boot_times_and_the_output_has_the_other_clocks(tmp_path):
    if run(*AFTER_SUSPEND, "true", status=None).returncode:
        pytest.skip("it needs a time namespace")

    def boot():
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) + SUSPENDED * 10**9

    lead, before = boot() - time.monotonic_ns(), boot()
    run(*AFTER_SUSPEND, ROCPROFV3, "--softgpu", "--hsa-core-trace", "--kernel-trace",
        "--memory-copy-trace", "--memory-allocation-trace", "-f", "json", "pftrace", "-o", "out",
        "--", PROGRAMS / "racing_init", cwd=tmp_path)
    after = boot()
    [process] = json.loads((tmp_path / "out_results.json").read_text())["rocprofiler-sdk-tool"]
    for kind in "hsa_api", "kernel_dispatch", "memory_copy", "memory_allocation":
        records = process["buffer_records"][kind]
        assert records and all(
            before < record["start_timestamp"] <= record["end_timestamp"] < after
            for record in records), kind
    [snapshot] = query_perfetto(tmp_path / "out_results.pftrace",
                                "select clock_name, clock_value from clock_snapshot")
    clocks = dict(snapshot)
    assert before < clocks["BOOTTIME"] < after
    assert clocks["BOOTTIME"] - clocks["MONOTONIC"] == pytest.approx(lead, abs=10**9)
    assert clocks["REALTIME"] / 10**9 == pytest.approx(time.time(), abs=600)
