"""Tools on the demo program. The expected numbers are counted from its source."""

import json
import re
import sys
from collections import Counter

import pytest

from harness import BUILD, IS_ROCM_5, PROGRAMS, ROCM, not_sanitized, run, run_on_gpu

SDK = BUILD / "lib/librocprofiler-sdk.so"
SHIM = BUILD / "lib/librocprofiler-sdk-hip-shim.so"
FIRST, SECOND = PROGRAMS / "libprobe_first.so", PROGRAMS / "libprobe_second.so"
WAY_INTO_HIP = SHIM if IS_ROCM_5 else SDK

STEPS, ARRAYS = 4, 7
HIP_CALLS = {
    "hipStreamCreate": 2, "hipHostMalloc": ARRAYS, "hipMalloc": ARRAYS, "hipMemcpyAsync": 5 + 2,
    "hipLaunchKernel": 4 * STEPS, "hipGetLastError": STEPS, "hipDeviceSynchronize": STEPS,
    "hipStreamSynchronize": 2, "hipStreamDestroy": 2, "hipFree": ARRAYS, "hipHostFree": ARRAYS,
}
COMPILER_CALLS = {
    "__hipRegisterFatBinary": 1, "__hipRegisterFunction": 4, "__hipUnregisterFatBinary": 1,
    "__hipPushCallConfiguration": 4 * STEPS, "__hipPopCallConfiguration": 4 * STEPS,
}
MATRIX, VECTOR, BINS = 128 * 128 * 4, (1 << 18) * 4, 64 * 4
KERNELS = {  # grid, workgroup, bytes of LDS
    "_Z15matrix_multiplyPKfS0_Pf.kd": ([128, 128, 1], [16, 16, 1], 2 * 16 * 16 * 4),
    "_Z9transposePKfPf.kd": ([128, 128, 1], [16, 16, 1], 0),
    "_Z5saxpyfPKfPf.kd": ([1 << 18, 1, 1], [256, 1, 1], 0),
    "_Z9histogramPKfPj.kd": ([1 << 18, 1, 1], [256, 1, 1], BINS),
}
CALL_KINDS = ["HIP_RUNTIME_API", "HIP_COMPILER_API", "HSA_CORE_API", "HSA_AMD_EXT_API",
              "MARKER_CORE_API", "MARKER_CORE_RANGE_API"]
ALL_KINDS = CALL_KINDS + ["KERNEL_DISPATCH", "MEMORY_COPY"]
ENTER, EXIT = 1, 2


def probe(folder, kinds, program="demo", *arguments, status=0, **env):
    output = folder / "probe.jsonl"
    result = run_on_gpu(program, *arguments, status=status,
                        env={"PROBE_OUTPUT": output, "PROBE_KINDS": " ".join(kinds), **env})
    lines = [json.loads(line) for line in output.read_text().splitlines()]
    assert not pick(lines, what="error")
    return result, lines


def pick(lines, **wanted):
    return [line for line in lines if wanted.items() <= line.items()]


def tally(lines, **wanted):
    return Counter(line["operation"] for line in pick(lines, **wanted))


@pytest.fixture(scope="module")
def both_tools(tmp_path_factory):
    kinds = [f"{form}:{kind}" for form in ("buffer", "callback") for kind in ALL_KINDS]
    kinds += ["callback:CODE_OBJECT", "buffer:CORRELATION_ID_RETIREMENT"]
    result, lines = probe(tmp_path_factory.mktemp("probe"), kinds, LD_PRELOAD=WAY_INTO_HIP,
                          ROCP_TOOL_LIBRARIES=f"{FIRST}:{SECOND}")
    assert (result.stdout, result.stderr) == ("demo: all results are correct\n", "")
    return lines


@pytest.fixture(scope="module")
def lines(both_tools):
    return pick(both_tools, tool="first")


def test_every_hip_call_and_marker_has_one_record(lines):
    assert tally(lines, what="record", kind="HIP_RUNTIME_API") == HIP_CALLS
    assert tally(lines, what="record", kind="HIP_COMPILER_API") == COMPILER_CALLS
    ranges = 3 + STEPS
    assert tally(lines, what="record", kind="MARKER_CORE_API") == {
        "roctxRangePushA": ranges, "roctxRangePop": ranges, "roctxMarkA": 1}
    assert tally(lines, what="record", kind="MARKER_CORE_RANGE_API") == {
        "roctxThreadRangeA": ranges, "roctxMarkA": 1}


def test_each_recorded_call_has_an_enter_and_then_an_exit(lines):
    steps = {}
    for line in pick(lines, what="callback"):
        steps.setdefault((line["kind"], line["id"]), []).append((line["phase"], line["step"]))
    for kind in CALL_KINDS:
        records = pick(lines, what="record", kind=kind)
        assert records
        assert all(steps[kind, record["id"]] == [(ENTER, 0), (EXIT, 1)] for record in records)


def test_correlation_ids_are_dense_from_one(lines):
    ids = [line["id"] for line in pick(lines, what="callback", phase=ENTER)
           if line["kind"] in CALL_KINDS]
    assert sorted(ids) == list(range(1, len(ids) + 1))


def test_hsa_calls_lie_inside_the_hip_calls_that_make_them(lines):
    hip = {line["id"]: line for line in pick(lines, what="record", kind="HIP_RUNTIME_API")}
    created = pick(lines, what="record", operation="hsa_queue_create")
    assert len(pick(lines, what="record", operation="hsa_executable_freeze")) == len(
        [line for line in pick(lines, what="load") if "uri" in line])
    assert len(created) >= 2
    for call in created:
        outer = hip[call["ancestor"]]
        assert outer["start"] <= call["start"] <= call["end"] <= outer["end"]


def test_each_dispatch_has_its_kernel_its_shape_and_its_launch(lines):
    names = {line["kernel"]: line["name"] for line in pick(lines, what="load") if "name" in line}
    launches = {line["id"]: line
                for line in pick(lines, what="record", operation="hipLaunchKernel")}
    dispatches = sorted(pick(lines, what="record", kind="KERNEL_DISPATCH"), key=lambda d: d["id"])
    assert [dispatch["id"] for dispatch in dispatches] == sorted(launches)
    assert [dispatch["dispatch"] for dispatch in dispatches] == list(range(1, 4 * STEPS + 1))
    assert [names[dispatch["kernel"]] for dispatch in dispatches] == list(KERNELS) * STEPS
    for dispatch in dispatches:
        shape = dispatch["grid"], dispatch["workgroup"], dispatch["lds"]
        assert shape == KERNELS[names[dispatch["kernel"]]]
        assert launches[dispatch["id"]]["start"] < dispatch["start"] < dispatch["end"]
    assert dispatches[0]["queue"] == dispatches[1]["queue"] != dispatches[2]["queue"]


def test_copies_have_their_directions_sizes_and_calls(lines):
    calls = sorted(line["id"] for line in pick(lines, what="record", operation="hipMemcpyAsync"))
    copies = sorted(pick(lines, what="record", kind="MEMORY_COPY"), key=lambda copy: copy["id"])
    gpu = pick(lines, what="record", kind="KERNEL_DISPATCH")[0]["agent"]
    assert [copy["id"] for copy in copies] == calls
    uploads = [MATRIX, MATRIX, VECTOR, VECTOR, BINS]
    assert [(copy["operation"], copy["bytes"], copy["to"] == gpu) for copy in copies] == [
        *(("MEMORY_COPY_HOST_TO_DEVICE", size, True) for size in uploads),
        *(("MEMORY_COPY_DEVICE_TO_HOST", size, False) for size in [MATRIX, BINS])]


@pytest.mark.parametrize("kind, phases", [("KERNEL_DISPATCH", [ENTER, EXIT, 0]),
                                          ("MEMORY_COPY", [ENTER, EXIT])])
def test_callbacks_of_device_work_end_with_the_records_times(lines, kind, phases):
    for record in pick(lines, what="record", kind=kind):
        calls = pick(lines, what="callback", kind=kind, id=record["id"])
        assert [(call["step"], call["phase"]) for call in calls] == list(enumerate(phases))
        times = [(call["start"], call["end"]) for call in calls]
        assert times == [(0, 0)] * (len(phases) - 1) + [(record["start"], record["end"])]


def test_an_id_retires_once_and_after_all_its_records(lines):
    retired = set()
    for line in lines:
        if line["what"] in ("record", "retired"):
            assert line["id"] not in retired
        if line["what"] == "retired":
            retired.add(line["id"])
    assert {line["id"] for line in pick(lines, what="record", kind="KERNEL_DISPATCH")} <= retired


def test_all_that_is_loaded_is_unloaded_once_before_the_finaliser(lines):
    def subjects(what):
        return sorted((line["code_object"], line.get("kernel", 0))
                      for line in pick(lines, what=what))
    assert subjects("load") == subjects("unload") == sorted(set(subjects("load")))
    assert [line["what"] for line in lines[-2:]] == ["finalize", "destroyed"]


def test_a_code_object_is_unloaded_before_its_kernels(lines):
    """Tools flush at the first, while they still have the names that they drop at the second."""
    gone = set()
    for line in pick(lines, what="unload"):
        assert (line["code_object"] in gone) == ("kernel" in line)
        gone.add(line["code_object"])
    assert gone


def test_kernel_symbols_agree_with_the_compilers_own_notes(lines, tmp_path):
    kernels = [line for line in pick(lines, what="load") if line.get("name") in KERNELS]
    loaded = pick(lines, what="load", code_object=kernels[0]["code_object"])[0]
    uri = re.fullmatch(r"file://(.*)#offset=(\w+)&size=(\w+)", loaded["uri"])
    path, offset, size = uri.groups()
    with open(path, "rb") as program:
        program.seek(int(offset, 0))
        (tmp_path / "code").write_bytes(program.read(int(size, 0)))
    notes = run("llvm-readelf-15", "--notes", "--dyn-syms", tmp_path / "code").stdout

    assert len(kernels) == len(KERNELS)
    for kernel in kernels:
        text = next(part for part in notes.split("- .agpr_count:") if kernel["name"] + "\n" in part
                    and ".vgpr_count" in part)
        noted = {key: int(value) for key, value in re.findall(r"^    \.(\w+): +(\d+)$", text, re.M)}
        function = kernel["name"].removesuffix(".kd")
        entry = re.search(rf": (\w+) +\d+ FUNC .* {function}$", notes, re.M)
        assert kernel["address"] - loaded["base"] == int(entry[1], 16)
        assert kernel["lds"] == noted["group_segment_fixed_size"]
        assert kernel["kernarg"] >= noted["kernarg_segment_size"]
        assert kernel["vgprs"] + kernel["agprs"] == -(-noted["vgpr_count"] // 8) * 8
        assert kernel["sgprs"] == -(-noted["sgpr_count"] // 16) * 16


def test_two_tools_are_configured_in_order_and_see_the_same(both_tools):
    life = [(line["tool"], line["what"], line.get("priority")) for line in both_tools
            if line["what"] in ("configure", "initialize", "finalize")]
    assert life == [("first", "configure", 0), ("second", "configure", 1),
                    ("first", "initialize", None), ("second", "initialize", None),
                    ("first", "finalize", None), ("second", "finalize", None)]

    def records(tool):
        return sorted((line["id"], line["start"], line["end"])
                      for kind in ("HIP_RUNTIME_API", "KERNEL_DISPATCH", "MEMORY_COPY")
                      for line in pick(both_tools, tool=tool, what="record", kind=kind))
    assert records("first") == records("second")


def test_each_runtime_is_announced_once_and_each_hip_malloc_has_its_allocation(tmp_path):
    kinds = ["callback:RUNTIME_INITIALIZATION", "callback:MEMORY_ALLOCATION",
             "buffer:HIP_RUNTIME_API"]
    _, lines = probe(tmp_path, kinds, LD_PRELOAD=WAY_INTO_HIP, ROCP_TOOL_LIBRARIES=FIRST)
    assert tally(lines, kind="RUNTIME_INITIALIZATION") == {
        f"RUNTIME_INITIALIZATION_{name}": 1 for name in ("HSA", "HIP", "MARKER")}
    allocations = Counter(line["id"] for line in
                          pick(lines, operation="MEMORY_ALLOCATION_ALLOCATE", phase=EXIT))
    assert [allocations[call["id"]] for call in pick(lines, operation="hipMalloc")] == [1] * ARRAYS


def test_the_shim_beside_a_dispatch_table_doubles_nothing(tmp_path):
    _, lines = probe(tmp_path, ["buffer:HIP_RUNTIME_API", "buffer:HIP_COMPILER_API"],
                     LD_PRELOAD=f"{FIRST}:{SHIM}", HSA_TOOLS_LIB=SDK)
    assert tally(lines, what="record") == {**HIP_CALLS, **COMPILER_CALLS}


@pytest.mark.skipif(IS_ROCM_5, reason="HIP 5 has no dispatch table")
def test_a_hip_that_is_opened_late_is_traced_from_its_second_call_with_a_warning(tmp_path):
    script = (f"import ctypes; hip = ctypes.CDLL('{ROCM}/lib/libamdhip64.so'); "
              "hip.hipInit(0); hip.hipDeviceSynchronize()")
    result, lines = probe(tmp_path, ["buffer:HIP_RUNTIME_API"], sys.executable, "-c", script,
                          LD_PRELOAD=FIRST)
    assert tally(lines, what="record") == {"hipDeviceSynchronize": 1}
    assert result.stderr.count("their first calls are untraced") == 1


def test_a_program_that_links_the_sdk_needs_no_variable_and_may_exit_with_work_in_flight():
    result = run_on_gpu("sdk_linked", status=3)
    assert result.stdout == f"{0 if IS_ROCM_5 else 5} launches, 5 kernels\n"
    assert ("-lrocprofiler-sdk-hip-shim" in result.stderr) == IS_ROCM_5


def test_named_tools_come_before_the_programs_own_and_its_libraries(tmp_path):
    _, lines = probe(tmp_path, ["buffer:KERNEL_DISPATCH"], "sdk_linked", status=3,
                     ROCP_TOOL_LIBRARIES=FIRST)
    assert [(line["tool"], line["priority"]) for line in pick(lines, what="configure")] == [
        ("first", 0), ("second", 2)]
    assert Counter(line["tool"] for line in pick(lines, what="record")) == {"first": 5, "second": 5}


def test_a_start_in_a_constructor_keeps_the_order_of_constructors_and_destructors(tmp_path):
    _, lines = probe(tmp_path, ["buffer:MARKER_CORE_API"], "/usr/bin/env",
                     f"LD_PRELOAD={PROGRAMS}/libdependent.so", "true", ROCP_TOOL_LIBRARIES=FIRST)
    assert [line["what"] for line in lines] == [
        "configure", "initialize", "record", "finalize", "destroyed"]


@not_sanitized("dlopen ignores its caller's run path")
def test_a_bad_tool_library_is_named_and_the_others_run(tmp_path):
    result, lines = probe(tmp_path, ["buffer:MARKER_CORE_API"],
                          ROCP_TOOL_LIBRARIES=f"{tmp_path}/absent.so::libm.so.6:{FIRST}")
    assert "absent.so: cannot open" in result.stderr
    assert "libm.so.6, which does not export rocprofiler_configure" in result.stderr
    assert len(pick(lines, what="record")) == 2 * (3 + STEPS) + 1


def test_hsa_tools_lib_is_appended_to():
    printed = run("printenv", "HSA_TOOLS_LIB", env={"HSA_TOOLS_LIB": "other.so", "LD_PRELOAD": SDK})
    assert printed.stdout == f"other.so {SDK}\n"
