"""Exports journals of two lengths: time must grow only as the records do, and memory not at all.

usage: export.py ROCPROFV3 MAKE_JOURNAL [RECORDS [FORMAT...]]

The longer journal has 20 million records unless RECORDS says otherwise. It and its largest export
need about 12 GB in the temporary directory. Rates are by the clock, and by processor time with the
kernel's. The ratio of times leaves the kernel's out: what a page of a file costs there depends on
how much of the machine's memory is fresh.
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import mean
from typing import NamedTuple

# The records a second that each format aims at. A miss is shown, but only the ratios can fail.
GOALS = {"csv": 2e6, "pftrace": 2e6, "json": 3e5, "rocpd": 3e5, "ctf": 3e5, "otf2": 3e5,
         "html": 2e6}
LENGTH_RATIO = 10
TIME_RATIO_MAX = 1.5 * LENGTH_RATIO
MEMORY_RATIO_MAX, MEMORY_SLACK_MB, MEMORY_MAX_MB = 1.25, 8, 200


class Cost(NamedTuple):
    elapsed: float  # in seconds, like the next two
    user: float
    system: float
    memory: float  # the peak, in MB


def export(rocprofv3, journals, output_format, records):
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as out, subprocess.Popen(
            [rocprofv3, "convert", journals, "-f", output_format, "-d", out],
            stderr=subprocess.PIPE, text=True) as process:
        messages = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.monotonic() - start
    assert status == 0 and f"{records:,} records; nothing dropped" in messages, messages
    return Cost(elapsed, usage.ru_utime, usage.ru_stime, usage.ru_maxrss / 1024)


def main(rocprofv3, make_journal, length="20000000", *output_formats):
    long = int(length)
    short, results = long // LENGTH_RATIO, {}
    with tempfile.TemporaryDirectory() as few_records, \
            tempfile.TemporaryDirectory() as many_records:
        subprocess.run([make_journal, few_records, str(short)], check=True)
        subprocess.run([make_journal, many_records, str(long)], check=True)
        # A shared machine's speed drifts, so the short export is timed on both sides of the long.
        for output_format in output_formats or GOALS:
            before, many, after = (
                [export(rocprofv3, journals, output_format, records) for _ in range(times)]
                for journals, records, times in (
                    (few_records, short, 2), (many_records, long, 1), (few_records, short, 2)))
            results[output_format] = Cost(*map(mean, zip(*before, *after))), many[0]

    passed = True
    for output_format, (few, many) in results.items():
        rate, goal = long / many.elapsed, GOALS[output_format]
        print(f"export to {output_format}: {rate / 1e6:.2f} million records a second"
              f"{'' if rate >= goal else f' (short of {goal / 1e6:g})'}, "
              f"{long / (many.user + many.system) / 1e6:.2f} by processor time, "
              f"in at most {many.memory:.0f} MB; {LENGTH_RATIO} times the records take "
              f"{many.user / few.user:.1f} times the time and "
              f"{many.memory / few.memory:.2f} times the memory")
        passed &= (many.user / few.user <= TIME_RATIO_MAX and many.memory <= min(
            MEMORY_MAX_MB, few.memory * MEMORY_RATIO_MAX + MEMORY_SLACK_MB))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
