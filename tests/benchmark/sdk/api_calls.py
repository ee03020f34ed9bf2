"""What tracing adds to a call of HSA, HIP or ROCTx, beside the floor and LTTng-UST."""

from __future__ import annotations

import csv
import os
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

import lttng
from results import Row, row_of_rounds
from rounds import Case, Settings, added, interleave, ratios, require_events, warm_up
from workers import Build, Command, Counts, Request, Worker, counting

CALLS = 200_000  # in a round
COUNTED_CALLS = 20_000  # enough to fill a buffer
CORES = len(os.sched_getaffinity(0))


class Work(NamedTuple):
    label: str
    record_name: str
    calls: int = 1


WORKS = {"hsa": Work("HSA", "hsa_signal_load_relaxed"), "hip": Work("HIP", "hipGetDevice"),
         "launch": Work("HIP launch", "hipLaunchKernel"), "mark": Work("ROCTx mark", "a mark"),
         "range": Work("ROCTx push and pop, two calls", "a range", 2)}

# For each mode that records: what it is, and its target in clocks.
MODES = {"callbacks": ("enter and exit callbacks", 1.0), "buffered": ("buffered, lossless", 1.5),
         "stored": ("stored in warm memory", None), "journal": ("into rocprofv3's journal", 2.0)}
COUNTED_MODES = ("stopped", "filtered", "callbacks", "buffered", "stored")
IGNORED_CALL_INSTRUCTIONS = 10
SHARE_OF_LTTNG = 0.2


def plain_command(build: Build) -> Command:
    return Command(build.program("bench_calls"), [build.command("softgpu-run")])


def listened_command(build: Build, with_shim: bool = False) -> Command:
    shim = [build.library("librocprofiler-sdk-hip-shim.so")] * (with_shim or build.has_rocm_5)
    plain = plain_command(build)
    return Command(plain.program, plain.launcher,
                   [*shim, build.program("libbench_call_listener.so")])


def journal_command(build: Build, output: Path) -> Command:
    return Command(build.program("bench_journal_calls"), [
        build.command("rocprofv3"), "--softgpu", "--hsa-core-trace", "--hip-runtime-trace",
        "--marker-trace", "--stats", "-f", "csv", "-d", output, "-o", "calls", "--"])


def count_all(command: Command, requests: list[Request]) -> dict[tuple[str, str], Counts]:
    with counting(command) as program:
        counts = {(each.work, each.mode): program.count(each) for each in requests}
    for each in requests:
        require_events(f"{each}", counts[each.work, each.mode].events,
                       each.count * (each.mode in MODES))
    return counts


def count_plain(build: Build, calls: int) -> dict[tuple[str, str], Counts]:
    return count_all(plain_command(build), [Request(work, "plain", calls) for work in WORKS])


def count_added(command: Command, calls: int, plain: dict[tuple[str, str], Counts],
                modes: Sequence[str] = COUNTED_MODES) -> dict[tuple[str, str], Counts]:
    """By work and mode, what the SDK adds."""
    counts = count_all(command, [Request(work, mode, calls) for work in WORKS for mode in modes])
    for (work, _), each in counts.items():
        each.instructions -= plain[work, "plain"].instructions
        for function, number in plain[work, "plain"].calls.items():
            each.calls[function] = each.calls.get(function, 0) - number
    return counts


def count_for_table(build: Build) -> dict[tuple[str, str], Counts]:
    """The mode "shim" is "stopped", through the shim."""
    plain = count_plain(build, COUNTED_CALLS)
    shim = count_added(listened_command(build, with_shim=True), COUNTED_CALLS, plain, ["stopped"])
    return (count_added(listened_command(build), COUNTED_CALLS, plain) |
            {(work, "shim"): shim[work, "stopped"] for work in ("hip", "launch")})


def ignored_rows(counts: dict[tuple[str, str], Counts]) -> list[Row]:
    labels = {"stopped": "context stopped", "filtered": "operation filtered out",
              "shim": "context stopped, through the shim"}
    return [Row(f"{work}/{mode}", f"{WORKS[work].label}: {labels[mode]}", "instructions",
                round(each.instructions),
                target=IGNORED_CALL_INSTRUCTIONS * WORKS[work].calls)
            for mode in labels for (work, its_mode), each in counts.items() if its_mode == mode]


def require_all_in_journal(output: Path, cases: list[Case]) -> None:
    recorded: Counter[str] = Counter()
    for path in output.glob("*_api_stats.csv"):
        with path.open() as file:
            recorded.update({row["Name"]: int(row["Calls"]) for row in csv.DictReader(file)})
    for work, (_, name, _) in WORKS.items():
        require_events(f"rocprofv3, {name}", recorded[name],
                       sum(case.repetitions for case in cases if case.request.work == work))


class Timings:
    """The cases, by work, mode and number of threads."""

    def __init__(self, settings: Settings) -> None:
        self.cases: dict[tuple[str, str, int], Case] = {}
        self.bytes_kept: dict[str, float] = {}
        build, output = settings.build, settings.scratch / "journal"
        floor_command = Command(build.program("bench_floor"),
                                variables={"FLOOR_FILE": str(settings.scratch / "floor")})
        commands = (floor_command, plain_command(build), listened_command(build),
                    journal_command(build, output))
        with ExitStack() as running:
            floor, plain, listened, journal = (running.enter_context(Worker(c)) for c in commands)
            for work in ("clock", "ticks", "add", "add+ticks", "file+ticks"):
                self.add(floor, work, "plain", on_all_cores=work.startswith("add"))
            for work in WORKS:
                self.add(plain, work, "plain", work == "hsa")
                for mode in ("callbacks", "buffered", "stored"):
                    self.add(listened, work, mode, (work, mode) == ("hsa", "buffered"), 1)
                self.add(journal, work, "journal", work == "hsa")
            session = self.add_lttng(running, settings)

            # These go first, since the others leave recycled memory behind.
            self.unprepared = [Case(case.worker, case.request) for case in (
                self.cases["clock", "plain", 1], self.cases["hsa", "plain", 1],
                self.cases["hsa", "journal", 1])]
            warm_up(self.unprepared)
            interleave(self.unprepared, settings.rounds)

            warm_up(list(self.cases.values()))
            self.run({"buffered": listened, "journal": journal}, settings.rounds)
            if session:
                require_events("LTTng", session.finish(), self.repetitions_in("lttng"))
        require_all_in_journal(output, [case for case in (*self.cases.values(), *self.unprepared)
                                        if case.worker is journal])

    def add(self, worker: Worker, work: str, mode: str, on_all_cores: bool,
            events_each: int = 0) -> None:
        for threads in sorted({1, CORES if on_all_cores else 1}):
            request = Request(work, mode, CALLS // threads, threads)
            self.cases[work, mode, threads] = Case(
                worker, request, events_each, fills_files=mode == "journal" or "file" in work)

    def add_lttng(self, running: ExitStack, settings: Settings) -> lttng.Session | None:
        program = settings.build.program("bench_lttng_calls")
        if obstacle := lttng.obstacle(program):
            print(f"LTTng-UST is left out: {obstacle}")
            return None
        session = running.enter_context(lttng.session(settings.scratch / "lttng"))
        worker = running.enter_context(Worker(session.command(program)))
        self.cases["call", "lttng", 1] = Case(worker, Request("call", "plain", CALLS),
                                              other_time=session.delivery_time, fills_files=True)
        return session

    def repetitions_in(self, mode: str) -> int:
        return sum(case.repetitions for key, case in self.cases.items() if key[1] == mode)

    def run(self, watched: dict[str, Worker], rounds: int) -> None:
        before = {mode: (worker.resident_bytes(), self.repetitions_in(mode))
                  for mode, worker in watched.items()}
        interleave(list(self.cases.values()), rounds)
        for mode, (size, events) in before.items():
            self.bytes_kept[mode] = (max(watched[mode].resident_bytes() - size, 0) /
                                     (self.repetitions_in(mode) - events))

    def in_clocks(self, times: list[float]) -> list[float]:
        return ratios(times, self.cases["clock", "plain", 1].times)

    def added_by(self, work: str, mode: str, threads: int = 1) -> list[float]:
        return added(self.cases[work, mode, threads], self.cases[work, "plain", threads])

    def contention(self) -> list[float]:
        return added(self.cases["add+ticks", "plain", CORES], self.cases["add+ticks", "plain", 1])


def floor_rows(timings: Timings) -> list[Row]:
    def row(key: str, label: str, times: list[float]) -> Row:
        return row_of_rounds(f"floor/{key}", label, "clocks", timings.in_clocks(times))

    cases = timings.cases
    return [row_of_rounds("floor/clock", "one clock: clock_gettime(CLOCK_BOOTTIME)", "ns",
                          cases["clock", "plain", 1].times),
            row("ticks", "two TSC reads", cases["ticks", "plain", 1].times),
            row("timed", "two TSC reads and an atomic add", cases["add+ticks", "plain", 1].times),
            row("file", "two TSC reads and 96 bytes of a mapped file",
                cases["file+ticks", "plain", 1].times),
            row("contention", f"what contention of {CORES} cores adds", timings.contention()),
            row("add", "a contended add in a tight loop", cases["add", "plain", CORES].times)]


def recorded_rows(timings: Timings, counts: dict[tuple[str, str], Counts]) -> list[Row]:
    return [row_of_rounds(f"{work}/{mode}", f"{name}: {label}", "clocks",
                          timings.in_clocks(timings.added_by(work, mode)),
                          target and target * calls,
                          counts[work, mode].instructions if (work, mode) in counts else None)
            for mode, (label, target) in MODES.items() for work, (name, _, calls) in WORKS.items()]


def waiting_rows(timings: Timings) -> list[Row]:
    """What the program waits for. Where a core is free, the rest is done there."""
    def elapsed(case: Case) -> list[float]:
        return ratios(case.times, case.busy_cores)

    rows = []
    for work, (name, _, _) in WORKS.items():
        traced, plain = (elapsed(timings.cases[work, mode, 1]) for mode in ("journal", "plain"))
        rows.append(row_of_rounds(
            f"{work}/journal/elapsed", f"{name}: into the journal, on the calling thread", "clocks",
            timings.in_clocks([a - b for a, b in zip(traced, plain)])))
    return rows


def unprepared_row(timings: Timings) -> Row:
    clock, plain, journal = timings.unprepared
    return row_of_rounds("hsa/journal/unprepared", "HSA: into the journal, in unused memory",
                         "clocks", ratios(added(journal, plain), clock.times), MODES["journal"][1])


def all_cores_rows(timings: Timings) -> list[Row]:
    rows = []
    for mode in ("buffered", "journal"):
        alone = timings.added_by("hsa", mode)
        target = median(timings.in_clocks([a + b for a, b in zip(alone, timings.contention())]))
        rows.append(row_of_rounds(
            f"hsa/{mode}/all-cores", f"HSA on {CORES} cores: {MODES[mode][0]}", "clocks",
            timings.in_clocks(timings.added_by("hsa", mode, CORES)), target))
    # Other load on the machine shows here, and takes the contention away.
    busy = timings.cases["add+ticks", "plain", CORES].busy_cores
    return [*rows, row_of_rounds("floor/busy-cores", "cores that ran at once", "cores", busy)]


def lttng_rows(timings: Timings) -> list[Row]:
    case = timings.cases.get(("call", "lttng", 1))
    if not case:
        return []
    return [row_of_rounds("lttng", "LTTng-UST: the same fields, lossless", "clocks",
                          timings.in_clocks(case.times)),
            row_of_rounds("hsa/buffered/lttng", "HSA: buffered, lossless", "of LTTng",
                          ratios(timings.added_by("hsa", "buffered"), case.times), SHARE_OF_LTTNG)]


def memory_rows(timings: Timings) -> list[Row]:
    return [Row(f"memory/{mode}", f"memory kept for each event: {MODES[mode][0]}", "bytes",
                round(kept), target=0) for mode, kept in timings.bytes_kept.items()]


def measure(settings: Settings) -> list[Row]:
    timings = Timings(settings)
    counts = count_for_table(settings.build) if settings.counts_instructions else {}
    return [*floor_rows(timings), *ignored_rows(counts), *recorded_rows(timings, counts),
            *waiting_rows(timings), unprepared_row(timings), *lttng_rows(timings),
            *all_cores_rows(timings), *memory_rows(timings)]
