"""Rows of figures with their targets, as a table and as JSON."""

from __future__ import annotations

import json
import os
import platform
import re
import statistics
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass
class Row:
    key: str  # stays the same from release to release
    label: str
    unit: str
    value: float  # the median, if there were several rounds
    quartiles: tuple[float, float] | None = None
    target: float | None = None  # the most that the value should be
    instructions: float | None = None

    @property
    def verdict(self) -> str:
        """The value is judged as it is printed."""
        if self.target is None:
            return ""
        return "met" if round(self.value, 2) <= round(self.target, 2) else "MISSED"


def row_of_rounds(key: str, label: str, unit: str, values: Sequence[float],
                  target: float | None = None, instructions: float | None = None) -> Row:
    low, median, high = statistics.quantiles(values, method="inclusive")
    return Row(key, label, unit, median, (low, high), target, instructions)


def print_table(title: str, rows: Sequence[Row]) -> None:
    width = max(len(row.label) for row in rows)
    print(f"\n{title:{width + 2}}{'median':>9} {'':13}{'quartiles':>15}{'instructions':>14}"
          f"{'target':>8}")
    for row in rows:
        spread = "{:.2f} to {:.2f}".format(*row.quartiles) if row.quartiles else ""
        instructions = "" if row.instructions is None else f"{row.instructions:.0f}"
        target = "" if row.target is None else f"{round(row.target, 2):g}"
        print(f"  {row.label:{width}}{row.value:9.2f} {row.unit:13}{spread:>15}{instructions:>14}"
              f"{target:>8}  {row.verdict}".rstrip(), flush=True)


def machine() -> dict[str, object]:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return {"processor": models[0] if models else platform.machine(),
            "cores": len(os.sched_getaffinity(0)), "kernel": platform.release(),
            "load_average": os.getloadavg()[0]}


def write_json(path: Path, rounds: int, families: dict[str, list[Row]]) -> None:
    rows = [{"family": family, **asdict(row), "verdict": row.verdict}
            for family, members in families.items() for row in members]
    path.write_text(json.dumps({"machine": machine(), "rounds": rounds, "rows": rows}, indent=1))
