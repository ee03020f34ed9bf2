"""results.db, as SQLite reads it."""

import json
import math
import resource
import sqlite3
import time
import uuid
from collections import Counter

import pytest

from harness import PROGRAMS, ROCPROFV3, run
from journals import BEGUN, COPY, CPU, GPU, HIP, HSA, KERNEL, MARKER, PUSHED_RANGE, Journal
from readers import files_in
from rocpd_columns import TABLES, VIEWS
from table_journals import (LAUNCH_ARGUMENTS, ODD_TEXTS, SAXPY, add_stochastic_sample, convert,
                            every_kind)

RANGE = "MARKER_CORE_RANGE_API"
LAUNCHES = 1000


def open_database(path):
    """Returns a function from a query to its rows."""
    database = sqlite3.connect(f"file:{path}?mode=ro", uri=True)

    def query(sql):
        return database.execute(sql).fetchall()

    assert query("pragma integrity_check") == [("ok",)]
    assert query("pragma foreign_key_check") == []
    assert query("pragma journal_mode") == [("delete",)]
    return query


def export(tmp_path, journal, *options, **run_options):
    convert(tmp_path, [journal], "-f", "rocpd", *options, **run_options)
    assert files_in(tmp_path / "out") == ["t_results.db"]
    return open_database(tmp_path / "out/t_results.db")


@pytest.fixture(scope="module")
def query(tmp_path_factory):
    journal = every_kind(variables=["HIP_VISIBLE_DEVICES=1"])
    journal.note("counter", id=5, name="A", description="Some.", block="SQ", expression="x*2",
                 is_derived=1)
    journal.counters({5: "A", 6: "B"})
    journal.counted(2, [(5, 1.5), (5, 2.0), (6, 7.0)])
    return export(tmp_path_factory.mktemp("rocpd"), journal)


def test_tables_end_in_a_uuid_of_version_7_that_every_row_has(query):
    metadata = dict(query("select tag, value from rocpd_metadata"))
    guid = uuid.UUID(metadata["guid"])
    suffix = "_" + str(guid).replace("-", "_")
    assert metadata == dict(schema_version="3", uuid=suffix, guid=str(guid))
    assert guid.version == 7 and abs((guid.int >> 80) / 1000 - time.time()) < 3600
    assert dict(query("select name, type from sqlite_master where name not like 'sqlite%'")) == {
        **dict.fromkeys([*TABLES, *VIEWS], "view"), **{t + suffix: "table" for t in TABLES}}
    for table in list(TABLES)[1:]:
        assert query(f"select distinct guid from {table}") == [(str(guid),)]


HOST = ("host", "", "host", "", "")
ON_GPU, ON_CPU = (4, 1, 0, "GPU"), (0, 0, 0, "CPU")
REGIONS = [(number, category, name, 100, tid, start, start + duration, duration, number, 0, 0,
            '{"message":"phase"}' if number == 4 else "{}", "{}", "{}")
           for number, category, name, tid, start, duration in [
    (1, "HIP_RUNTIME_API_EXT", "hipLaunchKernel", 100, 10000, 100),
    (3, "HSA_CORE_API", "hsa_init", 101, 11000, 1),
    (4, RANGE, "roctxThreadRangeA", 100, 12000, 500),
    (6, "RCCL_API", "ncclAllGather", 100, 13000, 10),
    (7, "ROCDECODE_API_EXT", "rocDecCreateVideoParser", 100, 13100, 11),
    (8, "ROCJPEG_API", "rocJpegStreamCreate", 100, 13200, 12)]]
SAMPLES = [(5, RANGE, RANGE, 100, 100, 12600, 5, 0, 0, '{"message":"here"}', "{}", "{}"),
           (13, "UNFINISHED", "UNFINISHED", 100, 100, 16000, 13, 0, 0,
            f'{{"category":"{RANGE}","message":"never popped"}}', "{}", "{}")]
SAMPLE_REGIONS = [(*row[:6], row[5], 0, *row[6:]) for row in SAMPLES]
TOTAL = 1001 + 500 + 300 + 100 + 12 + 11 + 10 + 1

# Every column but guid, nid and event_id, whose values are not set by the input.
ROWS = dict(
    code_objects=[(2, 100, 4, "file:///bin/app", 4096, 512, -16, "MEMORY", 88, 2, 8192, 300)],
    kernel_symbols=[
        (3, 100, 2, "_Z5saxpyfPKfPf.kd", SAXPY, 4160, 24, 8, 513, 20, 16, 12, 4, 88, 3, -64, SAXPY,
         SAXPY, "saxpy", 4096)],
    processes=[(*HOST, 0, 100, 100, 100, 16000, 16000, "/bin/app")],
    threads=[(*HOST, 0, 100, 100, None, None, None), (*HOST, 0, 100, 101, None, None, "worker")],
    regions=REGIONS,
    region_args=[(1, 100, *argument) for argument in LAUNCH_ARGUMENTS],
    samples=SAMPLES,
    sample_regions=SAMPLE_REGIONS,
    regions_and_samples=REGIONS + SAMPLE_REGIONS,
    kernels=[(number, 100, "KERNEL_DISPATCH", "", SAXPY, 100, *ON_GPU, 2, 3, number, *place, *times,
              20, 30, 40, 2, 3, 4, 600, 24, 12, 4, 16, 513, 20, internal, internal, 0)
             for number, place, times, internal in [
        (1, (2, 5, "Queue 0", "Stream 0"), (10050, 10300, 250), 1),
        (2, (0, 6, "Queue 1", "Default Stream"), (15000, 15751, 751), 12)]],
    pmc_info=[(5, 100, 4, 0, 1, "A", "Some.", "SQ", "x*2"), (6, 100, 4, 0, 0, "B", "", "", "")],
    pmc_events=[(number, counter, "KERNEL_DISPATCH", SAXPY, 100, 2, 15000, 15751, 751, name, value)
                for number, counter, name, value in [
        (1, 5, "A", 1.5), (2, 5, "A", 2), (3, 6, "B", 7)]],
    events_args=[("HIP_RUNTIME_API_EXT", 1, 0, 0, position, *argument, "{}", "{}",
                  '{"stream_id":2}' if position == 5 else "{}")
                 for position, argument in enumerate(LAUNCH_ARGUMENTS)],
    stream_args=[(6, 5, "hipStream_t", "0x3000", 2, 100, "Stream 0", "{}")],
    memory_copies=[(1, "MEMORY_COPY", 100, 100, 10500, 10800, 300, "MEMORY_COPY_HOST_TO_DEVICE",
                    None, 2, None, "Stream 0", None, 4096, "gfx90a", *ON_GPU, 0, 'a "CPU"', *ON_CPU,
                    0, 2, 2, 0)],
    memory_allocations=[
        (1, "SCRATCH_MEMORY", 100, 100, 14500, 14600, 100, "ALLOC", "SCRATCH", "gfx90a", *ON_GPU, 0,
         256, 5, "Queue 0", 0, "Default Stream", 11, 0, 0),
        (2, "MEMORY_ALLOCATION", 100, 100, 14000, 14020, 20, "ALLOC", "REAL", "gfx90a", *ON_GPU,
         0x7000, 64, 0, "Default Queue", 0, "Default Stream", 9, 0, 0),
        (3, "MEMORY_ALLOCATION", 100, 100, 14100, 14130, 30, "FREE", "REAL", *[None] * 5, 0x7000, 0,
         0, "Default Queue", 0, "Default Stream", 10, 0, 0)],
    scratch_memory=[(1, 100, "ALLOC", "gfx90a", *ON_GPU, 5, 100, "2", 14500, 14600, 100, 256, 0, 0,
                     11, 0, 0, "SCRATCH_MEMORY", "{}")],
    counters_collection=[
        (first, 2, 3, 0, 12, 12, 100, 100, 4, *ON_GPU, 6, 20, 30, 40, 24000, SAXPY, "", 2, 3, 4, 24,
         600, 24, 12, 4, 16, name, name, "rocm", *about, "ABS", counter, value, 15000, 15751, 0,
         is_derived, 751, "KERNEL_DISPATCH", "{}", 2)
        for first, name, about, counter, value, is_derived in [
            (1, "A", ("Some.", "SQ", "x*2"), 5, 3.5, 1), (3, "B", ("", "", ""), 6, 7, 0)]],
    top_kernels=[(SAXPY, 2, 1.001, 0.5, 100)],
    busy=[(4, "GPU", 1301, 15751 - 10050, 1301 / (15751 - 10050))],
    top=[(name, calls, total / 1000, total // calls / 1000, 100 * total / TOTAL)
         for name, calls, total in [
        (SAXPY, 2, 1001), ("roctxThreadRangeA", 1, 500), ("MEMORY_COPY_HOST_TO_DEVICE", 1, 300),
        ("hipLaunchKernel", 1, 100), ("rocJpegStreamCreate", 1, 12),
        ("rocDecCreateVideoParser", 1, 11), ("ncclAllGather", 1, 10), ("hsa_init", 1, 1)]])


@pytest.mark.parametrize("view", VIEWS)
def test_each_view_has_the_values_of_the_input(query, view):
    columns = [f'"{name}"' for name in VIEWS[view].split()
               if name not in ("guid", "nid", "event_id")]
    rows = query(f"select {', '.join(columns)} from {view}")
    if view in ("code_objects", "kernel_symbols"):  # the counted one names an undescribed kernel
        rows = [row for row in rows if row[0] > 1]
    assert Counter(rows) == Counter(ROWS[view])
    assert view != "top" or rows == ROWS[view]


def test_extdata_has_the_settings_the_environment_and_the_agents(query):
    [(environment, settings)] = query("select environment, extdata from rocpd_info_process")
    assert json.loads(environment) == dict(HIP_VISIBLE_DEVICES="1")
    assert json.loads(settings)["rocpd_output"] is True
    assert query("select id, json_extract(extdata, '$.id.handle') from rocpd_info_agent") == [
        (0, CPU), (4, GPU)]


def test_counters_find_their_dispatch_whether_it_is_traced_before_after_or_not(tmp_path):
    journal = Journal()
    journal.counters({5: "A"})
    journal.dispatch(1000, 1010, 1, dispatch_id=1)
    for number, values in enumerate([[1, 2], [math.inf, 1], [math.nan, 1]], 1):
        journal.counted(number, [(5, value) for value in values])
    journal.dispatch(2000, 2010, 2, dispatch_id=2)
    query = export(tmp_path, journal)
    assert query("select dispatch_id, start, value from counters_collection order by 1") == [
        (1, 1000, 3), (2, 2000, math.inf), (3, 300, None)]
    assert query("select count(*) from kernels") == [(3,)]


def test_no_record_is_lost_to_a_repeated_id_or_to_what_the_journal_lacks(tmp_path):
    journal, ids = Journal(), [*range(1, 100), 7, 2**64 - 1, *range(100, 5000), *[8] * 70]
    for start, number in enumerate(ids, 1000):
        journal.entry(HSA, start, start + 1, number)
    for start in 5000, 6000:
        journal.entry(KERNEL, start, start + 1, 1, more=[99, 2**63, 77, 9, *[1] * 8, 0])
    journal.entry(COPY, 7000, 7001, 1, 2, more=[99, 98, 5])
    journal.dispatch(0, 0, 1, state=BEGUN)
    journal.entry(HIP, 8000, 8000, 1, 2)
    query = export(tmp_path, journal)
    assert query("select start, stack_id from regions order by 1") == [
        (start, number if number < 2**63 else -1) for start, number in enumerate(ids, 1000)]
    assert query("select count(*) from regions where id = stack_id and id > 0") == [(4999,)]
    assert query("select name, start, agent_type from kernels order by 2") == [
        ("(unknown kernel)", start, None) for start in (5000, 6000)]
    assert query("select size, dst_device from memory_copies") == [(5, None)]
    assert query("select category, json_extract(extdata, '$.name') from samples order by 1") == [
        ("HIP_RUNTIME_API_EXT", "hipMemcpy"), ("UNFINISHED", "(unknown kernel)")]


def test_odd_texts_stay_text(tmp_path):
    journal = Journal(program=ODD_TEXTS[-1][0], host=ODD_TEXTS[0][1])
    for number, (given, _) in enumerate(ODD_TEXTS, 1):
        journal.kernel(number, given)
        journal.note("rename", id=number, text=given)
        journal.entry(MARKER, 1000, 2000, number, PUSHED_RANGE, text=given)
        journal.dispatch(1000, 2000, number, number, dispatch_id=number, external=number)
    query = export(tmp_path, journal, "--kernel-rename")
    texts = [shown for _, shown in ODD_TEXTS]
    assert query("select json_extract(extdata, '$.message') from regions order by id") == [
        (text,) for text in texts]
    for sql in ("select name, region from kernels",
                "select kernel_name, formatted_kernel_name from kernel_symbols"):
        assert query(f"{sql} order by id") == [(text, text) for text in texts]
    assert query("select hostname, command from processes") == [(texts[0], texts[-1])]


def test_pc_samples_have_a_view_of_their_own(tmp_path):
    journal = Journal()
    add_stochastic_sample(journal)
    query = export(tmp_path, journal)
    assert [row[2:] for row in query("select * from pc_samples")] == [
        (100, "stochastic", 20000, 2, 12, -1, None, 0x40, None, None, None, 1, "VALU", "ALU", 6)]
    assert query("select * from regions_and_samples") == []


def test_a_merged_database_shows_all_the_processes_of_256_hosts(tmp_path):
    journals = [every_kind(host=f"host{rank}", rank=rank, booted=10**18 + 10**9 * rank)
                for rank in range(256)]
    for journal in journals:
        journal.counters({5: "A"})
        journal.counted(2, [(5, 1), (5, int(journal.host[4:]))])
    for journal in journals[:3]:  # as hosts that were made from one image have
        journal.note("process", pid=100, hostname=journal.host, machine_id="the same", boottime=1,
                     boot_id=journal.host, realtime=10**18 + 10**9 * int(journal.host[4:]) + 1,
                     variable=f"OMPI_COMM_WORLD_RANK={journal.host[4:]}")
        journal.notes[0] = journal.notes.pop()
    convert(tmp_path, journals, "-f", "rocpd", "--merge", "only")
    [name] = files_in(tmp_path / "out")
    query = open_database(tmp_path / "out" / name)
    for view in set(VIEWS) - {"top", "top_kernels", "kernel_symbols", "code_objects"}:
        each = dict(pmc_info=1, pmc_events=2, counters_collection=1).get(view, len(ROWS[view]))
        assert query(f"select count(*) from {view}") == [(256 * each,)], view
    assert query("select name, total_calls from top_kernels") == [(SAXPY, 512)]
    assert query("""select hostname, c.pid, tid, c.start, value, kernel_name, queue_id in (
                        select id from rocpd_info_queue where nid = c.nid)
                    from counters_collection c join processes using (nid) order by c.start""") == [
        (f"host{rank}", 100, 100, 15000 + 10**9 * rank, 1 + rank, SAXPY, 1) for rank in range(256)]
    assert query("""select json_extract(extdata, '$.rank') from rocpd_info_process
                    order by start""") == [(rank,) for rank in range(256)]


def test_a_directory_needs_no_locks_or_mappings_nor_a_short_or_ordinary_name(tmp_path):
    refusing = {"LD_PRELOAD": PROGRAMS / "librefuse_locks.so"}
    assert run("sqlite3", tmp_path / "control.db", "create table t (a)", env=refusing,
               status=None).returncode
    folder = "file:a?b/" + "/".join(["x" * 200] * 4)
    every_kind().write(tmp_path / "journals")
    for _ in "the first", "one that replaces it":
        run(ROCPROFV3, "convert", "journals", "-f", "rocpd", "-d", folder, "-o", "t", env=refusing,
            cwd=tmp_path)
    assert files_in(tmp_path / folder) == ["t_results.db"]
    moved = (tmp_path / folder / "t_results.db").rename(tmp_path / "moved.db")
    assert run("sqlite3", moved, "pragma integrity_check; select count(*) from kernels"
               ).stdout == "ok\n2\n"


def test_a_file_that_cannot_grow_is_reported_and_not_left_behind(tmp_path):
    said = convert(tmp_path, [every_kind()], "-f", "rocpd", "csv", status=1, preexec_fn=lambda:
                   resource.setrlimit(resource.RLIMIT_FSIZE, (50000, 50000)))
    assert "t_results.db: File too large" in said
    assert {name[-4:] for name in files_in(tmp_path / "out")} == {".csv"}


def test_the_users_schema_files_are_used_and_blamed(tmp_path):
    indexes = tmp_path / "rocpd_indexes.sql"
    indexes.write_text("CREATE INDEX by_start ON rocpd_region{{uuid}} (start);")
    query = export(tmp_path, every_kind(), env={"ROCPD_SCHEMA_PATH": tmp_path})
    assert query("select start from regions order by 1 limit 1") == [(10000,)]
    assert query("select name from pragma_index_info('by_start')") == [("start",)]
    indexes.write_text("CREATE MISTAKE")
    assert f'{indexes}: near "MISTAKE": syntax error' in convert(
        tmp_path, [], "-f", "rocpd", env={"ROCPD_SCHEMA_PATH": tmp_path}, status=1)


def test_a_real_run_writes_rocpd_unless_told_otherwise(tmp_path):
    run(ROCPROFV3, "--softgpu", "-d", tmp_path, "-o", "t", "--runtime-trace", "--",
        PROGRAMS / "demo")
    assert files_in(tmp_path) == ["t_results.db"]
    query = open_database(tmp_path / "t_results.db")
    launches = query("""select substr(k.name, 1, 5), a.value = printf('{x=%d, y=%d, z=%d}',
                            workgroup_x, workgroup_y, workgroup_z), k.stream = s.stream_name,
                            count(*)
                        from kernels k join regions r using (stack_id)
                        join region_args a on a.id = r.id and a.name = 'dimBlocks'
                        join stream_args s on s.event_id = r.event_id
                        where r.name = 'hipLaunchKernel' group by 1, 2, 3""")
    assert launches == [(name, 1, 1, 4) for name in ("histo", "matri", "saxpy", "trans")]
    assert query("select src_agent_type, count(*) from memory_copies group by 1") == [
        ("CPU", 5), ("GPU", 2)]


@pytest.fixture(scope="module")
def launches(tmp_path_factory):
    folder, journal = tmp_path_factory.mktemp("launches"), Journal()
    journal.kernel(1, "_Z5saxpyfPKfPf.kd")
    for number in range(1, LAUNCHES + 1):
        journal.entry(HIP, 1000 * number, 1000 * number + 10, number)
        journal.dispatch(1000 * number, 1000 * number + 20, number, dispatch_id=number)
        journal.copy(1000 * number, 1000 * number + 30, number, 8)
    convert(folder, [journal], "-f", "rocpd")
    return folder / "out/t_results.db"


@pytest.mark.parametrize("join", [
    "kernels k join regions r using (guid, nid, pid, tid, stack_id)",
    "regions r join kernels k using (pid, stack_id) where r.name = 'hipLaunchKernel'",
    f"regions r join kernels k using (stack_id) where k.name = '{SAXPY}' and r.category > 'H'",
    "regions r join memory_copies m using (nid, pid, stack_id)"])
def test_joining_calls_to_their_work_takes_steps_in_proportion_to_the_rows(launches, join):
    database, thousands = sqlite3.connect(launches), []
    database.set_progress_handler(lambda: thousands.append(1), 1000)
    assert database.execute(f"select count(*) from {join}").fetchall() == [(LAUNCHES,)]
    assert len(thousands) < LAUNCHES  # comparing every pair would take several times as many
