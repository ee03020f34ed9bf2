"""A flight recorder's space over 100 million records, and their cost: ring.py ROCPROFV3 SCRIPT"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STEP, STEPS = 2_000_000, 50
MIB = 1 << 20


def measure(options: list[str], steps: int) -> list[tuple[float, float, float]]:
    """For each step: nanoseconds for a record, and MiB on disk and in memory."""
    results = []
    with tempfile.TemporaryDirectory() as directory, subprocess.Popen(
            [sys.argv[1], "--marker-trace", *options, "-d", directory, "--", sys.argv[2]],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            text=True) as launcher:
        assert launcher.stdin and launcher.stdout
        for _ in range(steps):
            began = time.monotonic_ns()
            print(f"repeat {STEP}", file=launcher.stdin, flush=True)
            pid = int(launcher.stdout.readline())
            cost = (time.monotonic_ns() - began) / STEP
            disk = sum(path.stat().st_size for path in Path(directory).rglob("*.journal"))
            resident = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
            results.append((cost, disk / MIB, int(resident[0]) * 1024 / MIB))
        launcher.kill()  # which ends the program too, with no export
    return results


def main() -> int:
    ordinary, ring = measure([], 3), measure(["--flight-recorder", "64M"], STEPS)
    for step in 1, STEPS:
        _, disk, memory = ring[step - 1]
        print(f"after {step * STEP:,} records: {disk:.2f} MiB on disk, {memory:.2f} MiB resident")
    costs = [sorted(each[0] for each in steps)[len(steps) // 2] for steps in (ring, ordinary)]
    print(f"a record: {costs[0]:.0f} ns, {costs[0] / costs[1]:.2f} times ordinary recording's")
    return int(ring[-1][1] != ring[0][1] or ring[-1][2] > ring[0][2] + 1)


if __name__ == "__main__":
    sys.exit(main())
