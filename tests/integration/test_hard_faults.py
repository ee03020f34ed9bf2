"""Kernels that fault or never end, and requests of the SDK's that are refused, under every device
service. mishaps.c runs three kernels and a copy, and checks their results itself."""

import itertools
import re
import signal
import subprocess
from collections import Counter

import pytest

from harness import (IS_ROCM_5, PROGRAMS, SOFTGPU_RUN, not_sanitized, run_on_gpu, sized,
                     software_gpu_only, start)

pytestmark = software_gpu_only

STATUS = 3
COMPLETE = {"tracing": dict(kernel=3, copy=1),
            "dispatch": dict(kernel=3, copy=1, values=3, trace=3),
            "device": dict(kernel=3, copy=1, values=1, trace=1)}
PATIENT = {"ROCPROFILER_ALONE_TIMEOUT_MS": 600_000}
NAMED = 'kernel "store" (dispatch 4, queue 1, GPU 0) had not ended when '


def mishap(services, ending, status=STATUS, **env):
    return run_on_gpu("mishaps", services, ending, status=status, env={**PATIENT, **env},
                      timeout=60)


def received(stdout):
    assert "wrong values" not in stdout
    return Counter(line for line in stdout.splitlines() if " " not in line)


def complaints(stdout):
    """ROCm 5 has no PC sampling, and a time that was moved is routine."""
    usual = {"error configure_pc_sampling_service"} if IS_ROCM_5 else set()
    return [line for line in stdout.splitlines() if line.startswith(("error", "incident"))
            and line not in usual and "DEVICE_TIME_MOVED" not in line]


def programs_own(stderr):
    """Without ROCm 5's list of allocations, among which are the SDK's."""
    lines = stderr.partition("Nearby memory map")[0].splitlines()
    return [re.sub(r"0x[0-9a-f]{8,}", "ADDRESS", line) for line in lines
            if not line.startswith("rocprofiler-sdk")]


@pytest.mark.parametrize("services", COMPLETE)
def test_with_no_mishap_everything_arrives(services):
    result = mishap(services, "well")
    assert received(result.stdout) == COMPLETE[services] and not complaints(result.stdout)


FAULTS = {"memory-fault": "its GPU had a memory fault",
          "illegal-instruction": "an error stopped its queue",
          **({} if IS_ROCM_5 else {"reset": "its GPU was reset"})}


@pytest.mark.parametrize("ending, status", [("abort", -signal.SIGABRT), ("survive", STATUS)])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_kernel_that_faults_is_named_and_the_program_ends_as_it_would_have(fault, ending, status):
    env = {"SOFTGPU_FAULTS": f"{fault}:kernel=store"}
    plain = mishap("none", ending, status, **env)
    for services, complete in COMPLETE.items():
        result = mishap(services, ending, status, **env)
        assert programs_own(result.stderr) == programs_own(plain.stderr) != []
        assert result.stderr.count(NAMED + FAULTS[fault]) == 1
        got = received(result.stdout)
        if services == "device":  # whose results a GPU that has stopped cannot give
            assert (got["kernel"], got["copy"]) == (3, 1)
        elif got != complete:
            # The last trace may still have been in the GPU's memory.
            assert got == {**complete, "trace": 2} and "traces were lost" in result.stderr
        assert ending == "abort" or "incident WORK_UNFINISHED 1" in result.stdout


@pytest.mark.parametrize("services", COMPLETE)
def test_a_kernel_that_never_ends_holds_up_no_flush_stop_or_destruction(services):
    result = mishap(services, "destroy", SOFTGPU_FAULTS="hang:kernel=store")
    assert received(result.stdout) == COMPLETE[services]
    assert NAMED + "its queue was destroyed" in result.stderr
    assert complaints(result.stdout) == ["incident WORK_UNFINISHED 1"]


def test_exit_gives_up_on_a_kernel_that_never_ends_and_names_it():
    programs = {services: start(SOFTGPU_RUN, PROGRAMS / "mishaps", services, "exit", text=True,
                                env={**PATIENT, "SOFTGPU_FAULTS": "hang:kernel=store"},
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE)
                for services in COMPLETE}  # side by side, since each waits five seconds
    try:
        for services, program in programs.items():
            stdout, stderr = program.communicate(timeout=60)
            assert program.returncode == STATUS and NAMED + "the wait" in stderr
            unasked = Counter(values=services == "device")
            assert received(stdout) + unasked == COMPLETE[services]
    finally:
        for program in programs.values():
            program.kill()


def check_accounted_for(services, result):
    """What is missing has an error or an incident to explain it, and nothing comes twice."""
    got, complete = received(result.stdout), Counter(COMPLETE[services])
    assert not got - complete
    assert got == complete or complaints(result.stdout), result.stdout + result.stderr


def refuse_in_turn(services, lasting, stride, **env):
    """Returns the names of what was refused."""
    refused = []
    for place in itertools.count(1, stride):
        result = mishap(services, "well", status=None, REFUSE=f"{place}{lasting}", **env)
        assert result.returncode == STATUS, f"REFUSE={place}{lasting}: {result}"
        name = re.search(r"^refused (\w+)$", result.stdout, re.M)
        if not name:
            return refused
        refused.append(name[1])
        check_accounted_for(services, result)


@pytest.mark.parametrize("lasting", ["", "+"], ids=["once", "from then on"])
@pytest.mark.parametrize("services", ["dispatch", "device"])
def test_each_runtime_call_may_be_refused(services, lasting):
    refused = refuse_in_turn(services, lasting, sized(7 if lasting else 4, 1),
                             HSA_TOOLS_LIB=PROGRAMS / "librefusing_runtime.so")
    assert len(refused) >= 2


@not_sanitized("a sanitizer has its own allocator")
@pytest.mark.parametrize("lasting", ["", "+"], ids=["once", "from then on"])
@pytest.mark.parametrize("services", ["dispatch", "device"])
def test_each_allocation_thread_and_ioctl_may_be_refused(services, lasting):
    refused = refuse_in_turn(services, lasting, sized(61 if lasting else 37, 1),
                             LD_PRELOAD=PROGRAMS / "librefusing_system.so")
    assert len(refused) >= 2


@not_sanitized("a sanitizer has its own allocator")
@pytest.mark.parametrize("thread", ["turns", "collect", "copies", "traces", "sample", "deliver"])
def test_any_thread_of_the_sdks_may_get_no_memory(thread):
    check_accounted_for("dispatch", mishap("dispatch", "well", REFUSE_THREAD=f"rocprof-{thread}",
                                           LD_PRELOAD=PROGRAMS / "librefusing_system.so"))


@pytest.mark.parametrize("fault", ["memory-limit:bytes=64M", "event-limit:events=12"])
@pytest.mark.parametrize("services", ["dispatch", "device"])
def test_the_device_may_run_out_of_memory_or_events(services, fault):
    check_accounted_for(services, mishap(services, "well", SOFTGPU_FAULTS=fault))


def test_counters_that_all_read_zero_get_one_warning_with_the_likely_reason():
    result = mishap("dispatch", "well", SOFTGPU_FAULTS="zero-counters")
    assert result.stderr.count("power state") == 1
    assert complaints(result.stdout) == ["incident COUNTERS_ALL_ZERO 3"]


def test_an_unknown_model_has_no_counters_but_is_traced():
    result = mishap("dispatch", "well", SOFTGPU_FAULTS="unknown-model")
    got = received(result.stdout)
    assert (got["kernel"], got["copy"], got["values"]) == (3, 1, 0)
    assert "error iterate_agent_supported_counters" in result.stdout
