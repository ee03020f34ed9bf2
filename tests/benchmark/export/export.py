"""Exports journals of two lengths: time must grow only as the records do, and memory not at all.

usage: export.py ROCPROFV3 MAKE_JOURNAL [RECORDS [FORMAT...]]

The longer journal has 20 million records unless RECORDS says otherwise. It and its largest export
need about 12 GB in the temporary directory. Rates are by processor time, the kernel's included,
since the time on the clock is mostly the disk's.
"""

import os
import subprocess
import sys
import tempfile

# The records a second that each format aims at. A miss is shown, but only the ratios can fail.
GOALS = {"csv": 2e6, "pftrace": 2e6, "json": 3e5, "rocpd": 3e5, "ctf": 3e5, "otf2": 3e5}
LENGTH_RATIO = 10
TIME_RATIO_MAX = 1.5 * LENGTH_RATIO
MEMORY_RATIO_MAX, MEMORY_SLACK_MB, MEMORY_MAX_MB = 1.25, 8, 200


def export(rocprofv3, journals, output_format, records):
    """Returns the processor time in seconds, and the peak memory in MB."""
    with tempfile.TemporaryDirectory() as out, subprocess.Popen(
            [rocprofv3, "convert", journals, "-f", output_format, "-d", out],
            stderr=subprocess.PIPE, text=True) as process:
        messages = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0 and f"{records:,} records; nothing dropped" in messages, messages
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(rocprofv3, make_journal, length="20000000", *output_formats):
    long = int(length)
    results = {output_format: [] for output_format in output_formats or GOALS}
    for records in long // LENGTH_RATIO, long:
        with tempfile.TemporaryDirectory() as journals:
            subprocess.run([make_journal, journals, str(records)], check=True)
            for output_format, figures in results.items():
                figures.append(export(rocprofv3, journals, output_format, records))

    passed = True
    for output_format, ((short_time, short_memory), (long_time, long_memory)) in results.items():
        rate, goal = long / long_time, GOALS[output_format]
        print(f"export to {output_format}: {rate / 1e6:.2f} million records a second"
              f"{'' if rate >= goal else f' (short of {goal / 1e6:g})'}, "
              f"in at most {long_memory:.0f} MB; {LENGTH_RATIO} times the records take "
              f"{long_time / short_time:.1f} times the time and "
              f"{long_memory / short_memory:.2f} times the memory")
        passed &= (long_time / short_time <= TIME_RATIO_MAX and long_memory <= min(
            MEMORY_MAX_MB, short_memory * MEMORY_RATIO_MAX + MEMORY_SLACK_MB))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
