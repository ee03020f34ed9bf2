"""Exports journals of two lengths: time must grow only as the records do, and memory not at all.

usage: export.py ROCPROFV3 MARKER_SCRIPT
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

SHORT, LONG = 400_000, 4_000_000
TIME_RATIO_MAX, MEMORY_RATIO_MAX = 2 * LONG / SHORT, 1.5


def export(rocprofv3, journals, output_format, records):
    """Returns the processor time in seconds, and the peak memory in MB."""
    with tempfile.TemporaryDirectory() as out, subprocess.Popen(
            [rocprofv3, "convert", journals, "-f", output_format, "-d", out],
            stderr=subprocess.PIPE, text=True) as process:
        messages = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0 and f"{records:,} records; nothing dropped" in messages, messages
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(rocprofv3, script):
    results = {"csv": [], "pftrace": []}
    for records in SHORT, LONG:
        with tempfile.TemporaryDirectory() as directory:
            subprocess.run([rocprofv3, "--marker-trace", "--keep-journal", "-d", directory, "--",
                            script, "many", str(records)], check=True, stderr=subprocess.DEVNULL)
            [journals] = Path(directory).glob(".rocprofv3/*")
            for output_format, figures in results.items():
                figures.append(export(rocprofv3, journals, output_format, records))

    passed = True
    for output_format, ((short_time, short_memory), (long_time, long_memory)) in results.items():
        print(f"export to {output_format}: {LONG / long_time / 1e6:.1f} million records a second, "
              f"in at most {long_memory:.0f} MB; {LONG // SHORT} times the records take "
              f"{long_time / short_time:.1f} times the time and "
              f"{long_memory / short_memory:.2f} times the memory")
        passed &= (long_time / short_time <= TIME_RATIO_MAX
                   and long_memory / short_memory <= MEMORY_RATIO_MAX)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
