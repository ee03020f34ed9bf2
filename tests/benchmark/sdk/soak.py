"""Long runs, in which every record must arrive and memory must stop growing."""

from __future__ import annotations

import csv
import shutil

from api_calls import CORES, journal_command, listened_command
from launchers import Launcher
from results import Row
from rounds import Settings, require_events
from workers import BenchmarkError, Request, Worker

CALLS = 100_000_000
DISPATCH_ROUNDS = 1000  # of a thousand
PARTS = 20  # memory is read after each
EARLY_SHARE = 10  # the whole run is compared with its first tenth
SLACK_BYTES = 6 << 20  # peaks differ by the journal's chunks of 2 MiB that happen to be mapped
DISK_BYTES_FOR_A_CALL = 220  # in the journal and in CSV


def flat_row(key: str, label: str, whole_bytes: float, early_bytes: float) -> Row:
    return Row(f"soak/{key}", f"{label}: peak memory, beside the first tenth's", "times",
               whole_bytes / early_bytes, target=1 + SLACK_BYTES / early_bytes)


def require_flat(rows: list[Row]) -> None:
    grown = [f"{row.label}: {row.value:.2f} times" for row in rows if row.verdict != "met"]
    if grown:
        raise BenchmarkError("memory grew with the length of a run\n  " + "\n  ".join(grown))


def make_calls(worker: Worker, mode: str, label: str) -> tuple[Row, int, int]:
    """Also returns how many calls were made, and how many the program's own tool heard of."""
    request = Request("hsa", mode, -(-CALLS // (PARTS * CORES)), CORES)
    heard, peaks = 0, []
    for _ in range(PARTS):
        heard += worker.ask(request).events
        peaks.append(worker.peak_bytes())
    row = flat_row(f"calls/{mode}", f"{CALLS:,} calls, {label}", peaks[-1],
                   peaks[PARTS // EARLY_SHARE - 1])
    return row, PARTS * request.count * request.threads, heard


def buffered_calls(settings: Settings) -> list[Row]:
    with Worker(listened_command(settings.build)) as worker:
        row, made, heard = make_calls(worker, "buffered", "buffered")
    require_events("the soak of a buffer", heard, made)
    return [row]


def journal_calls(settings: Settings) -> list[Row]:
    needed = CALLS * DISK_BYTES_FOR_A_CALL
    if shutil.disk_usage(settings.scratch).free < needed:
        print(f"The soak of the journal is left out: it needs {needed / 1e9:.0f} GB free")
        return []
    output = settings.scratch / "journal"
    with Worker(journal_command(settings.build, output)) as worker:
        row, made, _ = make_calls(worker, "journal", "into the journal")
    with (output / "calls_hsa_api_stats.csv").open() as file:
        totals = {line["Name"]: int(line["Calls"]) for line in csv.DictReader(file)}
    require_events("the soak's statistics", totals["hsa_signal_load_relaxed"], made)
    with (output / "calls_hsa_api_trace.csv").open("rb") as rows:
        require_events("the soak's trace", sum(1 for _ in rows) - 1, sum(totals.values()))
    shutil.rmtree(output)
    return [row]


def dispatches(settings: Settings) -> list[Row]:
    """The launcher checks the counts."""
    launcher = Launcher(settings.build, settings.scratch)
    rows = []
    for mode, label in ("buffered", "buffered"), ("journal", "into the journal"):
        whole, early = (launcher.run(mode, "launch_cost", str(rounds)).one("peak_kib") * 1024
                        for rounds in (DISPATCH_ROUNDS, DISPATCH_ROUNDS // EARLY_SHARE))
        rows.append(flat_row(f"dispatches/{mode}", f"{DISPATCH_ROUNDS * 1000:,} kernels, {label}",
                             whole, early))
    return rows


def measure(settings: Settings) -> list[Row]:
    return [*buffered_calls(settings), *journal_calls(settings), *dispatches(settings)]
