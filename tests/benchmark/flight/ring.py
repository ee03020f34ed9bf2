"""A flight recorder's space over 100 million records, and their cost: ring.py ROCPROFV3 SCRIPT

A missed target is reported and is not an error. Growth is one, and so is a record that is neither
kept nor counted as overwritten.
"""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

STEP, STEPS = 2_000_000, 50
ROUNDS, ROUND = 15, 200_000  # in which the ring, once it is full, and ordinary recording take turns
COST_TARGET = 1.05  # times ordinary recording's
MIB = 1 << 20


@dataclass
class Recording:
    launcher: subprocess.Popen[str]
    directory: Path
    pid: int = 0
    made: int = 0

    def make_records(self, count: int) -> int:
        """Returns the nanoseconds that they took."""
        assert self.launcher.stdin and self.launcher.stdout
        began = time.monotonic_ns()
        print(f"repeat {count}", file=self.launcher.stdin, flush=True)
        self.pid = int(self.launcher.stdout.readline())
        self.made += count
        return time.monotonic_ns() - began

    def space(self) -> tuple[float, float]:
        """MiB on disk and in memory."""
        disk = sum(path.stat().st_size for path in self.directory.rglob("*.journal"))
        resident = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())
        return disk / MIB, int(resident[0]) * 1024 / MIB

    def finish(self) -> tuple[int, int]:
        """How many records the export has, and how many its account says were overwritten."""
        account = self.launcher.communicate()[1]
        if self.launcher.returncode:
            sys.exit(account)
        with (self.directory / "t_marker_api_trace.csv").open("rb") as table:
            kept = sum(b'"again"' in line for line in table)
        counts = re.findall(r"([\d,]+) older records were overwritten", account)
        return kept, sum(int(count.replace(",", "")) for count in counts)


@contextmanager
def recording(*options: str) -> Iterator[Recording]:
    with tempfile.TemporaryDirectory() as directory, subprocess.Popen(
            [sys.argv[1], "--marker-trace", *options, "-f", "csv", "-d", directory, "-o", "t", "--",
             sys.argv[2]], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            text=True) as launcher:
        yield Recording(launcher, Path(directory))


def stays_in_its_space(ring: Recording) -> bool:
    spaces = []
    for steps in 1, STEPS - 1:
        ring.make_records(steps * STEP)
        disk, memory = ring.space()
        print(f"after {ring.made:,} records: {disk:.2f} MiB on disk, {memory:.2f} MiB resident")
        spaces.append((disk, memory))
    return disk == spaces[0][0] and memory <= spaces[0][1] + 1


def compare_costs(ring: Recording, ordinary: Recording) -> None:
    ordinary.make_records(ROUND)  # its start is no part of a record's cost
    times = [(ring.make_records(ROUND), ordinary.make_records(ROUND)) for _ in range(ROUNDS)]
    low, ratio, high = statistics.quantiles([a / b for a, b in times], method="inclusive")
    print(f"a record: {statistics.median(a for a, _ in times) / ROUND:.0f} ns, {ratio:.2f} times "
          f"ordinary recording's ({low:.2f} to {high:.2f}); target {COST_TARGET}: "
          f"{'met' if round(ratio, 2) <= COST_TARGET else 'MISSED'}")


def accounts_for_all(label: str, run: Recording) -> bool:
    kept, overwritten = run.finish()
    print(f"{label}: {kept:,} records kept and {overwritten:,} overwritten, "
          f"{(kept + overwritten) / run.made:.9g} times the {run.made:,} made")
    return kept + overwritten == run.made


def main() -> None:
    with recording("--flight-recorder", "64M") as ring, recording() as ordinary:
        is_flat = stays_in_its_space(ring)
        compare_costs(ring, ordinary)
        are_whole = [accounts_for_all("the ring", ring), accounts_for_all("ordinary", ordinary)]
    if not is_flat:
        sys.exit("benchmark: the flight recorder's space grew")
    if not all(are_whole):
        sys.exit("benchmark: the records that were made are not those that are accounted for")


if __name__ == "__main__":
    main()
