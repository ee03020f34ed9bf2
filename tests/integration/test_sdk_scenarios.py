"""Programs that trace themselves on the real runtimes, and check the records as they go."""

import re

import pytest

from harness import SOURCE, run_on_gpu


def scenarios_in(source):
    text = (SOURCE / "tests/programs/sdk" / source).read_text()
    return re.findall(r"^ +SCENARIO\((\w+)\),", text, re.M)


@pytest.mark.parametrize("scenario", scenarios_in("hsa.c"))
def test_through_hsa(scenario):
    assert run_on_gpu("traced_hsa", scenario).stdout == "passed\n"


@pytest.mark.parametrize("scenario", scenarios_in("memory.c"))
def test_memory_and_arrivals(scenario):
    assert run_on_gpu("traced_memory", scenario, gpus=2).stdout == "passed\n"


@pytest.mark.parametrize("scenario", scenarios_in("calls.c"))
def test_calls_of_each_table(scenario):
    assert run_on_gpu("traced_calls", scenario).stdout == "passed\n"


def test_calls_of_an_extension_that_is_turned_off(monkeypatch):
    monkeypatch.setenv("HSA_DISABLE_IMAGE", "1")
    assert run_on_gpu("traced_calls", "each_of_hsas_four_tables_is_traced").stdout == "passed\n"


@pytest.mark.parametrize("scenario", scenarios_in("hip.hip"))
def test_through_hip(scenario):
    result = run_on_gpu("traced_hip", scenario, gpus=3 if "hidden" in scenario else 1)
    assert result.stdout == "passed\n"
    assert "rocprofiler-sdk" not in result.stderr


@pytest.mark.parametrize("scenario", scenarios_in("hip_details.hip"))
def test_hip_arguments_streams_and_host_functions(scenario):
    result = run_on_gpu("hip_details", scenario)
    assert (result.stdout, result.stderr) == ("passed\n", "")
