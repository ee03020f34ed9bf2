"""rocprofv3 on HIP programs, with the real runtimes on the software GPU."""

import os
import re
from collections import Counter

import pytest

from harness import ON_HARDWARE, PROGRAMS, ROCPROFV3, gfx90a_only, gpu_is_agent_1, run
from readers import files_in, query_perfetto, read_csv

DEMO_KERNELS = {"matrix_multiply(float const*, float const*, float*)": 4,
                "transpose(float const*, float*)": 4, "saxpy(float, float const*, float*)": 4,
                "histogram(float const*, unsigned int*)": 4}
DEMO_CALLS = dict(hipStreamCreate=2, hipHostMalloc=7, hipMalloc=7, hipMemcpyAsync=7,
                  hipLaunchKernel=16, hipGetLastError=4, hipDeviceSynchronize=4,
                  hipStreamSynchronize=2, hipStreamDestroy=2, hipFree=7, hipHostFree=7)
DEMO_MARKERS = {"set up": 1, "upload": 1, "step": 4, "download": 1, "checked": 1}

FLOWS = ("select a.name, b.name, count(*) from flow join slice a on a.id = slice_out "
         "join slice b on b.id = slice_in where extract_arg(a.arg_set_id, 'debug.corr_id') = "
         "extract_arg(b.arg_set_id, 'debug.corr_id') group by 1, 2")


def profile(tmp_path, options, program, *arguments):
    return run(ROCPROFV3, "--softgpu", "-d", tmp_path, "-o", "t", *options.split(), "--",
               PROGRAMS / program, *arguments)


def count(path, column):
    return Counter(row[column] for row in read_csv(path))


def test_a_bare_run_prints_a_summary_and_ties_each_dispatch_to_its_call(tmp_path):
    result = run(ROCPROFV3, "--softgpu", "--", PROGRAMS / "demo", cwd=tmp_path)
    assert result.stdout == "demo: all results are correct\n"
    [trace] = files_in(tmp_path)
    assert re.fullmatch(re.escape(os.uname().nodename) + r"/\d+_results.pftrace", trace)
    assert not (tmp_path / ".rocprofv3").exists()
    for name, calls in {**DEMO_KERNELS, **DEMO_MARKERS}.items():
        assert re.search(rf"^    {re.escape(name)} +{calls} ", result.stderr, re.MULTILINE)
    assert f"Opened result file: {trace}\n" in result.stderr
    assert ("are not hardware times" in result.stderr) != ON_HARDWARE

    slices, flows, streams = query_perfetto(
        tmp_path / trace, "select category, name, count(*) from slice where dur >= 0 group by 1, 2",
        FLOWS, "select distinct t.name, substr(s.name, 1, 5) from slice s join track t on "
        "t.id = track_id where category = 'kernel_dispatch'")
    by_category = {category: {name: n for other, name, n in slices if other == category}
                   for category, _, _ in slices}
    copies = {"MEMORY_COPY_HOST_TO_DEVICE": 5, "MEMORY_COPY_DEVICE_TO_HOST": 2}
    assert by_category == dict(kernel_dispatch=DEMO_KERNELS, hip_api=DEMO_CALLS,
                               marker_api=DEMO_MARKERS, memory_copy=copies)
    assert set(flows) == {*(("hipLaunchKernel", *kernel) for kernel in DEMO_KERNELS.items()),
                          *(("hipMemcpyAsync", *copy) for copy in copies.items())}
    assert set(streams) == {('STREAM [" 1 "] ', "matri"), ('STREAM [" 1 "] ', "trans"),
                            ('STREAM [" 2 "] ', "saxpy"), ('STREAM [" 2 "] ', "histo")}


@gpu_is_agent_1
@gfx90a_only
def test_sys_trace_writes_every_table_and_statistics_that_agree_with_them(tmp_path):
    result = profile(tmp_path, "--sys-trace --stats -f csv pftrace", "demo")
    assert "Kernels" not in result.stderr
    groups = ["hip_api", "hsa_api", "kernel", "marker_api", "memory_allocation", "memory_copy"]
    assert files_in(tmp_path) == sorted([
        "t_agent_info.csv", "t_domain_stats.csv", "t_results.pftrace",
        *(f"t_{group}_{part}.csv" for group in groups for part in ("trace", "stats"))])
    tables = {group: read_csv(tmp_path / f"t_{group}_trace.csv") for group in groups}

    calls = {row["Correlation_Id"]: row for row in tables["hip_api"]}
    assert Counter(row["Function"] for row in calls.values()
                   if row["Domain"] == "HIP_RUNTIME_API_EXT") == DEMO_CALLS
    assert Counter(row["Function"] for row in calls.values()
                   if row["Domain"] == "HIP_COMPILER_API_EXT")["__hipPushCallConfiguration"] == 16
    assert {row["Domain"] for row in tables["hsa_api"]} >= {"HSA_CORE_API", "HSA_AMD_EXT_API"}
    assert Counter(row["Kernel_Name"] for row in tables["kernel"]) == DEMO_KERNELS
    assert sorted(row["Dispatch_Id"] for row in tables["kernel"]) == list(range(1, 17))
    for row in tables["kernel"]:
        call = calls[row["Correlation_Id"]]
        assert (call["Function"], call["Thread_Id"]) == ("hipLaunchKernel", row["Thread_Id"])
        assert call["Start_Timestamp"] < row["Start_Timestamp"] < row["End_Timestamp"]
    assert [tables["kernel"][0][column] for column in (
        "Agent_Id", "LDS_Block_Size", "Workgroup_Size_Y", "Grid_Size_X", "Grid_Size_Z")
    ] == ["Agent 1", 2 * 16 * 16 * 4, 16, 128, 1]
    assert [(row["Source_Agent_Id"], row["Destination_Agent_Id"], row["Stream_Id"])
            for row in tables["memory_copy"]] == [
        *(("Agent 0", "Agent 1", stream) for stream in (1, 1, 2, 2, 2)),
        *(("Agent 1", "Agent 0", stream) for stream in (1, 2))]
    cpu, gpu, *_ = read_csv(tmp_path / "t_agent_info.csv")
    assert (cpu["Agent_Type"], gpu["Agent_Type"], gpu["Name"]) == ("CPU", "GPU", "gfx90a")
    assert (gpu["Gfx_Target_Version"], gpu["Wave_Front_Size"]) == (90010, 64)

    for group, rows in tables.items():
        totals = read_csv(tmp_path / f"t_{group}_stats.csv")
        assert sum(row["Calls"] for row in totals) == len(rows)
        assert sum(row["TotalDurationNs"] for row in totals) == sum(
            row["End_Timestamp"] - row["Start_Timestamp"] for row in rows)
    assert query_perfetto(
        tmp_path / "t_results.pftrace", "select count(*) from flow",
        "select count(*) from slice where dur = extract_arg(arg_set_id, 'debug.delta_ns')"
    ) == [[(16 + 7,)], [(sum(map(len, tables.values())) - len(tables["memory_allocation"]),)]]


@pytest.mark.parametrize("options, stems", [
    ("--kernel-trace", ["kernel"]),
    ("--hip-trace", ["hip_api"]),
    ("--hsa-trace", ["hsa_api"]),
    ("-r", ["hip_api", "kernel", "memory_allocation"]),
    ("-s --hip-trace=false --kernel-trace no", ["hsa_api", "memory_allocation"]),
])
def test_each_option_traces_only_what_it_names(tmp_path, options, stems):
    profile(tmp_path, f"{options} -f csv", "launches")
    assert files_in(tmp_path) == ["t_agent_info.csv", *(f"t_{stem}_trace.csv" for stem in stems)]
    if "kernel" in stems:
        assert count(tmp_path / "t_kernel_trace.csv", "Kernel_Name") == {"quick()": 5}


@pytest.mark.parametrize("options", ["", "--kernel-rename"])
def test_a_graph_launch_has_a_flow_to_each_of_its_kernels(tmp_path, options):
    profile(tmp_path, options, "launches", "graph")
    assert query_perfetto(tmp_path / "t_results.pftrace", FLOWS) == [
        [("hipGraphLaunch", "quick()", 3 * 2)]]


def test_kernels_loaded_while_paused_have_their_names_after_resuming(tmp_path):
    profile(tmp_path, "--kernel-trace --marker-trace -f csv", "launches", "paused")
    assert count(tmp_path / "t_kernel_trace.csv", "Kernel_Name") == {"quick()": 5}


@pytest.mark.skipif(os.path.exists("/dev/kfd"), reason="this machine has a GPU")
def test_with_no_gpu_the_user_is_told_why_and_about_softgpu(tmp_path):
    result = run(ROCPROFV3, "--kernel-trace", "--", PROGRAMS / "launches", cwd=tmp_path,
                 status=None)
    assert "there is no AMD GPU" in result.stderr and "--softgpu" in result.stderr
    assert [name for name in files_in(tmp_path) if not name.startswith("core")] == []
