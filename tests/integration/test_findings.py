"""The findings: exactly, on journals whose times the tests choose; and on programs that run."""

import csv
import json
import re

import pytest

from harness import PROGRAMS, ROCPROFV3, run, software_gpu_only, start
from journals import ALLOCATION, BEGUN, COPY, HIP, KERNEL, RCCL
from stories import MS, S, US, Story, findings_in, prose


def analyse(tmp_path, *stories, options=()):
    for story in stories:
        story.write(tmp_path / "journals")
    return run(ROCPROFV3, "convert", tmp_path / "journals", "-f", "csv", "-d", tmp_path / "out",
               "--merge", "only", "--findings", *options).stderr


def only_finding(tmp_path, kind, *stories):
    found = findings_in(analyse(tmp_path, *stories))
    assert list(found) == [kind]
    return found[kind]


def assert_none(tmp_path, *stories):
    assert "No findings." in analyse(tmp_path, *stories)


def stalling(repeats, stall=MS, name="hipHostRegister", kernel=MS, **options):
    story = Story(**options)
    story.run(kernel)
    for _ in range(repeats):
        story.call(name, stall)
        story.run(kernel)
    return story


def test_idle_time_in_a_call_is_at_stake_but_for_the_three_longest(tmp_path):
    text = only_finding(tmp_path, "idle-in-call", stalling(20))
    assert "during hipHostRegister: 20 times, for 20.0 ms in all" in text
    assert "up to 17.0 ms, 41% of the 41.0 ms of work" in text
    assert "Move the call out of the loop" in text


@pytest.mark.parametrize("repeats, stall, kernel, is_found", [
    (10, MS, MS, True), (9, MS, MS, False),  # repeats
    (100, 100 * US, MS, True), (100, 100 * US - 1, MS, False),  # a stall's length
    (13, 100 * US, 100 * US, True), (12, 100 * US, 100 * US, False),  # a millisecond
    (13, MS, 13 * MS, True), (13, MS, 14 * MS, False),  # 10 of 195 ms, and of 209
])
def test_a_finding_begins_at_its_thresholds(tmp_path, repeats, stall, kernel, is_found):
    found = findings_in(analyse(tmp_path, stalling(repeats, stall, kernel=kernel)))
    assert list(found) == ["idle-in-call"] * is_found


def test_only_the_idle_part_of_a_call_counts(tmp_path):
    story = Story()
    for _ in range(21):
        story.dispatch(story.now, story.now + 3 * MS, 0)
        story.call("hipStreamSynchronize", 5 * MS)
    assert "20 times, for 40.0 ms in all" in only_finding(tmp_path, "idle-in-call", story)


def test_a_moment_is_charged_once_to_the_outermost_of_the_open_calls(tmp_path):
    story = Story()
    story.run(MS)
    for _ in range(20):
        story.entry(RCCL, story.now, story.now + 2 * MS, 0, 1)
        story.entry(HIP, story.now + 1, story.now + MS, 0, story.operation("hipMemcpy2D"), tid=7)
        story.call("hipHostRegister", 2 * MS)
        story.run(MS)
    text = only_finding(tmp_path, "idle-in-call", story)
    assert "during ncclAllReduce: 20 times, for 40.0 ms in all. At stake: up to 34.0 ms" in text


def test_start_up_one_off_set_up_and_the_end_are_no_findings(tmp_path):
    story = Story()
    for _ in range(30):
        story.call("hipMalloc", 10 * MS)
        story.call("hipHostRegister", 10 * MS)
        story.run(5 * US, kernel_id=story.FILL)
    for step in range(30):
        story.call("hipModuleLoad", 10 * MS)
        story.call("hipLaunchKernel", 10 * MS)
        story.call("hipHostRegister", 500 * MS if step % 10 == 5 else 100 * US)
        story.run(MS)
    for _ in range(30):
        story.call("hipFree", 10 * MS)
        story.call("hipHostRegister", 10 * MS)
        story.call("hipDeviceSynchronize", 10 * MS)
    assert_none(tmp_path, story)


@pytest.mark.parametrize("names", [["hipDeviceSynchronize"], ["hipStreamSynchronize"],
                                   ["hipFree", "hipMalloc"], ["hipMemcpy"]], ids=str)
def test_waiting_for_a_busy_gpu_is_no_finding(tmp_path, names):
    story = Story()
    for _ in range(200):
        story.dispatch(story.now, story.now + MS, 0)
        story.call(names[0], MS + 10 * US, size=4)
        for name in names[1:]:
            story.call(name, 10 * US)
    assert_none(tmp_path, story)


def test_a_gpu_that_copies_or_works_for_another_thread_is_not_idle(tmp_path):
    story = stalling(20)
    story.next_chunk()
    story.dispatch(story.began, story.began + 20 * MS, 0, tid=7)
    story.copy(story.began + 20 * MS, story.now, 0, 1 << 30, tid=7)
    assert_none(tmp_path, story)


def test_time_around_a_pause_is_not_idle(tmp_path):
    story = stalling(20)
    for step in range(20):
        story.note("switch", time=story.began + (2 * step + 1) * MS + US, is_on=step % 2)
    assert_none(tmp_path, story)


def test_a_kernel_that_never_ended_leaves_no_idle_time(tmp_path):
    story = Story()
    story.run(MS)
    story.dispatch(0, 0, 0, state=BEGUN)
    for _ in range(20):
        story.call("hipHostRegister", MS)
    assert_none(tmp_path, story)


def launching(count, kernel, gap, between=None):
    story = Story()
    for _ in range(count):
        story.call(between or "hipLaunchKernel", gap)
        story.run(kernel)
    return story


def test_the_gaps_between_tiny_kernels_are_at_stake(tmp_path):
    text = only_finding(tmp_path, "launch-bound", launching(1001, 2 * US, 6 * US))
    assert "1,001 kernels in 1 run on Agent 1 took 2.00 us each on average, with 6.00 us" in text
    assert "tiny kernel is solve(float*). At stake: up to 6.00 ms, 75% of the 8.00 ms" in text


@pytest.mark.parametrize("count, kernel, gap, is_found", [
    (20, 20 * US, 100 * US, True), (19, 20 * US, 100 * US, False),
    (20, 20 * US + 1, 100 * US, False), (20, 20 * US, 100 * US + 1, False),
    (1000, 4 * US, 2 * US, True), (1000, 5 * US, 2 * US, False),  # a third of the run is idle
])
def test_a_launch_bound_run_is_long_tiny_close_and_idle(tmp_path, count, kernel, gap, is_found):
    found = findings_in(analyse(tmp_path, launching(count, kernel, gap)))
    assert list(found) == ["launch-bound"] * is_found


def replaying(launch):
    story = Story()
    for correlation in range(1, 21):
        story.entry(HIP, story.now, story.now + launch, correlation,
                    story.operation("hipGraphLaunch"))
        story.now += launch
        for _ in range(50):
            story.dispatch(story.now + 3 * US, story.now + 5 * US, correlation)
            story.now += 5 * US
    return story


def test_the_tiny_kernels_of_a_graph_wait_for_no_launch(tmp_path):
    assert_none(tmp_path, replaying(10 * US))


def test_a_graph_that_is_slow_to_launch_leaves_the_gpu_idle(tmp_path):
    text = only_finding(tmp_path, "idle-in-call", replaying(MS))
    assert "during hipGraphLaunch: 19 times, for 19.0 ms in all" in text


def test_tiny_kernels_that_are_waited_for_are_a_loop_of_syncs_and_not_launch_bound(tmp_path):
    story = Story()
    for _ in range(104):
        story.call("hipLaunchKernel", 5 * US)
        story.dispatch(story.now, story.now + 10 * US, 0)
        story.call("hipDeviceSynchronize", 25 * US)
        story.now += 20 * US  # the host's own work, which is not the wait's fault
    text = only_finding(tmp_path, "sync-loop", story)
    assert "103 times, for 2.06 ms in all. At stake: up to 2.00 ms" in text


def copying(count, size, **options):
    story = Story(**options)
    for _ in range(count):
        story.copy(story.now + 5 * US, story.now + 17 * US, 0, size)
        story.call("hipMemcpy", 20 * US, size=size)
    return story


def test_small_copies_cost_the_time_of_their_calls(tmp_path):
    text = only_finding(tmp_path, "small-copies", copying(103, 65536))
    assert "103 copies moved 65,536 bytes and cost 20.0 us each, on average" in text
    assert "up to 2.00 ms" in text


def test_without_hips_calls_small_copies_cost_their_own_time(tmp_path):
    story = copying(103, 8, kinds=[COPY])
    assert "up to 1.20 ms" in only_finding(tmp_path, "small-copies", story)


@pytest.mark.parametrize("count, size", [(99, 8), (103, 65537)])
def test_few_copies_or_large_ones_are_no_finding(tmp_path, count, size):
    assert_none(tmp_path, copying(count, size))


@pytest.mark.parametrize("engine", ["copy", "kernel"])
def test_a_small_copy_is_not_blamed_for_the_large_one_that_it_waits_for(tmp_path, engine):
    story = Story()
    for _ in range(200):
        if engine == "copy":
            story.copy(story.now, story.now + MS, 0, 25 << 20)
        else:
            story.dispatch(story.now, story.now + MS, 0, kernel_id=story.FILL)
        story.call("hipMemcpy", MS + 10 * US, size=4)
    assert_none(tmp_path, story)


@pytest.mark.parametrize("phases, is_found", [(3, False), (4, True)])
def test_a_few_phases_with_memory_of_their_own_are_no_loop(tmp_path, phases, is_found):
    story = Story()
    for _ in range(phases):
        for _ in range(20):
            story.call("hipMalloc", 90 * US)
        story.run(MS)
        for _ in range(20):
            story.call("hipFree", 90 * US)
    assert list(findings_in(analyse(tmp_path, story))) == ["allocation-loop"] * is_found


@pytest.mark.parametrize("kinds", [[KERNEL, HIP, ALLOCATION], [KERNEL, ALLOCATION]], ids=str)
def test_allocating_again_costs_the_idle_part_of_both_calls(tmp_path, kinds):
    story = Story(kinds=kinds)
    for _ in range(14):
        story.allocation(story.now, story.now + 300 * US, 0, 0x1000, 64)
        story.call("hipMalloc", 300 * US)
        story.dispatch(story.now, story.now + MS, 0)
        story.allocation(story.now, story.now + MS + 200 * US, 0, 0x1000)
        story.call("hipFree", MS + 200 * US)
    text = only_finding(tmp_path, "allocation-loop", story)
    assert "again 13 times. The GPU was idle for 6.50 ms of those calls" in text
    assert "up to 5.00 ms" in text


@pytest.mark.parametrize("size", [63, 64])
def test_kernels_with_scratch_are_found_and_their_overlap_counts_once(tmp_path, size):
    story = Story()
    story.scratch(story.now, story.now + 250 * US, 0, 1 << 20)
    story.dispatch(story.now, story.now + 2 * MS, 0, queue=2, scratch=size)
    story.run(4 * MS, scratch=size)
    story.run(6 * MS)
    found = findings_in(analyse(tmp_path, story))
    assert list(found) == ["scratch"] * (size == 64)
    for text in found.values():
        assert "solve(float*) has 64 bytes of scratch for each work-item, and ran for 6.00" in text
        assert "waited 250 us for it, in 1 allocation. At stake: up to 4.00 ms, 40% of" in text


def ranks(work, waits=None):
    stories = [Story(100 + rank, rank=rank) for rank in range(len(work))]
    for rank, story in enumerate(stories):
        story.run(work[rank] * MS)
        if waits:
            story.run(waits[rank] * MS, kernel_id=story.COLLECTIVE)
    return stories


def test_a_slow_rank_costs_its_excess_over_the_mean_however_the_others_wait(tmp_path):
    text = only_finding(tmp_path, "slow-rank", *ranks([10, 10, 18, 10], [9, 9, 1, 9]))
    assert "rank 2 ran for 18.0 ms. The median of the 4 ranks is 10.0 ms" in text
    assert "up to 6.00 ms" in text


def test_a_rank_that_is_late_is_the_one_that_does_not_wait_in_collectives(tmp_path):
    text = only_finding(tmp_path, "slow-rank", *ranks([10, 10, 10], [9, 1, 8]))
    assert "1.00 ms in rank 1 and for at least 8.00 ms" in text and "up to 7.00 ms" in text


@pytest.mark.parametrize("work", [[100, 119, 100], [100, 100, 1], [100]], ids=str)
def test_even_ranks_an_idle_one_or_only_one_are_no_finding(tmp_path, work):
    assert_none(tmp_path, *ranks(work))


def test_processes_that_are_no_ranks_are_not_compared_and_the_worst_is_named(tmp_path):
    text = only_finding(tmp_path, "idle-in-call", stalling(20, pid=100), stalling(40, pid=101),
                        stalling(0, pid=102))
    assert text.startswith("In 2 processes, and most of all in app 101:") and "37.0 ms" in text


def test_findings_come_in_order_of_stake_and_scratch_last(tmp_path):
    story = stalling(13)
    for _ in range(23):
        story.call("hipDeviceSynchronize", MS)
        story.run(2 * MS, scratch=64)
    messages = analyse(tmp_path, story)
    assert list(findings_in(messages)) == ["sync-loop", "idle-in-call", "scratch"]
    assert max(len(line) for line in messages.splitlines() if line.startswith("    ")) <= 100


@pytest.mark.parametrize("kinds, options, omission", [
    ([HIP], [], "without --kernel-trace: idle time in calls, launch-bound kernels, small copies, "
                "allocation in a loop, synchronizing in a loop, scratch use."),
    ([KERNEL], [], "without --hip-runtime-trace: idle time in calls, small copies, allocation in "
                   "a loop, synchronizing in a loop."),
    ([KERNEL, HIP], [], "without --memory-copy-trace: idle time in calls."),
    ([KERNEL, HIP, COPY], ["--kinds", "hip"], "without --kernel-trace: idle time in calls,"),
])
def test_it_says_which_tracing_a_finding_lacks(tmp_path, kinds, options, omission):
    messages = prose(analyse(tmp_path, stalling(20, kinds=kinds), options=options))
    assert f"No findings. Not looked for {omission}" in messages


def test_times_that_counters_have_changed_give_no_findings(tmp_path):
    story = stalling(20)
    story.counters({1: "SQ_WAVES"})
    assert "No findings. Not looked for with counters" in prose(analyse(tmp_path, story))


def test_findings_are_printed_unasked_and_can_be_turned_off(tmp_path):
    def messages(story, *options, **more):
        journal = story.write(tmp_path)
        return run(ROCPROFV3, "convert", journal, "-d", tmp_path, *options, **more).stderr

    assert "idle-in-call" in messages(stalling(20), "-f", "csv")
    assert "indings" not in messages(stalling(20), "--findings=false").replace(str(tmp_path), "")
    assert "idle-in-call" not in messages(stalling(20), env={"ROCPROF_FINDINGS": 0})
    assert "No findings" not in messages(stalling(1), "-f", "csv")
    assert "No findings" in messages(stalling(1))


def test_chunks_of_threads_are_put_in_order_of_time_though_they_overflow_the_window(tmp_path):
    # Two threads' 100,000 kernels take turns, and a chunk has 10,000 of one thread's.
    story = Story()
    for first in range(0, 100_000, 20_000):
        for thread in 0, 1:
            story.next_chunk()
            for i in range(first + thread, first + 20_000, 2):
                story.dispatch(story.now + 10 * US * i, story.now + 10 * US * i + 4 * US, 0,
                               tid=7 + thread)
    text = only_finding(tmp_path, "launch-bound", story)
    assert "100,000 kernels in 1 run" in text and "up to 600 ms, 60%" in text


# Programs

def profile(directory, habit, version, *options):
    return [ROCPROFV3, "--softgpu", "-d", directory, *options, "--", PROGRAMS / "habits", habit,
            version]


def assert_told(habit, messages):
    found = findings_in(messages)
    assert habit in found, messages
    assert re.search(r"At stake: up to [\d.]+ m?s, \d+%", found[habit])


@pytest.mark.parametrize("habit", ["idle-in-call", "small-copies", "allocation-loop", "sync-loop",
                                   "scratch"])
@software_gpu_only
def test_a_program_with_a_bad_habit_is_told_and_a_repaired_one_is_not(tmp_path, habit):
    # A busy machine lengthens these habits too, since the programs spend their time in them.
    assert_told(habit, run(*profile(tmp_path, habit, "bad")).stderr)
    messages = run(*profile(tmp_path, habit, "repaired")).stderr
    assert "No findings" in messages or findings_in(messages)
    # With nothing between them, its small kernels may well wait for their launches.
    assert set(findings_in(messages)) <= {"launch-bound"}


def runs_of_tiny_kernels(times):
    """The beginning, end and idle time of each that is launch-bound, as docs/report.md has it."""
    runs = [[]]
    for begin, end in times:
        if runs[-1] and (end - begin > 20 * US or begin - runs[-1][-1][1] > 100 * US):
            runs.append([])
        if end - begin <= 20 * US:
            runs[-1].append((begin, end))
    runs = [(each[0][0], each[-1][1], sum(b[0] - a[1] for a, b in zip(each, each[1:])))
            for each in runs if len(each) >= 20]
    return [(begin, end, idle) for begin, end, idle in runs if 3 * idle >= end - begin]


def least_disturbed_part(directory):
    """A cut to the shortest stretch whose runs have over 1 ms of gaps. A busy machine adds only
    long gaps, but may make the short ones a trifle of every stretch. Then there is none."""
    process = json.loads((directory / "t_results.json").read_text())["rocprofiler-sdk-tool"][0]
    runs = runs_of_tiny_kernels(sorted((each["start_timestamp"], each["end_timestamp"])
                                       for each in process["buffer_records"]["kernel_dispatch"]))
    parts, first, idle = [], 0, 0
    for _, end, gaps in runs:
        idle += gaps
        while idle >= 1.1 * MS:
            parts.append((runs[first][0], end))
            idle -= runs[first][2]
            first += 1
    begin, end = min(parts, key=lambda part: part[1] - part[0], default=(0, S))
    if end - begin > 20 * MS:  # of which the gaps are 5.5%
        return None
    began = process["metadata"]["init_time"]
    return "--from", f"{begin - began}ns", "--to", f"{end - began}ns"


@software_gpu_only
def test_a_launch_bound_program_is_told_and_a_repaired_one_is_not(tmp_path):
    assert "No findings" in run(*profile(tmp_path / "new", "launch-bound", "repaired")).stderr
    # A run is repeated for what its kernels' times were, never for what rocprofv3 made of them.
    for directory in (tmp_path / str(attempt) for attempt in range(3)):
        run(*profile(directory, "launch-bound", "bad", "--kernel-trace", "--keep-journal", "-f",
                     "json", "-o", "t"))
        if cut := least_disturbed_part(directory):
            break
    else:
        pytest.skip("the machine was too busy for any stretch to be bound by its launches")
    assert_told("launch-bound", run(ROCPROFV3, "convert", directory, "-d", tmp_path, *cut).stderr)


def job_of_two(directory, version):
    job = [start(*profile(directory, "slow-rank", version),
                 env={"OMPI_COMM_WORLD_RANK": rank, "OMPI_COMM_WORLD_SIZE": 2})
           for rank in range(2)]
    assert [rank.wait(120) for rank in job] == [0, 0]
    return run(ROCPROFV3, "convert", directory, "-d", directory / "all", "-o", "t", "-f", "csv",
               "--merge", "only", "--findings").stderr


@software_gpu_only
def test_a_job_with_a_slow_rank_is_told_and_a_repaired_one_is_not(tmp_path):
    assert_told("slow-rank", job_of_two(tmp_path / "bad", "bad"))
    messages = job_of_two(tmp_path / "new", "repaired")
    with open(tmp_path / "new/all/t_kernel_trace_merged.csv") as file:
        shorter, longer = sorted(int(row["End_Timestamp"]) - int(row["Start_Timestamp"])
                                 for row in csv.DictReader(file) if "hold" in row["Kernel_Name"])
    if longer >= 1.2 * shorter:
        pytest.skip("the machine held one rank up, so it really was slow")
    assert "No findings" in messages
