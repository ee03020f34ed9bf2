"""Independent readers of rocprofv3's result files."""

import csv
import json
import os
import subprocess
from pathlib import Path

import pytest

from harness import run

csv.field_size_limit(1 << 30)

# Perfetto files most lost events under the severity "info".
COMPLAINTS = ("select name from stats where value > 0 and (severity != 'info' or "
              "name like '%tokenizer%' or name like 'flow%' or name like 'misplaced%')")


def read_csv(path):
    """The rows as dictionaries. Quoted cells are text, and the others must be numbers."""
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, quoting=csv.QUOTE_NONNUMERIC, strict=True))
    assert all(None not in row and None not in row.values() for row in rows)
    return rows


def files_in(directory):
    return sorted(str(path.relative_to(directory)) for path in directory.rglob("*")
                  if not path.is_dir())


def query_perfetto(path, *queries):
    """The rows of each query, from Perfetto's engine, which must have no complaint."""
    with open(path, "rb") as file:
        subprocess.run(["protoc", "--decode_raw"], stdin=file, stdout=subprocess.DEVNULL,
                       check=True)
    prefix = os.environ.get("PERFETTO_ENGINE_PREFIX")
    if not prefix:
        pytest.skip("protoc accepts the trace, but Perfetto's engine is not installed: "
                    "./dev test installs it when micromamba, mamba or conda is on PATH")
    engine = next(Path(prefix).glob("**/web_dist/v*/engine_bundle.js")).parent
    driver = Path(__file__).with_name("trace_processor.js")
    complaints, *tables = json.loads(run("node", driver, engine, path, COMPLAINTS, *queries).stdout)
    assert complaints == []
    return [[tuple(row) for row in table] for table in tables]
