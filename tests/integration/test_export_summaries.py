"""The summary tables, and the reasons that the account gives for what is empty."""

import re
import statistics

import pytest

from harness import ROCPROFV3, run
from journals import COPY, HIP, HSA, KERNEL, MARKER, RCCL, ROCJPEG, Journal
from readers import files_in


def convert(tmp_path, journals, *options, **run_options):
    for journal in journals:
        journal.write(tmp_path / "journals")
    return run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path / "out", "-o", "t",
               "-f", "csv", *options, **run_options)


def three_domains(pid=100, durations=(1000, 3000)):
    journal = Journal(pid)
    journal.kernel(1, "k.kd")
    for duration in durations:
        journal.dispatch(5, 5 + duration, 1)
    journal.copy(5, 15, 2, 8)
    journal.entry(HIP, 5, 5 + 2 * 10**9, 3)
    return journal


def tables_in(text):
    """Each title's rows, as lists of cells."""
    parts = re.split(r"ROCPROFV3 (.*):\n", text)
    return {title: [[cell.strip() for cell in line.split("|")[1:-1]]
                    for line in body.splitlines() if line.lstrip().startswith("|")][2:]
            for title, body in zip(parts[1::2], parts[2::2])}


def test_a_table_has_the_documented_layout(tmp_path):
    result = convert(tmp_path, [three_domains()], "--summary-groups", "KERNEL_DISPATCH|.*COPY",
                     "--summary-output-file", "stdout")
    widths = [40, 15, 15, 15, 15, 13, 15, 15, 15]

    def line(cells, alignments):
        return "    | " + " | ".join(f"{cell:{alignment}{width}}" for cell, alignment, width
                                     in zip(cells, alignments, widths)) + " |"
    assert result.stdout.split("\n") == [
        "", "    ROCPROFV3 KERNEL_DISPATCH + MEMORY_COPY SUMMARY:", "",
        line(["NAME", "DOMAIN", "CALLS", "DURATION (nsec)", "AVERAGE (nsec)", "PERCENT (INC)",
              "MIN (nsec)", "MAX (nsec)", "STDDEV"], "^" * 9),
        "    |" + "|".join("-" * (width + 2) for width in widths) + "|",
        line(["k", "KERNEL_DISPATCH", 2, 4000, "2.000e+03", f"{4000 / 40.1:f}", 1000, 3000,
              f"{statistics.stdev([1000, 3000]):.3e}"], "<<>>>>>>>"),
        line(["MEMORY_COPY_HOST_TO_DEVICE", "MEMORY_COPY", 1, 10, "1.000e+01", f"{10 / 40.1:f}",
              10, 10, "0.000e+00"], "<<>>>>>>>"),
        "", ""]


def test_tables_come_by_domain_then_by_group_then_overall(tmp_path):
    result = convert(tmp_path, [three_domains()], "-S", "-D", "--summary-groups", "HIP.*|MEMORY.*",
                     "KERNEL")
    assert not result.stdout and '"KERNEL" is the whole name of no domain' in result.stderr
    assert [(title, len(rows)) for title, rows in tables_in(result.stderr).items()] == [
        ("HIP_API SUMMARY", 1), ("KERNEL_DISPATCH SUMMARY", 1), ("MEMORY_COPY SUMMARY", 1),
        ("HIP_API + MEMORY_COPY SUMMARY", 2), ("SUMMARY", 3)]
    assert not any("stats" in name for name in files_in(tmp_path / "out"))


@pytest.mark.parametrize("unit, totals", [("usec", ["2000000", "4", "0.01"]),
                                          ("msec", ["2000", "0.004", "1e-05"]),
                                          ("sec", ["2", "4e-06", "1e-08"])])
def test_other_units_give_the_shortest_exact_decimals(tmp_path, unit, totals):
    messages = convert(tmp_path, [three_domains()], "-S", "-u", unit).stderr
    assert f"DURATION ({unit})" in messages
    assert [row[3] for row in tables_in(messages)["SUMMARY"]] == totals


def test_the_terminal_sums_the_processes_and_a_file_is_written_for_each(tmp_path):
    journals = [three_domains(1, [1000, 3000]), three_domains(2, [8000, 500, 700])]
    every = [1000, 3000, 8000, 500, 700]
    [row] = tables_in(convert(tmp_path, journals, "-D").stderr)["KERNEL_DISPATCH SUMMARY"]
    assert row == ["k", "KERNEL_DISPATCH", "5", "13200", "2.640e+03", "100.000000", "500", "8000",
                   f"{statistics.stdev(every):.3e}"]

    assert "ROCPROFV3" not in convert(tmp_path, [], "-D", "--summary-output-file", "sum").stderr
    for name, calls in ("t_sum", "2"), ("t-2_sum", "3"), ("t_sum_merged", "5"):
        text = (tmp_path / f"out/{name}.txt").read_text()
        assert text.startswith("\nROCPROFV3 HIP_API SUMMARY:\n\n| ")
        assert tables_in(text)["KERNEL_DISPATCH SUMMARY"][0][2] == calls


def test_a_name_that_two_domains_have_is_one_row_of_a_table_with_both(tmp_path):
    journal = three_domains()
    journal.entry(MARKER, 5, 505, 4, text="k")
    tables = tables_in(convert(tmp_path, [journal], "-S", "-D").stderr)
    [row] = [row for row in tables["SUMMARY"] if row[0] == "k"]
    assert row[1:5] + row[6:] == ["MARKER_API + KERNEL_DISPATCH", "3", "4500", "1.500e+03", "500",
                                  "3000", f"{statistics.stdev([500, 1000, 3000]):.3e}"]
    assert tables["MARKER_API SUMMARY"][0][:4] == ["k", "MARKER_API", "1", "500"]


def test_hostile_names_keep_to_their_own_cell(tmp_path):
    journal = Journal()
    for i, text in enumerate(["a|b", "two\nlines\x1b\x85", "größe", "x" * (1 << 20)]):
        journal.entry(MARKER, 1, 10 - i, i, text=text)
    messages = convert(tmp_path, [journal], "-S").stderr
    rows = tables_in(messages)["SUMMARY"]
    assert [row[0] for row in rows] == ["a¦b", "two?lines??", "größe", "x" * (1 << 20)]
    assert {len(row) for row in rows} == {9} and len(messages) < 1.1 * (1 << 20)
    assert len({len(line) for line in messages.splitlines() if "|" in line}) == 2


def test_a_summary_that_cannot_be_printed_is_an_error(tmp_path):
    three_domains().write(tmp_path)
    result = run("sh", "-c", '"$@" >/dev/full', "sh", ROCPROFV3, "convert", tmp_path, "-d",
                 tmp_path, "-S", "--summary-output-file", "stdout", status=1)
    assert "cannot print the summary: No space left on device" in result.stderr


def test_a_wrong_group_is_refused_before_anything_is_written(tmp_path):
    result = convert(tmp_path, [three_domains()], "--summary-groups", "HIP(", status=None)
    assert result.returncode and '--summary-groups "HIP(": missing closing' in result.stderr
    assert not (tmp_path / "out").exists()


HSA_CAME = ("runtime", dict(name="HSA"))
CODE = ("kernel", dict(kernel_id=1))
SWITCHED_ON = ("switch", dict(is_on=1))


@pytest.mark.parametrize("kinds, notes, reason", [
    ([HSA, KERNEL, COPY], [], "no HSA calls, kernels or copies: the HSA runtime was never started"),
    ([RCCL, ROCJPEG], [HSA_CAME], "no RCCL calls or rocJPEG calls: the library was never loaded"),
    ([RCCL], [("runtime", dict(name="RCCL"))], "no RCCL calls: the program caused none"),
    ([KERNEL], [HSA_CAME], "no kernels: the program loaded no GPU code"),
    ([KERNEL], [HSA_CAME, CODE], "no kernels: the program caused none"),
    ([KERNEL], [("recording", dict(is_on=0, selected_regions=1))],
     "no kernels: --selected-regions waits for roctxProfilerResume"),
    ([MARKER], [("recording", dict(is_on=0, selected_regions=1)), SWITCHED_ON],
     "no markers: there were none in the selected regions"),
    ([MARKER], [("recording", dict(is_on=0, period="9 9 1"))],
     "no markers: the process ran outside every collection period"),
    ([MARKER], [("recording", dict(is_on=0, period="9 9 1")), SWITCHED_ON],
     "no markers: there were none in the collection periods"),
    ([MARKER], [("recording", dict(is_on=1)), ("switch", dict(is_on=0))],
     "no markers: there were none while recording was not paused"),
])
def test_what_was_asked_for_and_is_empty_gets_its_reason(tmp_path, kinds, notes, reason):
    journal = Journal(kinds=kinds)
    for kind, keys in notes:
        journal.note(kind, **keys)
    heading, line = convert(tmp_path, [journal]).stderr.splitlines()
    assert heading.endswith("0 records; nothing dropped, repaired or unfinished")
    assert line.startswith("  " + reason)
    assert not (tmp_path / "out").exists()


def test_the_log_of_periods_has_each_switch(tmp_path):
    journal = Journal(variables=["ROCPROF_COLLECTION_PERIOD_TESTING=true"])
    journal.note("recording", began_at=10, is_on=1, period="0 10 0")
    for time, is_on in (20, 0), (30, 1), (40, 0), (50, 1):
        journal.note("switch", time=time, is_on=is_on)
    journal.entry(HIP, 52, 55, 1)
    convert(tmp_path, [journal])
    assert (tmp_path / "out/t_collection_periods.log").read_text().split() == """
        -- start:10:10 duration:10:20 stop:20:20
        -- delay:20:30 start:30:30 duration:30:40 stop:40:40
        -- delay:40:50 start:50:50 duration:50:55""".split()


def test_a_bare_run_does_not_list_what_the_program_had_no_use_for(tmp_path):
    three_domains().write(tmp_path / "journals")
    for options, is_listed in ([], False), (["-f", "csv"], True):
        result = run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path, *options)
        assert ("no RCCL calls" in result.stderr) == is_listed
