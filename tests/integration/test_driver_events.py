"""The driver's events, from the software GPU through the real runtimes, and from a scripted driver.

Addresses are pages from the start of the managed memory. A migration is listed as its pages,
source, destination, prefetch and preferred locations, and error.
"""

import re
from collections import namedtuple
from pathlib import Path

import pytest

from harness import PROGRAMS, SOURCE, run, run_on_gpu, software_gpu_only

pytestmark = software_gpu_only

MIGRATE, FAULT, QUEUE, UNMAP, DROPS, MIGRATIONS, FAULTS, EVICTIONS = range(24, 32)
EARLIER = 128
EVENTS = [MIGRATE, FAULT, QUEUE, UNMAP, DROPS]
RANGES = [MIGRATIONS, FAULTS, EVICTIONS]
BLOCK = 512  # the pages that one fault moves
GIB = 1 << 18
XNACK = {"HSA_XNACK": 1}

Record = namedtuple("Record", "context start end pid kind text")


class Trace:
    def __init__(self, *script, runner=run_on_gpu, **options):
        result = runner(PROGRAMS / "driver_script", *script, **options)
        self.stderr = result.stderr
        self.lines = [line.split() for line in result.stdout.splitlines()]
        self.incidents = {name: int(count) for name, count in self.rows("incident")}
        self.records = []
        for *numbers, kind, operation, fields in [(*r[:6], r[6:]) for r in self.rows("record")]:
            # As in the reference, only the KFD kinds' operations have the project's prefix.
            assert operation.startswith(kind if kind == "PAGE_MIGRATION" else "ROCPROFILER_" + kind)
            text = " ".join([operation.split(kind)[1][1:] or "DROPPED", *fields])
            self.records.append(Record(*map(int, numbers), kind, text))

    def rows(self, first_word):
        return [line[1:] for line in self.lines if line[0] == first_word]

    def texts(self, context=0, by_time=False):
        records = sorted(self.records, key=lambda r: r.end) if by_time else self.records
        return [record.text for record in records if record.context == context]


def context(*kinds, buffer="large"):
    return [f"context {buffer}", *(f"trace {kind}" for kind in kinds)]


def managed(pages, gpus=1):
    return ["hsa", f"allocate {pages}", *(f"allow 0 {pages} {gpu}" for gpu in range(gpus))]


def there_and_back(size):
    return [f"prefetch 0 {size} 0", f"prefetch 0 {size} cpu", f"unmap 0 {size}"]


def single_events(size):
    return [
        f"PREFETCH 0..{size} cpu0 gpu0 gpu0 none 0", "EVICT_SVM gpu0",
        f"END 0..{size} cpu0 gpu0 none none 0", "RESTORE gpu0",
        f"PREFETCH 0..{size} gpu0 cpu0 cpu0 none 0", "EVICT_SVM gpu0",
        f"END 0..{size} gpu0 cpu0 none none 0", "RESTORE gpu0",
        f"UNMAP_FROM_CPU gpu0 0..{size}"]


@pytest.mark.parametrize("scenario", re.findall(
    r"^ +SCENARIO\((\w+)\),", (SOURCE / "tests/programs/kfd/streams.c").read_text(), re.M))
def test_the_software_gpus_streams(scenario):
    assert run_on_gpu("softgpu_streams", scenario).stdout == "passed\n"


@pytest.mark.parametrize("runtime", [managed(37), ["hip", "allocate 37"]], ids=["hsa", "hip"])
def test_a_prefetch_there_and_back_gives_each_form_of_record(runtime):
    script = [*runtime, *context(*EVENTS), *context(*RANGES), *context(EARLIER), "start 0",
              "start 1", "start 2", "print_time", *there_and_back(37), "print_time", "flush",
              "incidents"]
    trace = Trace(*script)
    # Memory that HIP happens to place across a multiple of 1 GiB is two ranges to the driver.
    if any(int(base) % GIB + 37 > GIB for base, in trace.rows("base")):
        trace = Trace(*script)

    assert trace.texts(0) == single_events(37)
    assert trace.texts(1) == ["PREFETCH 0..37 cpu0 gpu0 gpu0 none 0", "EVICT_SVM gpu0",
                              "PREFETCH 0..37 gpu0 cpu0 cpu0 none 0", "EVICT_SVM gpu0"]
    assert trace.texts(2) == [
        "PAGE_MIGRATE_START 0..37 cpu0 gpu0 gpu0 none 0", "QUEUE_EVICTION gpu0 0",
        "PAGE_MIGRATE_END 0..37 cpu0 gpu0 0 0", "QUEUE_RESTORE gpu0 0",
        "PAGE_MIGRATE_START 0..37 gpu0 cpu0 cpu0 none 0", "QUEUE_EVICTION gpu0 0",
        "PAGE_MIGRATE_END 0..37 gpu0 cpu0 0 0", "QUEUE_RESTORE gpu0 0",
        "UNMAP_FROM_GPU gpu0 0..37 2"]
    assert (trace.incidents, trace.stderr) == ({}, "")

    (before, pid), (after, _) = [map(int, row) for row in trace.rows("time")]
    times, ranges, earlier = ([(r.start, r.end) for r in trace.records if r.context == number]
                              for number in range(3))
    assert earlier == times
    times = [start for start, _ in times]
    assert [before, *times, after] == sorted([before, *times, after])
    assert ranges == [(times[i], times[i + 2]) for i in (0, 1, 4, 5)]
    assert {record.pid for record in trace.records} == {pid}


def test_pages_go_between_gpus_through_the_host_and_every_gpu_is_evicted():
    trace = Trace(*managed(16, gpus=2), "prefer 0 16 1", "prefetch 4 12 0",
                  *context(*RANGES, UNMAP), "start 0", "prefetch 4 12 1", "unmap 0 6", "flush",
                  gpus=2)
    assert trace.texts(by_time=True) == [
        "PREFETCH 4..12 gpu0 cpu0 gpu1 gpu1 0", "PREFETCH 4..12 cpu0 gpu1 gpu1 gpu1 0",
        "EVICT_SVM gpu0", "EVICT_SVM gpu1",
        "UNMAP_FROM_CPU gpu0 0..4", "UNMAP_FROM_CPU gpu1 0..4",
        "UNMAP_FROM_CPU gpu0 4..6", "UNMAP_FROM_CPU gpu1 4..6"]


def test_memory_moves_in_ranges_of_a_gibibyte_and_only_when_it_is_elsewhere():
    size = GIB + 5
    trace = Trace(*managed(size), *context(*RANGES), "start 0", f"prefetch 0 {size} cpu",
                  f"prefetch 0 {size} 0", "flush")
    assert trace.texts() == [f"PREFETCH {GIB}..{size} cpu0 gpu0 gpu0 none 0",
                             f"PREFETCH 0..{GIB} cpu0 gpu0 gpu0 none 0", "EVICT_SVM gpu0"]


def test_with_xnack_a_kernel_faults_once_in_each_block():
    trace = Trace(*managed(3 * BLOCK), f"prefer {2 * BLOCK} {3 * BLOCK} cpu", *context(*EVENTS),
                  *context(FAULTS), "start 0", "start 1", "gpu_writes 3", "gpu_reads 9",
                  "gpu_reads 600", "gpu_writes 1030", f"prefetch 0 {BLOCK} cpu", "gpu_reads 0",
                  "flush", "incidents", env=XNACK)
    assert trace.texts(0) == [
        "START_WRITE_FAULT gpu0 3", "PAGEFAULT_GPU 0..512 cpu0 gpu0 none none 0",
        "END 0..512 cpu0 gpu0 none none 0", "END_PAGE_MIGRATED gpu0 3",
        "START_READ_FAULT gpu0 600", "PAGEFAULT_GPU 512..1024 cpu0 gpu0 none none 0",
        "END 512..1024 cpu0 gpu0 none none 0", "END_PAGE_MIGRATED gpu0 600",
        "START_WRITE_FAULT gpu0 1030", "END_PAGE_UPDATED gpu0 1030",
        "PREFETCH 0..512 gpu0 cpu0 cpu0 none 0", "MMU_NOTIFY_MIGRATE gpu0 0..512",
        "END 0..512 gpu0 cpu0 none none 0",
        "START_READ_FAULT gpu0 0", "PAGEFAULT_GPU 0..512 cpu0 gpu0 cpu0 none 0",
        "END 0..512 cpu0 gpu0 none none 0", "END_PAGE_MIGRATED gpu0 0"]
    assert trace.texts(1) == ["WRITE_FAULT_MIGRATED gpu0 3", "READ_FAULT_MIGRATED gpu0 600",
                              "WRITE_FAULT_UPDATED gpu0 1030", "READ_FAULT_MIGRATED gpu0 0"]
    assert trace.incidents == {}


def test_with_xnack_prefetched_pages_do_not_fault():
    trace = Trace(*managed(8), *context(*EVENTS), "start 0", "prefetch 0 8 0", "gpu_writes 3",
                  "flush", env=XNACK)
    assert trace.texts() == ["PREFETCH 0..8 cpu0 gpu0 gpu0 none 0",
                             "END 0..8 cpu0 gpu0 none none 0"]


def test_only_the_chosen_operations_are_recorded():
    trace = Trace(*managed(4), *context(f"{MIGRATE} 4", f"{QUEUE} 1 7", f"{MIGRATIONS} 1"),
                  *context(f"{EARLIER} 7", f"{UNMAP} 3"), "start 0", "start 1", *there_and_back(4),
                  "flush")
    assert trace.texts(0) == [text for text in single_events(4) if text[:3] in ("END", "RES")]
    assert trace.texts(1) == ["UNMAP_FROM_GPU gpu0 0..4 2"]
    assert trace.rows("refused") == [["ROCPROFILER_STATUS_ERROR_OPERATION_NOT_FOUND"]]


def test_a_context_gets_the_events_of_the_time_that_it_was_active():
    trace = Trace(*managed(4), *context(MIGRATIONS), *context(MIGRATIONS), "prefetch 0 1 0",
                  "start 0", "prefetch 1 2 0", "start 1", "prefetch 2 3 0", "stop 0",
                  "prefetch 3 4 0", "stop 1", "prefetch 0 1 cpu", "start 0", "prefetch 1 2 cpu",
                  "flush")
    assert [[text.split()[1] for text in trace.texts(number)] for number in (0, 1)] == [
        ["1..2", "2..3", "1..2"], ["2..3", "3..4"]]


def test_a_storage_buffer_gets_them():
    trace = Trace(*managed(4), *context(*EVENTS, buffer="storage"), "start 0", *there_and_back(4),
                  "flush", "list_storage")
    assert trace.texts(by_time=True) == single_events(4)


def test_they_are_delivered_at_exit():
    trace = Trace(*context(*EVENTS), "start 0", *managed(4), *there_and_back(4))
    assert trace.texts() == single_events(4)


@pytest.mark.parametrize("from_a_thread_that_ends", [False, True])
def test_they_arrive_with_no_flush(from_a_thread_that_ends):
    setup = [*managed(4), *context(*EVENTS, buffer="small"), "start 0"]
    trace = Trace(f"thread_for {len(setup) * from_a_thread_that_ends}", *setup, *there_and_back(4),
                  "await_records 9")
    assert trace.texts() == single_events(4)


def test_every_event_is_recorded_or_counted_when_the_driver_drops():
    prefetches = 300  # of four events each, which is several times what the driver holds
    trace = Trace(*managed(4), *context(*EVENTS, buffer="small"), "start 0", "stall 1",
                  *["prefetch 0 4 0", "prefetch 0 4 cpu"] * (prefetches // 2), "stall 0", "flush",
                  "incidents")
    drops = [int(text.split()[1]) for text in trace.texts() if text.startswith("DROPPED")]
    assert drops and len(trace.records) - len(drops) + sum(drops) == 4 * prefetches
    assert trace.incidents["DRIVER_EVENTS_DROPPED"] == sum(drops)
    assert "dropped by the driver" in trace.stderr


def scripted(*script, version=17, kinds=(*EVENTS, *RANGES), **options):
    return Trace(f"pretend {version}", *context(*kinds), "start 0", *script, "flush", "incidents",
                 **options)


@pytest.fixture(scope="module")
def gpu():
    return "%x" % int(run_on_gpu("/bin/cat", "/sys/class/kfd/kfd/topology/nodes/1/gpu_id").stdout)


def test_causes_that_the_software_gpu_lacks_are_recorded(gpu):
    trace = scripted(
        f"say 5 10 -7 @20(10) {gpu}->0 {gpu}:0 2\n6 11 -7 @20(10) {gpu}->0 2 -12\n",
        f"say 9 12 -7 {gpu} 1\na 13 -7 {gpu} R\na 14 -7 {gpu} 0\nb 15 -7 @1(2) {gpu} 0\n",
        f"say 7 16 -7 @9({gpu}) R\n8 17 -7 @9({gpu}) U\nc 18 -7 5\n")
    assert [(r.start, r.end, r.text) for r in trace.records] == [
        (10, 10, "PAGEFAULT_CPU 32..48 gpu0 cpu0 gpu0 cpu0 0"),
        (11, 11, "END 32..48 gpu0 cpu0 none none -12"),
        (10, 11, "PAGEFAULT_CPU 32..48 gpu0 cpu0 gpu0 cpu0 -12"),
        (12, 12, "EVICT_USERPTR gpu0"), (13, 13, "RESTORE_RESCHEDULED gpu0"),
        (14, 14, "RESTORE gpu0"), (12, 14, "EVICT_USERPTR gpu0"),
        (15, 15, "MMU_NOTIFY gpu0 1..3"),
        (16, 16, "START_READ_FAULT gpu0 9"), (17, 17, "END_PAGE_UPDATED gpu0 9"),
        (16, 17, "READ_FAULT_UPDATED gpu0 9"), (18, 18, "DROPPED 5")]
    assert trace.incidents == {"DRIVER_EVENTS_DROPPED": 5}


def test_the_earlier_record_has_faults_and_postponed_restores(gpu):
    trace = scripted(f"say 7 1 -7 @9({gpu}) R\n8 2 -7 @9({gpu}) M\na 3 -7 {gpu} R\ne 4 -7 1\n",
                     kinds=[EARLIER])
    assert trace.texts() == ["PAGE_FAULT_START gpu0 9 1", "PAGE_FAULT_END gpu0 9 1",
                             "QUEUE_RESTORE gpu0 1"]


def test_bad_lines_are_counted_and_spoil_no_other(gpu):
    trace = scripted(
        f"say nonsense\n3 1 reset\na 1 -7 {gpu}\nb 2 -7 @1(", "flush", f"say 1) {gpu} 2\n",
        f"say b 3 -7 @1(1) 1 2\n9 4 -7 {gpu} 0\ne 5 -7 2\na 6 -7 {gpu}\n9 7 -7 {gpu} 0\nb 8 -7 @",
        "hang_up", "flush", kinds=[UNMAP, EVICTIONS])
    assert trace.texts() == ["UNMAP_FROM_CPU gpu0 1..2", "UNMAP_FROM_CPU none 1..2"]
    # The restores at 1 and 6 have no start, for a drop may hide the end of the eviction at 4.
    assert trace.incidents == {
        "DRIVER_LINE_MALFORMED": 2, "DRIVER_EVENT_UNKNOWN": 1, "DRIVER_GPU_UNKNOWN": 1,
        "DRIVER_EVENTS_DROPPED": 2, "DRIVER_EVENT_UNPAIRED": 4, "DRIVER_STREAM_LOST": 1}


@pytest.mark.parametrize("version, incidents", [(16, {"DRIVER_STREAM_FULL": 1}), (17, {})])
def test_a_full_stream_is_counted_for_a_driver_that_drops_in_silence(gpu, version, incidents):
    line = f"b 1 -7 @1(1) {gpu} 2\n"
    trace = scripted("say " + line * (1024 // len(line)), version=version)
    assert (len(trace.records), trace.incidents) == (1024 // len(line), incidents)


def test_the_driver_is_asked_only_for_what_is_wanted():
    trace = scripted("print_mask", f"trace {UNMAP}", "print_mask", "stop 0", "flush", "print_mask",
                     kinds=[FAULTS])
    faults, unmaps = 1 << 6 | 1 << 7, 1 << 10
    assert [int(mask) for mask, in trace.rows("mask")] == [faults, faults | unmaps, 0]


def test_an_old_driver_is_refused_with_the_reason():
    trace = scripted(version=9, kinds=[*EVENTS, *RANGES, EARLIER])
    assert trace.rows("refused") == [["ROCPROFILER_STATUS_ERROR_INCOMPATIBLE_KERNEL"]] * 9
    assert trace.stderr.count("need KFD 1.10") == 1 and "this kernel has 1.9" in trace.stderr


@pytest.mark.skipif(Path("/dev/kfd").exists(), reason="this machine has the driver")
def test_a_missing_driver_is_refused_with_the_reason():
    trace = Trace(*context(MIGRATE), "start 0", "flush", runner=run)
    assert trace.rows("refused") == [["ROCPROFILER_STATUS_ERROR_INCOMPATIBLE_KERNEL"]]
    assert "/dev/kfd: No such file or directory" in trace.stderr


def test_nothing_exists_until_it_is_wanted_and_then_it_sleeps_out_of_the_way():
    trace = Trace("hsa", "take_stock", *context(*EVENTS), "take_stock", "start 0",
                  "await_idle_reader", "take_stock")
    before, configured, started = ([int(n) for n in row] for row in trace.rows("stock"))
    assert configured == before
    # One thread, the stream, an alarm, and the software GPU's own end of the stream.
    assert started[:3] == [before[0] + 1, before[1] + 3, before[2]]
    assert started[3] == before[3]


def test_descriptors_that_the_program_took_over_are_left_alone():
    trace = Trace(*managed(4), *context(*EVENTS), "start 0", "await_idle_reader",
                  "replace_descriptors 512", "prefetch 0 4 0", "flush", "stop 0", "start 0",
                  "unmap 0 4", "flush", "fork_for 1", "check_replacements",
                  "incidents")
    assert trace.rows("intact") == [["2"]]  # as the child finds them
    assert trace.texts() == ["UNMAP_FROM_CPU gpu0 0..4"]
    assert trace.incidents == {"DRIVER_STREAM_LOST": 1}


def test_a_child_leaves_its_parents_events_alone():
    trace = Trace(*managed(4), *context(*EVENTS), "start 0", "prefetch 0 4 0", "fork_for 3",
                  "stop 0", "flush", "take_stock", *there_and_back(4)[1:], "flush")
    assert trace.texts() == single_events(4)
    assert trace.rows("stock")[0][0] == "1"


def test_a_child_that_starts_the_runtime_has_events_of_its_own():
    work = [*managed(4), *there_and_back(4), "print_time"]
    trace = Trace(*context(*EVENTS), "start 0", f"fork_for {len(work)}", *work, "flush")
    assert trace.texts() == single_events(4)
    assert {str(record.pid) for record in trace.records} == {trace.rows("time")[0][1]}


def test_the_process_ends_with_its_main_thread():
    trace = Trace(*context(*EVENTS), "start 0", "await_idle_reader", "end_main_thread", timeout=60)
    assert trace.stderr == ""
