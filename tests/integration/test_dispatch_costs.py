"""Bounds on what the SDK adds to a dispatch, beyond the runtime's intercept queue. They are counted
by callgrind on the launching thread and the SDK's own."""

import sys

import pytest

from harness import BUILD, SOURCE, rocm_6_variables

sys.path.append(str(SOURCE / "tests" / "benchmark" / "sdk"))
import dispatches  # noqa: E402
from launchers import Launcher  # noqa: E402
from workers import Build  # noqa: E402

# Over the targets: for other compilers, and for the collector's rounds, which go by elapsed time.
MARGIN = 1.25


@pytest.fixture(scope="module")
def launcher(tmp_path_factory):
    """It requires every kernel's record to arrive."""
    build, scratch = Build(BUILD), tmp_path_factory.mktemp("costs")
    if not build.is_optimised:
        pytest.skip("the bounds are for optimised x86-64 code")
    variables = rocm_6_variables(
        scratch, "ROCm 5's intercept queue needs packets of ours to keep its ring from filling")
    with pytest.MonkeyPatch.context() as patch:
        for name, value in variables.items():
            patch.setenv(name, value)
        yield Launcher(build, scratch)


@pytest.fixture(scope="module")
def works(launcher):
    return {mode: dispatches.count_launches(launcher, mode, rounds=2)
            for mode in ("bare", "stopped", "buffered")}


def test_a_dispatch_that_nobody_listens_to_costs_too_little_for_a_packet_or_signal(works):
    added = works["stopped"].instructions - works["bare"].instructions
    assert 0 < added <= MARGIN * dispatches.STOPPED_INSTRUCTIONS


def test_a_graph_that_nobody_listens_to_costs_no_more_than_its_kernels_and_their_calls(launcher):
    for_each_node = dispatches.count_stopped_hip(launcher, "graph")
    assert 0 < for_each_node <= dispatches.STOPPED_HIP_INSTRUCTIONS


def test_a_traced_dispatch_stays_within_its_instructions(works):
    added = works["buffered"].instructions - works["bare"].instructions
    assert dispatches.STOPPED_INSTRUCTIONS < added <= MARGIN * dispatches.TRACED_INSTRUCTIONS


def test_a_warm_dispatch_makes_no_allocation_signal_or_system_call(works):
    traced = works["buffered"]
    assert traced.calls_each("hsa_signal_store_screlease") >= 1  # so calls are being counted
    assert traced.allocations < 0.01  # a buffer's chunks
    assert traced.calls_each("signal_create") == 0
    assert traced.launcher_system_calls < 0.01  # waking the collector after a pause
