"""What hipcc makes of kernels at each level of optimisation, run through the real runtimes."""

import signal

import pytest

from harness import SANITIZER, gfx90a_only, run_on_gpu
from shader_assembly import WITHOUT_AVX2

pytestmark = gfx90a_only

PROGRAMS = [f"shader_kernels_O{level}" for level in range(4)]
CHECKS = [
    "16-bit integers", "32-bit integers", "64-bit integers", "packed integers", "half precision",
    "single precision", "double precision", "single-precision library", "double-precision library",
    "control flow", "dynamic LDS", "cross-lane operations", "matrix products", "atomics",
    "waves that wait for each other", "grid synchronisation"]


@pytest.mark.parametrize("program", PROGRAMS)
def test_kernels_give_what_the_host_gives(program):
    if SANITIZER and program.endswith("O0"):
        pytest.skip("ROCr 6.3.3 frees one of its own blocks twice as this program ends")
    assert run_on_gpu(program).stdout.splitlines() == CHECKS


def test_a_host_without_avx2_gives_the_same():
    assert run_on_gpu("shader_kernels_O2", env=WITHOUT_AVX2).stdout.splitlines() == CHECKS


@pytest.mark.parametrize("program", PROGRAMS)
def test_device_printf_reaches_stdout(program):
    assert sorted(run_on_gpu(program, "printf").stdout.splitlines()) == sorted(
        f"item {item} of the grid has {item / 8:.2f}" for item in range(0, 200, 50))


@pytest.mark.parametrize("program", PROGRAMS[::2])
def test_a_failed_device_assertion_aborts_the_program(program):
    result = run_on_gpu(program, "assert", status=-signal.SIGABRT)
    assert "item < limit" in result.stdout + result.stderr
