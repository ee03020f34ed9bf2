"""OpenMP's events, on LLVM's runtime. What is expected is from the OpenMP specification."""

from collections import Counter

import pytest

from harness import PROGRAMS
from printed_events import TOOL, arguments_of, trace

KINDS = "OMPT MARKER_CORE_RANGE_API CORRELATION_ID_RETIREMENT"
LABEL = 1000000  # the tool stores this plus the event's id in the word of each new object
RIVAL = PROGRAMS / "libopenmp_rival.so"


def traced(part, program="openmp_clang", **variables):
    """The events of a part of the program, having checked what holds for all of them."""
    events = trace(KINDS, program, part, **{"OMP_WAIT_POLICY": "passive", **variables})
    assert events.stderr == ""
    begun = {e["id"]: e for e in events.of("enter", "instant")}
    assert sorted(begun) == list(range(1, len(begun) + 1))
    assert sorted(e["id"] for e in events.of("exit")) == sorted(e["id"] for e in events.of("enter"))
    assert all(e["kept"] == e["id"] and e["name"] == begun[e["id"]]["name"]
               for e in events.of("exit"))
    assert sorted(e["id"] for e in events.of("record")) == sorted(begun)
    for record in events.of("record", kind="OMPT"):
        first = begun[record["id"]]
        assert all(record[key] == first[key] for key in ("name", "thread", "ancestor"))
        assert record["size"] == 104 and 0 < record["start"] <= record["end"]
        assert first["form"] == "enter" or record["start"] == record["end"]
    assert sorted(e["id"] for e in events.of("retired")) == sorted(begun)
    return events


def outline(events):
    """A scope is its name, what it holds, and a bracket."""
    marks = {"enter": "{}(", "exit": ")", "instant": "{}"}
    return " ".join(marks[e["form"]].format(e["name"].removeprefix("omp_")) for e in events
                    if e.get(".kind") != "ompt_dispatch_ws_loop_chunk")  # from LLVM 15 on


def test_a_team_is_reported_thread_by_thread_up_to_the_exit():
    events = traced("team")
    assert events.one("program")["sum"] == 45
    main = events.one("instant", **{".thread_type": "ompt_thread_initial"})["thread"]
    worker = events.one("instant", **{".thread_type": "ompt_thread_worker"})["thread"]
    barriers = "sync_region( sync_region_wait( ) ) " * 2
    assert outline(events.callbacks(thread=main)) == (
        "callback_functions thread_begin implicit_task( parallel_begin implicit_task( work( ) "
        f"masked( roctxMarkA( ) ) {barriers}) parallel_end ) thread_end")
    assert outline(events.callbacks(thread=worker)) == (
        f"thread_begin implicit_task( work( ) {barriers}) thread_end")

    region = events.one("instant", name="omp_parallel_begin")
    assert region[".requested_parallelism"] == 2
    assert events.one("instant", name="omp_parallel_end")[".parallel_data"] == LABEL + region["id"]
    for index, thread in enumerate((main, worker)):
        task = events.one("enter", thread=thread, **{".actual_parallelism": 2})
        loop = events.one("enter", thread=thread, name="omp_work")
        assert (task[".index"], task[".parallel_data"]) == (index, LABEL + region["id"])
        assert (loop["ancestor"], loop[".task_data"]) == (task["id"], LABEL + task["id"])
        assert loop[".count"] == 10
    assert events.one("enter", name="roctxMarkA")["ancestor"] == events.one(
        "enter", name="omp_masked")["id"]


def test_the_runtime_still_works_after_the_tools_have_been_finished():
    events = traced("lock_at_exit")
    assert events.one("program")["depth"] == 1
    begun, ended = ({e[".thread_data"]: e["thread"] for e in events.callbacks(name=name)}
                    for name in ("omp_thread_begin", "omp_thread_end"))
    assert len(begun) == 4 and ended == begun


def test_a_program_may_exit_inside_a_region():
    events = trace("OMPT", "openmp_clang", "exit_in_region")
    assert events.one("record", name="omp_masked") and events.stderr == ""


def test_a_lock_is_a_series_of_instants():
    events = [e for e in traced("locks").callbacks() if ".wait_id" in e]
    assert outline(events) == ("lock_init mutex_acquire mutex_acquired mutex_acquire nest_lock "
                               "nest_lock mutex_released lock_destroy")
    assert len({e[".wait_id"] for e in events}) == 1


def test_reductions_and_cancellations_are_reported():
    events = traced("reduce_and_cancel", OMP_CANCELLATION="true")
    assert outline(events.callbacks(name="omp_reduction")) == "reduction( )"
    parallel, activated = 0x1, 0x10
    assert events.one("instant", name="omp_cancel")[".flags"] == parallel | activated


def test_a_task_is_the_ancestor_of_what_it_does_and_keeps_the_word_of_the_tool():
    events = traced("tasks")
    first, second = (e["id"] for e in events.of("instant", name="omp_task_create"))
    assert [(e[".task_data"], e[".ndeps"]) for e in events.callbacks(name="omp_dependences")] == [
        (LABEL + first, 1), (LABEL + second, 1)]
    assert arguments_of(events.one("instant", name="omp_task_dependence")) == {
        "src_task_data": LABEL + first, "sink_task_data": LABEL + second}
    completions = events.callbacks(**{".prior_task_status": "ompt_task_complete"})
    assert [e[".prior_task_data"] for e in completions] == [LABEL + first, LABEL + second]

    inside = events.one("enter", **{".message": "second"})
    flush = events.one("instant", name="omp_flush")
    assert events.one("enter", **{".message": "first"})["ancestor"] == first
    assert (inside["ancestor"], flush["ancestor"]) == (second, inside["id"])
    assert flush["task"] == LABEL + second  # from ompt_get_task_info
    assert events.one("enter", **{".kind": "ompt_sync_region_taskwait"}, name="omp_sync_region")[
        "ancestor"] == events.one("enter", **{".message": "waiting"})["id"]


def test_an_untied_task_is_the_ancestor_wherever_it_goes_on():
    events = traced("untied")
    created = [e["id"] for e in events.of("instant", name="omp_task_create")]
    assert len(created) == 100
    assert sorted(e["ancestor"] for e in events.of("enter", name="roctxMarkA")) == created


@pytest.mark.parametrize("program", ["openmp_clang", "openmp_gcc"])
def test_single_ends_whether_or_not_the_compiler_says_so(program):
    events = traced("singles", program)
    assert outline(e for e in events.callbacks() if e["name"] in ("omp_work", "roctxMarkA")) == (
        " ".join(["work( roctxMarkA( ) )"] * 3))
    assert {e[".endpoint"] for e in events.of("exit", name="omp_work")} == {"ompt_scope_end"}


def test_only_the_chosen_operations_are_reported():
    events = trace("OMPT", "openmp_clang", "team", OPERATIONS="14 15")
    for form in ("enter", "exit", "record"):
        assert Counter(e["name"] for e in events.of(form)) == {"omp_work": 2, "omp_masked": 1}
    assert not events.of("instant")


def test_a_late_or_paused_tool_gets_whole_regions_only():
    events = traced("late", LATE=1)
    assert outline(e for e in events.callbacks() if e["name"] != "omp_sync_region_wait") == (
        "callback_functions sync_region( roctxMarkA( ) ) parallel_end thread_end")


@pytest.mark.parametrize("way", [{"LD_PRELOAD": f"{TOOL}:{RIVAL}"}, {"OMP_TOOL_LIBRARIES": RIVAL}])
def test_another_tool_has_the_runtime_if_no_context_wants_it(way):
    events = trace("MARKER_CORE_RANGE_API", "openmp_clang", "team", **way)
    assert events.one("rival") and outline(events.callbacks()) == "roctxMarkA( )"


def test_another_tool_behind_the_sdk_has_the_runtime_only_if_no_context_wants_it():
    preload = f"{TOOL}:librocprofiler-sdk.so.1:{RIVAL}"
    assert trace("", "openmp_clang", "team", LD_PRELOAD=preload).one("rival")
    events = trace("OMPT", "openmp_clang", "team", LD_PRELOAD=preload)
    assert not events.of("rival") and events.one("instant", name="omp_parallel_begin")


def test_a_tool_that_comes_after_another_has_the_runtime_is_told_so():
    events = trace("OMPT", "openmp_clang", "late", LATE=1, OMP_TOOL_LIBRARIES=RIVAL)
    assert events.one("rival") and not events.callbacks()
    assert "the runtime was left to another tool" in events.stderr


def test_offloading_is_reported_with_what_the_tool_has_stored():
    events = traced("", "openmp_offload")
    assert [e["state"] for e in events.of("program")] == ["0 0", "1 0", "1 1"]
    assert outline(events.callbacks()[:14]) == (
        "callback_functions device_initialize device_load target_emi( target_data_op_emi( "
        "target_data_op_emi( ) ) target_submit_emi( ) ) dispatch error device_finalize")
    targets = [e for e in events.of("record") if "target" in e]
    assert [(e["id"], e["ancestor"], e["target"]) for e in targets] == [
        (5, 4, f"{LABEL + 5} 2 4 3 100 0xc0de"), (6, 5, f"{LABEL + 6} 3 3 4 200 0xc0de"),
        (7, 4, f"{LABEL + 7} 3 12"), (4, 0, f"1 3 77 {LABEL + 4} 0xc0de")]
    loaded = events.one("instant", name="omp_device_load")
    assert (loaded[".filename"], loaded[".bytes"], loaded[".module_id"]) == ("image.so", 4096, 9)
    assert events.one("instant", name="omp_error")[".message"] == "careful"


def test_a_region_moves_with_its_untied_task():
    events = traced("", "openmp_offload")
    task = events.one("instant", name="omp_task_create")["id"]
    assert outline(events.callbacks()[14:]) == (
        "task_create task_schedule sync_region( task_schedule flush task_schedule ) task_schedule")
    assert events.one("enter", name="omp_sync_region")["ancestor"] == task
    assert events.one("instant", name="omp_flush")["ancestor"] == 0


def test_a_second_runtime_is_refused_with_a_warning():
    assert "a second OpenMP runtime" in trace("OMPT", "openmp_offload", "twice").stderr
