"""The counting services on the real runtimes. The programs check their own values."""

import re

import pytest

from harness import ON_HARDWARE, SOURCE, gfx90a_only, run_on_gpu

pytestmark = gfx90a_only

SCENARIOS = [
    (f"counting_{source.stem}", name)
    for source in sorted((SOURCE / "tests/programs/counting").iterdir())
    for name in re.findall(r"^ +SCENARIO\((\w+)\),", source.read_text(), re.M)]

# A part of a scenario's name, and a part of each warning that it must print.
WARNINGS = {
    "whose_counters_were": ["shared their GPU", "counting something else"],
    "one_that_it_waits_for": ["shared their GPU", "counting something else"],
    "need_each_other": ["no counter values or thread trace", "ran beside them"],
    "past_the_bound_": ["raise ROCPROFILER_ALONE_TIMEOUT_MS"],
    "destroying_a_queue": ['kernel "wait" (dispatch 1,', 'kernel "count" (dispatch 2,',
                           "had not finished"],
    "kernel_unfinished": ['kernel "count" (dispatch 2,', "had not finished"],
    "config_that_is_gone": ["does not exist, or is for another GPU"],
    "services_share": ["counting something else"],
    "another_profiler": ["another profiler has it"] * 2,
    "right_to_lock": ["needs CAP_PERFMON"] * 2,
    "zeros_that": ["read zero on every counter"],
    "go_uncounted": ["counting something else"],
}


@pytest.mark.parametrize("program, scenario", SCENARIOS)
def test_counting(program, scenario):
    if ON_HARDWARE and program == "counting_driver":
        pytest.skip("it stands in for the driver, and reads the software GPU's registers")
    bound = 5 if "past_the_bound" in scenario else 600_000
    env = {"ROCPROFILER_ALONE_TIMEOUT_MS": bound}
    if "unknown_model" in scenario:
        env["SOFTGPU_FAULTS"] = "unknown-model:gpu=0"
    result = run_on_gpu(program, scenario, gpus=2, env=env)
    assert result.stdout == "passed\n" + "finalised\n" * ("at_exit" in scenario)
    expected = next((parts for key, parts in WARNINGS.items() if key in scenario), [])
    # ROCm 5 remarks on the signals of a queue that is left to its shutdown.
    warnings = [line for line in result.stderr.splitlines()
                if not ("kernel_unfinished" in scenario and "Signals leaked" in line)]
    assert len(warnings) == len(expected), result.stderr
    assert all(part in warning for part, warning in zip(expected, warnings))


def test_counted_kernels_pass_through_the_smallest_queue():
    result = run_on_gpu("counting_hip", "eight_threads_on_two_gpus_get_exact_values", gpus=2,
                        env={"ROC_AQL_QUEUE_SIZE": 64, "ROCPROFILER_ALONE_TIMEOUT_MS": 600_000})
    assert (result.stdout, result.stderr) == ("passed\n", "")


def test_a_bound_that_is_no_number_is_named_and_replaced():
    result = run_on_gpu("counting_turns", "the_programs_signal_has_the_kernels_times", gpus=2,
                        env={"ROCPROFILER_ALONE_TIMEOUT_MS": "5s"})
    assert result.stdout == "passed\n" and 'not "5s"; using 5000' in result.stderr
