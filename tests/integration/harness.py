"""Where the built programs are, and how tests run them. CTest sets BUILD_DIR and ROCM_PATH."""

import os
import re
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD_DIR"]).resolve()
ROCM = Path(os.environ["ROCM_PATH"])
PROGRAMS = BUILD / "tests" / "bin"
SOFTGPU_RUN = BUILD / "bin" / "softgpu-run"
ROCPROFV3 = BUILD / "bin" / "rocprofv3"

# HIP 5 has no dispatch table, and its ROCr has the oldest interface that is supported.
IS_ROCM_5 = any(ROCM.glob("lib*/libamdhip64.so.5")) or any(ROCM.glob("lib/*/libamdhip64.so.5"))

ON_HARDWARE = os.environ.get("TEST_HARDWARE") == "1"
software_gpu_only = pytest.mark.skipif(
    ON_HARDWARE, reason="it needs the software GPU's switches or exact figures")


def setting(name):
    """The value of one of CMake's variables."""
    return "".join(re.findall(rf"^{name}:\w+=(.*)", (BUILD / "CMakeCache.txt").read_text(), re.M))


# "address", "thread" or "". Under a sanitizer, conftest.py fails a test that leaves a report.
SANITIZER = setting("ROCPROFILER_SANITIZE")


def not_sanitized(reason, by=("address", "thread")):
    """A mark for a test that a sanitizer's runtime makes impossible."""
    return pytest.mark.skipif(SANITIZER in by, reason=f"under a sanitizer, {reason}")


def rocm_6_variables(scratch, reason):
    """Those that run this tree's programs on ROCm 6. In a tree for ROCm 5 that is the runtime that
    ./dev test offers; without one, the test is skipped for the reason given."""
    if not IS_ROCM_5:
        return {}
    libraries = os.environ.get("ROCM_6_LIBRARIES") or pytest.skip(reason)
    (scratch / "libamdhip64.so.5").symlink_to(f"{libraries}/libamdhip64.so.6")
    return {"LD_LIBRARY_PATH": f"{scratch}:{libraries}"}


def sized(ci, full):
    """The size of a large case: the small one, unless ./dev test has --full."""
    return full if os.environ.get("TEST_FULL_SIZE") == "1" else ci


def real_nodes():
    """The gpu_id of each node that this process may use, which is 0 for a CPU."""
    found = []
    for node in Path("/sys/class/kfd/kfd/topology/nodes").glob("*/gpu_id"):
        try:
            found.append(int(node.read_text()))
        except PermissionError:  # it is kept from this container
            pass
    return found


def real_gpus():
    """As ROCR_VISIBLE_DEVICES names them."""
    chosen = os.environ.get("ROCR_VISIBLE_DEVICES")
    return chosen.split(",") if chosen else [str(i) for i in range(sum(map(bool, real_nodes())))]


GPU = os.environ.get("TEST_GPU") or "gfx90a"  # which the HIP programs were compiled for
gfx90a_only = pytest.mark.skipif(GPU != "gfx90a",
                                 reason="it needs gfx90a's instructions or counters")
gpu_is_agent_1 = pytest.mark.skipif(ON_HARDWARE and real_nodes().count(0) != 1,
                                    reason="it numbers the agents as on a machine with one CPU")


def without_software_gpu(words):
    """The command for real GPUs. Skips the test if it asks for more than the machine has."""
    kept = []
    words = iter(words)
    for word in words:
        if word == "--gpus":
            wanted = int(next(words))
            if wanted > len(real_gpus()):
                pytest.skip(f"it needs {wanted} GPUs")
        elif word != "--softgpu" and Path(word).name != SOFTGPU_RUN.name:
            kept.append(word)
    return kept


def under_sanitizer(words, env):
    """A Python that opens our libraries gets ASan's runtime first, as a linked program has it."""
    text = " ".join(words)
    if SANITIZER != "address" or "CDLL" not in text or "bin/rocprofv3" in text:
        return env
    return {**env, "LD_PRELOAD": f"{setting('SANITIZER_RUNTIME')}:{env.get('LD_PRELOAD', '')}",
            "ASAN_OPTIONS": env["ASAN_OPTIONS"] + " detect_leaks=0"}


def prepared(command, env):
    words = [str(word) for word in command]
    if ON_HARDWARE:
        if "--fault" in words or any(name.startswith("SOFTGPU_") and value
                                     for name, value in (env or {}).items()):
            pytest.skip("it needs the software GPU's switches")
        if without_software_gpu(words) != words:  # the program is to see no further GPU
            wanted = int(words[words.index("--gpus") + 1]) if "--gpus" in words else 1
            env = {"ROCR_VISIBLE_DEVICES": ",".join(real_gpus()[:wanted]), **(env or {})}
    env = {**os.environ, **{name: str(value) for name, value in (env or {}).items()}}
    return {"args": without_software_gpu(words) if ON_HARDWARE else words,
            "env": under_sanitizer(words, env)}


def start(*command, env=None, **options):
    """Starts a command as run does, and returns its Popen."""
    return subprocess.Popen(**prepared(command, env), **options)


def run(*command, env=None, status=0, timeout=120, **options):
    """Runs a command to its end and requires its exit status, unless that is None."""
    result = subprocess.run(**prepared(command, env), capture_output=True, text=True,
                            errors="replace", timeout=timeout, **options)
    assert status is None or result.returncode == status, (
        f"{command} ended with {result.returncode}\n{result.stdout[-4000:]}\n"
        f"{result.stderr[-4000:]}")
    return result


def run_on_gpu(program, *arguments, gpus=1, **options):
    """Runs a test program, or any other given by its full path, on software or real GPUs."""
    return run(SOFTGPU_RUN, "--gpus", gpus, PROGRAMS / program, *arguments, **options)
