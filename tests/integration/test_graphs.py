"""HIP graphs on the real runtimes, and HIP's later functions through a stand-in."""

import csv
import re

import pytest

from harness import PROGRAMS, ROCPROFV3, SOURCE, run, run_on_gpu, sized

SCENARIOS = re.findall(r"^ +SCENARIO\((\w+)\),",
                       (SOURCE / "tests/programs/graphs/graphs.hip").read_text(), re.M)
ONE_SMALL_QUEUE = {"ROC_AQL_QUEUE_SIZE": 64, "GPU_MAX_HW_QUEUES": 1}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_graphs(scenario):
    result = run_on_gpu("traced_graphs", scenario,
                        env=ONE_SMALL_QUEUE if "small_queue" in scenario else
                        {"REPLAYS": sized(10, 200)})
    assert result.stdout == "passed\n"
    warnings = result.stderr.splitlines()
    assert len(warnings) == ("callback_that_launches" in scenario)
    assert all("reported afresh" in warning for warning in warnings)


def test_only_a_tool_that_names_a_later_function_hears_of_it():
    result = run(PROGRAMS / "later_functions",
                 "only_a_tool_that_names_a_later_function_hears_of_it")
    assert result.stdout == "passed\n"


def test_rocprofv3_records_and_names_later_functions(tmp_path):
    run(ROCPROFV3, "--hip-runtime-trace", "--output-format", "csv", "-d", tmp_path, "-o", "out",
        "--", PROGRAMS / "later_functions", "calls_are_passed_on")
    rows = csv.DictReader((tmp_path / "out_hip_api_trace.csv").read_text().splitlines())
    assert [row["Function"] for row in rows] == [
        "hipModuleGetFunctionCount", "hipMemcpyBatchAsync", "hipKernelSetAttributeForDevice"]
