"""Journals and steps that the tests of Perfetto, CTF and OTF2 share."""

import random
import resource

from harness import PROGRAMS, ROCPROFV3, run
from journals import HIP, HSA, MARKER, PUSHED_RANGE, STARTED_RANGE, Journal
from readers import files_in

HOSTILE = [b'say "hi", \\ twice?', b"two\nlines\r\n", b"\x1b[2Jescape", "größe 😀".encode(), b"",
           b"bad \xff\xc0\x80 \xed\xa0\x80 bytes", b"x" * (1 << 20), b"after the long one"]
FIRST_BOOT = 10**18


def convert(journals, tmp_path, *options, **run_options):
    for journal in journals:
        journal.write(tmp_path / "journals")
    return run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path / "out", "-o", "t",
               *options, **run_options).stderr


def hostile_names():
    """A journal with a range and a kernel of each hostile name, and those names as valid text."""
    journal = Journal()
    for i, name in enumerate(HOSTILE):
        journal.kernel(i + 1, name + b".kd")
        journal.entry(MARKER, 1000 + 10 * i, 1005 + 10 * i, i, PUSHED_RANGE, text=name)
        journal.dispatch(1000 + 10 * i, 1005 + 10 * i, i, i + 1)
    return journal, [name.decode(errors="replace") for name in HOSTILE]


def tangle():
    """A journal so dense that records often cross, touch or have no length; and each one's
    category, thread, start and end, in the order of their correlation ids from 0."""
    generator = random.Random(3)
    journal, records = Journal(), []
    journal.kernel(1, "k.kd")
    for tid in 100, 101, 102:
        time = 1000
        for _ in range(500):
            time += generator.choice([0, 0, 1, 2, 5])
            category = generator.choice(["hip_api", "hsa_api", "marker_api", "kernel_dispatch"])
            start = time + generator.randrange(30) * (category == "kernel_dispatch")
            end = start + generator.choice([0, 1, 2, 3, 5, 8, 40])
            if category == "kernel_dispatch":
                journal.dispatch(start, end, len(records), tid=tid)
            elif category == "marker_api":
                journal.entry(MARKER, start, end, len(records), STARTED_RANGE, tid=tid,
                              text=f"range {len(records)}")
            else:
                journal.entry(HIP if category == "hip_api" else HSA, start, end, len(records),
                              tid=tid)
            records.append((category, tid, start, end))
        journal.next_chunk()
    return journal, records


def cluster(hosts=20):
    """Two ranks on each of many hosts, which booted 1,000 ns apart and have the same pids and tids.
    On the first host's clock, rank r's call is at 10**6 + 100 * r and its range 10 ns later."""
    journals = []
    for rank in range(2 * hosts):
        host, pid = rank // 2, 100 + rank % 2
        time = 10**6 + 100 * rank - 1000 * host
        journal = Journal(pid, host=f"node{host}", booted=FIRST_BOOT + 1000 * host, rank=rank,
                          began=time - 50)
        journal.kernel(1, f"kernel{rank}.kd")
        journal.entry(HIP, time, time + 5, 1)
        journal.dispatch(time + 20, time + 30, 1)
        journal.next_chunk()
        journal.entry(MARKER, time + 10, time + 15, 2, PUSHED_RANGE, text=f"range{rank}",
                      tid=200 + rank % 2)
        journals.append(journal)
    return journals


def training_run(tmp_path, records):
    """Of each 50 records, 31 are HIP calls, 16 kernels, 2 copies and 1 a range."""
    run(PROGRAMS / "make_journal", tmp_path / "journals", records)


def check_that_a_full_disk_leaves_nothing(tmp_path, output_format, name, limit):
    messages = convert([], tmp_path, "-f", output_format, status=1, preexec_fn=lambda:
                       resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    [error] = [line for line in messages.splitlines() if "error" in line]
    assert f"cannot write {tmp_path}/out/{name}: File" in error and error.endswith("too large")
    assert files_in(tmp_path / "out") == [] and list((tmp_path / "out").iterdir()) == []
