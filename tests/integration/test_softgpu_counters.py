"""The software GPU's counters, below the SDK. Expected values follow from counted_kernels.hpp.

With AMD's aqlprofile on LD_LIBRARY_PATH, these tests use that in place of the stand-in.
"""

import itertools
import re
import shutil
import sys
from collections import defaultdict

import pytest

from harness import BUILD, PROGRAMS, SOFTGPU_RUN, SOURCE, run, run_on_gpu, software_gpu_only

pytestmark = software_gpu_only

EVENTS = {name: (block, int(number), source) for block, number, name, source in re.findall(
    r'^\{BLOCK_(\w+), +(\d+), +"(\w+)", +(\w+)',
    (SOURCE / "lib/softgpu/perf/events.def").read_text(), re.M)}
NAMES = {(block, number): name for name, (block, number, _) in EVENTS.items()}
SLOTS = {"CPC": 2, "CPF": 2, "GRBM": 2, "SPI": 6, "SQ": 8, "TA": 2, "TCA": 4, "TCC": 4, "TCP": 4,
         "TD": 2}
UNITS, GROUP, LINE = 104, 256, 64
STAND_IN = BUILD / "lib/rocprofiler-sdk/softgpu-aqlprofile/libhsa-amd-aqlprofile64.so.1"


def passes_for(names):
    """Fills every slot of every block. NAME/1 and NAME/2 accumulate, so each has its own pass."""
    passes, taken = defaultdict(list), defaultdict(int)
    for name in names:
        base, _, accumulation = name.partition("/")
        block, number, _ = EVENTS[base]
        if accumulation:
            passes[name].append(f"{block}:{number}:{accumulation}")
        else:
            passes[taken[block] // SLOTS[block]].append(f"{block}:{number}")
            taken[block] += 1
    return [",".join(events) for events in passes.values()]


def run_passes(passes, kernel="sleeper", items=0, group=GROUP, lds=0, value=1, **options):
    return run_on_gpu("softgpu_count", kernel, items, group, lds, value, *passes, **options)


def samples(names, kernel, items, gpus=1, **options):
    """For each GPU, {name: {(instance, engine): value}}."""
    result = run_passes(passes_for(names), kernel, items, gpus=gpus, **options)
    assert "softgpu:" not in result.stderr
    found = [defaultdict(dict) for _ in range(gpus)]
    for line in result.stdout.splitlines():
        gpu, block, number, accumulation, instance, engine, value = line.split()
        name = NAMES[block, int(number)] + ("" if accumulation == "0" else f"/{accumulation}")
        found[int(gpu)][name][int(instance), int(engine)] = int(value)
    return found


def sums(found):
    return {name: sum(values.values()) for name, values in found.items()}


def check(expected, kernel, items, **options):
    """The second GPU runs twice the work-items at the same time, and must count twice as much."""
    first, second = samples(expected, kernel, items, gpus=2, **options)
    assert sums(first) == expected
    assert sums(second) == {name: 2 * value for name, value in expected.items()}


@pytest.mark.parametrize("scenario", run(PROGRAMS / "softgpu_registers").stdout.split())
def test_registers(scenario):
    result = run_on_gpu("softgpu_registers", scenario, gpus=2)
    assert result.stdout == "passed\n" and "softgpu:" not in result.stderr


@pytest.mark.parametrize("rest", [0, 15, 16, 47, 48])
def test_waves_follow_from_the_grid(rest):
    groups, size = 300, 128 + rest
    check({"SQ_WAVES": groups * (2 + (rest > 0)), "SPI_CSN_WAVE": groups * (2 + (rest > 0)),
           "SQ_WAVES_EQ_64": groups * 2, "SQ_ITEMS": groups * size,
           "SPI_CSN_NUM_THREADGROUPS": groups,
           **{f"SQ_WAVES_LT_{n}": groups * (0 < rest < n) for n in (16, 32, 48, 64)}},
          "shared_table", groups * size, group=size)


def test_a_partial_last_workgroup_has_only_the_waves_it_needs():
    (found,) = samples(["SQ_WAVES", "SQ_ITEMS"], "shared_table", 3 * GROUP + 65)
    assert sums(found) == {"SQ_WAVES": 3 * 4 + 2, "SQ_ITEMS": 3 * GROUP + 65}


def test_instructions_are_counted_by_class():
    waves, lanes, loops = 20, 40, 5000  # long enough for a wave to need several turns
    types = [f"{operation}_F{bits}" for operation in ("ADD", "MUL", "FMA", "TRANS")
             for bits in (16, 32, 64)] + ["INT32", "INT64", "CVT"]
    valu, salu, vmem = 2 + sum(range(17)), 5 + 2 * loops, sum(range(8)) + 1
    quads = valu + 3 * (10 + 11 + 12)
    each = {
        **{f"SQ_INSTS_VALU_{name}": count for count, name in enumerate(types, 1)},
        "SQ_INSTS_VALU": valu, "SQ_INSTS_SALU": salu, "SQ_INSTS_SMEM": 3, "SQ_INSTS_VMEM": vmem,
        "SQ_INSTS_BRANCH": loops, "SQ_INSTS_SENDMSG": 1, "SQ_INSTS_GDS": 0, "SQ_INSTS_MFMA": 0,
        "SQ_INSTS": valu + salu + 3 + vmem + 8 + loops + 3,
        "SQ_INSTS_VMEM_RD": 1 + 3 + 4 + 7, "SQ_INSTS_VMEM_WR": 2 + 5 + 6,
        "SQ_INSTS_FLAT": 1 + 2 + 3 + 7, "SQ_INSTS_FLAT_LDS_ONLY": 7, "SQ_INSTS_LDS": 7 + 8,
        "SQ_ACTIVE_INST_VALU": quads, "SQ_THREAD_CYCLES_VALU": quads * lanes,
        "SQC_DCACHE_REQ": 3, "SQC_DCACHE_REQ_READ_1": 2, "SQC_DCACHE_REQ_READ_2": 1,
        "TA_TOTAL_WAVEFRONTS": vmem, "TA_FLAT_READ_WAVEFRONTS": 1 + 7,
        "TA_FLAT_WRITE_WAVEFRONTS": 2, "TA_FLAT_ATOMIC_WAVEFRONTS": 3,
        "TA_BUFFER_READ_WAVEFRONTS": 4, "TA_BUFFER_WRITE_WAVEFRONTS": 5,
        "TA_BUFFER_ATOMIC_WAVEFRONTS": 6, "TD_STORE_WAVEFRONT": 2 + 5, "TD_ATOMIC_WAVEFRONT": 3 + 6,
        "TCP_TOTAL_READ": (1 + 4) * lanes, "TCP_TOTAL_WRITE": (2 + 5) * lanes,
        "TCP_TOTAL_ATOMIC_WITH_RET": 3 * lanes, "TCP_TOTAL_ATOMIC_WITHOUT_RET": 6 * lanes,
        "TCP_TCC_ATOMIC_WITH_RET_REQ": 3, "TCP_TCC_ATOMIC_WITHOUT_RET_REQ": 6,
        "TCP_TOTAL_WRITEBACK_INVALIDATES": 1,
        "TCC_READ": 1 + 4, "TCC_WRITE": 2 + 5, "TCC_ATOMIC": 3 + 6,
    }
    check({name: waves * count for name, count in each.items()}, "every_class", waves * lanes,
          group=lanes, lds=4, value=loops)


def test_matrix_instructions_are_counted_by_type_with_their_operations():
    # How many there are, the M * N * K * blocks of each, and its cycles
    kinds = {"I8": (1, 32 * 32 * 8, 64), "F16": (2, 16 * 16 * 4 * 4, 32),
             "BF16": (3, 4 * 4 * 2 * 16, 8), "F32": (4, 32 * 32 * 2, 64),
             "F64": (5, 4 * 4 * 4 * 4, 16)}
    each = {"SQ_INSTS_MFMA": 15, "SQ_INSTS_VALU": 15, "SQ_INSTS_VALU_FMA_F32": 0,
            "SQ_VALU_MFMA_BUSY_CYCLES": sum(count * cycles for count, _, cycles in kinds.values())}
    for name, (count, products, _) in kinds.items():
        each[f"SQ_INSTS_VALU_MFMA_{name}"] = count
        each[f"SQ_INSTS_VALU_MFMA_MOPS_{name}"] = count * 2 * products // 512
    check({name: 4 * count for name, count in each.items()}, "matrices", 4 * 64)


# A wave's 64 lanes go through the 32 banks in groups of 128 bytes.
@pytest.mark.parametrize("kernel, stride, groups, ways", [
    ("lds_read_4", 0, 2, 1), ("lds_read_4", 4, 2, 1), ("lds_read_4", 8, 2, 2),
    ("lds_read_4", 128, 2, 32), ("lds_read_4", 132, 2, 1), ("lds_read_8", 8, 4, 1),
    ("lds_read_8", 32, 4, 4), ("lds_write_16", 16, 8, 1), ("lds_write_16", 128, 8, 8),
    ("lds_read_pair", 0, 4, 1), ("lds_read_pair", 8, 4, 2)])
def test_bank_conflicts_follow_from_the_stride(kernel, stride, groups, ways):
    waves = 12
    check({"SQ_INSTS_LDS": waves, "SQ_LDS_IDX_ACTIVE": waves * groups * ways,
           "SQ_LDS_BANK_CONFLICT": waves * groups * (ways - 1), "SQ_LDS_ADDR_CONFLICT": 0,
           "SQ_LDS_MEM_VIOLATIONS": 0}, kernel, waves * 64, lds=GROUP * 132, value=stride)


def test_atomics_on_one_address_of_lds_take_turns():
    check({"SQ_LDS_ADDR_CONFLICT": 4 * 2 * 31, "SQ_LDS_BANK_CONFLICT": 0,
           "SQ_LDS_IDX_ACTIVE": GROUP, "SQ_LDS_ATOMIC_RETURN": GROUP},
          "lds_add", GROUP, lds=4, value=0)


def test_lanes_beyond_lds_are_violations():
    check({"SQ_LDS_MEM_VIOLATIONS": GROUP - 512 // 4}, "lds_read_4", GROUP, lds=512, value=4)


@pytest.mark.parametrize("kernel, stride, spacing", [
    ("strided_copy", 1, 4), ("strided_copy", 8, 32), ("strided_copy", 16, 64),
    ("strided_copy", 48, 192), ("wide_copy", 1, 16)])
def test_memory_requests_follow_from_the_access_pattern(kernel, stride, spacing):
    items = 128 * GROUP
    lines = items * min(spacing, LINE) // LINE
    check({"TCP_TOTAL_ACCESSES": 2 * items, "TCP_TOTAL_CACHE_ACCESSES": 2 * lines,
           "TCP_TCC_READ_REQ": lines, "TCP_TCC_WRITE_REQ": lines, "TCC_REQ": 2 * lines,
           "TCC_HIT": 0, "TCC_MISS": 2 * lines, "TCC_EA_RDREQ": lines, "TCC_EA_RDREQ_32B": 0,
           "TCC_EA_WRREQ": lines, "TCC_EA_WRREQ_64B": lines if spacing <= 32 else 0},
          kernel, items, value=stride)


def test_a_line_is_fetched_once_in_a_dispatch():
    groups, lines = 500, GROUP * 4 // LINE
    (found,) = samples(["TCC_HIT", "TCC_MISS", "TCC_EA_RDREQ"], "shared_table", groups * GROUP)
    assert sums(found) == {"TCC_HIT": (groups - 1) * lines, "TCC_MISS": lines,
                           "TCC_EA_RDREQ": lines}


def test_scalar_loads_fetch_data_but_not_arguments():
    check({"TCC_EA_RDREQ": 64 * 4 // LINE, "SQ_INSTS_VMEM": 0}, "uniform_load", 64 * GROUP)


def test_each_instance_has_its_share():
    (found,) = samples(["SQ_WAVES", "TA_FLAT_READ_WAVEFRONTS", "TCC_READ", "GRBM_COUNT"],
                       "strided_copy", UNITS * GROUP)
    assert found["SQ_WAVES"] == {(0, engine): 13 * 4 for engine in range(8)}
    assert found["TA_FLAT_READ_WAVEFRONTS"] == {
        (unit, engine): 4 if unit < 13 else 0 for unit in range(14) for engine in range(8)}
    assert found["TCC_READ"] == {(channel, 0): UNITS * 16 // 32 for channel in range(32)}
    assert list(found["GRBM_COUNT"]) == [(0, 0)]


@pytest.mark.parametrize("lds, resident", [(0, 32), (32768, 8)])
def test_arithmetic_takes_the_cycles_of_the_documented_model(lds, resident):
    (found,) = samples(["GRBM_COUNT", "GRBM_GUI_ACTIVE", "SQ_BUSY_CYCLES", "SQ_BUSY_CU_CYCLES",
                        "SQ_WAVE_CYCLES", "SQ_ACTIVE_INST_ANY", "SQ_WAIT_INST_ANY", "SQ_WAIT_ANY",
                        "SQ_LEVEL_WAVES", "SQ_LEVEL_WAVES/1", "SQ_LEVEL_WAVES/2"],
                       "arithmetic", UNITS * resident * 64, lds=lds)
    busy, issued = resident * 1000, UNITS * resident * 1001
    wave_cycles = UNITS * resident * busy
    assert sums(found) == {
        "GRBM_COUNT": 2000 + busy, "GRBM_GUI_ACTIVE": 2000 + busy, "SQ_BUSY_CYCLES": 8 * busy,
        "SQ_BUSY_CU_CYCLES": UNITS * busy // 4, "SQ_WAVE_CYCLES": wave_cycles // 4,
        "SQ_ACTIVE_INST_ANY": issued, "SQ_WAIT_ANY": 0,
        "SQ_WAIT_INST_ANY": wave_cycles // 4 - issued,
        "SQ_LEVEL_WAVES": 0, "SQ_LEVEL_WAVES/1": wave_cycles // 4, "SQ_LEVEL_WAVES/2": wave_cycles}


def test_lds_limits_the_occupancy():
    (found,) = samples(["SQ_LEVEL_WAVES/1", "SQ_BUSY_CU_CYCLES"], "shared_table",
                       UNITS * 5 * GROUP, lds=32768)
    total = sums(found)
    assert total["SQ_LEVEL_WAVES/1"] == 2 * 4 * total["SQ_BUSY_CU_CYCLES"] > 0


def test_every_modelled_event_repeats_and_no_unit_is_busier_than_the_gpu():
    names = [name for name, (_, _, source) in EVENTS.items()
             if source not in ("ABSENT", "PREVIOUS_SLOT")]
    first, second = (samples(names, "strided_copy", UNITS * GROUP, value=16)[0] for _ in range(2))
    assert sums(first) == sums(second) and set(first) == set(names)
    active = first["GRBM_GUI_ACTIVE"][0, 0]
    for name in names:
        if name.endswith("_BUSY") and "MFMA" not in name:
            assert 0 < max(first[name].values()) <= active, name


def test_a_level_can_be_read_beside_its_sum():
    lines = run_passes(["SQ:67:2,SQ:67,SQ:4,SQ:55"], "shared_table", 64, 64).stdout
    total = defaultdict(int)
    for _, _, number, accumulation, _, _, value in map(str.split, lines.splitlines()):
        total[int(number), int(accumulation)] += int(value)
    assert total == {(4, 0): 1, (55, 0): 1, (67, 0): 0, (67, 2): 400}


def test_an_absent_event_warns_once_by_name_and_reads_zero():
    result = run_passes(["TCC:45,SQ:500", "TCC:45,SX:0,GDS:0"], "shared_table", 64, gpus=2)
    assert sorted(re.findall("softgpu: warning: (.*) is not modelled", result.stderr)) == [
        "TCC_TAG_STALL (event 45 of block TCC)", "event 500 of block SQ"]
    assert {line.split()[-1] for line in result.stdout.splitlines()} == {"0"}


@pytest.mark.parametrize("events", [
    "GRBM:0,GRBM:2,GRBM:3", ",".join(f"SQ:{n}" for n in range(25, 32)) + ",SQ:5:2", "TA:15:1"])
def test_a_set_that_the_slots_cannot_hold_is_refused(events):
    assert run_passes([events], status=1).stdout.startswith("refused")


def test_the_stand_in_is_found_only_under_softgpu_run_and_after_the_users(tmp_path):
    script = (f"import ctypes; ctypes.CDLL('{STAND_IN.name}'); "
              "print(open('/proc/self/maps').read())")
    command = [sys.executable, "-c", script]
    nowhere = {"LD_LIBRARY_PATH": tmp_path}
    assert str(STAND_IN) not in run(*command, env=nowhere, status=None).stdout
    assert str(STAND_IN) in run(SOFTGPU_RUN, *command, env=nowhere).stdout
    own = shutil.copy(STAND_IN, tmp_path)
    assert own in run(SOFTGPU_RUN, *command, env=nowhere).stdout


def expand(pattern):
    parts = [part.split(",") for part in re.split("[{}]", pattern)]
    return ["".join(choice) for choice in itertools.product(*parts)]


def test_the_manual_lists_each_event_once_and_says_which_are_absent():
    sections = dict(re.findall(r"^## (\w+) events\n(.*?)(?=^## |\Z)",
                               (SOURCE / "docs/software-gpu-counters.md").read_text(), re.M | re.S))
    listed = {title: [name for cell in re.findall(r"^\| (`.*?) \|", text, re.M)
                      for pattern in re.findall("`(.*?)`", cell) for name in expand(pattern)]
              for title, text in sections.items()}
    assert sorted(listed["Exact"] + listed["Modelled"] + listed["Absent"]) == sorted(EVENTS)
    assert set(listed["Absent"]) == {name for name in EVENTS if EVENTS[name][2] == "ABSENT"}


def test_a_gpu_whose_counters_are_gated_reads_zero():
    for faults, waves in (("zero-counters:gpu=0", 0), ("zero-counters:gpu=1", 4)):
        found = samples(["SQ_WAVES"], "shared_table", 4 * 64, gpus=2,
                        env={"SOFTGPU_FAULTS": faults})
        assert sums(found[0]) == {"SQ_WAVES": waves}
