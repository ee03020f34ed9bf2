"""Timing cases in turn, round after round, so that each is compared with its neighbours in time."""

from __future__ import annotations

import mmap
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from workers import BenchmarkError, Build, Request, Worker

RECYCLED_BYTES = 64 << 20  # more than a round writes


@dataclass(frozen=True)
class Settings:
    """What a family of cases is given."""

    build: Build
    scratch: Path  # an empty directory of its own, on the build's file system
    rounds: int
    counts_instructions: bool


def recycle_memory() -> None:
    """A hypervisor may take back free memory, and then its first use costs several times what the
    kernel spends on it. Memory that has just been freed is used first, and is still there.
    Each core has a list of such memory."""
    cores = os.sched_getaffinity(0)
    for core in cores:
        os.sched_setaffinity(0, {core})
        with mmap.mmap(-1, RECYCLED_BYTES, flags=mmap.MAP_PRIVATE) as memory:
            with suppress(OSError):
                memory.madvise(mmap.MADV_HUGEPAGE)
            memory[::mmap.PAGESIZE] = bytes(RECYCLED_BYTES // mmap.PAGESIZE)
    os.sched_setaffinity(0, cores)


@dataclass
class Case:
    worker: Worker
    request: Request
    events_each: int = 0  # that the worker's tool must get for each repetition
    other_time: Callable[[], int] = lambda: 0  # nanoseconds that other processes have spent on it
    fills_files: bool = False
    times: list[float] = field(default_factory=list)  # processor nanoseconds each, by round
    busy_cores: list[float] = field(default_factory=list)
    repetitions: int = 0  # in all, the warm-up included

    def run(self) -> None:
        if self.fills_files:
            recycle_memory()
        other = self.other_time()
        answer = self.worker.ask(self.request)
        repetitions = self.request.count * self.request.threads
        require_events(f"{self.request}", answer.events, repetitions * self.events_each)
        self.times.append((answer.processor_ns + self.other_time() - other) / repetitions)
        self.busy_cores.append(answer.processor_ns / answer.elapsed_ns)
        self.repetitions += repetitions


def require_events(source: str, found: int, expected: int) -> None:
    if found != expected:
        raise BenchmarkError(f"{source}: {found} events arrived, not {expected}")


def warm_up(cases: Sequence[Case]) -> None:
    for case in cases:
        case.run()
        case.times.clear()
        case.busy_cores.clear()


def interleave(cases: Sequence[Case], rounds: int) -> None:
    for _ in range(rounds):
        for case in cases:
            case.run()


def added(case: Case, baseline: Case) -> list[float]:
    return [time - base for time, base in zip(case.times, baseline.times)]


def ratios(times: Sequence[float], units: Sequence[float]) -> list[float]:
    return [time / unit for time, unit in zip(times, units)]
