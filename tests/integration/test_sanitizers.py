"""The sanitizers catch what they are there for. The faults are in programs/sanitizers/canary.c."""

import sys
from pathlib import Path

import pytest

import sanitizers
from harness import PROGRAMS, SANITIZER, SOFTGPU_RUN, run

pytestmark = pytest.mark.skipif(not SANITIZER, reason="./dev test --sanitize runs these")

FAULTS = {
    "address": [("sdk_writes_to_freed_memory", "heap-use-after-free", "rocprofiler_get_timestamp"),
                ("sdk_writes_out_of_alignment", "misaligned-pointer-use", "lib/sdk/"),
                ("callback_leaks", "Direct leak of", "leak at canary.c")],
    "thread": [("callback_races_in_the_sdk", "data race", "rocprofiler_get_timestamp")],
}.get(SANITIZER, [])


def run_careless_test(folder, scenario, status):
    """Runs a test that looks at neither the status nor the output of its grandchild."""
    (folder / "test_careless.py").write_text(f"""
from harness import run
def test_careless():
    run("sh", "-c", '"$@" >/dev/null 2>&1; true', "sh", "{SOFTGPU_RUN}", "{PROGRAMS}/canary",
        "{scenario}")
""")
    return run(sys.executable, "-m", "pytest", "-p", "conftest", cwd=folder, status=status,
               env={"PYTHONPATH": Path(__file__).parent}).stdout


@pytest.mark.parametrize("scenario, kind, place", FAULTS)
def test_a_fault_fails_a_test_that_ignores_the_process(tmp_path, scenario, kind, place):
    said = run_careless_test(tmp_path, scenario, status=1)
    assert kind in said and place in said and "1 failed" in said


def test_the_runtime_alone_fails_no_test(tmp_path):
    assert "1 passed" in run_careless_test(tmp_path, "callback_behaves", status=0)


def test_a_fault_fails_a_unit_test_that_ends_well():
    scenario, kind, _ = FAULTS[-1]
    result = run(sys.executable, sanitizers.__file__, SOFTGPU_RUN, PROGRAMS / "canary", scenario,
                 status=1)
    assert result.stdout == "passed\n" and kind in result.stderr
