"""The parts of rocprofv3's Perfetto traces beyond calls and kernels, as Perfetto reads them."""

import struct

from journals import (BEGUN, COMMON, HIP, KINDS, MARKER, NAMING, PUSHED_RANGE, RCCL, ROCDECODE,
                      ROCJPEG, Journal, note)
from readers import query_perfetto
from timelines import (FIRST_BOOT, check_that_a_full_disk_leaves_nothing, cluster, convert,
                       training_run)

COUNTERS = ("select name, unit, ts, value from counter join counter_track t on t.id = track_id "
            "order by name, ts")
TRACKS = "select t.name from slice join track t on t.id = track_id order by ts"
ANNOTATIONS = ("select ts, substr(key, 7), coalesce(int_value, real_value, string_value) "
               "from slice join args using (arg_set_id) where key like 'debug.%'")


def export(journal, tmp_path, options, *queries):
    convert([journal], tmp_path, "-f", "pftrace", *options.split())
    return query_perfetto(tmp_path / "out/t_results.pftrace", *queries)


def annotations_at(annotations, time):
    return {key: value for ts, key, value in annotations if ts == time}


def test_allocations_and_scratch_are_running_sums_whatever_the_order_of_threads(tmp_path):
    journal = Journal()
    journal.allocation(30000, 30050, 1, 0xa000)  # frees what the other thread allocated
    journal.allocation(50000, 50001, 2, 0xdead)  # its allocation was not traced
    journal.allocation(60000, 60001, 3, 0, 999)  # failed
    journal.allocation(70000, 0, 4, 0xc000, 999, state=BEGUN)
    journal.next_chunk()
    journal.allocation(10000, 10001, 5, 0xa000, 100, tid=101)
    journal.allocation(20000, 20001, 6, 0xb000, 20, tid=101)
    journal.allocation(29000, 31000, 7, 0xa000, 3, tid=101)  # gets the address once it is free
    alloc, free, reclaim, alternative = 1, 2, 3, 2
    for time, size, operation, queue, flags in (
            (10000, 1000, alloc, 1, 0), (20000, 200, alloc, 2, 0),
            (30000, 30, alloc, 1, alternative), (40000, 4000, alloc, 1, 0),
            (50000, 0, free, 2, 0), (60000, 0, reclaim, 1, 0)):
        journal.scratch(time, time + 1, 8, size, operation, queue, flags, tid=101)
    assert export(journal, tmp_path, "", COUNTERS) == [[
        *(("ALLOCATE BYTES on Agent [1] (GPU)", "bytes", *sample) for sample in (
            (5000, 0), (10000, 100), (20000, 120), (29000, 123), (30000, 23), (35000, 0))),
        *(("SCRATCH MEMORY on Agent [1] (GPU)", "bytes", *sample) for sample in (
            (5000, 0), (10000, 1000), (20000, 1200), (30000, 1230), (40000, 4230), (50000, 4030),
            (60000, 30), (65000, 0)))]]


def test_kernels_have_their_own_counters_and_tracks_follow_queues_and_labels_on_request(tmp_path):
    journal = Journal()
    journal.kernel(1, "k.kd")
    journal.counters({1: "WAVES", 2: "RATIO"})
    journal.counted(3, [(1, 30), (1, 3), (2, 0.25)])
    for dispatch_id, queue in (4, 5), (2, 3), (3, 5), (1, 5):
        journal.dispatch(100 * dispatch_id, 100 * dispatch_id + 50, 1, queue=queue, stream=1,
                         dispatch_id=dispatch_id)
    journal.copy(900, 950, 2, 8, stream=1)
    journal.next_chunk()
    journal.counted(5, [(1, 50), (2, 5)])  # it was not traced
    journal.counted(1, [(1, 10), (2, 1.5)])
    tracks, counters, annotations = export(
        journal, tmp_path, "--group-by-queue -A type-relative", TRACKS, COUNTERS, ANNOTATIONS)
    assert sorted(row for row in annotations if row[1] in ("WAVES", "RATIO")) == [
        (100, "RATIO", 1.5), (100, "WAVES", 10), (300, "RATIO", 0.25), (300, "WAVES", 33)]
    assert tracks == [*((f"COMPUTE GPU [0] QUEUE [{number}] GPU",) for number in (0, 1, 0, 0)),
                      ("COPY to AGENT [1] THREAD [0] (GPU)",)]
    assert {row[0] for row in counters} == {"COPY BYTES to GPU [0] (GPU)", "GPU [0] PMC WAVES",
                                            "GPU [0] PMC RATIO"}
    assert annotations_at(annotations, 100)["agent"] == "GPU-0"
    assert annotations_at(annotations, 900)["src_agent"] == "CPU-0"


def test_libraries_have_their_categories_and_rocdecode_its_arguments(tmp_path):
    journal = Journal(kinds=set(KINDS) - {ROCDECODE})
    journal.notes.append(note("kind", [
        ("category", 1), ("kind", ROCDECODE), ("name", "ROCDECODE_API"),
        ("operation", "rocDecOpen"),
        ("signatures", "signed 4\npointer 8\ncall 16\nargument 0 0 index int\n"
                       "text 8 1 path const char*\n"),
        *(("field", f"{8 + 8 * i} 8 {field}") for i, field in enumerate(COMMON))]))
    journal.kernel(1, "k.kd")
    journal.entry(RCCL, 1000, 1100, 1, 1)
    journal.dispatch(1050, 1060, 1)
    body = struct.pack("<8QqQ8s", 56, 100, 1300, 1200, 2, 0, 0, 0, -3, 1, b'a"\n\xff')
    journal.chunks[-1].append(struct.pack("<IHBB", 8 + len(body), ROCDECODE, 1, 2) + body)
    journal.entry(ROCJPEG, 1400, 1500, 3)
    slices, annotations, flows = export(
        journal, tmp_path, "", "select category, name, ts, dur from slice order by ts", ANNOTATIONS,
        "select name from flow join slice on slice.id = slice_out")
    assert slices == [("rccl_api", "ncclAllReduce", 1000, 100), ("kernel_dispatch", "k", 1050, 10),
                      ("rocdecode_api", "rocDecOpen", 1200, 100),
                      ("rocjpeg_api", "rocJpegStreamCreate", 1400, 100)]
    assert annotations_at(annotations, 1200) == dict(
        begin_ns=1200, end_ns=1300, delta_ns=100, tid=100, kind=23, operation=0, corr_id=2,
        ancestor_id=0, index="-3", path='a"\n\ufffd')
    assert flows == [("ncclAllReduce",)]


def test_a_launch_with_thousands_of_flows_and_ranges_that_never_end_are_whole(tmp_path):
    journal = Journal()
    journal.kernel(1, "k.kd")
    for i in range(3):
        journal.entry(MARKER, 100 + i, 0, 1 + i, PUSHED_RANGE, text="endless", state=BEGUN)
    journal.entry(HIP, 200, 300, 4, 1)
    for i in range(2000):
        journal.dispatch(1000 + 10 * i, 1005 + 10 * i, 4)
    assert export(journal, tmp_path, "", "select count(*) from flow",
                  "select ts, dur, depth from slice where ts < 1000 order by ts") == [
        [(2000,)], [(100, -1, 0), (101, -1, 1), (102, -1, 2), (200, 100, 3)]]


def test_threads_are_numbered_by_id_and_named_though_their_slices_come_first(tmp_path):
    journal = Journal()
    for start, tid in (10, 103), (20, 102), (30, 100), (40, 101):
        journal.entry(HIP, start, start + 5, start, tid=tid)
    journal.entry(MARKER, 12, 50, 1, PUSHED_RANGE, tid=103, text="crosses the call")
    for tid, name in (102, "early"), (102, "loader"), (100, "main"):
        journal.entry(NAMING, 60, 61, 2, tid=tid, text=name)
    tracks, threads = export(journal, tmp_path, "", TRACKS,
                             "select tid, name from thread where tid > 0 order by tid")
    assert [name for name, in tracks] == [
        "THREAD 3 (103)", "THREAD 3 (103)", "THREAD 2 (102)", None, "THREAD 1 (101)"]
    assert threads == [(100, "main"), (101, "THREAD 1 (101)"), (102, "loader"),
                       (103, "THREAD 3 (103)")]


def test_numbers_of_every_length_are_written_exactly(tmp_path):
    numbers = [2**bits + step for bits in range(1, 63) for step in (-1, 0, 2**bits // 3)]
    journal = Journal()
    for start, number in enumerate(numbers, 1000):
        journal.entry(HIP, start, start + 1, number)
    [found] = export(journal, tmp_path, "", "select cast(extract_arg(arg_set_id, 'debug.corr_id') "
                     "as text) from slice order by ts")
    assert [int(text) for text, in found] == numbers


def test_a_trace_that_cannot_be_written_whole_does_not_appear(tmp_path):
    training_run(tmp_path, 10000)
    check_that_a_full_disk_leaves_nothing(tmp_path, "pftrace", "t_results.pftrace", 1 << 20)


def test_the_merged_trace_keeps_the_processes_and_threads_of_hosts_apart_on_one_clock(tmp_path):
    journals = cluster()
    late = Journal(200, host="node99", booted=FIRST_BOOT, rank=40)  # another host's thread is 200
    late.entry(MARKER, 2 * 10**6, 2 * 10**6 + 5, 1, PUSHED_RANGE, text="range40")
    convert([*journals, late], tmp_path, "-f", "pftrace", "--merge", "only")
    host, device, flows, counts, parents, real = query_perfetto(
        tmp_path / "out/t_results_merged.pftrace",
        "select ts, s.name, p.name, extract_arg(s.arg_set_id, 'debug.begin_ns'), "
        "extract_arg(s.arg_set_id, 'debug.tid') from slice s "
        "join thread_track t on t.id = track_id "
        "join thread using (utid) join process p using (upid) order by ts",
        "select ts, s.name, p.name from slice s join process_track t on t.id = track_id "
        "join process p using (upid) order by ts",
        "select b.ts - a.ts from flow join slice a on a.id = slice_out "
        "join slice b on b.id = slice_in",
        "select count(distinct pid), count(distinct utid) from thread_track "
        "join thread using (utid) join process using (upid)",
        "select count(*) from thread_track t join thread using (utid) "
        "join process_track p on p.id = t.parent_id and p.upid = thread.upid",
        "select clock_value - ts from clock_snapshot where clock_name = 'REALTIME'")

    def place(rank, delay):
        return 10**6 + 100 * rank + delay

    def label(rank):
        return f"app (rank {rank} on node{rank // 2})"
    assert host == [
        *((place(rank, delay), name, label(rank), place(rank, delay), tid + rank % 2)
          for rank in range(40)
          for delay, name, tid in ((0, "hipLaunchKernel", 100), (10, f"range{rank}", 200))),
        (2 * 10**6, "range40", "app (rank 40 on node99)", 2 * 10**6, 200)]
    assert device == [(place(rank, 20), f"kernel{rank}", label(rank)) for rank in range(40)]
    assert flows == [(20,)] * 40
    assert counts == [(41, 81)] and parents == [(81,)]
    assert [int(row[0]) for row in real] == [FIRST_BOOT]
