"""What is in a trace of the software GPU, for a kernel whose path follows from its source.

The reader of tokens is first shown right on captures from hardware."""

import json
from collections import Counter

import pytest

import token_reader
from code_objects import assemble, instructions_in
from harness import PROGRAMS, run, run_on_gpu, software_gpu_only
from trace_streams import captures

pytestmark = software_gpu_only

# Each instruction has the type of its INST, or "immediate". A branch has a block to itself, whose
# name is followed by "!" in a path that takes it.
BLOCKS = {
    "walk": [("s_load_dwordx4 s[4:7], s[0:1], 8", 0),
             ("s_mov_b32 m0, s2", 1),
             ("s_nop 0", "immediate"),
             ("s_ttracedata", "immediate"),
             ("s_getreg_b32 m0, hwreg(HW_REG_HW_ID)", 1),
             ("s_ttracedata", "immediate"),
             ("s_bfe_u32 s8, s2, 0x20003", 17),
             ("v_lshlrev_b32 v1, 2, v0", 5),
             ("s_waitcnt lgkmcnt(0)", "immediate"),
             ("s_add_u32 s8, s8, s6", 1)],
    "loop": [("s_bitcmp1_b32 s8, 0", 1)],
    "if_odd": [("s_cbranch_scc1 odd", 13)],
    "even": [("v_rcp_f32 v2, v0", 5), ("v_fma_f32 v2, v2, v2, v0", 18), ("s_branch next", 12)],
    "odd": [("s_getpc_b64 s[10:11]", 1)],
    "call": [("s_add_u32 s10, s10, leaf-call", 17),
             ("s_addc_u32 s11, s11, 0", 1),
             ("s_swappc_b64 s[12:13], s[10:11]", 7)],
    "next": [("s_sub_u32 s8, s8, 1", 1), ("s_cmp_lg_u32 s8, 0", 1)],
    "again": [("s_cbranch_scc1 loop", 13)],
    "store": [("global_load_dword v3, v1, s[4:5]", 14)],
    "await": [("s_waitcnt vmcnt(0)", "immediate"), ("ds_write_b32 v1, v3", 6)],
    "meet": [("s_barrier", "immediate"),
             ("global_store_dword v1, v2, s[4:5]", 4),
             ("s_endpgm", 15)],
    "leaf": [("v_add_u32 v2, 1, v2", 5), ("s_setpc_b64 s[12:13]", 7)],
}
TAKEN = 12
WAVES_PER_WORKGROUP = 4


def path(workgroup, rounds):
    """(block, index, type) for each instruction that a wave executes."""
    blocks = ["walk"]
    for left in range(rounds + (workgroup >> 3 & 3), 0, -1):
        blocks += ["loop"]
        blocks += ["if_odd!", "odd", "call", "leaf"] if left % 2 else ["if_odd", "even"]
        blocks += ["next", "again!" if left > 1 else "again"]
    blocks += ["store", "await", "meet"]
    return [(name.rstrip("!"), index, TAKEN if "!" in name else kind)
            for name in blocks for index, (_, kind) in enumerate(BLOCKS[name.rstrip("!")])]


def workgroups_on(engine, unit, count):
    return range(8 * unit + engine, count, 104)


def time_of(wave, rounds, block, index=0):
    places = [step[:2] for step in path(wave.data[0], rounds)]
    return wave.steps[places.index((block, index))].time


class Kernel:
    def __init__(self, folder, blocks=BLOCKS):
        text = "".join(f"{name}:\n" + "".join(f"  {line}\n" for line, _ in lines)
                       for name, lines in blocks.items())
        self.file = assemble(folder / "walk.hsaco", f"""
            .text
            .globl walk
            .protected walk
            .p2align 8
            .type walk,@function
            .type leaf,@function
            {text}
            .size walk, leaf-walk
            .size leaf, .-leaf
            .rodata
            .p2align 6
            .amdhsa_kernel walk
              .amdhsa_user_sgpr_kernarg_segment_ptr 1
              .amdhsa_next_free_vgpr 4
              .amdhsa_next_free_sgpr 16
              .amdhsa_accum_offset 4
            .end_amdhsa_kernel
            """)
        places = [(name, index) for name, lines in blocks.items() for index in range(len(lines))]
        addresses = sorted(instructions_in(self.file))
        assert len(addresses) == len(places)
        self.address = dict(zip(places, addresses))


class Trace:
    def __init__(self, kernel, folder, how="dispatch", workgroups=1000, rounds=1, copies=1,
                 warning="", **settings):
        result = run_on_gpu("trace_kernel", how, kernel.file, workgroups, rounds, copies,
                            *(f"{name}={value}" for name, value in settings.items()), cwd=folder)
        assert len(result.stderr.splitlines()) == bool(warning), result.stderr
        assert warning in result.stderr
        self.printed = [tuple(map(int, line.split())) for line in result.stdout.splitlines()]
        self.kernel = kernel
        self.files = {int(file.stem): file for file in folder.glob("*.att")}

    def tokens(self, engine=0):
        return token_reader.tokens(self.files[engine].read_bytes()[8:])

    def waves(self, engine=0):
        _, unit, _ = token_reader.header(self.files[engine].read_bytes())
        return token_reader.waves(self.tokens(engine), unit)

    def decode(self, engine=0):
        """The records of each type that the SDK's decoder gives."""
        loads = [word for load_id, address, _ in self.printed[1:]
                 for word in ("load", load_id, address, self.kernel.file)]
        printed = run(PROGRAMS / "decode_trace", *loads, "decode", self.files[engine]).stdout
        records = {"wave": [], "info": []}
        for kind, items in map(json.loads, printed.splitlines()):
            records.setdefault(kind, []).extend(items)
        return records


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    return Kernel(tmp_path_factory.mktemp("kernel"))


@pytest.fixture(scope="module")
def trace(kernel, tmp_path_factory):
    return Trace(kernel, tmp_path_factory.mktemp("trace"), workgroups=1300, rounds=3, cu=2,
                 engines=0b100001)


@pytest.mark.parametrize("capture", captures())
def test_the_reader_finds_the_known_tokens_and_waves_in_a_capture(capture):
    tokens = token_reader.tokens(capture.trace.read_bytes()[8:])
    assert Counter(token.bits(3, 0) for token in tokens) == capture.tokens
    assert sorted((*wave.place[1:], wave.begin, wave.end, len(wave.steps))
                  for wave in token_reader.waves(tokens, 0) if wave.steps) == sorted(capture.waves)


@pytest.mark.parametrize("engine", [0, 5])
def test_the_decoded_instructions_of_a_branching_looping_calling_kernel_follow_its_source(
        kernel, trace, engine):
    load_id = trace.printed[-1][0]
    records = trace.decode(engine)
    assert records["info"] == []
    workgroup_at = {(*wave.place, wave.begin): wave.data[0] for wave in trace.waves(engine)}
    seen = []
    for wave in records["wave"]:
        seen.append(workgroup_at[wave["cu"], wave["simd"], wave["slot"], wave["begin"]])
        assert [tuple(instruction[-2:]) for instruction in wave["instructions"]] == [
            (load_id, kernel.address[block, index]) for block, index, _ in path(seen[-1], 3)]
    assert sorted(seen) == sorted([*workgroups_on(engine, 2, 1300)] * WAVES_PER_WORKGROUP)


def test_each_chosen_engine_has_a_stream_with_the_waves_of_all_its_compute_units(kernel, trace):
    assert sorted(trace.files) == [0, 5]
    for engine, file in trace.files.items():
        assert token_reader.header(file.read_bytes()) == (engine, 2, 0xf)
        assert file.stat().st_size % 32 == 8
        waves = trace.waves(engine)
        assert sorted(wave.data[0] for wave in waves) == sorted(
            [*range(engine, 1300, 8)] * WAVES_PER_WORKGROUP)
        for wave in waves:
            hw_id = wave.data[1]
            assert (hw_id >> 13 & 7, hw_id >> 8 & 15, hw_id >> 4 & 3, hw_id & 15) == (
                engine, *wave.place)
            assert wave.entry == trace.printed[-1][1] + kernel.address["walk", 0]
            assert wave.end and bool(wave.steps) == (wave.place[0] == 2)


def test_each_instruction_has_its_type_and_each_call_and_return_its_target(kernel, trace):
    for wave in filter(lambda wave: wave.steps, trace.waves()):
        expected = path(wave.data[0], 3)
        assert [step.type for step in wave.steps] == [kind for _, _, kind in expected]
        assert [step.target for step in wave.steps[:-1]] == [
            trace.printed[-1][1] + kernel.address[following[:2]] if step[2] == 7 else None
            for step, following in zip(expected, expected[1:])]


def test_a_wave_waits_for_memory_and_for_its_workgroup(trace):
    waves = [wave for wave in trace.waves() if wave.steps]
    for wave in waves:
        assert time_of(wave, 3, "await") - time_of(wave, 3, "store") == 400
        assert time_of(wave, 3, "meet") > max(
            time_of(other, 3, "await", 1) for other in waves if other.data[0] == wave.data[0])


def test_the_stream_has_the_hardwares_habits(trace):
    tokens = trace.tokens()
    waves = [wave for wave in trace.waves() if wave.steps]
    steps = [step for wave in waves for step in wave.steps]
    assert {step.delay for step in steps} == {0, 4, 8}
    assert max(step.earlier_outstanding for step in steps) == 1
    assert not any(step.earlier_outstanding for step in steps if step.type == "immediate")
    assert any(step.stalled_at for step in steps)
    assert any(len(token.marks) > 1 for token in tokens if token.name == "ISSUE")
    assert {wave.place[1:] for wave in waves} == {
        (simd, slot) for simd in range(4) for slot in range(8)}
    assert any(token.word == 0 for token in tokens[:-16])

    assert tokens[0].is_reset and tokens[0].time == 1016
    assert [token.time for token in tokens] == sorted(token.time for token in tokens)
    resets = [index for index, token in enumerate(tokens) if token.is_reset]
    stamps = [index for index, token in enumerate(tokens) if token.name == "TIMESTAMP"]
    assert len(stamps) == len(resets) > 1
    assert all(2 <= stamp - reset <= 6 for reset, stamp in zip(resets, stamps))


def test_only_the_chosen_simds_have_instructions(kernel, tmp_path):
    waves = Trace(kernel, tmp_path, simds=0b0110).waves()
    assert {wave.place[:2] for wave in waves if wave.steps} == {(1, 1), (1, 2)}


def test_more_code_objects_than_the_queue_has_slots_are_all_marked(kernel, tmp_path):
    trace = Trace(kernel, tmp_path, workgroups=1, copies=70, engines=0b11)
    assert len(trace.printed) == 1 + 70
    for engine in (0, 1):
        assert token_reader.markers(trace.tokens(engine)) == [
            ("present", *load) for load in trace.printed]


def test_a_device_trace_marks_loads_and_unloads_so_that_code_at_one_address_is_told_apart(
        kernel, tmp_path):
    trace = Trace(kernel, tmp_path, "device", workgroups=104, copies=2)
    earlier, first, second = trace.printed
    assert token_reader.markers(trace.tokens()) == [
        ("present", *earlier), ("load", *first), ("unload", first[0], 0, 0),
        ("load", *second), ("unload", second[0], 0, 0)]
    ids = [{instruction[-2] for instruction in wave["instructions"]}
           for wave in trace.decode()["wave"]]
    # The runtime's own kernels are in no code object.
    assert [each for each in ids if each != {0}] == [{first[0]}] * 4 + [{second[0]}] * 4


def test_sampled_counters_add_up_to_what_each_compute_unit_executed(kernel, tmp_path):
    trace = Trace(kernel, tmp_path, workgroups=300, period=2, SQ_WAVES=15, SQ_INSTS=15,
                  SQ_INSTS_VALU=0b0101, SQ_INSTS_BRANCH=15, SQ_INSTS_VMEM=15, SQ_INSTS_LDS=1)
    totals = Counter()
    times = {}
    for token in filter(lambda token: token.name == "PERF", trace.tokens()):
        unit, bank = token.bits(9, 6), token.bits(11, 10)
        times.setdefault(unit, set()).add(token.time - 4 * unit)
        for index in range(4):
            totals[unit, 4 * bank + index] += token.bits(24 + 13 * index, 12 + 13 * index)
    for unit in range(13):
        workgroups = workgroups_on(0, unit, 300)
        kinds = Counter(kind for workgroup in workgroups for _, _, kind in path(workgroup, 1))
        assert [totals[unit, slot] for slot in range(6)] == [
            4 * len(workgroups), 4 * sum(kinds.values()), 2 * (kinds[5] + kinds[18]),
            4 * (kinds[12] + kinds[13]), 4 * (kinds[14] + kinds[4]), kinds[6]]
        assert sorted(times[unit]) == [*range(min(times[unit]), max(times[unit]) + 1, 2 * 128)]
    assert sum(sample[1] for sample in trace.decode()["counters"] if sample[-1] == 0) == 4 * len(
        range(0, 300, 8))


def test_a_matrix_instruction_has_its_own_type_cycles_and_counters(tmp_path):
    blocks = {"walk": [("v_mfma_f32_16x16x4f32 v[0:3], v0, v1, 0", 28), ("v_mov_b32 v0, 0", 5)],
              "leaf": [("s_endpgm", 15)]}
    trace = Trace(Kernel(tmp_path, blocks), tmp_path, workgroups=1, cu=0, period=1,
                  SQ_INSTS_MFMA=15, SQ_INSTS_VALU_MFMA_F32=15, SQ_INSTS_VALU_MFMA_MOPS_F32=15,
                  SQ_VALU_MFMA_BUSY_CYCLES=15)
    assert len(trace.waves()) == len(trace.decode()["wave"]) == WAVES_PER_WORKGROUP
    for wave in trace.waves():
        assert [step.type for step in wave.steps] == [28, 5, 15]
        assert wave.steps[1].time - wave.steps[0].time == 32
    samples = [token for token in trace.tokens() if token.name == "PERF"]
    assert [sum(token.bits(24 + 13 * index, 12 + 13 * index) for token in samples)
            for index in range(4)] == [
        WAVES_PER_WORKGROUP * count for count in (1, 1, 2 * 16 * 16 * 4 // 512, 32)]


def test_a_full_buffer_delivers_the_start_of_the_trace_with_a_warning(kernel, tmp_path):
    trace = Trace(kernel, tmp_path, workgroups=1, rounds=6000, cu=0, size=1 << 20,
                  warning="filled their buffer")
    assert trace.files[0].stat().st_size == 8 + (1 << 20) - 63 * 4096
    records = trace.decode()
    assert len(records["wave"]) == WAVES_PER_WORKGROUP and records["info"][0][0] == 1
    expected = [kernel.address[block, index] for block, index, _ in path(0, 6000)]
    for wave in records["wave"]:
        addresses = [instruction[-1] for instruction in wave["instructions"]]
        assert len(addresses) > 10000 and addresses == expected[:len(addresses)]


def test_a_kernel_that_is_replayed_in_parts_loses_no_wave(kernel, tmp_path):
    trace = Trace(kernel, tmp_path, workgroups=9, rounds=32000, cu=15)
    assert 2 * WAVES_PER_WORKGROUP * len(path(0, 32000)) > 1 << 21
    assert sorted(wave.data[0] for wave in trace.waves() if wave.end) == [0] * 4 + [8] * 4


MASK, TOKEN_MASK, MODE, BASE2, TOKEN_MASK2 = "0xc332", "0xc333", "0xc336", "0xc337", "0xc338"


def trace_by_registers(kernel, folder, changes):
    """The status, and the tokens."""
    settings = {MASK: 0xcf80, TOKEN_MASK: 0xfbc6f, TOKEN_MASK2: 0xffffffff, **changes}
    settings[MODE] = settings.pop(MODE, 0x2240000)
    trace = Trace(kernel, folder, "registers", workgroups=1, **settings)
    return trace.printed[0][0], token_reader.tokens(trace.files[0].read_bytes())


def test_nothing_is_written_until_the_mode_is_on(kernel, tmp_path):
    assert trace_by_registers(kernel, tmp_path, {MODE: 0x2040000}) == (0, [])


def test_the_token_mask_chooses_the_tokens(kernel, tmp_path):
    _, tokens = trace_by_registers(kernel, tmp_path, {TOKEN_MASK: 0b1011011})
    assert {token.name for token in tokens} == {
        "MISC", "TIMESTAMP", "WAVE_START", "WAVE_ALLOC", "WAVE_END"}


def test_the_second_token_mask_chooses_the_types_of_instruction(kernel, tmp_path):
    _, tokens = trace_by_registers(kernel, tmp_path, {TOKEN_MASK2: 1 << 6 | 1 << 15})
    assert Counter(token.bits(15, 11) for token in tokens if token.name == "INST") == {6: 4, 15: 4}


def test_a_buffer_that_is_not_mapped_sets_the_memory_error(kernel, tmp_path):
    assert trace_by_registers(kernel, tmp_path, {BASE2: 0xf}) == (1 << 28, [])
