"""What the tests of the flight recorder, its commands and its hangs share."""

import re
import subprocess
import time
from collections import defaultdict
from contextlib import contextmanager

from harness import PROGRAMS, ROCPROFV3, run, start
from readers import read_csv

SCRIPT, HANGING, COUNTED = (PROGRAMS / name for name in ("flight_script", "hanging", "counted"))


class Program:
    """A run whose program obeys lines, and answers each with its pid."""

    def __init__(self, launcher, log):
        self.launcher, self.log = launcher, log

    def answer(self):
        line = self.launcher.stdout.readline()
        assert line, self.log.read_text()
        return int(line)

    def tell(self, *lines):
        for line in lines:
            self.launcher.stdin.write(line + "\n")
            self.launcher.stdin.flush()
            pid = self.answer()
        return pid

    def finish(self, status=0):
        self.launcher.stdin.close()
        assert self.launcher.wait(timeout=120) == status, self.log.read_text()
        return self.log.read_text()


@contextmanager
def recording(tmp_path, options, *command, env=None):
    """The run's directory is tmp_path/out."""
    log = tmp_path / "stderr"
    with log.open("w") as stderr:
        launcher = start(ROCPROFV3, *options.split(), "-f", "csv", "-d", tmp_path / "out", "--",
                         *(command or [SCRIPT]), env=env, stdin=subprocess.PIPE,
                         stdout=subprocess.PIPE, stderr=stderr, text=True)
    with launcher:
        try:
            yield Program(launcher, log)
        finally:
            launcher.kill()


def ask(tmp_path, subcommand, *options, **settings):
    return run(ROCPROFV3, subcommand, tmp_path / "out", *options, **settings)


def rows(directory, stem):
    """Those of the single processes' tables, in a run's or a dump's default places."""
    return [row for path in directory.glob(f"*/[0-9]*_{stem}.csv") for row in read_csv(path)]


def marks(directory):
    numbers = defaultdict(list)
    for row in rows(directory, "marker_api_trace"):
        if match := re.fullmatch(r"(\w+) (\d+)", row["Function"]):
            numbers[match[1]].append(int(match[2]))
    return {name: sorted(each) for name, each in numbers.items()}


def is_unbroken(numbers):
    return numbers == list(range(numbers[0], numbers[-1] + 1))


def counts(account):
    """How many records were kept, and how many overwritten."""
    kept = re.search(r"\): ([\d,]+) records", account)[1]
    overwritten = re.search(r"covers .*; ([\d,]+) older records were overwritten", account)[1]
    return int(kept.replace(",", "")), int(overwritten.replace(",", ""))


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result
