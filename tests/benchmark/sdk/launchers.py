"""Running a program that launches kernels under each kind of tool, and reading what it prints."""

from __future__ import annotations

import os
import re
import subprocess
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rounds import require_events
from workers import BenchmarkError, Build

Word = str | Path
TOOL_MODES = ("stopped", "buffered", "callback")
TRACE_OPTIONS = {"journal": "--kernel-trace", "sys-trace": "--sys-trace"}


@dataclass
class Output:
    numbers: dict[str, list[float]]  # from lines of a name and a number
    elapsed_ns: int

    def one(self, name: str) -> float:
        return self.numbers[name][-1]


@dataclass(frozen=True)
class Launcher:
    """A mode is "plain", "bare" (an intercept queue alone), or one of the two lists above."""

    build: Build
    scratch: Path

    def words(self, mode: str) -> list[Word]:
        build = self.build
        if mode in TRACE_OPTIONS:
            return [build.command("rocprofv3"), "--softgpu", TRACE_OPTIONS[mode], "-f", "csv",
                    "-d", self.scratch, "-o", mode, "--"]
        return [build.command("softgpu-run")]

    def variables(self, mode: str) -> dict[str, str]:
        added = {}
        if mode == "bare":
            added = {"HSA_TOOLS_LIB": str(self.build.program("libbare_intercept.so"))}
        elif mode in TOOL_MODES:
            added = {"LD_PRELOAD": str(self.build.program("libdispatch_tool.so")),
                     "DISPATCH_TOOL": mode}
        return {**os.environ, **added}

    def run(self, mode: str, program: str, *arguments: str, under: Sequence[str] = ()) -> Output:
        """Checks that the tool heard of every kernel."""
        start = time.monotonic_ns()
        ended = subprocess.run([*self.words(mode), *under, self.build.program(program), *arguments],
                               env=self.variables(mode), capture_output=True, text=True)
        output = Output(defaultdict(list), time.monotonic_ns() - start)
        if ended.returncode:
            raise BenchmarkError(f"{program}, {mode}: status {ended.returncode}:\n{ended.stderr}")
        for name, number in re.findall(r"^(\w+) ([\d.]+)$", ended.stdout, re.M):
            output.numbers[name].append(float(number))
        launched = int(output.one("launched"))
        if mode in TOOL_MODES:
            require_events(f"{program}, {mode}", int(output.one("heard")),
                           0 if mode == "stopped" else launched)
        elif mode in TRACE_OPTIONS and launched:
            with (self.scratch / f"{mode}_kernel_trace.csv").open() as rows:
                require_events(f"{program}, {mode}", sum(1 for _ in rows) - 1, launched)
        return output
