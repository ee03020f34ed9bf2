"""PC sampling on the software GPU, below the SDK: the runtime's handler writes every sample."""

import pytest

from harness import IS_ROCM_5, PROGRAMS, run, run_on_gpu, software_gpu_only

pytestmark = [software_gpu_only,
              pytest.mark.skipif(IS_ROCM_5, reason="ROCm 5's HSA runtime has no PC sampling")]


@pytest.mark.parametrize(
    "scenario", ["any"] if IS_ROCM_5 else run(PROGRAMS / "host_trap").stdout.split())
def test_host_trap(scenario):
    result = run_on_gpu("host_trap", scenario, gpus=2)
    assert result.stdout == "passed\n" and "softgpu:" not in result.stderr
