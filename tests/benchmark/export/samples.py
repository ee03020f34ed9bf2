"""Exports journals of few and of many PC samples: time must grow only as they do, and memory not
at all. The journals are one real run's, with a chunk of its samples repeated.

usage: samples.py ROCPROFV3 SAMPLED
"""

import os
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

SHORT, LONG = 200, 2000  # chunks, of about 2,500 samples
TIME_RATIO_MAX, MEMORY_RATIO_MAX = 2 * LONG / SHORT, 1.5
PAGE, ENTRIES, SAMPLE_ENTRY_SIZE = 4096, 1, 104
CHUNK = struct.Struct("<8sIIQQQ")


def full_chunk(journal):
    data, offset = journal.read_bytes(), PAGE
    while offset < len(data):
        _, size, kind, _, number, used = CHUNK.unpack_from(data, offset)
        if kind == ENTRIES and number and used:
            return data[offset:offset + size]
        offset += size
    return None


def repeat(journal, chunk, count):
    """Returns how many samples that adds."""
    magic, size, kind, _, _, used = CHUNK.unpack_from(chunk)
    with open(journal, "ab") as file:
        for _ in range(count):
            check = ~(file.tell() ^ (size << 32 | kind)) % 2**64
            number = file.tell()  # any that is not taken
            file.write(CHUNK.pack(magic, size, kind, check, number, used) + chunk[CHUNK.size:])
    return count * used // SAMPLE_ENTRY_SIZE


def export(rocprofv3, journal, directory):
    """Returns the processor time in seconds, and the peak memory in MB."""
    with subprocess.Popen([rocprofv3, "convert", journal, "-f", "csv", "-d", directory, "-o", "t"],
                          stderr=subprocess.PIPE, text=True) as process:
        messages = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0 and "v_add_f32" in messages and "damaged" not in messages, messages
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(rocprofv3, program):
    with tempfile.TemporaryDirectory() as directory:
        messages = subprocess.run(
            [rocprofv3, "--softgpu", "--pc-sampling", "--pc-sampling-interval=4", "--keep-journal",
             "-d", directory, "--", program, "loops"], check=True, capture_output=True,
            text=True).stderr
        if "runtime is too old" in messages:
            print("export of PC samples: skipped, since this runtime cannot sample")
            return 0
        [journal] = Path(directory).glob(".rocprofv3/*/*.journal")
        chunk = full_chunk(journal)
        samples = repeat(journal, chunk, SHORT)
        short_time, short_memory = export(rocprofv3, journal, directory)
        samples += repeat(journal, chunk, LONG - SHORT)
        long_time, long_memory = export(rocprofv3, journal, directory)
    print(f"export of PC samples: {samples / long_time / 1e6:.1f} million a second, in at most "
          f"{long_memory:.0f} MB; {LONG // SHORT} times the samples take "
          f"{long_time / short_time:.1f} times the time and "
          f"{long_memory / short_memory:.2f} times the memory")
    return int(long_time / short_time > TIME_RATIO_MAX
               or long_memory / short_memory > MEMORY_RATIO_MAX)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
