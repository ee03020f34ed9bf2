"""Programs that do timed works on request, as meter.h describes, and counts of what they run."""

from __future__ import annotations

import os
import platform
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

ALLOCATORS = ("malloc", "calloc", "realloc", "reallocarray", "posix_memalign", "aligned_alloc")
SOFTWARE_GPU_THREAD = "softgpu"


class BenchmarkError(Exception):
    pass


@dataclass(frozen=True)
class Build:
    root: Path

    def command(self, name: str) -> Path:
        return self.root / "bin" / name

    def program(self, name: str) -> Path:
        return self.root / "tests" / "bin" / name

    def library(self, name: str) -> Path:
        return self.root / "lib" / name

    def setting(self, name: str) -> str:
        """The value of one of CMake's variables."""
        cache = (self.root / "CMakeCache.txt").read_text()
        return "".join(re.findall(rf"^{name}:\w+=(.*)", cache, re.M))

    @property
    def has_rocm_5(self) -> bool:
        return ".so.5" in Path(self.setting("HIP_LIBRARY")).resolve().name

    @property
    def is_optimised(self) -> bool:
        """For x86-64, and with no sanitizer."""
        return (platform.machine() == "x86_64" and "-fsanitize" not in self.setting("CMAKE_C_FLAGS")
                and self.setting("CMAKE_BUILD_TYPE").startswith("Rel"))


@dataclass(frozen=True)
class Command:
    """`launcher` runs the program, as softgpu-run does, with `preload` in LD_PRELOAD."""

    program: Path
    launcher: Sequence[str | Path] = ()
    preload: Sequence[Path] = ()
    variables: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Request:
    work: str
    mode: str
    count: int
    threads: int = 1


@dataclass(frozen=True)
class Answer:
    processor_ns: int  # of all threads but the software GPU's
    elapsed_ns: int
    events: int


def threads_time(pid: int, name: str = "") -> int:
    """The processor time of a process's present threads that have this start to their name."""
    total = 0
    for task in Path(f"/proc/{pid}/task").iterdir():
        with suppress(FileNotFoundError, ProcessLookupError):
            if (task / "comm").read_text().startswith(name):
                total += int((task / "schedstat").read_text().split()[0])
    return total


class Worker:
    """A running program. Leaving its `with` block waits for it and its launcher to end."""

    def __init__(self, command: Command, under: Sequence[str] = ()) -> None:
        self.name = command.program.name
        self.log = tempfile.TemporaryFile("w+", errors="replace")
        variables = {**os.environ, **command.variables}
        if command.preload:
            variables["LD_PRELOAD"] = ":".join(map(str, command.preload))
        self.process = subprocess.Popen(
            [*command.launcher, *under, command.program], env=variables, text=True, bufsize=1,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.log)
        self.pid = int(self.read_line())

    def __enter__(self) -> Worker:
        return self

    def __exit__(self, *exception: object) -> None:
        self.finish()

    def finish(self) -> None:
        if self.process.returncode is None:
            self.process.communicate()
            if self.process.returncode:
                raise self.failure()

    def failure(self) -> BenchmarkError:
        self.log.seek(0)
        return BenchmarkError(f"{self.name} ended with {self.process.wait()}:\n{self.log.read()}")

    def read_line(self) -> str:
        assert self.process.stdout
        line: str = self.process.stdout.readline()
        if not line:
            raise self.failure()
        return line

    def ask(self, request: Request) -> Answer:
        before = threads_time(self.pid, SOFTWARE_GPU_THREAD)
        print(request.work, request.mode, request.threads, request.count, file=self.process.stdin)
        processor, elapsed, events = map(int, self.read_line().split())
        return Answer(processor - (threads_time(self.pid, SOFTWARE_GPU_THREAD) - before), elapsed,
                      events)

    def resident_bytes(self) -> int:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE")

    def peak_bytes(self) -> int:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024


@dataclass
class Counts:
    """What all threads ran for one repetition of a work."""

    instructions: float
    calls: dict[str, float]  # by function
    events: int  # in all

    @property
    def allocations(self) -> float:
        return sum(self.calls.get(name, 0) for name in ALLOCATORS)


def read_dump(path: Path) -> tuple[int, Counter[str]]:
    text = path.read_text(errors="replace")
    calls: Counter[str] = Counter()
    for function, count in re.findall(r"^cfn=([^@'\n]*).*\ncalls=(\d+)", text, re.M):
        calls[function] += int(count)
    return int(re.findall(r"^totals: (\d+)", text, re.M)[0]), calls


class Counting:
    """A program under callgrind."""

    def __init__(self, worker: Worker, dumps: Path) -> None:
        self.worker, self.dumps, self.dump_count = worker, dumps, 0

    def dump(self, request: Request) -> tuple[int, Counter[str], int]:
        events = self.worker.ask(request).events
        self.dump_count += 1
        return *read_dump(Path(f"{self.dumps}.{self.dump_count}")), events

    def count(self, request: Request) -> Counts:
        """Warms up, then subtracts a request for no repetitions."""
        self.dump(request)
        instructions, calls, events = self.dump(request)
        fixed, fixed_calls, _ = self.dump(Request(request.work, request.mode, 0, request.threads))
        repetitions = request.count * request.threads
        return Counts((instructions - fixed) / repetitions,
                      {name: n / repetitions for name, n in (calls - fixed_calls).items()}, events)


@contextmanager
def counting(command: Command) -> Iterator[Counting]:
    with tempfile.TemporaryDirectory() as directory:
        dumps = Path(directory) / "dump"
        # The SDK compares its clock with the kernel's by elapsed time, which valgrind stretches.
        callgrind = ["valgrind", "--tool=callgrind", "--quiet", "--vgdb=no", "--instr-atstart=no",
                     "--toggle-collect=clock_resynchronise", "--collect-atstart=yes",
                     "--read-inline-info=no", "--compress-strings=no", "--dump-line=no",
                     "--fair-sched=yes",
                     f"--callgrind-out-file={dumps}"]
        with Worker(command, callgrind) as worker:
            yield Counting(worker, dumps)
