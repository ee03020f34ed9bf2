"""rocprofv3 convert, on journals whose every name and time the tests choose."""

import os
import pty
import random
import re
import resource
import shutil
import signal
import statistics
import subprocess
import time

import pytest

from harness import PROGRAMS, ROCPROFV3, not_sanitized, run
from journals import BEGUN, CANCELLED, HIP, HSA, MARKER, PAGE, RCCL, ROCDECODE, ROCJPEG, Journal
from readers import files_in, query_perfetto, read_csv


def convert(journal, tmp_path, *options, **run_options):
    if journal:
        journal.write(tmp_path / "journals")
    result = run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path / "out", "-o", "t",
                 *options, **run_options)
    assert result.stdout == ""
    return result.stderr


def one_of_each(pid=100):
    journal = Journal(pid)
    journal.kernel(1, "_Z5saxpyfPKfPf.kd")
    journal.entry(HIP, 10000, 10100, 1, stream=2)
    journal.dispatch(10050, 10300, 1, stream=2)
    journal.dispatch(1, 2, 1, state=CANCELLED)
    journal.entry(HIP, 10400, 10900, 2, 2)
    journal.copy(10500, 10800, 2, 4096, stream=3)
    journal.entry(HSA, 11000, 11001, 3, tid=101)
    journal.entry(MARKER, 12000, 12500, 4, text="phase")
    return journal


def test_csv_files_have_the_documented_names_columns_and_quoting(tmp_path):
    convert(one_of_each(), tmp_path, "-f", "csv")
    text = {name: (tmp_path / "out" / name).read_text() for name in files_in(tmp_path / "out")}
    call = ('"Domain","Function","Process_Id","Thread_Id","Correlation_Id","Start_Timestamp",'
            '"End_Timestamp"\n')
    del text["t_agent_info.csv"]
    assert text == {
        "t_hip_api_trace.csv":
            call + '"HIP_RUNTIME_API_EXT","hipLaunchKernel",100,100,1,10000,10100\n'
                   '"HIP_RUNTIME_API_EXT","hipMemcpy",100,100,2,10400,10900\n',
        "t_hsa_api_trace.csv": call + '"HSA_CORE_API","hsa_init",100,101,3,11000,11001\n',
        "t_marker_api_trace.csv": call + '"MARKER_CORE_RANGE_API","phase",100,100,4,12000,12500\n',
        "t_kernel_trace.csv":
            '"Kind","Agent_Id","Queue_Id","Stream_Id","Thread_Id","Dispatch_Id","Kernel_Id",'
            '"Kernel_Name","Correlation_Id","Start_Timestamp","End_Timestamp","LDS_Block_Size",'
            '"Scratch_Size","VGPR_Count","Accum_VGPR_Count","SGPR_Count","Workgroup_Size_X",'
            '"Workgroup_Size_Y","Workgroup_Size_Z","Grid_Size_X","Grid_Size_Y","Grid_Size_Z"\n'
            '"KERNEL_DISPATCH","Agent 1",1,2,100,9,1,"saxpy(float, float const*, float*)",1,10050,'
            '10300,1024,24,12,4,16,2,3,4,20,30,40\n',
        "t_memory_copy_trace.csv":
            '"Kind","Direction","Stream_Id","Source_Agent_Id","Destination_Agent_Id",'
            '"Correlation_Id","Start_Timestamp","End_Timestamp"\n'
            '"MEMORY_COPY","MEMORY_COPY_HOST_TO_DEVICE",3,"Agent 0","Agent 1",2,10500,10800\n',
    }
    agents = read_csv(tmp_path / "out/t_agent_info.csv")
    assert len(agents[0]) == 53
    assert [(row["Node_Id"], row["Agent_Type"], row["Name"], row["Grid_Max_Dim_Y"])
            for row in agents] == [(0, "CPU", 'a "CPU"', 7), (4, "GPU", "gfx90a", 14)]


def test_allocations_scratch_and_libraries_have_their_files_and_statistics(tmp_path):
    journal = Journal()
    journal.allocation(10, 20, 1, 0x7f00beef, 4096)
    journal.allocation(30, 45, 2, 0x7f00beef)
    journal.scratch(50, 70, 3, 8192, queue=5, flags=2)
    for correlation, kind in enumerate([RCCL, ROCDECODE, ROCJPEG], 4):
        journal.entry(kind, 100, 100 + correlation, correlation)
    convert(journal, tmp_path, "-f", "csv", "--stats")

    def lines(stem):
        return (tmp_path / f"out/t_{stem}_trace.csv").read_text().splitlines()
    assert lines("memory_allocation") == [
        '"Kind","Operation","Agent_Id","Allocation_Size","Address","Correlation_Id",'
        '"Start_Timestamp","End_Timestamp"',
        '"MEMORY_ALLOCATION","MEMORY_ALLOCATION_ALLOCATE","Agent 1",4096,"0x000000007f00beef",1,10,'
        '20',
        '"MEMORY_ALLOCATION","MEMORY_ALLOCATION_FREE","",0,"0x000000007f00beef",2,30,45']
    assert lines("scratch_memory") == [
        '"Kind","Operation","Agent_Id","Queue_Id","Thread_Id","Alloc_Flags","Start_Timestamp",'
        '"End_Timestamp","Allocation_Size"',
        '"SCRATCH_MEMORY","SCRATCH_MEMORY_ALLOC","Agent 1",5,100,2,50,70,8192']
    assert [lines(f"{name}_api")[1:] for name in ("rccl", "rocdecode", "rocjpeg")] == [
        ['"RCCL_API","ncclAllGather",100,100,4,100,104'],
        ['"ROCDECODE_API_EXT","rocDecCreateVideoParser",100,100,5,100,105'],
        ['"ROCJPEG_API","rocJpegStreamCreate",100,100,6,100,106']]
    domains = read_csv(tmp_path / "out/t_domain_stats.csv")
    assert [(row["Name"], row["TotalDurationNs"]) for row in domains] == [
        ("MEMORY_ALLOCATION", 25), ("SCRATCH_MEMORY", 20), ("ROCJPEG_API", 6),
        ("ROCDECODE_API", 5), ("RCCL_API", 4)]
    assert domains[0]["StdDev"] == pytest.approx(statistics.stdev([10, 15]))
    for row in domains:
        rows = read_csv(tmp_path / f"out/t_{row['Name'].lower()}_stats.csv")
        assert sum(each["Calls"] for each in rows) == row["Calls"]


def test_numbers_of_every_length_are_written_exactly(tmp_path):
    generator = random.Random(3)
    numbers = [2**64 - 1, *(10**power + step for power in range(20) for step in (-1, 0, 1)),
               *(generator.randrange(2**generator.randrange(65)) for _ in range(3000)),
               *(number * 10001 for number in range(10000))]
    journal = Journal()
    for number in numbers:
        journal.entry(HSA, 1, 2, number)
    convert(journal, tmp_path, "-f", "csv")
    lines = (tmp_path / "out/t_hsa_api_trace.csv").read_text().splitlines()[1:]
    assert [line.split(",")[4] for line in lines] == [str(number) for number in numbers]


@pytest.mark.parametrize("options, names", [
    ([], ["void ns::k<int>(float)", "void ns::k<int>(float)"]),
    (["-M"], ["_ZN2ns1kIiEEvf.kd", "_ZN2ns1kIiEEvf.kd"]),
    (["-T"], ["k", "k"]),
    (["-M", "-T"], ["k", "k"]),
    (["--kernel-rename", "-T"], ["k", "step \ufffd"]),
])
def test_kernels_are_named_as_asked_in_rows_and_statistics(tmp_path, options, names):
    journal = Journal()
    journal.kernel(1, "_ZN2ns1kIiEEvf.kd")
    journal.note("rename", id=7, text=b"step \xff")
    journal.dispatch(10, 30, 1)
    journal.dispatch(40, 50, 2, external=7)
    convert(journal, tmp_path, "-f", "csv", "--stats", *options)
    assert [row["Kernel_Name"] for row in read_csv(tmp_path / "out/t_kernel_trace.csv")] == names
    assert [row["Name"] for row in read_csv(tmp_path / "out/t_kernel_stats.csv")
            ] == list(dict.fromkeys(names))


@pytest.mark.parametrize("index, labels", [("absolute", ("Agent 0", "Agent 4")),
                                           ("relative", ("Agent 0", "Agent 1")),
                                           ("type-relative", ("CPU 0", "GPU 0"))])
def test_agents_are_labelled_as_asked(tmp_path, index, labels):
    convert(one_of_each(), tmp_path, "-f", "csv", "-A", index)
    [copy] = read_csv(tmp_path / "out/t_memory_copy_trace.csv")
    assert (copy["Source_Agent_Id"], copy["Destination_Agent_Id"]) == labels


def test_only_text_that_a_spreadsheet_would_run_gets_an_apostrophe(tmp_path):
    formulas = ["=1+1", "+1", "-2", "@SUM(A1)", " =1", "\t=1", '="a"']
    others = ["a=1", "'=1", "\tplain", " ", "1-2"]
    journal = Journal()
    for text in formulas + others:
        journal.entry(MARKER, 1, 2, 1, text=text)
    convert(journal, tmp_path, "-f", "csv", "--stats")
    cells = ["'" + text for text in formulas] + others
    assert [row["Function"] for row in read_csv(tmp_path / "out/t_marker_api_trace.csv")] == cells
    assert {row["Name"] for row in read_csv(tmp_path / "out/t_marker_api_stats.csv")} == set(cells)


def test_a_process_with_less_than_the_minimum_of_data_gets_no_files(tmp_path):
    for pid, count in (1, 18), (2, 19):  # of 56 bytes each, so that 1 KiB lies between
        journal = Journal(pid)
        for i in range(count):
            journal.entry(HSA, i, i + 1, i)
        journal.write(tmp_path / "journals")
    messages = convert(None, tmp_path, "-f", "csv", "--minimum-output-data", "1")
    assert messages.count("less than --minimum-output-data") == 1
    assert files_in(tmp_path / "out") == ["t_agent_info.csv", "t_hsa_api_trace.csv"]
    assert {row["Process_Id"] for row in read_csv(tmp_path / "out/t_hsa_api_trace.csv")} == {2}


def test_text_formats_can_go_to_stdout_and_leave_nothing_behind(tmp_path):
    convert(one_of_each(), tmp_path, "-f", "csv", "--kinds", "hsa")
    (tmp_path / "here").mkdir()
    result = run(ROCPROFV3, "convert", tmp_path / "journals", "-d", "stdout", "-f", "csv",
                 "--kinds", "hsa", cwd=tmp_path / "here")
    assert result.stdout == "".join((tmp_path / f"out/t_{stem}.csv").read_text()
                                    for stem in ("hsa_api_trace", "agent_info"))
    assert not list((tmp_path / "here").iterdir())


def test_statistics_are_exact_sorted_and_in_each_number_format(tmp_path):
    journal = Journal()
    long = [10**12 + 1, 10**12 + 2, 10**12 + 6]
    for text, durations in ("tiny", [0]), ("long", long), ("short", [3 * 10**9]):
        for duration in durations:
            journal.entry(MARKER, 5, 5 + duration, 1, text=text)
    for kernel_id in 1, 2:  # one kernel, loaded on two GPUs
        journal.kernel(kernel_id, "plain.kd")
        journal.dispatch(0, 10 * kernel_id, 1, kernel_id)
    convert(journal, tmp_path, "-f", "csv", "--stats")
    assert (tmp_path / "out/t_marker_api_stats.csv").read_text().splitlines() == [
        '"Name","Calls","TotalDurationNs","AverageNs","Percentage","MinNs","MaxNs","StdDev"',
        f'"long",3,{sum(long)},1000000000003.000000,99.90,{long[0]},{long[2]},'
        f'{statistics.stdev(long):.6f}',
        '"short",1,3000000000,3000000000.000000,0.0999,3000000000,3000000000,0.00000000e+00',
        '"tiny",1,0,0.00000000e+00,0.000e+00,0,0,0.00000000e+00']
    assert [(row["Name"], row["Calls"], row["AverageNs"])
            for row in read_csv(tmp_path / "out/t_kernel_stats.csv")] == [("plain", 2, 15)]
    assert [(row["Name"], row["Calls"]) for row in read_csv(tmp_path / "out/t_domain_stats.csv")
            ] == [("MARKER_API", 5), ("KERNEL_DISPATCH", 2)]


def test_perfetto_has_the_documented_tracks_categories_and_annotations(tmp_path):
    journal = one_of_each()
    journal.copy(10600, 10700, 9, 100, stream=4)
    convert(journal, tmp_path, "-f", "pftrace")
    slices, threads, annotations, counter = query_perfetto(
        tmp_path / "out/t_results.pftrace",
        "select s.name, category, ts, dur, t.name from slice s join track t on t.id = track_id "
        "order by ts",
        "select s.name, tid, pid, p.name from slice s join thread_track t on t.id = track_id "
        "join thread using (utid) join process p using (upid) order by ts",
        "select ts, substr(key, 7), coalesce(int_value, string_value) from slice "
        "join args using (arg_set_id) where key like 'debug.%'",
        "select name, ts, value from counter join counter_track t on t.id = track_id order by ts")
    assert slices == [
        ("hipLaunchKernel", "hip_api", 10000, 100, None),
        ("saxpy(float, float const*, float*)", "kernel_dispatch", 10050, 250, 'STREAM [" 2 "] '),
        ("hipMemcpy", "hip_api", 10400, 500, None),
        ("MEMORY_COPY_HOST_TO_DEVICE", "memory_copy", 10500, 300, 'STREAM [" 3 "] '),
        ("MEMORY_COPY_HOST_TO_DEVICE", "memory_copy", 10600, 100, 'STREAM [" 4 "] '),
        ("hsa_init", "hsa_api", 11000, 1, "THREAD 1 (101)"),
        ("phase", "marker_api", 12000, 500, None)]
    assert threads == [("hipLaunchKernel", 100, 100, "app"), ("hipMemcpy", 100, 100, "app"),
                       ("hsa_init", 101, 100, "app"), ("phase", 100, 100, "app")]

    def annotations_at(time):
        return {key: value for ts, key, value in annotations if ts == time}
    assert annotations_at(10000) == dict(
        begin_ns=10000, end_ns=10100, delta_ns=100, tid=100, kind=21, operation=0, corr_id=1,
        ancestor_id=0, stream_ID=2)
    assert annotations_at(10050) == dict(
        begin_ns=10050, end_ns=10300, delta_ns=250, kind=11, agent="Agent-1", agent_type="GPU",
        corr_id=1, queue=0, tid=100, kernel_id=1, Scratch_Size=24, LDS_Block_Size=600,
        VGPR_Count=12, Accum_VGPR_Count=4, SGPR_Count=16, workgroup_size=24, grid_size=24000,
        stream_ID=2)
    assert annotations_at(10500) == dict(
        begin_ns=10500, end_ns=10800, delta_ns=300, kind=10, operation=2, src_agent="Agent-0",
        dst_agent="Agent-1", copy_bytes=4096, corr_id=2, tid=100, stream_ID=3)
    assert counter == [("COPY BYTES to Agent [1] (GPU)", time, value) for time, value in (
        (5500, 0), (10500, 4096), (10600, 4196), (10700, 4096), (10800, 0), (15800, 0))]


def test_without_hip_work_is_on_queue_tracks_and_lanes_are_made_only_for_overlap(tmp_path):
    journal = Journal(hip=False)
    journal.kernel(1, "k.kd")
    journal.dispatch(100, 200, 1, queue=7)
    journal.dispatch(500, 600, 2, queue=7)
    journal.dispatch(100, 200, 3, queue=9)
    journal.dispatch(150, 250, 4, queue=9)
    journal.copy(100, 200, 5, 8)
    journal.next_chunk()
    journal.dispatch(300, 400, 6, queue=7, tid=101)
    convert(journal, tmp_path, "-f", "pftrace")
    assert query_perfetto(
        tmp_path / "out/t_results.pftrace",
        "select t.name, count(*), count(distinct t.id) from slice join track t on t.id = track_id "
        "group by 1 order by 1") == [[("COMPUTE Agent [1] QUEUE [0] GPU", 3, 1),
                                      ("COMPUTE Agent [1] QUEUE [1] GPU", 2, 2),
                                      ("COPY to AGENT [1] THREAD [0] (GPU)", 1, 1)]]


def test_slices_keep_their_times_however_they_overlap_or_touch(tmp_path):
    generator = random.Random(1)
    journal = Journal()
    journal.kernel(1, "k.kd")
    expected = []
    for tid in 100, 101, 102:
        start = 1000
        for _ in range(1500):  # so dense that beginnings and ends often share a nanosecond
            start += generator.choice([0, 0, 1, 2, 5])
            duration = generator.choice([0, 1, 2, 3, 5, 8, 40])
            kind = generator.choice([HIP, HSA, MARKER, None])
            if kind:
                journal.entry(kind, start, start + duration, len(expected), tid=tid)
                expected.append((len(expected), start, duration))
            else:
                begin = start + generator.randrange(30)
                journal.dispatch(begin, begin + duration, len(expected), tid=tid)
                expected.append((len(expected), begin, duration))
        journal.next_chunk()
    convert(journal, tmp_path, "-f", "pftrace")
    assert query_perfetto(
        tmp_path / "out/t_results.pftrace",
        "select extract_arg(arg_set_id, 'debug.corr_id'), ts, dur from slice order by 1"
    ) == [expected]


def test_a_call_has_one_flow_to_each_piece_of_work_that_it_launched(tmp_path):
    journal = Journal()
    journal.kernel(1, "k.kd")
    journal.entry(MARKER, 50, 5000, 1, text="around")
    journal.entry(HIP, 100, 200, 2, 1)
    for i in range(3):
        journal.entry(HSA, 110 + 10 * i, 115 + 10 * i, 3 + i, 1)
        journal.dispatch(1000 + 100 * i, 1150 + 100 * i, 2)
        journal.next_chunk()
    journal.entry(HSA, 300, 310, 6, 1)
    journal.dispatch(2000, 2100, 6)
    journal.dispatch(2200, 2300, 7)  # its call was not traced
    journal.entry(HIP, 400, 0, 8, 2, state=BEGUN)
    journal.copy(3000, 3100, 8, 64)
    convert(journal, tmp_path, "-f", "pftrace")
    assert query_perfetto(
        tmp_path / "out/t_results.pftrace",
        "select a.ts, a.dur, b.ts from flow join slice a on a.id = slice_out "
        "join slice b on b.id = slice_in order by b.ts"
    ) == [[(100, 100, 1000), (100, 100, 1100), (100, 100, 1200), (300, 10, 2000), (400, -1, 3000)]]


HOSTILE = [b'say "hi", twice', b"two\nlines\r\n", b"\x1b[2Jescape", "größe 😀".encode(), b"",
           b"bad \xff\xc0\x80 \xed\xa0\x80 \xf4\x90\x80\x80 bytes", b"x" * (1 << 20)]


def test_hostile_names_stay_text_in_every_output(tmp_path):
    journal = Journal()
    for i, name in enumerate(HOSTILE):
        journal.kernel(i + 1, name[:200000] + b".kd")
        journal.entry(MARKER, 10 * i, 9 * i + 9, i, text=name)
        journal.dispatch(10 * i, 11 * i + 1, i, i + 1)
    markers = [name.decode(errors="replace") for name in HOSTILE]
    kernels = [name[:200000] for name in markers]

    summary = convert(journal, tmp_path)
    assert "\x1b" not in summary and "two?lines??" in summary
    assert max(len(line) for line in summary.split("rocprofv3:")[0].splitlines()) <= 100
    assert "repaired: 1 marker texts were not UTF-8" in summary

    convert(None, tmp_path, "-f", "csv", "pftrace", "--stats")
    out = tmp_path / "out"
    assert [row["Function"] for row in read_csv(out / "t_marker_api_trace.csv")] == markers
    assert [row["Kernel_Name"] for row in read_csv(out / "t_kernel_trace.csv")] == kernels
    assert {row["Name"] for row in read_csv(out / "t_marker_api_stats.csv")} == set(markers)
    assert query_perfetto(out / "t_results.pftrace", *(
        f"select coalesce(name, '') from slice where category = '{category}' order by ts"
        for category in ("marker_api", "kernel_dispatch"))
    ) == [[(name,) for name in markers], [(name,) for name in kernels]]


def test_a_kernel_with_a_very_long_signature_is_demangled(tmp_path):
    journal = Journal()
    journal.kernel(1, "_Z1k" + "i" * 900 + "3Big" * 100 + ".kd")
    journal.dispatch(1, 2, 1)
    convert(journal, tmp_path, "-f", "csv")
    [row] = read_csv(tmp_path / "out/t_kernel_trace.csv")
    assert row["Kernel_Name"] == "k(" + ", ".join(["int"] * 900 + ["Big"] * 100) + ")"


def test_the_account_names_what_was_unfinished_repaired_or_unnamed(tmp_path):
    journal = Journal()
    journal.kernel(1, "stuck.kd")
    journal.dispatch(50, 40, 1, kernel_id=2)
    for i in range(10):
        journal.dispatch(60, 0, 2 + i, state=BEGUN)
    messages = convert(journal, tmp_path, "-f", "csv")
    assert "process 100 (app): 1 record\n" in messages
    assert "repaired: 1 records ended before they began" in messages
    assert "unnamed: 1 dispatches" in messages
    assert "unfinished: kernel stuck (thread 100, correlation id 2)" in messages
    assert "unfinished: 2 more" in messages
    [row] = read_csv(tmp_path / "out/t_kernel_trace.csv")
    assert (row["Start_Timestamp"], row["End_Timestamp"]) == (50, 50)


def three_chunks():
    journal = Journal(kinds=[HIP])
    for correlation in range(30):
        if correlation in (10, 20):
            journal.next_chunk()
        journal.entry(HIP, correlation, correlation + 1, correlation)
    return journal


@pytest.mark.parametrize("damage, kept, said", [
    (lambda data: data[:4 * PAGE], range(20), "1 chunks of the journal are missing"),
    (lambda data: data[:4 * PAGE + 64 + 72 * 3 + 9], range(23), "bytes of the journal cannot"),
    (lambda data: data[:3 * PAGE] + b"?" * 64 + data[3 * PAGE + 64:],
     [*range(10), *range(20, 30)], "1 chunks of the journal are missing"),
    (lambda data: data[:2 * PAGE + 64 + 72 * 4] + bytes(8) + data[2 * PAGE + 72 + 72 * 4:],
     [*range(4), *range(10, 30)], f"{72 * 6} bytes of the journal cannot"),
    (lambda data: bytes(PAGE) + data[PAGE:], range(30), "4,096 bytes of the journal cannot"),
    (lambda data: data.replace(b"gfx90a", b"gfx90b"), range(30), "bytes of the journal cannot"),
], ids=["cut between chunks", "cut in a record", "chunk header", "entry word", "header", "note"])
def test_a_damaged_journal_yields_its_readable_part_and_says_so(tmp_path, damage, kept, said):
    path = three_chunks().write(tmp_path / "journals")
    path.write_bytes(damage(path.read_bytes()))
    assert said in convert(None, tmp_path, "-f", "csv")
    rows = read_csv(tmp_path / "out/t_hip_api_trace.csv")
    assert [row["Correlation_Id"] for row in rows] == list(kept)


def test_no_random_damage_crashes_the_export(tmp_path):
    generator = random.Random(2)
    for pid in range(200):
        path = one_of_each(1000 + pid).write(tmp_path / "journals")
        data = bytearray(path.read_bytes())
        if not pid:
            places = [i for i in range(len(data)) if any(data[max(0, i - 7):i + 1])]
        for place in generator.sample(places, 12):
            data[place] = generator.choice([0, 1, 8, 128, 255])
        path.write_bytes(data)
    result = run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path / "out", "--stats",
                 "-S", "-f", "csv", "pftrace", status=None)
    assert result.returncode in (0, 1)
    exported = int(re.search(r"all (\d+) processes", result.stderr)[1])
    assert exported + result.stderr.count("cannot read") == 200


def test_unreadable_journals_are_refused_by_name_and_the_rest_are_exported(tmp_path):
    Journal(1).write(tmp_path / "journals", version=2)
    (tmp_path / "journals/2.journal").write_text("not one")
    messages = convert(three_chunks(), tmp_path, "-f", "csv", status=1)
    assert "1.journal: its format is of another version" in messages
    assert "2.journal: it is not a journal" in messages
    assert len(read_csv(tmp_path / "out/t_hip_api_trace.csv")) == 30
    assert "No such file" in run(ROCPROFV3, "convert", tmp_path / "absent", status=1).stderr
    assert "holds no files named" in run(ROCPROFV3, "convert", tmp_path / "out", status=1).stderr


def test_a_file_that_cannot_be_written_whole_does_not_appear(tmp_path):
    journal = one_of_each()
    journal.entry(MARKER, 20000, 20001, 5, text="x" * 100000)
    messages = convert(journal, tmp_path, "-f", "csv", status=1, preexec_fn=lambda:
                       resource.setrlimit(resource.RLIMIT_FSIZE, (50000, 50000)))
    assert "t_marker_api_trace.csv: File too large" in messages
    assert files_in(tmp_path / "out") == [f"t_{stem}.csv" for stem in (
        "agent_info", "hip_api_trace", "hsa_api_trace", "kernel_trace", "memory_copy_trace")]


@pytest.fixture(scope="module")
def long_journal(tmp_path_factory):
    directory = tmp_path_factory.mktemp("long")
    run(PROGRAMS / "make_journal", directory, 300000)
    return directory


def start_and_stop(journals, out, *formats, **options):
    """Returns an export that was stopped while it wrote, however quick the machine is."""
    for _ in range(20):
        process = subprocess.Popen([ROCPROFV3, "convert", journals, "-d", out, "-o", "t", "-f",
                                    "csv", *formats], **options)
        while process.poll() is None and not list(out.glob(".*/kernel*")):
            time.sleep(0.001)
        process.send_signal(signal.SIGSTOP)
        if process.returncode is None:
            os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        if any(path.stat().st_size < 10 << 20 for path in out.glob(".*/kernel*")):  # of 20 MB
            return process
        process.send_signal(signal.SIGCONT)
        process.wait()
        shutil.rmtree(out)
    pytest.fail("the export was never caught at work")


def test_an_export_that_follows_another_at_once_replaces_its_files(tmp_path):
    path = one_of_each().write(tmp_path / "journals")
    coarse_clock = 5  # CLOCK_REALTIME_COARSE, by which an export tells earlier files from newer
    for _ in range(10):
        run(ROCPROFV3, "convert", path, "-f", "csv", "-d", tmp_path / "out", "-o", "t")
        now = time.clock_gettime_ns(coarse_clock)
        assert max(file.stat().st_mtime_ns for file in (tmp_path / "out").iterdir()) <= now
    assert {name.partition("_")[0] for name in files_in(tmp_path / "out")} == {"t"}


def test_a_killed_export_leaves_no_result_and_the_next_one_tidies_up(tmp_path, long_journal):
    process = start_and_stop(long_journal, tmp_path / "out", stderr=subprocess.DEVNULL)
    process.kill()
    process.wait()
    left = list((tmp_path / "out").rglob("*"))
    assert left and all(path.suffix == ".part" for path in left)
    convert(one_of_each(), tmp_path, "-f", "pftrace")
    assert os.listdir(tmp_path / "out") == ["t_results.pftrace"]


def test_an_interrupted_export_leaves_nothing(tmp_path, long_journal):
    process = start_and_stop(long_journal, tmp_path, stderr=subprocess.PIPE)
    process.send_signal(signal.SIGTERM)
    process.send_signal(signal.SIGCONT)
    assert b"the export was interrupted" in process.communicate()[1]
    assert process.returncode == -signal.SIGTERM and not os.listdir(tmp_path)


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_long_export_shows_its_progress_only_on_a_terminal(tmp_path, long_journal, is_terminal):
    ours, theirs = pty.openpty() if is_terminal else os.pipe()
    process = start_and_stop(long_journal, tmp_path, "otf2", "ctf", stderr=theirs,
                             env={**os.environ, "TERM": "xterm"})
    time.sleep(0.6)
    process.send_signal(signal.SIGCONT)
    assert process.wait() == 0
    shown = b""
    while b"300,000 records" not in shown:
        shown += os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    progress = re.search(rb"exporting, \d+%.*writing OTF2, 0%.*writing CTF, 0%.*"
                         rb"\r\x1b\[Krocprofv3: Opened", shown, re.DOTALL)
    assert bool(progress) == is_terminal and (b"\x1b" in shown) == is_terminal


@not_sanitized("no process starts within such a limit on memory")
def test_the_memory_of_an_export_does_not_grow_with_its_records(tmp_path, long_journal):
    limit = 12 << 20  # the journal alone is over three times this
    result = run(ROCPROFV3, "convert", long_journal, "-d", tmp_path, "-f", "csv", "pftrace",
                 "--stats", preexec_fn=lambda:
                 resource.setrlimit(resource.RLIMIT_DATA, (limit, limit)))
    assert "300,000 records; nothing dropped" in result.stderr
