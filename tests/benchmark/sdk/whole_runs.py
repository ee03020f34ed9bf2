"""What a tool costs a whole process: at its start, while it idles, and over many small kernels."""

from __future__ import annotations

import re
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from launchers import Launcher, Output
from results import Row, row_of_rounds
from rounds import Settings
from workers import SOFTWARE_GPU_THREAD, BenchmarkError

START_UP_MS = 5
START_UP_MB = 4
START_UPS_IN_A_ROUND = 3
IDLE_SECONDS = 10
PARKING_SECONDS = 2.5  # the journal's thread ends within two seconds of its last work
BUSY_ROUNDS = "50"  # of a thousand kernels
NS_PER_MS = 1e6


def in_turn(launcher: Launcher, modes: tuple[str, ...], rounds: int,
            *command: str) -> list[dict[str, Output]]:
    return [{mode: launcher.run(mode, *command) for mode in modes} for _ in range(rounds)]


def start_up_rows(launcher: Launcher, rounds: int) -> list[Row]:
    rows = []
    for program, key, name in (("launch_cost", "hsa", "an HSA program"),
                               ("small_kernels", "hip", "a HIP program of one kernel")):
        runs = in_turn(launcher, ("plain", "buffered"), rounds * START_UPS_IN_A_ROUND, program, "0")
        label = f"start-up and exit with one tool: {name}"
        rows += [
            row_of_rounds(f"start-up/{key}/time", label, "ms", [
                (run["buffered"].elapsed_ns - run["plain"].elapsed_ns) / NS_PER_MS
                for run in runs], START_UP_MS),
            row_of_rounds(f"start-up/{key}/memory", label, "MB", [
                (run["buffered"].one("peak_kib") - run["plain"].one("peak_kib")) * 1024 / 1e6
                for run in runs], START_UP_MB)]
    return rows


def switches(pid: int) -> dict[str, int]:
    """How often each thread but the software GPU's has left the processor."""
    return {task.name: sum(map(int, re.findall(r"ctxt_switches:\s*(\d+)",
                                               (task / "status").read_text())))
            for task in Path(f"/proc/{pid}/task").iterdir()
            if not (task / "comm").read_text().startswith(SOFTWARE_GPU_THREAD)}


def wake_ups(before: dict[str, int], after: dict[str, int]) -> int:
    """A thread that has ended meanwhile woke to do so."""
    return len(before.keys() - after.keys()) + sum(
        count - before.get(thread, 0) for thread, count in after.items())


def idle_rows(launcher: Launcher) -> list[Row]:
    labels = {"buffered": "with a tool", "journal": "under rocprofv3"}
    with ExitStack() as running:
        pids = {}
        for mode in labels:
            process = running.enter_context(subprocess.Popen(
                [*launcher.words(mode), launcher.build.program("launch_cost"), "1", "idle"],
                env=launcher.variables(mode), text=True, stdin=subprocess.PIPE,
                stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
            line = next((line for line in process.stdout or () if line.startswith("pid ")), None)
            if not line:
                raise BenchmarkError(f"launch_cost, {mode}: it ended before it was idle")
            pids[mode] = int(line.split()[1])
        time.sleep(PARKING_SECONDS)
        before = {mode: switches(pid) for mode, pid in pids.items()}
        time.sleep(IDLE_SECONDS)
        after = {mode: switches(pid) for mode, pid in pids.items()}
    return [Row(f"idle/{mode}", f"{IDLE_SECONDS} idle seconds after kernels: {label}",
                "wake-ups", wake_ups(before[mode], after[mode]), target=0)
            for mode, label in labels.items()]


def slowdown_rows(launcher: Launcher, rounds: int) -> list[Row]:
    options = {"journal": "--kernel-trace", "sys-trace": "--sys-trace"}
    measures: dict[str, tuple[str, Callable[[Output], float]]] = {
        "main": ("the program", lambda output: output.one("main_ns")),
        "launch": ("one launch call", lambda output: median(output.numbers["launch_ns"])),
        "command": ("the command, with its export to CSV", lambda output: output.elapsed_ns)}
    runs = in_turn(launcher, ("plain", *options), rounds, "small_kernels", BUSY_ROUNDS)
    return [row_of_rounds(f"program/{mode}/{key}", f"small kernels, {option}: {label}", "times",
                          [time_of(run[mode]) / time_of(run["plain"]) for run in runs])
            for mode, option in options.items() for key, (label, time_of) in measures.items()]


def measure(settings: Settings) -> list[Row]:
    launcher = Launcher(settings.build, settings.scratch)
    return [*start_up_rows(launcher, settings.rounds), *idle_rows(launcher),
            *slowdown_rows(launcher, settings.rounds)]
