"""Bounds on what the SDK adds to a call, in instructions and allocations. They are counted by
callgrind, over all threads and with the benchmark's programs, so load does not change them."""

import sys

import pytest

from harness import BUILD, SOURCE

sys.path.append(str(SOURCE / "tests" / "benchmark" / "sdk"))
import api_calls  # noqa: E402
from workers import Build  # noqa: E402

CALLS = 2000

# About a fifth more than GCC 12 gives, for other compilers. The tool's own part is included.
MOST_INSTRUCTIONS = {
    "callbacks": {"hsa": 250, "hip": 270, "launch": 320, "mark": 275, "range": 420},
    "buffered": {"hsa": 220, "hip": 235, "launch": 270, "mark": 225, "range": 330},
    "stored": {"hsa": 270, "hip": 285, "launch": 375, "mark": 375, "range": 525},
}


@pytest.fixture(scope="module")
def added():
    """HIP's calls go through the shim, the longer way. Every event is required to arrive."""
    build = Build(BUILD)
    if not build.is_optimised:
        pytest.skip("the bounds are for optimised x86-64 code")
    return api_calls.count_added(api_calls.listened_command(build, with_shim=True), CALLS,
                                 api_calls.count_plain(build, CALLS))


def test_a_call_that_nobody_listens_to_costs_ten_instructions_at_most(added):
    rows = api_calls.ignored_rows(added)
    assert len(rows) == 2 * len(api_calls.WORKS)
    assert not [row for row in rows if not 0 < row.value <= row.target]


@pytest.mark.parametrize("mode", MOST_INSTRUCTIONS)
def test_a_traced_call_stays_within_its_instructions(added, mode):
    for work, bound in MOST_INSTRUCTIONS[mode].items():
        assert added[work, "stopped"].instructions < added[work, mode].instructions <= bound, work


def test_only_a_full_chunk_allocates_or_locks(added):
    for case, counts in added.items():
        assert counts.allocations * CALLS <= 20, case
        assert counts.calls.get("pthread_mutex_lock", 0) * CALLS <= 100, case
    assert added["hsa", "buffered"].calls["pthread_mutex_lock"] > 0  # so they are being counted
