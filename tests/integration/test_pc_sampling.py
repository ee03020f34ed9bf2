"""PC sampling through the real runtime. The scenarios are in tests/programs/pc_sampling."""

import re

import pytest

from harness import BUILD, IS_ROCM_5, PROGRAMS, SOURCE, run, run_on_gpu, software_gpu_only

pytestmark = software_gpu_only

needs_sampling = pytest.mark.skipif(IS_ROCM_5, reason="ROCm 5 has no PC sampling")
HUNG = "a_gpu_that_stops_answering_holds_up_no_call_for_ever"


def warnings_of(subject, scenario, gpus=2, **options):
    result = run_on_gpu(f"sampling_{subject}", scenario, gpus=gpus, **options)
    assert result.stdout.endswith("passed\n")
    return result.stderr.splitlines()


@needs_sampling
@pytest.mark.parametrize("subject, scenario", [
    (subject, scenario) for subject in ("attribution", "delivery")
    for scenario in run(PROGRAMS / f"sampling_{subject}").stdout.split() if scenario != HUNG])
def test_scenario(subject, scenario):
    warnings = warnings_of(subject, scenario, gpus=2 if "each_gpu" in scenario else 1)
    assert all("choose a longer interval" in line for line in warnings)
    assert warnings or scenario != "samples_that_the_device_cannot_hold_are_counted"


@needs_sampling
def test_a_gpu_that_stops_answering_is_given_up():
    [warning] = warnings_of("delivery", HUNG, 1, env={"SOFTGPU_FAULTS": "command-hang:from=2000"})
    assert "stopped answering" in warning


@needs_sampling
@pytest.mark.parametrize("scenario, advice", [
    ("the_agent_lists_what_the_driver_offers", None),
    ("unknown_ids", None),
    ("a_cpu", "choose an agent whose type is GPU"),
    ("no_such_method", "the methods are HOST_TRAP and STOCHASTIC"),
    ("an_interval_out_of_range", "every 0 microseconds .* offers host trap every 1 or more micro"),
    ("a_unit_that_is_not_offered", "1024 cycles .* offers host trap every 1 or more microseconds"),
    ("a_method_that_is_not_offered", "stochastic.*host trap"),
    ("a_driver_without_sampling", "no PC sampling; amdgpu-dkms has it from ROCm 6.2"),
    ("an_unsafe_driver", "needs revision 0.1 .* this is 0.0; update amdgpu"),
    ("a_debugger", "run it without one"),
    ("a_busy_gpu", "being sampled already.* only host trap every 77 microseconds"),
    ("a_second_configuration", "this context samples it already"),
    ("a_second_context", "another context samples it already"),
    ("counters_in_the_context", "collects counters cannot sample too"),
])
def test_a_refusal_says_what_would_work(scenario, advice):
    warnings = warnings_of("refusals", scenario)
    assert bool(warnings) == bool(advice)
    assert all(re.search(advice, line) for line in warnings)


@needs_sampling
@pytest.mark.parametrize("scenario",
                         ["a_runtime_without_sampling", "a_runtime_that_turns_out_to_lack_it"])
def test_a_runtime_with_sampling_switched_off(scenario):
    warnings = warnings_of("refusals", scenario, env={"HSA_DISABLE_PC_SAMPLING": 1})
    assert "unset HSA_DISABLE_PC_SAMPLING" in warnings[0]


@pytest.mark.skipif(not IS_ROCM_5, reason="needs a runtime that is too old")
@pytest.mark.parametrize("scenario",
                         ["a_runtime_without_sampling", "an_old_runtime_that_has_not_started"])
def test_rocm_5_is_too_old(scenario):
    (warning,) = warnings_of("refusals", scenario)
    assert "too old" in warning and "ROCm 6.2" in warning


@pytest.mark.parametrize("compiler, language, standard",
                         [("cc", "c", "c11"), ("c++", "c++", "c++17")])
def test_both_interfaces_compile_and_reach_one_function(tmp_path, compiler, language, standard):
    run(compiler, f"-std={standard}", "-Wall", "-Wextra", "-Werror", "-I", BUILD / "include",
        "-isystem", BUILD / "rocm-include", "-x", language,
        SOURCE / "tests/programs/pc_sampling/both_calls.c", "-o", tmp_path / "main",
        f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lrocprofiler-sdk")
    layout, statuses, known, unknown = map(
        str.split, run_on_gpu(tmp_path / "main").stdout.splitlines())
    assert layout == ["4", "8", "16", "24", "32", "312"]
    assert known == [statuses[0]] * 4 and unknown == [statuses[1]] * 4


def demo_under(sample):
    tool = {"LD_PRELOAD": BUILD / f"samples/lib{sample}.so"}
    return run_on_gpu("demo", env=tool).stderr.splitlines()


@needs_sampling
def test_the_sample_prints_the_hottest_instructions():
    total, *places = demo_under("pc_sampling")
    counts = [int(re.match(r" *(\d+)  \w+.*: [a-z]+_\w+", place)[1]) for place in places]
    assert len(counts) == 10 and counts == sorted(counts, reverse=True)
    assert 0 < sum(counts) < int(total.removesuffix(" samples"))


@needs_sampling
def test_the_early_sample_counts_samples_by_dispatch():
    """The demo launches four kernels four times, and all but the transposition take long."""
    counts = [int(re.fullmatch(r"dispatch \d+: (\d+) samples", line)[1])
              for line in demo_under("early_pc_sampling")]
    assert sum(count >= 5 for count in counts) >= 12
