"""The software GPU under the real runtimes. The scenarios are in tests/programs/softgpu."""

import os
import re
import resource
import shutil
import signal
import subprocess

import pytest

from harness import IS_ROCM_5, PROGRAMS, run, run_on_gpu, software_gpu_only

pytestmark = software_gpu_only

resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
KERNELS = PROGRAMS / "softgpu_kernels.hsaco"


def scenarios(subject):
    return run(PROGRAMS / f"softgpu_{subject}").stdout.split()


def passes(subject, scenario, gpus=2, **options):
    result = run_on_gpu(f"softgpu_{subject}", scenario, gpus=gpus, **options)
    assert result.stdout.endswith("passed\n")
    return result


def messages(result):
    return [line for line in result.stderr.splitlines() if line.startswith("softgpu:")]


def only_message(result):
    (message,) = messages(result)
    return message


@pytest.mark.parametrize("subject, scenario", [
    (subject, scenario) for subject in ("packets", "waves", "caches", "copies", "process")
    for scenario in scenarios(subject) if scenario != "a_sent_sigsegv_kills"])
def test_hsa(subject, scenario):
    assert messages(passes(subject, scenario)) == []


@pytest.mark.parametrize("subject, scenario", [
    ("packets", "dispatch_times_convert_to_the_hosts_on_every_gpu"),
    ("copies", "a_copy_passes_through_every_gpu")])
def test_eight_gpus_work(subject, scenario):
    passes(subject, scenario, gpus=8)


@pytest.mark.parametrize("scenario", [
    "kernels_on_different_queues_can_spin_for_each_other",
    "a_kernel_that_fills_the_gpu_stalls_no_other_queue"])
def test_one_core_is_enough(scenario):
    core = min(os.sched_getaffinity(0))
    passes("waves", scenario, gpus=1, preexec_fn=lambda: os.sched_setaffinity(0, {core}))


@pytest.mark.parametrize("scenario", [
    "a_copy_passes_through_every_gpu", "a_burst_of_copies_within_one_gpu_all_arrive"])
def test_the_runtimes_copy_kernels_can_replace_sdma(scenario):
    passes("copies", scenario, env={"HSA_ENABLE_SDMA": 0})


@pytest.mark.skipif(IS_ROCM_5, reason="ROCm 5.2 has no HSA_USE_SVM")
def test_without_svm_locked_memory_has_a_second_address():
    env = {"HSA_USE_SVM": 0}
    assert "second" in passes("copies", "locked_memory_is_the_programs_own", env=env).stdout
    passes("faults", "locked_memory_unmapped_under_a_kernel", env=env)


def test_a_sent_sigsegv_still_kills():
    run_on_gpu("softgpu_process", "a_sent_sigsegv_kills", status=-signal.SIGSEGV)


STORE = r'by kernel "store", workgroup \(0, 0, 0\), at offset 0x\w+: global_store_dword'
UNMAPPED = "access to unmapped address {address} "
FAULT_MESSAGES = {
    "no_dimensions": '"count": .* 1 to 3 dimensions, not 0',
    "too_much_lds": '"count": .* LDS, not 65537',
    "no_kernel": "packet 0 has no kernel object",
    "too_large_a_workgroup": f'"count": .* work-items, not {64 * 17}',
    "too_many_registers": f'"many_registers": .* registers .*, not {4 * 256}',
    "agent_dispatch": "unsupported type 4",
    "unknown_vendor_format": "unsupported format 77",
    "unknown_pm4_command": "PM4 command c0000100 .* is unsupported",
    "unknown_register": "PM4 command c0017900 .* unsupported register 0xc123",
    "truncated_pm4_command": "PM4 command c0043700 .* wrong length",
    "illegal_instruction": 'illegal instruction in kernel "illegal", .* offset 0x8: .*bfff0000',
    "trap": 'trap 2 in kernel "trap", .* offset 0x8: s_trap',
    "address_outside_every_aperture": "0x4000000000000000, outside every aperture, " + STORE,
    "ordinary_host_memory": UNMAPPED + STORE,
    "host_memory_given_to_another_gpu": UNMAPPED + STORE,
    "memory_of_another_gpu": UNMAPPED + STORE,
    "just_past_the_end": UNMAPPED + STORE,
    "read_only_memory": "write to read-only address {address} " + STORE,
    "shared_page_replaced_by_another": UNMAPPED + STORE,
    "host_memory_freed_under_a_kernel": UNMAPPED + 'by kernel "spin", .*: global_load_dword',
    "vram_freed_under_a_kernel": UNMAPPED + 'by kernel "spin", .*: global_load_dword',
    "locked_memory_unmapped_under_a_kernel": UNMAPPED + 'by kernel "spin"',
    "copy_to_unlocked_memory": UNMAPPED + "by an SDMA copy",
    "wild_kernel_object": UNMAPPED + "by the packet processor",
    "wild_completion_signal": UNMAPPED + "by the packet processor",
}


@pytest.mark.parametrize("scenario", scenarios("faults"))
def test_a_fault_reaches_the_runtime_with_one_message(scenario):
    result = passes("faults", scenario)
    expected = FAULT_MESSAGES[scenario].format(address=result.stdout.split()[0])
    assert re.match(f"softgpu: error: GPU node 1: .*{expected}", only_message(result))


def find_store(symbol):
    """The addresses of a function and of its store instruction, as LLVM lists them."""
    listing = subprocess.check_output(
        ["llvm-objdump-15", "--mcpu=gfx90a", f"--disassemble-symbols={symbol}", KERNELS], text=True)
    return (int(re.search(rf"^(\w+) <{symbol}>:", listing, re.M)[1], 16),
            int(re.search(r"_store_dword .*// (\w+):", listing)[1], 16))


def hip_fault(scenario, program="softgpu_hip", **options):
    return only_message(run_on_gpu(program, scenario, status=-signal.SIGABRT, **options))


def test_the_offset_of_a_fault_is_the_disassemblers():
    entry, store = find_store("store")
    assert f"at offset {store - entry:#x}:" in only_message(passes("faults", "just_past_the_end"))


def test_a_fault_in_a_function_has_its_name_and_its_own_offset():
    entry, store = find_store("store_one")
    assert (f'kernel "call_store", workgroup (0, 0, 0), in function "store_one", at offset '
            f"{store - entry:#x}: flat_store_dword"
            ) in hip_fault("function_of_a_module_faults", env={"CODE_OBJECT": KERNELS})


def test_a_fault_in_a_stripped_function_has_its_offset_in_the_code_object(tmp_path):
    stripped = tmp_path / "stripped.hsaco"
    run("llvm-objcopy-15", "--strip-symbol=store_one", KERNELS, stripped)
    assert (f"at offset {find_store('store_one')[1]:#x} of its code object: flat_store_dword"
            in hip_fault("function_of_a_module_faults", env={"CODE_OBJECT": stripped}))


def test_a_function_is_named_though_its_files_uri_has_escapes(tmp_path):
    program = shutil.copy(PROGRAMS / "softgpu_hip", tmp_path / "100%#é")
    assert 'in function "void set_word<int>(int*)", at' in hip_fault("function_faults", program)


def test_long_names_leave_room_for_the_instruction():
    assert re.search(r'"void call_set_word<std::pair<.*\.\.\.", .* "void set_word<.*\.\.\.", '
                     r"at offset 0x\w+: \w+_store_dword \[\w+ \w+\]$",
                     hip_fault("function_with_a_long_name_faults"))


def test_a_jump_out_of_the_code_object_has_an_address_and_no_offset():
    assert hip_fault("kernel_calls_a_wild_pointer").endswith("at address 0x1230: instruction fetch")


def test_each_gpu_clock_has_its_own_offset_and_drift():
    lines = passes("files", "print_clocks", gpus=8).stdout.splitlines()[:-1]
    readings = [tuple(map(int, line.split())) for line in lines]
    ns_per_tick = 40
    offsets = [(ticks * ns_per_tick - ns) / 1e9 for ticks, ns in readings[:8]]
    drifts = [((ticks1 - ticks0) * ns_per_tick / (ns1 - ns0) - 1) * 1e6
              for (ticks0, ns0), (ticks1, ns1) in zip(readings[:8], readings[8:])]
    for values, least_gap in ((offsets, 1e-3), (drifts, 5)):
        ordered = sorted([0, *values])
        assert min(b - a for a, b in zip(ordered, ordered[1:])) > least_gap
    assert max(map(abs, drifts)) < 101


@pytest.mark.parametrize("scenario", [
    "every_kind_of_memory_reaches_a_kernel",
    "large_and_pitched_copies_arrive",
    "managed_memory_keeps_its_advice",
    "peers_copy_and_share",
    "vram_runs_out_and_comes_back",
    pytest.param("virtual_memory_aliases", marks=pytest.mark.skipif(
        IS_ROCM_5, reason="HIP 5.2's virtual-memory calls do nothing")),
    "textures_are_copied_and_filtered",
    "streams_overlap_and_events_order_them",
    "a_cooperative_grid_synchronises",
    "objects_on_the_device_heap_outlive_their_kernel",
    "a_stream_waits_for_a_value_that_another_writes",
    "a_forked_child_leaves_the_parent_alone"])
def test_hip(scenario):
    assert messages(passes("hip", scenario)) == []


def test_a_kernel_prints():
    lines = passes("hip", "a_kernel_prints", gpus=1).stdout.splitlines()[:-1]
    assert sorted(lines) == [f"block {block} says 42" for block in range(3)]


def test_with_xnack_a_kernel_reaches_pageable_memory():
    passes("hip", "kernel_uses_pageable_memory", gpus=1, env={"HSA_XNACK": 1})


@pytest.mark.parametrize("scenario, ours, runtimes", [
    ("kernel_uses_pageable_memory", '"add_index(int*)"', "Memory access fault by GPU node-1"),
    ("kernel_uses_freed_managed_memory", '"add_index(int*)"', "Memory access fault by GPU node-1"),
    ("kernel_aborts", '"give_up()"', "HSA_STATUS_ERROR_EXCEPTION")])
def test_hip_aborts_on_a_fault_as_it_does_on_hardware(scenario, ours, runtimes):
    result = run_on_gpu("softgpu_hip", scenario, status=-signal.SIGABRT)
    assert ours in only_message(result) and runtimes in result.stderr


def test_the_host_cannot_read_device_memory():
    run_on_gpu("softgpu_hip", "host_reads_device_memory", status=-signal.SIGSEGV)
