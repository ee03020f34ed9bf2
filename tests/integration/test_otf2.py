"""rocprofv3's OTF2 archives, as otf2-print reads them."""

import re
import resource
from collections import Counter

import pytest

from harness import ROCPROFV3, not_sanitized, run
from journals import (BEGUN, HIP, HSA, MARK, MARKER, PUSHED_RANGE, RCCL, ROCDECODE, ROCJPEG,
                      STARTED_RANGE, Journal)
from readers import files_in, print_otf2, read_otf2
from timelines import (check_that_a_full_disk_leaves_nothing, cluster, convert, hostile_names,
                       tangle, training_run)


def export(journal, tmp_path, *options):
    convert([journal], tmp_path, "-f", "otf2", *options)
    return read_otf2(tmp_path / "out/t_results.otf2")


def test_each_kind_has_its_location_region_and_category(tmp_path):
    journal = Journal(began=500)
    journal.kernel(1, "_Z5saxpyfPKfPf.kd")
    journal.entry(MARKER, 1000, 9000, 1, PUSHED_RANGE, text="phase")
    journal.entry(MARKER, 1001, 1001, 2, MARK, text="left out")
    journal.entry(HIP, 1100, 1200, 3)
    journal.entry(HSA, 1110, 1120, 4)
    journal.dispatch(1300, 1400, 3, queue=9)
    journal.dispatch(1310, 1410, 3, queue=7)
    journal.copy(1500, 1600, 5, 64)
    journal.allocation(1700, 1710, 6, 0x1000, 64)
    journal.allocation(1800, 1810, 7, 0x1000)
    journal.scratch(1900, 1910, 8, 64)
    for i, kind in enumerate([RCCL, ROCDECODE, ROCJPEG]):
        journal.entry(kind, 2000 + 100 * i, 2050 + 100 * i, 9 + i, tid=101)
    archive = export(journal, tmp_path)
    assert [(v.name, v.category, v.start, v.end, v.depth, v.role, v.paradigm, v.location.name,
             v.location.group.name) for v in archive.visits] == [
        ("phase", "marker_api", 1000, 9000, 0, "FUNCTION", "USER", "Thread 100", "app"),
        ("hipLaunchKernel", "hip_api", 1100, 1200, 1, "FUNCTION", "HIP", "Thread 100", "app"),
        ("hsa_init", "hsa_api", 1110, 1120, 2, "FUNCTION", "HIP", "Thread 100", "app"),
        *(("saxpy(float, float const*, float*)", "kernel_dispatch", start, start + 100, 0,
           "FUNCTION", "HIP", f"Thread 100, Compute on GPU Agent-1, Queue {queue}", "gfx90a")
          for start, queue in ((1300, 1), (1310, 0))),
        ("MEMORY_COPY_HOST_TO_DEVICE", "memory_copy", 1500, 1600, 0, "DATA_TRANSFER", "HIP",
         "Thread 100, Copy to GPU Agent-1", "gfx90a"),
        ("MEMORY_ALLOCATION_ALLOCATE", "memory_allocation", 1700, 1710, 0, "ALLOCATE", "HIP",
         "Thread 100, Memory Operation at GPU Agent-1", "gfx90a"),
        ("MEMORY_ALLOCATION_FREE", "memory_allocation", 1800, 1810, 0, "ALLOCATE", "HIP",
         "Thread 100, Memory Operation at UNK 0", "app"),
        ("ncclAllGather", "rccl_api", 2000, 2050, 0, "FUNCTION", "HIP", "Thread 101", "app"),
        ("rocDecCreateVideoParser", "rocdecode_api", 2100, 2150, 0, "FUNCTION", "USER",
         "Thread 101", "app"),
        ("rocJpegStreamCreate", "rocjpeg_api", 2200, 2250, 0, "FUNCTION", "HIP", "Thread 101",
         "app")]
    assert [location.id for location in archive.locations] == list(range(1, 8))
    assert all(location.type == ("ACCELERATOR_STREAM" if "," in location.name else "CPU_THREAD")
               for location in archive.locations)
    assert archive.groups == [(0, "app", "PROCESS", 0, None), (1, 'a "CPU"', "ACCELERATOR", 0, 0),
                              (2, "gfx90a", "ACCELERATOR", 0, 0)]
    assert archive.nodes == [("app", "host", None)]
    assert archive.clock[:3] == (10**9, 500, 8500)
    assert ".000000499 " in archive.clock[3]  # the host booted 1 ns before a whole second


def test_records_keep_their_times_however_they_cross_or_touch(tmp_path):
    journal, records = tangle()
    visits = export(journal, tmp_path).visits
    assert Counter((v.category, int(re.match(r"Thread (\d+)", v.location.name)[1]), v.start, v.end)
                   for v in visits) == Counter(records)
    assert all(v.depth == 0 for v in visits if v.category == "kernel_dispatch")


def test_only_what_crosses_gets_a_further_location_and_the_unfinished_are_marked(tmp_path):
    journal = Journal()
    journal.kernel(1, "k.kd")
    journal.entry(MARKER, 1000, 0, 1, PUSHED_RANGE, text="endless", state=BEGUN)
    journal.entry(MARKER, 1100, 1300, 2, STARTED_RANGE, text="first")
    journal.entry(MARKER, 1200, 1400, 3, STARTED_RANGE, text="crossing")
    journal.entry(MARKER, 1300, 1500, 4, STARTED_RANGE, text="touching")
    for start in 1900, 1800, 1700:  # they ran in another order than they were submitted in
        journal.dispatch(start, start + 100, 5)
    journal.dispatch(1600, 0, 6, state=BEGUN)
    assert [(v.name, v.start, v.end, v.location.id, v.is_unfinished)
            for v in export(journal, tmp_path).visits] == [
        ("endless", 1000, 2000, 1, True), ("first", 1100, 1300, 1, False),
        ("crossing", 1200, 1400, 3, False), ("touching", 1300, 1500, 1, False),
        ("k", 1600, 1600, 2, True), *(("k", t, t + 100, 2, False) for t in (1700, 1800, 1900))]


def test_hostile_names_stay_text(tmp_path):
    journal, names = hostile_names()
    visits = export(journal, tmp_path).visits
    for category in "marker_api", "kernel_dispatch":
        assert [visit.name for visit in visits if visit.category == category] == names


def test_a_name_that_no_chunk_can_hold_is_cut_between_characters(tmp_path):
    journal = Journal()
    journal.entry(MARKER, 1000, 1001, 1, PUSHED_RANGE, text="x" + "é" * (3 << 20))
    assert "those are cut" in convert([journal], tmp_path, "-f", "otf2")
    kept = "x" + "é" * ((2 << 20) - 2049)
    assert f'"{kept}"' in print_otf2("-G", tmp_path / "out/t_results.otf2")


def test_regions_are_shared_until_so_many_names_have_come_that_they_are_forgotten(tmp_path):
    journal = Journal()
    names = ["again", "again", *(f"{i:01000000}" for i in range(5)), "again", "again"]
    for i, name in enumerate(names):
        journal.entry(MARKER, 1000 + i, 1001 + i, i, PUSHED_RANGE, text=name)
    convert([journal], tmp_path, "-f", "otf2")
    entered = re.findall(r'ENTER.*Region: "(\w+)" <(\d+)>',
                         print_otf2(tmp_path / "out/t_results.otf2"))
    assert entered == list(zip(names, "001234566"))


@not_sanitized("no process starts within such a limit on memory")
def test_many_threads_need_few_descriptors_and_little_memory(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (32, 32))
        resource.setrlimit(resource.RLIMIT_DATA, (40 << 20, 40 << 20))
    journal = Journal()
    for tid in range(1000, 1300):
        journal.entry(HIP, tid, 2 * tid, tid, tid=tid)
    convert([journal], tmp_path, "-f", "otf2", preexec_fn=limit)
    assert re.findall(r'"Thread (\d+)" <\d+>, Type: CPU_THREAD, # Events: 2,', print_otf2(
        "-G", tmp_path / "out/t_results.otf2")) == [str(tid) for tid in range(1000, 1300)]


def test_more_records_than_are_sorted_in_memory_replace_an_older_archive(tmp_path):
    journal = Journal()
    for tid in range(1000, 1030):
        journal.entry(HIP, tid, 2 * tid, tid, tid=tid)
    convert([journal], tmp_path, "-f", "otf2")
    (tmp_path / "journals/100.journal").unlink()
    training_run(tmp_path, 200000)
    convert([], tmp_path, "-f", "otf2")
    anchor = tmp_path / "out/t_results.otf2"
    print_otf2("--silent", anchor)
    counts = re.findall(r"# Events: (\d+)", print_otf2("-G", anchor))
    assert sum(map(int, counts)) == 2 * 200000
    assert len(files_in(tmp_path / "out")) == 2 + 2 * len(counts)


@pytest.mark.parametrize("records, limit", [(1000, 100), (1000, 10000), (200000, 1 << 20)],
                         ids=["events", "definitions", "sorting"])
def test_an_archive_that_cannot_be_written_whole_does_not_appear(tmp_path, records, limit):
    training_run(tmp_path, records)
    check_that_a_full_disk_leaves_nothing(tmp_path, "otf2", "t_results.otf2", limit)


def test_a_disk_that_fills_while_names_are_defined_leaves_nothing(tmp_path):
    journal = Journal()
    for i in range(12):
        journal.entry(MARKER, 1000 + i, 1001 + i, i, PUSHED_RANGE, text=f"{i:01000000}")
    journal.write(tmp_path / "journals")
    check_that_a_full_disk_leaves_nothing(tmp_path, "otf2", "t_results.otf2", 1 << 20)


def test_a_disk_that_fills_while_events_are_written_is_an_error_and_no_crash(tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    on_small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                     'mount -t tmpfs -o size=9m none "$0" && exec "$@"', out]
    if run(*on_small_disk, "true", status=None).returncode:
        pytest.skip("this user may not mount a tmpfs")
    journal = Journal()
    for i in range(150000):  # 7 MB to sort, and then over 4 MiB of events
        journal.entry(HIP, 1000 + 2 * i, 1001 + 2 * i, i)
    journal.write(tmp_path / "journals")
    result = run(*on_small_disk, ROCPROFV3, "convert", tmp_path / "journals", "-d", out, "-o", "t",
                 "-f", "otf2", status=1)
    assert f"cannot write {out}/t_results.otf2: No space left on device" in result.stderr
    assert "Opened result file" not in result.stderr


def test_a_process_with_only_marks_has_no_archive_and_is_told_why(tmp_path):
    journal = Journal()
    journal.entry(MARKER, 1001, 1001, 1, MARK, text="left out")
    journal.write(tmp_path / "journals")
    result = run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path, "-ot", "-fotf2")
    assert "only marks" in result.stderr and not list(tmp_path.glob("t_*"))


def test_the_merged_archive_has_each_rank_under_its_host_on_one_clock(tmp_path):
    convert(cluster(), tmp_path, "-f", "otf2", "--merge", "only")
    archive = read_otf2(tmp_path / "out/t_results_merged.otf2")
    assert sorted(archive.nodes[1:]) == sorted((f"node{host}", "node", 0) for host in range(20))
    assert [(v.name, v.start, v.location.group.name, archive.nodes[v.location.group.node][0])
            for v in archive.visits] == [
        (name, 10**6 + 100 * rank + delay, f"rank {rank} on node{rank // 2}{agent}",
         f"node{rank // 2}") for rank in range(40) for name, delay, agent in (
            ("hipLaunchKernel", 0, ""), (f"range{rank}", 10, ""),
            (f"kernel{rank}", 20, ", Agent 1: gfx90a"))]
    assert len(archive.locations) == 3 * 40
