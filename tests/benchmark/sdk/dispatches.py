"""What tracing adds to a kernel's dispatch, beyond the runtime's own intercept queue."""

from __future__ import annotations

import re
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from launchers import Launcher
from results import Row, row_of_rounds
from rounds import Settings
from workers import ALLOCATORS

LAUNCH_CLOCKS = 6
TRACED_INSTRUCTIONS = 1000
STOPPED_INSTRUCTIONS = 30
# HIP makes at least four HSA calls for a kernel, and the target for a stopped call is 10.
STOPPED_HIP_INSTRUCTIONS = STOPPED_INSTRUCTIONS + 4 * 10
ROUNDS_IN_A_PROCESS = "9"
SDK = re.compile(r"/librocprofiler-sdk[^/]*$")

# By key: the tool's mode, the program's variant, and what that is.
CASES = {"stopped": ("stopped", "", "context stopped"),
         "buffered": ("buffered", "", "buffered, lossless"),
         "callback": ("callback", "", "a callback at its end"),
         "journal": ("journal", "", "into rocprofv3's journal"),
         "signal": ("buffered", "signal", "buffered, with a signal of the program's")}


@dataclass
class Work:
    """For each launch, on the launching thread and the SDK's."""

    instructions: float = 0
    sdk_instructions: float = 0  # in its own libraries
    launcher_system_calls: float = 0
    calls: Counter[str] = field(default_factory=Counter)  # in all, by function
    launches: float = 1

    def calls_each(self, *parts_of_names: str) -> float:
        return sum(count for name, count in self.calls.items()
                   if any(part in name for part in parts_of_names)) / self.launches

    @property
    def allocations(self) -> float:
        return sum(self.calls[name] for name in ALLOCATORS) / self.launches


def add_thread(work: Work, dump: Path) -> None:
    by_object: Counter[str] = Counter()
    calls: Counter[str] = Counter()
    system_calls, library, callee, call_count = 0, "", "", 0
    follows_call = False
    for line in dump.read_text(errors="replace").splitlines():
        key, _, value = line.partition("=")
        if key == "ob":
            library = value
        elif key == "cfn":
            callee = re.split("[@']", value)[0]
        elif key == "calls":
            call_count = int(value.split()[0])
        elif line[:1].isdigit():
            instructions, its_system_calls = [*map(int, line.split()[1:]), 0, 0][:2]
            if not follows_call:
                by_object[library] += instructions
                system_calls += its_system_calls
            elif instructions:  # calls are listed even while nothing is collected
                calls[callee] += call_count
        follows_call = key == "calls"
    in_sdk = sum(count for name, count in by_object.items() if SDK.search(name))
    is_launcher = dump.name.endswith("-01")
    if is_launcher or in_sdk:  # the software GPU's threads run none of the SDK's code
        work.instructions += by_object.total() / work.launches
        work.sdk_instructions += in_sdk / work.launches
        work.launcher_system_calls += is_launcher * system_calls / work.launches
        work.calls += calls


def count(launcher: Launcher, mode: str, program: str, *arguments: str) -> Work:
    with tempfile.TemporaryDirectory() as directory:
        # The SDK compares its clock with the kernel's by elapsed time, which valgrind stretches.
        output = launcher.run(mode, program, *arguments, under=[
            "valgrind", "--tool=callgrind", "--quiet", "--vgdb=no", "--instr-atstart=no",
            "--fair-sched=yes",  # or a thread that spins may starve the one that it waits for
            "--separate-threads=yes", "--collect-systime=yes", "--read-inline-info=no",
            "--toggle-collect=clock_resynchronise", "--collect-atstart=yes",
            "--compress-strings=no", "--compress-pos=no", f"--callgrind-out-file={directory}/dump"])
        work = Work(launches=output.one("counted"))
        # A program that asks for a dump wants only that one counted.
        for dump in list(Path(directory).glob("dump.1-*")) or Path(directory).glob("dump-*"):
            add_thread(work, dump)
    return work


def count_launches(launcher: Launcher, mode: str, variant: str = "", rounds: int = 5) -> Work:
    return count(launcher, mode, "launch_cost", str(rounds), variant)


def count_stopped_hip(launcher: Launcher, *variant: str) -> float:
    """The SDK's own instructions for each kernel. HIP's vary too much to be subtracted."""
    return count(launcher, "stopped", "small_kernels", "1", *variant).sdk_instructions


def counted_rows(launcher: Launcher) -> list[Row]:
    plain, bare = (count_launches(launcher, mode) for mode in ("plain", "bare"))
    works = {key: count_launches(launcher, mode, variant)
             for key, (mode, variant, _) in CASES.items()}
    rows = [Row("dispatch/bare/instructions", "ROCr's intercept queue itself", "instructions",
                round(bare.instructions - plain.instructions))]
    rows += [Row(f"dispatch/{key}/instructions", f"all our threads: {CASES[key][2]}",
                 "instructions", round(work.instructions - bare.instructions),
                 target=STOPPED_INSTRUCTIONS if key == "stopped" else TRACED_INSTRUCTIONS)
             for key, work in works.items()]
    for variant, name in ((), "HIP launch"), (("graph",), "node of a HIP graph"):
        rows.append(Row(f"dispatch/stopped/{'graph' if variant else 'hip'}",
                        f"{name}, with its HIP and HSA calls: context stopped", "instructions",
                        round(count_stopped_hip(launcher, *variant)),
                        target=STOPPED_HIP_INSTRUCTIONS))
    traced = works["buffered"]
    return rows + [
        Row(f"dispatch/{key}", f"all our threads, buffered: {label}", "each", value, target=0)
        for key, label, value in (
            ("allocations", "allocations", traced.allocations),
            ("signals", "signals created", traced.calls_each("signal_create")),
            ("system-calls", "ioctls, and the launcher's system calls",
             traced.calls["ioctl"] / traced.launches + traced.launcher_system_calls))]


def launch_clocks(launcher: Launcher, mode: str, variant: str = "") -> float:
    numbers = launcher.run(mode, "launch_cost", ROUNDS_IN_A_PROCESS, variant).numbers
    return median(numbers["launch_ns"]) / median(numbers["clock_ns"])


def timed_rows(launcher: Launcher, rounds: int) -> list[Row]:
    intercept = []
    added: dict[str, list[float]] = {key: [] for key in CASES}
    for _ in range(rounds):
        bare = launch_clocks(launcher, "bare")
        intercept.append(bare - launch_clocks(launcher, "plain"))
        for key, (mode, variant, _) in CASES.items():
            added[key].append(launch_clocks(launcher, mode, variant) - bare)
    return [row_of_rounds("dispatch/bare", "ROCr's intercept queue itself", "clocks", intercept),
            *(row_of_rounds(f"dispatch/{key}", f"launching thread: {CASES[key][2]}", "clocks",
                            values, None if key == "stopped" else LAUNCH_CLOCKS)
              for key, values in added.items())]


def measure(settings: Settings) -> list[Row]:
    launcher = Launcher(settings.build, settings.scratch)
    return timed_rows(launcher, settings.rounds) + (
        counted_rows(launcher) if settings.counts_instructions else [])
