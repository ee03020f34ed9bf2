"""Where the built programs are, and how tests run them. CTest sets BUILD_DIR and ROCM_PATH."""

import os
import subprocess
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD_DIR"]).resolve()
ROCM = Path(os.environ["ROCM_PATH"])
PROGRAMS = BUILD / "tests" / "bin"
SOFTGPU_RUN = BUILD / "bin" / "softgpu-run"
ROCPROFV3 = BUILD / "bin" / "rocprofv3"

# HIP 5 has no dispatch table, and its ROCr has the oldest interface that is supported.
IS_ROCM_5 = any(ROCM.glob("lib*/libamdhip64.so.5")) or any(ROCM.glob("lib/*/libamdhip64.so.5"))


def run(*command, env=None, status=0, timeout=120, **options):
    """Runs a command to its end and requires its exit status, unless that is None."""
    result = subprocess.run(
        [str(word) for word in command],
        env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
        capture_output=True, text=True, errors="replace", timeout=timeout, **options)
    assert status is None or result.returncode == status, (
        f"{command} ended with {result.returncode}\n{result.stdout[-4000:]}\n"
        f"{result.stderr[-4000:]}")
    return result


def run_on_gpu(program, *arguments, gpus=1, **options):
    """Runs a test program, or any other given by its full path, on software GPUs."""
    return run(SOFTGPU_RUN, "--gpus", gpus, PROGRAMS / program, *arguments, **options)
