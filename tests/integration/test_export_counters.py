"""rocprofv3 convert, on journals of counters whose every value the tests choose."""

import random

from harness import ROCPROFV3, run
from journals import HSA, Journal
from readers import read_csv


def counting(*passes, **options):
    journal = Journal(**options)
    journal.kernel(1, "_Z5saxpyfPKfPf.kd")
    journal.counters(*passes)
    return journal


def convert(tmp_path, *journals, **options):
    for journal in journals:
        journal.write(tmp_path / "journals")
    return run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path, "-o", "t", "-f", "csv",
               "--stats", **options).stderr


def values_in(tmp_path):
    return [(row["Dispatch_Id"], row["Counter_Name"], row["Counter_Value"])
            for row in read_csv(tmp_path / "t_counter_collection.csv")]


def test_a_row_has_the_sum_of_a_counters_instances_and_rows_are_in_order_of_id(tmp_path):
    journal = counting({9: 'A "b"', 3: "Z", 5: "HUGE"})
    journal.counted(7, [(9, 0.25), (3, 2), (9, 0.5), (3, 2**40), (5, 2.0**1000)], tid=4_000_000)
    convert(tmp_path, journal)
    assert values_in(tmp_path) == [(7, "Z", 2 + 2**40), (7, "HUGE", 2**1000), (7, 'A "b"', 0.75)]
    assert (tmp_path / "t_counter_collection.csv").read_text().endswith(
        '\n0,7,"Agent 1",1,100,4000000,24000,1,"saxpy(float, float const*, float*)",24,1024,24,12,'
        '4,16,"A ""b""",7.50000000e-01,700,750\n')


def test_a_dispatch_that_lacks_a_value_or_a_name_is_counted_and_costs_only_itself(tmp_path):
    journal = counting({1: "A"})
    journal.counted(1, [(1, 10)], missing=1)
    journal.counted(2, [(1, 20)])
    journal.counted(3, [(1, 30), (2, 30)])
    journal.counted(4, [(1, 40)], missing=2**60)
    journal.entry(HSA, 1, 2, 1)
    journal.counted(5, [], missing=1)
    assert "left out: 4 counted dispatches" in convert(tmp_path, journal)
    assert values_in(tmp_path) == [(2, "A", 20)]
    assert len(read_csv(tmp_path / "t_hsa_api_trace.csv")) == 1


def test_the_label_of_an_earlier_rotation_does_not_outlive_its_table(tmp_path):
    for passes in [{1: "A"}, {2: "B"}], [{1: "A"}]:
        journal = counting(*passes)
        journal.counted(1, [(1, 10)])
        assert ("Rotated" in convert(tmp_path, journal)) == (len(passes) > 1)
        assert (tmp_path / "t_counter_passes.csv").exists() == (len(passes) > 1)


def test_three_runs_of_racing_threads_are_joined_by_launch_number(tmp_path):
    journals = []
    for index, name in enumerate("ABC", 1):
        journal = counting({index: name}, pid=100 + index,
                           variables=[f"ROCPROF_COUNTER_PASS={index}/3"])
        numbers = list(range(1, 201))
        if index > 1:
            random.Random(index).shuffle(numbers)
        for dispatch_id, number in enumerate(numbers, 1):
            journal.counted(dispatch_id, [(index, number * index)], tid=number % 4 + 1,
                            number=number)
        journals.append(journal)
    assert "matched by their order" in convert(tmp_path, *journals)
    assert values_in(tmp_path) == [(number, name, number * index) for number in range(1, 201)
                                   for index, name in enumerate("ABC", 1)]


def test_a_process_that_only_a_later_run_has_is_not_passed_over(tmp_path):
    journals = [counting({1: "A"}, pid=pid, variables=[f"ROCPROF_COUNTER_PASS={number}/2", rank])
                for pid, number, rank in [(1, 1, "MPI_RANK=0"), (2, 2, "MPI_RANK=0"),
                                          (3, 2, "MPI_RANK=1")]]
    for journal in journals:
        journal.counted(1, [(1, 10)], number=1)
    assert "process 3 (app) are not merged: pass 1 did not have the same" in convert(
        tmp_path, *journals, status=1)


def test_each_ranks_passes_are_joined_and_the_ranks_are_merged(tmp_path):
    journals = []
    for number, name in enumerate("AB", 1):
        for rank in range(2):
            journal = counting({number: name}, pid=10 * number + rank, rank=rank,
                               variables=[f"ROCPROF_COUNTER_PASS={number}/2"])
            journal.counted(1, [(number, 100 * number + rank)], number=1)
            journal.counted(2, [(number, 5)], number=2)
            journals.append(journal)

    def merged(directory):
        return [(row["Rank"], row["Counter_Name"], row["Counter_Value"])
                for row in read_csv(directory / "t_counter_collection_merged.csv")]
    messages = convert(tmp_path, *journals)
    assert messages.count("Merged from 2 runs") == 1
    assert merged(tmp_path / "pass_2") == [(0, "B", 200), (0, "B", 5), (1, "B", 201), (1, "B", 5)]
    assert merged(tmp_path) == [(rank, name, value) for rank in range(2) for name, value in (
        ("A", 100 + rank), ("B", 200 + rank), ("A", 5), ("B", 5))]

    # The first dispatch ran from 100 to 150, and the first run began at 10.
    run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path / "cut", "-o", "t", "-f", "csv",
        "--from", "140ns")
    assert merged(tmp_path / "cut") == [(rank, name, 5) for rank in range(2) for name in "AB"]
