"""How the SDK comes into a process: by rocprofiler-register, late, beside others, and by exec."""

import os
import signal
import sys

import pytest

from harness import BUILD, IS_ROCM_5, PROGRAMS, ROCM, ROCPROFV3, not_sanitized, run, run_on_gpu
from test_sdk_tools import EXIT, FIRST, HIP_CALLS, SDK, SECOND, SHIM, STEPS, pick, probe, tally

ROCTX = BUILD / "lib/librocprofiler-sdk-roctx.so"
FOREIGN = PROGRAMS / "libforeign_sdk.so"
HSA_WITH_REGISTER = PROGRAMS / "libhsa_with_register.so"
HIP_WITH_REGISTER = PROGRAMS / "libamdhip64_with_register.so"
HIP = next(path for folder in ("lib", "lib/*") for path in ROCM.glob(f"{folder}/libamdhip64.so"))
HSA = HIP.with_name("libhsa-runtime64.so.1")
OLD_QUEUES = "queues were created before the SDK was loaded"
NOT_IMPLEMENTED = "ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED"

PRELUDE = """
import os
from ctypes import *
def address(library, name):
    return cast(library[name], c_void_p).value
def force(sdk, tool):
    assert sdk.rocprofiler_force_configure(tool.rocprofiler_configure) == 0
"""


def python(script):
    return sys.executable, "-S", "-c", PRELUDE + script


def times_configured(lines):
    return sorted(line["tool"] for line in pick(lines, what="configure"))


# rocprofiler-register


def found_by_register(**env):
    """It opens the SDK by its unversioned name."""
    return {"LD_LIBRARY_PATH": f"{BUILD}/lib:{os.environ.get('LD_LIBRARY_PATH', '/none')}", **env}


@pytest.mark.parametrize("env", [
    found_by_register(ROCP_TOOL_LIBRARIES=FIRST),
    {"ROCP_TOOL_LIBRARIES": FIRST, "ROCPROFILER_REGISTER_LIBRARY": SDK},
    {"ROCP_TOOL_LIBRARIES": FIRST, "LD_PRELOAD": SHIM},
    {"LD_PRELOAD": FIRST},
])
def test_tables_that_hip_hands_over_carry_the_programs_calls_and_no_others(tmp_path, env):
    _, lines = probe(tmp_path, ["buffer:HIP_RUNTIME_API", "buffer:HIP_COMPILER_API"],
                     "calls_both_tables", **env)
    assert tally(lines, what="record") == {"__hipRegisterFatBinary": 1, "hipMalloc": 1}


def test_an_hsa_table_that_is_handed_over_is_traced_until_the_true_shutdown(tmp_path):
    result, lines = probe(tmp_path, ["buffer:KERNEL_DISPATCH", "buffer:MEMORY_COPY"], "racing_init",
                          **found_by_register(HSA_TOOLS_LIB=HSA_WITH_REGISTER,
                                              ROCP_TOOL_LIBRARIES=FIRST))
    assert tally(lines, what="record") == {"KERNEL_DISPATCH_COMPLETE": 2 * 2,
                                           "MEMORY_COPY_HOST_TO_DEVICE": 2}
    assert "rocprofiler-sdk" not in result.stderr


def test_a_table_that_comes_by_both_ways_is_wrapped_and_announced_once_a_run(tmp_path):
    _, lines = probe(tmp_path, ["buffer:HSA_CORE_API", "callback:RUNTIME_INITIALIZATION"],
                     "racing_init", HSA_TOOLS_LIB=HSA_WITH_REGISTER, LD_PRELOAD=FIRST)
    assert tally(lines, what="record")["hsa_queue_create"] == 2
    assert tally(lines, what="callback") == {"RUNTIME_INITIALIZATION_HSA": 2}


def test_a_forced_tool_gets_the_tables_that_register_kept_and_those_that_come_later(tmp_path):
    script = f"""
hsa, hip = CDLL('{HSA}'), CDLL('{HIP_WITH_REGISTER}')
assert hsa.hsa_init() == 0 and hsa.hsa_shut_down() == 0
def register(name):
    table = (c_uint64 * 1)(8)
    status = hip.rocprofiler_register_library_api_table(
        name, None, 0, byref(pointer(table)), c_uint64(1), byref(c_uint64()))
    print(status)
    return table
kept = register(b'rccl')
tool = CDLL('{FIRST}')
force(tool, tool)
later = register(b'rocjpeg')
"""
    result, lines = probe(tmp_path, ["callback:RUNTIME_INITIALIZATION"], *python(script),
                          HSA_TOOLS_LIB=HSA_WITH_REGISTER)
    assert result.stdout.split() == ["1", "0"]  # no tools; success
    assert tally(lines, what="callback") == {"RUNTIME_INITIALIZATION_RCCL": 1,
                                             "RUNTIME_INITIALIZATION_ROCJPEG": 1}


# An SDK that is loaded late


@pytest.mark.parametrize("env", [{}, {"HSA_TOOLS_LIB": HSA_WITH_REGISTER}], ids=["found", "kept"])
@pytest.mark.parametrize("how", [[], ["force"]], ids=["opened", "forced"])
def test_a_late_sdk_traces_all_but_the_old_queue_and_says_so(tmp_path, how, env):
    kinds = ["buffer:KERNEL_DISPATCH", "buffer:MEMORY_COPY", "buffer:HSA_CORE_API",
             "callback:MEMORY_ALLOCATION", "callback:CODE_OBJECT"]
    result, lines = probe(tmp_path, kinds, "late_tool", FIRST, *how, **env)
    names = {line["kernel"]: line["name"] for line in pick(lines, what="load") if "name" in line}
    assert [(names[line["kernel"]], line["grid"][0])
            for line in pick(lines, kind="KERNEL_DISPATCH")] == [
                ("count.kd", 64 * workgroups) for workgroups in (3, 4, 5)]
    assert [line["bytes"] for line in pick(lines, kind="MEMORY_COPY")] == [4096]
    assert tally(lines, kind="HSA_CORE_API")["hsa_queue_create"] == 2
    assert tally(lines, kind="MEMORY_ALLOCATION", phase=EXIT)["MEMORY_ALLOCATION_ALLOCATE"] == (
        tally(lines, kind="HSA_CORE_API")["hsa_memory_allocate"] + 5 * 2 + 2)

    # The code object that was found is described as the one that was seen to load.
    found, seen = ([(line["name"], line["vgprs"], line["sgprs"], line["kernarg"])
                    for line in pick(lines, what="load", code_object=number) if "name" in line]
                   for number in (1, 2))
    assert found and sorted(found) == sorted(seen)
    assert len(pick(lines, what="load")) == len(pick(lines, what="unload")) == 2 * (len(seen) + 1)
    assert result.stderr.count(OLD_QUEUES) == 1 and "rocprofv3 exec" in result.stderr


def test_the_sdk_takes_little_of_the_static_thread_storage_that_opened_libraries_share():
    """glibc keeps about 1,700 bytes for all of them, and dlopen fails when those are gone."""
    segments = [line.split() for line in run("readelf", "-lW", SDK).stdout.splitlines()]
    [size] = [int(fields[5], 16) for fields in segments if fields[:1] == ["TLS"]]
    assert size <= 512


def test_a_tool_may_force_itself_as_it_loads_while_another_thread_calls_hsa():
    result = run_on_gpu(*python(f"""
import threading, time
hsa = CDLL('{HSA}')
assert hsa.hsa_init() == 0
# Unlike CDLL, this lets the other thread run meanwhile.
loading = threading.Thread(target=CDLL(None).dlopen,
                           args=(b'{PROGRAMS}/libself_forcing_tool.so', os.RTLD_NOW))
loading.start()
while loading.is_alive():
    assert hsa.hsa_system_get_info(0, byref(c_uint16())) == 0
    time.sleep(0.005)
"""))
    assert (result.stdout, result.stderr) == ("configured\nROCPROFILER_STATUS_SUCCESS\n", "")


def test_python_may_import_a_profiler_after_it_has_used_hip(tmp_path):
    script = f"""
hip, roctx = CDLL('{HIP}'), CDLL('{ROCTX}')
memory, stream, size = c_void_p(), c_void_p(), c_size_t(1 << 16)
assert hip.hipMalloc(byref(memory), size) == 0
assert hip.hipMemset(memory, 1, size) == 0 and hip.hipDeviceSynchronize() == 0
roctx.roctxMarkA(b'before')
tool = CDLL('{FIRST}')
force(tool, tool)
roctx.roctxMarkA(b'after')
assert hip.hipMemset(memory, 2, size) == 0 and hip.hipDeviceSynchronize() == 0
assert hip.hipStreamCreate(byref(stream)) == 0
assert hip.hipMemsetAsync(memory, 3, size, stream) == 0 and hip.hipStreamSynchronize(stream) == 0
result = create_string_buffer(size.value)
assert hip.hipMemcpyDtoH(result, memory, size) == 0 and set(result.raw) == {{3}}

class Incident(Structure):
    _fields_ = [('size', c_uint64), ('kind', c_int), ('name', c_char_p), ('text', c_char_p),
                ('count', c_uint64)]
tool.rocprofiler_ext_iterate_incidents(CFUNCTYPE(c_int, POINTER(Incident), c_void_p)(
    lambda each, _: print(each[0].name.decode(), each[0].count) or 0), None)
"""
    kinds = ["buffer:KERNEL_DISPATCH", "buffer:HIP_RUNTIME_API", "buffer:MARKER_CORE_API",
             "callback:CODE_OBJECT"]
    result, lines = probe(tmp_path, kinds, *python(script))
    names = {line["kernel"]: line["name"] for line in pick(lines, what="load") if "name" in line}
    [kernel] = pick(lines, kind="KERNEL_DISPATCH")
    assert "fillBuffer" in names[kernel["kernel"]]
    assert tally(lines, kind="MARKER_CORE_API") == {"roctxMarkA": 1}
    calls = ["hipMemset", "hipDeviceSynchronize", "hipStreamCreate", "hipMemsetAsync",
             "hipStreamSynchronize", "hipMemcpyDtoH"]
    assert tally(lines, kind="HIP_RUNTIME_API") == dict.fromkeys([] if IS_ROCM_5 else calls, 1)
    incidents = dict(line.split() for line in result.stdout.splitlines())
    assert (incidents["HSA_REACHED_LATE"], incidents["QUEUE_PREDATES_SDK"]) == ("1", "1")
    assert ("HIP_UNREACHABLE" in incidents) == IS_ROCM_5


# Several SDKs


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Copies of our libraries and of a tool, which know the SDK by another soname."""
    folder = tmp_path_factory.mktemp("wheel")
    renamed = {b"librocprofiler-sdk.so.1": b"librocprofiler-sdk-2.so",
               b"-roctx.so.1": b"-roctx-2.so", b"-hip-shim.so.1": b"-hip-shim-2.so"}
    for source, name in [(SDK, "librocprofiler-sdk-2.so"), (ROCTX, "roctx.so"), (SHIM, "shim.so"),
                         (SECOND, "tool.so")]:
        content = source.read_bytes()
        for old, new in renamed.items():
            content = content.replace(old + b"\0", new + b"\0")
        (folder / name).write_bytes(content)
    (folder / "same-soname.so").write_bytes(SDK.read_bytes())
    return folder


@pytest.mark.parametrize("order", [1, -1], ids=["ours first", "the wheel's first"])
def test_two_linked_copies_serve_each_tool_once(tmp_path, wheel, order):
    stacks = [f"{FIRST}:{SHIM}", f"{wheel}/tool.so:{wheel}/shim.so"][::order]
    result, lines = probe(tmp_path, ["buffer:HIP_RUNTIME_API", "buffer:KERNEL_DISPATCH"],
                          LD_PRELOAD=":".join(stacks), LD_LIBRARY_PATH=wheel)
    assert times_configured(lines) == ["first", "second"]
    for tool in ("first", "second"):
        assert tally(lines, tool=tool, what="record") == {
            **HIP_CALLS, "KERNEL_DISPATCH_COMPLETE": 4 * STEPS}
    assert result.stderr == ""


def test_a_tool_whose_run_path_has_the_same_soname_uses_the_loaded_copy(tmp_path, wheel):
    script = f"""
sdk, tool = CDLL('{wheel}/same-soname.so'), CDLL('{FIRST}')
force(tool, tool)
assert '{SDK}' not in open('/proc/self/maps').read()
CDLL('{ROCTX}').roctxMarkA(b'mark')
"""
    _, lines = probe(tmp_path, ["buffer:MARKER_CORE_API"], *python(script))
    assert tally(lines, what="record") == {"roctxMarkA": 1}


@pytest.mark.parametrize("scope", ["RTLD_LOCAL", "RTLD_GLOBAL"])
@pytest.mark.parametrize("copy", ["same-soname.so", "librocprofiler-sdk-2.so"])
def test_every_function_of_an_opened_copy_is_that_of_the_first(wheel, copy, scope):
    listed = run("nm", "-D", "--defined-only", SDK).stdout.splitlines()
    names = [line.split()[2] for line in listed if line.split()[1] == "T"]
    assert "rocprofiler_create_context" in names
    run(*python(f"""
first, second = CDLL('{SDK}', {scope}), CDLL('{wheel / copy}', {scope})
assert first._handle != second._handle
assert all(address(first, name) == address(second, name) for name in {names})
"""))


@pytest.mark.parametrize("mode", ["os.RTLD_LOCAL", "os.RTLD_GLOBAL", pytest.param(
    "os.RTLD_DEEPBIND", marks=not_sanitized("that would mix two allocators"))])
@pytest.mark.parametrize("order", [1, -1], ids=["ours first", "the wheel's first"])
def test_tools_that_are_opened_with_their_own_copies_see_the_same(tmp_path, wheel, order, mode):
    script = f"""
tools = [CDLL(path, {mode}) for path in {[str(FIRST), f"{wheel}/tool.so"][::order]}]
for tool in tools:
    force(tool, tool)
hsa = CDLL('{HSA}')
assert hsa.hsa_init() == 0 and hsa.hsa_shut_down() == 0
ours, theirs = CDLL('{ROCTX}'), CDLL('{wheel}/roctx.so')
assert [ours.roctxRangePushA(b'outer'), theirs.roctxRangePushA(b'inner')] == [0, 1]
assert [ours.roctxRangePop(), theirs.roctxRangePop()] == [1, 0]
"""
    result, lines = probe(tmp_path, ["buffer:HSA_CORE_API", "buffer:MARKER_CORE_API"],
                          *python(script), LD_LIBRARY_PATH=wheel)
    assert times_configured(lines) == ["first", "second"]
    for tool in ("first", "second"):
        assert tally(lines, tool=tool, what="record") == {
            "hsa_shut_down": 1, "roctxRangePushA": 2, "roctxRangePop": 2}
    assert result.stderr == ""


def test_calls_through_either_of_two_shims_are_recorded_once(tmp_path, wheel):
    script = f"""
hip = CDLL('{HIP}')
for shim in CDLL('{SHIM}'), CDLL('{wheel}/shim.so'):
    assert shim.hipRuntimeGetVersion(byref(c_int())) == 0
"""
    _, lines = probe(tmp_path, ["buffer:HIP_RUNTIME_API"], *python(script),
                     LD_LIBRARY_PATH=wheel, ROCP_TOOL_LIBRARIES=FIRST)
    assert tally(lines, what="record") == {"hipRuntimeGetVersion": 2}


def test_ours_stands_aside_for_a_foreign_sdk_that_came_first():
    result = run_on_gpu(*python(f"""
foreign, tool = CDLL('{FOREIGN}'), CDLL('{FIRST}')
force(tool, tool)
hsa = CDLL('{HSA}')
assert hsa.hsa_init() == 0 and hsa.hsa_shut_down() == 0
os.write(2, b'status %d' % tool.rocprofiler_create_context(byref(c_uint64())))
"""), env={"PROBE_OUTPUT": "/dev/stdout"})
    assert result.stdout == "foreign: forced\n"
    assert result.stderr.count("stands aside") == 1 and "rocprofv3 exec" in result.stderr
    status = result.stderr.split()[-1]
    run(*python(f"""
name = CDLL('{SDK}').rocprofiler_get_status_name
name.restype = c_char_p
assert name({status}) == b'{NOT_IMPLEMENTED}'
"""))


def test_register_gives_its_tables_to_ours_if_that_came_first_even_in_a_local_scope(tmp_path):
    script = f"""
tool, foreign = CDLL('{FIRST}'), CDLL('{FOREIGN}', RTLD_GLOBAL)
force(tool, tool)
hsa = CDLL('{HSA}')
assert hsa.hsa_init() == 0 and hsa.hsa_shut_down() == 0
force(foreign, tool)
"""
    result, lines = probe(tmp_path, ["buffer:HSA_CORE_API"], *python(script),
                          HSA_TOOLS_LIB=HSA_WITH_REGISTER)
    assert tally(lines, what="record") == {"hsa_shut_down": 1}
    assert result.stdout == "foreign: forced\n"
    assert "started through their own handles" in result.stderr


def test_a_table_that_a_foreign_sdk_has_wrapped_is_not_wrapped_again(tmp_path):
    script = f"""
tool, foreign, hsa = CDLL('{FIRST}'), CDLL('{FOREIGN}'), CDLL('{HSA}')
size = lambda words: 16 + 8 * words << 32 | 1
core = (c_uint64 * 127)(size(125), 0)
root = (c_uint64 * 6)(size(4), 0, addressof(core), 0, 0, addressof(core))
for sdk in foreign, tool:
    before = list(core)
    sdk.rocprofiler_set_api_table(b'hsa', c_uint64(), c_uint64(), byref(pointer(root)), c_uint64(1))
assert list(core) == before
force(tool, tool)
"""
    result, _ = probe(tmp_path, [], *python(script))
    assert "left to another ROCprofiler-SDK" in result.stderr


# rocprofv3 exec


def test_exec_runs_a_tool_on_our_library_though_another_is_preloaded(tmp_path):
    other = tmp_path / "librocprofiler-sdk.so.1"
    other.write_bytes(FOREIGN.read_bytes())
    output = tmp_path / "probe.jsonl"
    result = run(ROCPROFV3, "exec", "--softgpu", "--", PROGRAMS / "demo", cwd=tmp_path, env={
        "LD_PRELOAD": other, "ROCP_TOOL_LIBRARIES": FIRST, "PROBE_OUTPUT": output,
        "PROBE_KINDS": "buffer:HIP_RUNTIME_API buffer:KERNEL_DISPATCH"})
    assert (result.stdout, result.stderr) == ("demo: all results are correct\n", "")
    assert output.read_text().count('"record"') == sum(HIP_CALLS.values()) + 4 * STEPS
    assert sorted(tmp_path.iterdir()) == [other, output]


@pytest.mark.parametrize("launcher", [["exec"], ["--kernel-trace"]])
def test_under_the_launcher_a_foreign_sdk_that_is_opened_by_path_is_ours(tmp_path, launcher):
    names = ["librocprofiler-sdk.so", "librocprofiler-sdk.so.1.0.0",
             "librocprofiler-sdk-0a1b2c3d.so.1", "librocprofiler-sdk.so.2",
             "librocprofiler-sdk-rocpd.so"]
    for name in names:
        (tmp_path / name).write_bytes(FOREIGN.read_bytes())
    result = run(ROCPROFV3, *launcher, "--", *python(f"""
for name in {names}:
    print(CDLL('{tmp_path}/' + name)._handle == CDLL('{SDK}')._handle)
try:
    CDLL('{tmp_path}/absent/librocprofiler-sdk.so')
except OSError:
    print('absent')
"""), cwd=tmp_path)
    assert result.stdout.split() == ["True"] * 3 + ["False"] * 2 + ["absent"]


@not_sanitized("dlopen ignores its caller's run path")
def test_under_the_launcher_dlopen_still_uses_its_callers_run_path():
    run(ROCPROFV3, "exec", "--", PROGRAMS / "opens_by_run_path")


@pytest.mark.parametrize("options", [[], ["--softgpu"]])
def test_exec_ends_as_the_program_does(options):
    run(ROCPROFV3, "exec", *options, "--", "sh", "-c", "exit 7", status=7)
    run(ROCPROFV3, "exec", *options, "--", "sh", "-c", "kill -TERM $$", status=-signal.SIGTERM)
    assert "absent" in run(ROCPROFV3, "exec", *options, "--", "/absent", status=127).stderr


def test_exec_refuses_what_it_cannot_do():
    assert "--stats is not for exec" in run(ROCPROFV3, "exec", "--stats", "--", "true",
                                            status=2).stderr
    assert "put -- before" in run(ROCPROFV3, "exec", "true", status=2).stderr
    assert "no program to run" in run(ROCPROFV3, "exec", status=1).stderr
