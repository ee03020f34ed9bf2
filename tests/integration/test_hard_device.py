"""Hard cases of queues, copies and device times, as a tool in the program meets them."""

import json
from collections import Counter

import pytest

from harness import IS_ROCM_5, PROGRAMS, ROCPROFV3, run, run_on_gpu, software_gpu_only


def run_hard(scenario, gpus=1, **env):
    result = run_on_gpu("traced_hard", scenario, gpus=gpus, env=env)
    assert result.stdout.endswith("passed\n")
    return result.stdout.splitlines()[:-1], result.stderr.splitlines()


@software_gpu_only
@pytest.mark.parametrize("fault, visible, known", [
    ("no-topology", "0,1,2", []), ("short-topology", "0,1,2", [0, 1]),
    ("short-topology", "2,0", [0])])
def test_gpus_that_the_topology_lacks_work_untraced_with_one_warning(fault, visible, known):
    lines, warnings = run_hard("each_gpu_runs_a_kernel_and_a_copy", gpus=3, SOFTGPU_FAULTS=fault,
                               ROCR_VISIBLE_DEVICES=visible)
    unknown = len(visible.split(",")) - len(known)
    assert Counter(lines) == {**{f"kernel {gpu}": 2 for gpu in known},
                              **{f"copy {gpu}": 1 for gpu in known}, f"lost {3 * unknown}": 1}
    assert len(warnings) == 1 and "not in the driver's topology" in warnings[0]


@software_gpu_only
@pytest.mark.parametrize("fault, is_replaced", [
    ("overlapping-times:from=2", False), ("nested-times:from=2", False), ("zero-times", True),
    ("backward-times:from=7:count=9", True)])
def test_no_device_times_give_a_negative_duration_or_lose_a_kernel(fault, is_replaced):
    _, warnings = run_hard("every_kernel_has_a_positive_duration_within_its_life",
                           SOFTGPU_FAULTS=fault)
    assert ["given the host's" in warning for warning in warnings] == [True] * is_replaced


@pytest.mark.parametrize("scenario", [
    "a_kernel_with_a_signal_may_need_a_later_packet_of_its_queue",
    "a_kernel_may_need_one_that_is_launched_after_the_context_stops",
    "an_overtaken_kernels_signal_may_be_destroyed_early"])
def test_a_traced_kernel_may_need_a_later_packet_of_its_queue(scenario):
    _, [warning] = run_hard(scenario, ROCPROFILER_ALONE_TIMEOUT_MS=5)
    assert "ran beside them" in warning


def test_a_thread_may_fill_its_queues_before_it_lets_them_run():
    assert run_hard("a_thread_may_fill_its_queues_before_it_lets_them_run") == ([], [])


@pytest.mark.parametrize("scenario", ["a_full_queue_that_never_runs_can_be_destroyed",
                                      "the_runtime_may_shut_down_with_full_queues"])
def test_each_kernel_that_is_lost_with_a_full_queue_is_counted(scenario):
    _, warnings = run_hard(scenario)
    assert any("had not finished" in warning for warning in warnings)


@software_gpu_only
@pytest.mark.parametrize("events, left", [(400, "events are left"), (12, "no event is left")])
def test_copies_are_traced_with_few_events_and_do_not_take_them_all(events, left):
    assert run_hard("copies_in_flight_leave_the_program_its_events",
                    SOFTGPU_FAULTS=f"event-limit:events={events}") == ([left], [])


@software_gpu_only
def test_a_copy_that_never_ends_holds_up_no_flush_and_no_kernel():
    assert run_hard("a_copy_that_never_ends_holds_up_no_flush_and_no_kernel",
                    SOFTGPU_FAULTS="copy-hang") == ([], [])


def test_signals_that_processes_can_share_complete_traced_work():
    assert run_hard("signals_that_processes_can_share_complete_traced_work") == ([], [])


def copies_by_process(tmp_path, scenario, gpus=1):
    """Each is (bytes, stream, source node, destination node), and belongs to a traced call."""
    run(ROCPROFV3, "--softgpu", "--memory-copy-trace", "--hip-runtime-trace", "--kernel-trace",
        "-f", "json", "csv", "-d", tmp_path, "-o", "%pid%", "--", PROGRAMS / "traced_hip",
        scenario, env={"SOFTGPU_GPUS": gpus})
    processes = []
    for path in tmp_path.glob("[0-9]*_results.json"):
        [process] = json.loads(path.read_text())["rocprofiler-sdk-tool"]
        nodes = {agent["id"]["handle"]: agent["logical_node_id"] for agent in process["agents"]}
        records = process["buffer_records"]
        calls = {call["correlation_id"]["internal"] for call in records["hip_api"]}
        assert all(copy["correlation_id"]["internal"] in calls for copy in records["memory_copy"])
        processes.append(sorted(
            (copy["bytes"], copy["stream_id"]["handle"], nodes[copy["src_agent_id"]["handle"]],
             nodes[copy["dst_agent_id"]["handle"]]) for copy in records["memory_copy"]))
    return sorted(processes)


HOST, MIB = 0, 1 << 20


@software_gpu_only
def test_copies_both_ways_on_two_streams_have_their_direction_size_and_stream(tmp_path):
    assert copies_by_process(tmp_path, "copies_run_both_ways_on_two_streams") == [
        [(MIB + i, 1 + i % 2, *((1, HOST) if i & 2 else (HOST, 1))) for i in range(16)]]


@software_gpu_only
@pytest.mark.parametrize("gpus", [1, 2])
def test_copies_between_processes_are_in_the_trace_of_the_one_that_made_them(tmp_path, gpus):
    scenario = "copies_between_processes_name_the_gpu_that_has_the_memory"
    between_gpus = [] if IS_ROCM_5 else [(MIB - 192, 1, gpus, 1), (MIB - 128, 1, 1, gpus)]
    assert copies_by_process(tmp_path, scenario, gpus) == [[], [
        *between_gpus, (MIB - 64, 1, HOST, 1), (MIB, 1, 1, HOST)]]
    [kernels] = tmp_path.glob("*_kernel_trace_merged.csv")
    assert kernels.read_text().count("__amd_rocclr_copyBuffer") == 2 - len(between_gpus)
