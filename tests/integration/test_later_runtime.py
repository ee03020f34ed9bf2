"""The ways to a GPU that HSA runtimes after ROCm 7.0 add, played on top of ROCm 6's."""

import re

import pytest

from harness import IS_ROCM_5, PROGRAMS, SOURCE, run_on_gpu, software_gpu_only

SCENARIOS = re.findall(r"^ +SCENARIO\((\w+)\),",
                       (SOURCE / "tests/programs/later_runtime/scenarios.c").read_text(), re.M)

# A machine with a GPU may well have a runtime whose own table is longer than the stand-in's.
pytestmark = [software_gpu_only,
              pytest.mark.skipif(IS_ROCM_5, reason="its table lacks slots in the middle")]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_on_a_later_runtime(scenario):
    # Those that are named start first. Two with one priority start in the order of their handles.
    first = {"HSA_TOOLS_LIB": PROGRAMS / "liblater_additions.so"}
    assert run_on_gpu("later_runtime", scenario, env=first).stdout == "passed\n"
