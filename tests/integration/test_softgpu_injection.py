"""The faults that SOFTGPU_FAULTS and --fault ask for, as programs see them."""

import pytest

from harness import IS_ROCM_5, SOFTGPU_RUN, run, run_on_gpu, software_gpu_only

pytestmark = software_gpu_only
CLASS, DEVICES = "/sys/class/kfd/kfd/topology/nodes", "/sys/devices/virtual/kfd/kfd/topology/nodes"
MEMORY_FAULT_EVENT, HW_EXCEPTION_EVENT = "event 0", "event 1"
ILLEGAL_INSTRUCTION = "error 0x2a"


def lines(scenario, faults, gpus=1):
    result = run_on_gpu("softgpu_injected", scenario, gpus=gpus, env={"SOFTGPU_FAULTS": faults})
    return [line for line in result.stdout.splitlines() if line != "passed"]


def shell(fault, script):
    return run(SOFTGPU_RUN, "--gpus", 2, "--fault", fault, "sh", "-c", script + " 2>&1",
               env={"LC_ALL": "C"}, status=None).stdout


@pytest.mark.parametrize("scenario, faults, expected", [
    ("dispatches", "memory-fault", [MEMORY_FAULT_EVENT]),
    ("dispatches", "memory-fault:kernel=count", ["done", MEMORY_FAULT_EVENT]),
    ("dispatches", "memory-fault:kernel=a::b,hang:from=4", ["done"] * 3),
    ("dispatches", "illegal-instruction:from=3", ["done", "done", ILLEGAL_INSTRUCTION]),
    pytest.param("dispatches", "reset:from=2", ["done", HW_EXCEPTION_EVENT],
                 marks=pytest.mark.skipif(IS_ROCM_5, reason="ROCr 5.2 does not hear of resets")),
    ("dispatches_that_may_hang", "hang:kernel=store:from=2", ["done", "done", "pending"]),
    ("copies", "copy-hang:from=2", ["done", "pending"]),
    # The runtime has a queue of its own by then.
    ("queues", "ioctl:name=CREATE_QUEUE:errno=ENOMEM:from=3:count=2",
     ["made", "refused", "refused", "made"]),
    ("print_highest_event", "event-limit:events=40", ["40"])])
def test_a_fault_strikes_where_it_is_aimed(scenario, faults, expected):
    assert lines(scenario, faults) == expected


def test_a_fault_spares_other_gpus():
    assert lines("dispatches", "memory-fault:gpu=1", gpus=2) == ["done"] * 3
    # The runtime needs some of each GPU's memory.
    assert lines("count_gibibytes", "memory-limit:bytes=3G:gpu=1", gpus=2) == ["63", "2"]


@pytest.mark.parametrize("fault, holds", [
    ("zero-times", lambda a, b, c, d: a < b and c == d == 0),
    ("backward-times", lambda a, b, c, d: a < b < d < c),
    ("overlapping-times", lambda a, b, c, d: a < c < b < d),
    ("nested-times", lambda a, b, c, d: a < c < d < b)])
def test_times_are_distorted(fault, holds):
    assert holds(*map(int, " ".join(lines("print_times", f"{fault}:from=2")).split()))


@pytest.mark.parametrize("fault, script, expected", [
    ("no-topology", f"test -e {CLASS} || ls {DEVICES}", "0 1 2"),
    ("short-topology", f"ls {CLASS}; ls {DEVICES}", "0 1 0 1 2"),
    ("unknown-model:gpu=1", f"grep -h gfx_target {CLASS}/[12]/properties",
     "gfx_target_version 90010 gfx_target_version 90015"),
    ("no-permission", "test -c /dev/kfd && ! test -r /dev/kfd && cat /dev/kfd",
     "cat: /dev/kfd: Permission denied"),
    ("no-driver", f"test -e {DEVICES} || grep amdgpu /proc/modules || cat /dev/kfd",
     "cat: /dev/kfd: No such file or directory")])
def test_the_drivers_files_show_the_fault(fault, script, expected):
    assert shell(fault, script).split() == expected.split()


@pytest.mark.parametrize("fault", ["no-topology", "short-topology", "unknown-model"])
def test_the_runtime_survives_a_damaged_topology(fault):
    assert lines("dispatches", fault) == ["done"] * 3


def test_options_add_to_the_variable():
    assert run(SOFTGPU_RUN, "--fault", "hang", "--fault=reset", "printenv", "SOFTGPU_FAULTS",
               env={"SOFTGPU_FAULTS": "copy-hang"}).stdout == "copy-hang,hang,reset\n"


@pytest.mark.parametrize("fault, complaint", [
    ("", "--fault needs a fault"),
    ("hung", 'unknown fault "hung"; there are: memory-fault '),
    ("hang:at=3", 'hang: unknown key "at"; there are: kernel gpu from count'),
    ("no-driver:gpu=0", "there are none"),
    ("hang:from", "from needs a value"),
    ("hang:from=0", 'from must be a number from 1 to 4294967295, not "0"'),
    ("hang:count=-1", 'not "-1"'),
    ("hang:from=1:from=2", "from is given twice"),
    ("hang:gpu=1", 'gpu must be a number from 0 to 0, not "1"'),
    ("ioctl", "name=VALUE is missing"),
    ("ioctl:name=OPEN", 'unknown ioctl "OPEN"; there are: GET_VERSION'),
    ("ioctl:name=SVM:errno=12", 'unknown errno "12"'),
    ("memory-limit:bytes=65G", 'may end in K, M or G, not "65G"'),
    (",".join(["hang"] * 17), "more than 16 faults")])
def test_a_bad_fault_is_named(fault, complaint):
    assert complaint in run(SOFTGPU_RUN, "--fault", fault, "true", status=125).stderr
