"""Whatever a damaged journal holds, every format's own reader must accept the result."""

import json
import random
import re
import sqlite3

from harness import ROCPROFV3, run
from journals import HIP, PAGE, Journal
from readers import query_perfetto, read_csv, read_ctf, read_otf2
from rocpd_columns import VIEWS
from table_journals import every_kind

FORMATS = ["csv", "json", "rocpd", "pftrace", "ctf", "otf2"]


def convert(tmp_path, **options):
    return run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path, "-o", "t", "--stats",
               "--merge", "only", "-f", *FORMATS, **options).stderr


def read_views(path):
    database = sqlite3.connect(path)
    return {view: database.execute(f"select * from {view}").fetchall() for view in VIEWS}


def test_a_time_that_no_clock_gives_is_repaired_in_every_format(tmp_path):
    journal = Journal(began=100)
    times = [(200, 2**63 - 1), (300, 2**63), (2**64 - 1, 400), (2**62, 2**62 + 5), (500, 510)]
    for correlation, (start, end) in enumerate(times, 1):
        journal.entry(HIP, start, end, correlation)
    journal.write(tmp_path / "journals", closed=2**63)
    assert "repaired: 4 records had a time that no clock gives" in convert(tmp_path)

    expected = [(100, 100), (200, 200), (300, 300), (400, 400), (500, 510)]
    [process] = json.loads((tmp_path / "t_results.json").read_text())["rocprofiler-sdk-tool"]
    assert process["metadata"]["fini_time"] == 510
    for found in (
            [(row["Start_Timestamp"], row["End_Timestamp"])
             for row in read_csv(tmp_path / "t_hip_api_trace.csv")],
            [(record["start_timestamp"], record["end_timestamp"])
             for record in process["buffer_records"]["hip_api"]],
            sqlite3.connect(tmp_path / "t_results.db").execute(
                'select start, "end" from regions_and_samples'),
            *query_perfetto(tmp_path / "t_results.pftrace", "select ts, ts + dur from slice"),
            [(visit.start, visit.end) for visit in read_otf2(tmp_path / "t_results.otf2").visits]):
        assert sorted(found) == expected
    assert [event.time for event in read_ctf(tmp_path / "trace")] == [
        time for pair in expected for time in pair]


def test_durations_whose_sum_overflows_do_not_fail_rocpds_views(tmp_path):
    journal = Journal()
    journal.kernel(1, "k.kd")
    for number in range(1, 5):
        journal.dispatch(1000, 1000 + 2**61, number, dispatch_id=number)
    journal.write(tmp_path / "journals")
    convert(tmp_path)
    views = read_views(tmp_path / "t_results.db")
    for view in "top", "top_kernels":
        assert [row[:3] for row in views[view]] == [("k", 4, 2**63 / 1000)]


def test_randomly_damaged_records_leave_every_format_readable(tmp_path):
    generator, count = random.Random(5), 40
    for pid in range(1000, 1000 + count):
        path = every_kind(pid=pid).write(tmp_path / "journals")
        data = bytearray(path.read_bytes())
        records = data.rindex(b"ROCPCHNK") + 64
        assert len(data) - records < PAGE
        for _ in range(40):
            data[generator.randrange(records, len(data.rstrip(b"\0")))] = generator.choice(
                [0, 1, 64, 128, 255])
        path.write_bytes(data)
    messages = convert(tmp_path)
    assert re.search(rf"all {count} processes: \d{{3}} records", messages)

    calls = read_csv(tmp_path / "t_hip_api_trace_merged.csv")
    processes = json.loads((tmp_path / "t_results_merged.json").read_text())["rocprofiler-sdk-tool"]
    assert len(calls) == sum(len(process["buffer_records"]["hip_api"]) for process in processes)
    assert len(read_views(tmp_path / "t_results_merged.db")["regions"]) >= count
    [[(slices,)]] = query_perfetto(tmp_path / "t_results_merged.pftrace",
                                   "select count(*) from slice where category = 'hip_api'")
    assert slices >= len(calls)
    for reader in ["babeltrace2", tmp_path / "t_trace_merged", "-o", "dummy"], [
            "otf2-print", "-Werror", "--silent", tmp_path / "t_results_merged.otf2"]:
        assert run(*reader).stderr == ""
