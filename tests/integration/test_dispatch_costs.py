"""Bounds on what the SDK adds to a dispatch, beyond the runtime's intercept queue. They are counted
by callgrind on the launching thread and the SDK's own."""

import os
import sys

import pytest

from harness import BUILD, SOURCE

sys.path.append(str(SOURCE / "tests" / "benchmark" / "sdk"))
import dispatches  # noqa: E402
from launchers import Launcher  # noqa: E402
from workers import Build  # noqa: E402

# Over the targets: for other compilers, and for the collector's rounds, which go by elapsed time.
MARGIN = 1.25


@pytest.fixture(scope="module")
def works(tmp_path_factory):
    """Every kernel's record is required to arrive."""
    build = Build(BUILD)
    if not build.is_optimised:
        pytest.skip("the bounds are for optimised x86-64 code")
    later_runtime = os.environ.get("ROCM_6_LIBRARIES")
    if build.has_rocm_5 and not later_runtime:
        pytest.skip("ROCm 5's intercept queue needs packets of ours to keep its ring from filling")
    launcher = Launcher(build, tmp_path_factory.mktemp("costs"))
    with pytest.MonkeyPatch.context() as patch:
        if build.has_rocm_5:
            patch.setenv("LD_LIBRARY_PATH", later_runtime)
        return {mode: dispatches.count_launches(launcher, mode, rounds=2)
                for mode in ("bare", "stopped", "buffered")}


def test_a_dispatch_that_nobody_listens_to_costs_too_little_for_a_packet_or_signal(works):
    added = works["stopped"].instructions - works["bare"].instructions
    assert 0 < added <= MARGIN * dispatches.STOPPED_INSTRUCTIONS


def test_a_traced_dispatch_stays_within_its_instructions(works):
    added = works["buffered"].instructions - works["bare"].instructions
    assert dispatches.STOPPED_INSTRUCTIONS < added <= MARGIN * dispatches.TRACED_INSTRUCTIONS


def test_a_warm_dispatch_makes_no_allocation_signal_or_system_call(works):
    traced = works["buffered"]
    assert traced.calls_each("hsa_signal_store_screlease") >= 1  # so calls are being counted
    assert traced.allocations < 0.01  # a buffer's chunks
    assert traced.calls_each("signal_create") == 0
    assert traced.launcher_system_calls < 0.01  # waking the collector after a pause
