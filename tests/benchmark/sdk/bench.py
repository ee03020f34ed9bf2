"""Measures what the SDK adds to a program, and writes the figures as a table and as JSON.

A missed target is reported and is not an error. A record that does not arrive is one, and so is
memory that grows in the soak.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from itertools import chain
from pathlib import Path

import api_calls
import chart
import dispatches
import soak
import whole_runs
from results import Row, print_table, write_json
from rounds import Settings
from workers import BenchmarkError, Build

FAMILIES: dict[str, Callable[[Settings], list[Row]]] = {
    "calls": api_calls.measure,
    "dispatches": dispatches.measure,
    "runs": whole_runs.measure,
    "soak": soak.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build tree")
    parser.add_argument("--only", action="append", choices=FAMILIES, help="a family of cases")
    parser.add_argument("--rounds", type=int, default=15, help="default: %(default)s")
    parser.add_argument("--no-counts", action="store_true", help="do not count instructions")
    parser.add_argument("--output", type=Path, help="default: BUILD/benchmark.json")
    options = parser.parse_args()
    if options.rounds < 2:
        parser.error("--rounds must be at least 2")

    build, results = Build(options.build.resolve()), {}
    for family in options.only or FAMILIES:
        with tempfile.TemporaryDirectory(dir=build.root, prefix="bench-") as scratch:
            results[family] = FAMILIES[family](
                Settings(build, Path(scratch), options.rounds, not options.no_counts))
        print_table(family, results[family])
    output = options.output or build.root / "benchmark.json"
    write_json(output, options.rounds, results)
    output.with_suffix(".svg").write_text(chart.draw(chain.from_iterable(results.values())))
    print(f"\nThese figures are in {output}, and a chart of them is beside it")
    soak.require_flat(results.get("soak", []))


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"benchmark: {error}")
