"""The thread-trace services on the real runtimes. The programs check their own traces."""

import re

import pytest

from harness import BUILD, IS_ROCM_5, PROGRAMS, SOURCE, run_on_gpu, software_gpu_only

pytestmark = software_gpu_only

SCENARIOS = [
    (f"thread_trace_{source.stem}", name)
    for source in sorted((SOURCE / "tests/programs/thread_trace").iterdir())
    for name in re.findall(r"SCENARIO\((\w+)\),", source.read_text())]

# A part of a scenario's name, and a part of each warning that it must print.
WARNINGS = {
    "turn_abandoned": ["no counter values or thread trace", "ran beside them"],
    "past_the_bound": ["shared their GPU", "began before another had ended"],
    "sampled_at_once": ["PC sampling needs ROCm 6.2"] * IS_ROCM_5,
    "two_jobs": ["one set of counters"],
    "second_runtime": ["shut down and started again"],
    "does_not_fit": ["no room for the buffer"],
    "out_of_range": [
        "no parameter of type 7", "compute unit must be 0 to 15, not 16",
        "SIMDs must be 0 to 15, not 271", "period must be 0 to 32, not 33",
        "0x100 has none of the GPU's 8 shader engines", f"must have {1248 * 1024} to",
        "only the dispatch service"],
    "cannot_be_sampled": [
        "no counter has the id 60000", "TCC_HIT cannot be sampled",
        "SQ_WAVES_sum cannot be sampled", "at most 8", "no period was given"],
    "only_counts": ["lacks aqlprofile_att_create_packets"],
}


@pytest.mark.parametrize("program, scenario", SCENARIOS)
def test_tracing(program, scenario):
    env = {"ROCPROFILER_ALONE_TIMEOUT_MS": 5 if "past_the_bound" in scenario else 600_000}
    if "only_counts" in scenario:
        env["LD_LIBRARY_PATH"] = PROGRAMS / "odd_aqlprofile"
    result = run_on_gpu(program, scenario, gpus=2, env=env)
    assert result.stdout == "passed\n" + "delivered\n" * ("at_exit" in scenario)
    expected = next((parts for key, parts in WARNINGS.items() if key in scenario), [])
    warnings = result.stderr.splitlines()
    assert len(warnings) == len(expected), result.stderr
    assert all(part in warning for part, warning in zip(expected, warnings)), result.stderr


def test_the_sample_finds_that_each_kernel_of_the_demo_waits_for_memory():
    printed = run_on_gpu("demo", env={"LD_PRELOAD": BUILD / "samples/libthread_trace.so",
                                      "ROCPROFILER_ALONE_TIMEOUT_MS": 600_000}).stderr
    rows = re.findall(r"^dispatch (\d+): (\d+) waves, .* cycles in s_waitcnt vmcnt", printed, re.M)
    # Workgroups of four waves are dealt to 104 compute units, and the ninth is traced.
    step = [4 * len(range(8, workgroups, 104)) for workgroups in (64, 64, 1024, 1024)]
    assert sorted((int(dispatch), int(waves)) for dispatch, waves in rows) == list(
        enumerate(step * 4, 1))
    assert len(printed.splitlines()) == len(rows)
