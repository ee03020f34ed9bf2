"""Memory, synchronisation and faults, on the shader alone."""

import random
import struct

import pytest

from shader_assembly import (CODE, DATA, LANES, SIZE, WITHOUT_AVX2, assemble, dwords, execute, f16,
                             f32, launch, signed)

BYTES = random.Random(1).randbytes(0x2000)
VALUES = dwords(BYTES, 0x1000)
LDS_SIZE = 0x2000
SOME = 0xf0f0_7ffe_0123_ff0d
ILLEGAL, NOT_PRESENT, READ_ONLY, APERTURE, TRAP = range(5)


def number(data, offset, size):
    return int.from_bytes(data[offset:offset + size], "little")


def resource(records, stride=0, swizzle=0, add_lane=0, formats=(4, 7), select=(4, 5, 6, 7)):
    """A buffer at the start of the data, in s[8:11]."""
    return {8: DATA, 9: stride << 16 | swizzle << 31, 10: records,
            11: sum(choice << 3 * i for i, choice in enumerate(select)) | formats[1] << 12
            | formats[0] << 15 | 3 << 21 | add_lane << 23}


@pytest.mark.parametrize("env", [None, WITHOUT_AVX2], ids=["host", "baseline"])
@pytest.mark.parametrize("step", [0, 3], ids=["consecutive", "apart"])
@pytest.mark.parametrize("load, store, size", [
    ("ubyte", "byte", 1), ("ushort", "short", 2), ("dword", "dword", 4),
    ("dwordx2", "dwordx2", 8), ("dwordx3", "dwordx3", 12), ("dwordx4", "dwordx4", 16)])
def test_every_size_is_copied_exactly(load, store, size, step, env):
    data = "v4" if size <= 4 else f"v[4:{3 + size // 4}]"
    offsets = [0x100 + lane * (size + step) for lane in LANES]
    state = execute(f"global_load_{load} {data}, v1, s[0:1] offset:-7;"
                    f"global_store_{store} v1, {data}, s[0:1] offset:4000",
                    v={1: offsets}, memory=BYTES, env=env)
    expected = bytearray(BYTES)
    for offset in offsets:
        expected[offset + 4000:offset + 4000 + size] = BYTES[offset - 7:offset - 7 + size]
    assert state.memory[:len(BYTES)] == expected


def test_addresses_that_are_consecutive_but_for_two_lanes_are_each_obeyed():
    order = [{5: 40, 40: 5}.get(lane, lane) for lane in LANES]
    state = execute("global_load_dword v1, v[2:3], off",
                    v={2: [DATA + 0x1000 + 4 * place for place in order]}, memory=BYTES)
    assert state.v[1] == [VALUES[place] for place in order]


@pytest.mark.parametrize("name, size, place", [
    ("sbyte", 1, lambda x: signed(x, 8)),
    ("sshort", 2, lambda x: signed(x, 16)),
    ("ubyte_d16", 1, lambda x: x),
    ("sbyte_d16", 1, lambda x: signed(x, 8) & 0xffff),
    ("sbyte_d16_hi", 1, lambda x: signed(x, 8) << 16),
    ("short_d16_hi", 2, lambda x: x << 16)])
def test_narrow_loads_write_the_whole_register_as_sram_ecc_requires(name, size, place):
    state = execute(f"global_load_{name} v1, v0, s[0:1]", v={1: 0xaaaabbbb}, memory=BYTES,
                    exec=SOME)
    assert state.v[1] == [place(number(BYTES, lane, size)) % 2**32 if SOME >> lane & 1
                          else 0xaaaabbbb for lane in LANES]


def test_d16_loads_from_lds_and_of_formats_clear_the_unused_half():
    state = execute("ds_write_b32 v1, v7; ds_read_u16_d16_hi v2, v1;"
                    "buffer_load_format_d16_hi_x v3, off, s[8:11], 0;"
                    "buffer_load_format_d16_xyz v[4:5], off, s[8:11], 0;"
                    "buffer_load_format_d16_x v6, off, s[8:11], 0",
                    v={**{n: -1 for n in range(2, 7)}, 7: 0x12345678},
                    s=resource(64, formats=(10, 4)), memory=bytes([1, 2, 3, 4]))
    assert [state.v[n][0] for n in range(2, 7)] == [0x5678 << 16, 1 << 16, 2 << 16 | 1, 3, 1]


def test_one_flat_instruction_reaches_global_memory_lds_and_scratch():
    places = [[DATA + 0x1000 + 4 * lane, 1 << 48 | 4 * lane, 2 << 48 | 8][lane % 3]
              for lane in LANES]
    state = execute("s_mov_b64 flat_scratch, s[0:1]; flat_store_dword v[2:3], v1 offset:4;"
                    "flat_load_dword v4, v[2:3] offset:4; ds_read_b32 v5, v2 offset:4;"
                    "scratch_load_dword v6, off, s8 offset:-4",
                    v={1: VALUES, 2: places, 3: [x >> 32 for x in places]}, s={8: 16})
    assert state.v[4] == VALUES
    assert dwords(state.memory, 0x1004)[0::3] == VALUES[0::3]
    assert state.v[5][1::3] == VALUES[1::3]
    assert state.v[6][2::3] == dwords(state.memory, 3 * 256)[2::3] == VALUES[2::3]


@pytest.mark.parametrize("offset", [8, 9, 11])
def test_swizzled_buffers_interleave_the_lanes_dwords(offset):
    state = execute(f"buffer_load_dwordx2 v[2:3], v1, s[8:11], s12 offen offset:{offset}",
                    v={1: [lane % 2 * 4 for lane in LANES]},
                    s={**resource(0, swizzle=1, add_lane=1), 12: 512}, memory=BYTES)
    own = [b"".join(BYTES[512 + 256 * row + 4 * lane:][:4] for row in range(8)) for lane in LANES]
    assert state.pair(2) == [number(own[lane], offset + lane % 2 * 4, 8) for lane in LANES]


def test_raw_buffers_check_each_dword_and_structured_ones_the_index():
    state = execute("v_lshlrev_b32 v1, 3, v0; buffer_load_dwordx2 v[2:3], v1, s[8:11], 0 offen;"
                    "s_addk_i32 s10, 0x1000; buffer_store_dword v0, v1, s[8:11], s12 offen;"
                    "s_mov_b32 s9, 0xc0000;"
                    "s_mov_b32 s10, 5; buffer_load_dword v4, v0, s[8:11], 0 idxen offset:4",
                    v={2: -1, 3: -1, 4: -1}, s={**resource(20), 12: 0x1000}, memory=BYTES)
    assert state.pair(2) == [number(BYTES[:20], 8 * lane, 8) for lane in LANES]
    assert dwords(state.memory, 0x1000)[::2] == [0, 1, 2] + VALUES[6::2]
    assert state.v[4] == [number(BYTES, 12 * lane + 4, 4) if lane < 5 else 0 for lane in LANES]


@pytest.mark.parametrize("scalar_offset", [0, 8, 40, 44, 2**32 - 4])
def test_the_scalar_offset_counts_in_a_raw_buffers_range(scalar_offset):
    state = execute("v_lshlrev_b32 v1, 2, v0; buffer_load_dword v2, v1, s[8:11], s12 offen",
                    v={2: -1}, s={**resource(40), 12: scalar_offset}, memory=BYTES)
    assert state.v[2] == [number(BYTES[:40], scalar_offset + 4 * lane, 4) for lane in LANES]


def test_a_private_buffers_data_format_extends_its_stride():
    state = execute("buffer_load_dword v2, off, s[8:11], 0",
                    s=resource(0, stride=4, add_lane=1, formats=(1, 0)), exec=3,
                    memory=BYTES.ljust(1 << 14, b"\0") + struct.pack("<2I", 7, 9))
    assert state.v[2][:2] == [number(BYTES, 0, 4), 9]


@pytest.mark.parametrize("formats, element, values", [
    ((10, 0), bytes([0, 51, 255, 102]), [f32(0), f32(0.2), f32(1), f32(0.4)]),
    ((5, 1), struct.pack("<2h", -32767, 32767), [f32(-1), f32(1), 0, f32(1)]),
    ((3, 3), struct.pack("<2b", -7, 9), [f32(-7), f32(9), 0, f32(1)]),
    ((9, 4), struct.pack("<I", 1 | 2 << 10 | 1023 << 20 | 2 << 30), [1, 2, 1023, 2]),
    ((1, 5), struct.pack("<b", -2), [2**32 - 2, 0, 0, 1]),
    ((12, 7), struct.pack("<4e", 1, -2, 0.5, 8), [f32(1), f32(-2), f32(0.5), f32(8)]),
    ((6, 7), struct.pack("<I", f16(1) >> 4 | f16(2) >> 4 << 11 | f16(3) >> 5 << 22),
     [f32(1), f32(2), f32(3), f32(1)]),
    ((13, 7), struct.pack("<3f", 1, 2, 3), [f32(1), f32(2), f32(3), f32(1)])])
def test_formatted_elements_convert_both_ways(formats, element, values):
    state = execute("buffer_load_format_xyzw v[4:7], off, s[8:11], 0;"
                    "buffer_store_format_xyzw v[4:7], off, s[8:11], 32",
                    s=resource(64, formats=formats), memory=element, exec=1)
    assert [state.v[n][0] for n in range(4, 8)] == values
    assert state.memory[32:64] == element.ljust(32, b"\0")


def test_formats_come_from_the_resource_or_the_instruction():
    state = execute("buffer_load_format_d16_xyzw v[2:3], off, s[8:11], 0;"
                    "tbuffer_load_format_xy v[4:5], off, s[8:11], 0 "
                    "format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_UINT]",
                    s=resource(64, formats=(10, 2), select=(6, 1, 0, 4)),
                    memory=bytes([1, 2, 3, 4]))
    assert state.pair(2)[0] == f16(3) | f16(1) << 16 | f16(1) << 48
    assert (state.v[4][0], state.v[5][0]) == (0x201, 0x403)


ATOMICS = {
    "add": lambda old, x: old + x, "sub": lambda old, x: old - x, "umin": min, "umax": max,
    "smin": lambda old, x: min(old, x, key=lambda n: signed(n, 64)),
    "smax": lambda old, x: max(old, x, key=lambda n: signed(n, 64)),
    "and": lambda old, x: old & x, "or": lambda old, x: old | x, "xor": lambda old, x: old ^ x,
    "inc": lambda old, x: 0 if old >= x else old + 1,
    "dec": lambda old, x: x if old == 0 or old > x else old - 1, "swap": lambda old, x: x}
DS_NAMES = {"umin": "min_rtn_u", "umax": "max_rtn_u", "smin": "min_rtn_i", "smax": "max_rtn_i",
            "and": "and_rtn_b", "or": "or_rtn_b", "xor": "xor_rtn_b", "swap": "wrxchg_rtn_b"}


@pytest.mark.parametrize("name", ATOMICS)
def test_atomics_return_each_old_value_in_every_kind_of_memory(name):
    data = list(struct.unpack_from("<64Q", BYTES))
    state = execute(f"global_atomic_{name}_x2 v[4:5], v1, v[2:3], s[0:1] glc;"
                    f"ds_{DS_NAMES.get(name, name + '_rtn_u')}64 v[6:7], v1, v[2:3];"
                    "v_pk_mov_b32 v[8:9], v[2:3], v[2:3] op_sel:[0,1];"
                    f"buffer_atomic_{name}_x2 v[8:9], off, s[8:11], 8 glc;"
                    f"s_atomic_{name}_x2 s[12:13], s[0:1], 16 glc",
                    v={2: data, 3: [x >> 32 for x in data]}, s={**resource(64), 12: 9, 13: 1},
                    memory=bytes(16) + struct.pack("<Q", 5))
    history = [0]
    for value in data:
        history.append(ATOMICS[name](history[-1], value) % 2**64)
    assert state.pair(4) == state.pair(6) == state.pair(8) == history[:-1]
    assert struct.unpack_from("<3Q", state.memory) == (
        history[-1], history[-1], ATOMICS[name](5, 2**32 + 9) % 2**64)
    assert (state.s[12], state.s[13]) == (5, 0)


# The dword at LDS address 0 before and after, and the data in v2 and v3.
@pytest.mark.parametrize("text, before, after, data", [
    ("ds_rsub_u32 v1, v2", 3, 7, (10, 0)),
    ("ds_mskor_b32 v1, v2, v3", 0xff, 0x1f0, (0xf, 0x100)),
    ("ds_cmpst_b32 v1, v2, v3", 3, 9, (3, 9)),
    ("ds_cmpst_f32 v1, v2, v3", f32(-0.0), 9, (0, 9)),
    ("ds_wrap_rtn_b32 v5, v1, v2, v3", 3, 12, (4, 9)),
    ("ds_min_i32 v1, v2", 3, 2**32 - 1, (-1, 0)),
    ("ds_max_f32 v1, v2", f32(-3), f32(-2), (f32(-2), 0)),
    ("ds_write_b8_d16_hi v1, v2 offset:1", 0x11111111, 0x1111cc11, (0xddccbbaa, 0)),
    ("ds_write2_b32 v1, v2, v3 offset0:1", 0, 9, (4, 9)),
    ("ds_wrxchg2st64_rtn_b32 v[6:7], v1, v2, v3 offset0:1", 0, 9, (4, 9)),
    ("s_mov_b32 m0, 0; s_mov_b64 exec, 7; ds_append v5", 3, 6, (0, 0)),
    ("s_mov_b32 m0, 0; ds_write_addtid_b32 v2", 3, 8, (8, 0))])
def test_lds_updates(text, before, after, data):
    state = execute(f"ds_write_b32 v1, v4; {text}; ds_read_b32 v4, v1",
                    v={2: data[0], 3: data[1], 4: before}, exec=1)
    assert state.v[4][0] == after


def test_a_conditional_exchange_writes_the_dwords_whose_top_bit_is_set():
    data = [[(lane >> half & 1) << 31 | 100 * half + lane for lane in LANES] for half in (0, 1)]
    state = execute("v_lshlrev_b32 v1, 3, v0; ds_write_b64 v1, v[4:5] offset:8;"
                    "ds_condxchg32_rtn_b64 v[6:7], v1, v[2:3] offset:13;"
                    "ds_read_b64 v[8:9], v1 offset:8", v={2: data[0], 3: data[1], 4: 777, 5: 888})
    for half, old in enumerate([777, 888]):
        assert state.v[6 + half] == [old] * 64
        assert state.v[8 + half] == [x - 2**31 if x >= 2**31 else old for x in data[half]]


def test_beyond_the_lds_writes_are_dropped_and_reads_give_zero():
    state = execute("ds_write_b32 v1, v2; ds_read_b32 v3, v1",
                    v={1: [LDS_SIZE - 8 + 4 * lane**4 for lane in LANES], 2: VALUES, 3: -1})
    assert state.v[3] == VALUES[:2] + [0] * 62


def test_a_buffer_load_can_go_straight_to_lds():
    state = execute("v_lshlrev_b32 v1, 2, v0; s_mov_b32 m0, 64;"
                    "buffer_load_dword v1, s[8:11], s12 offen lds; ds_read_b32 v2, v1 offset:64",
                    s={**resource(0x1000 + 256), 12: 0x1000}, memory=BYTES)
    assert state.v[2] == VALUES


def test_scalar_loads_ignore_the_low_bits_and_stop_at_a_buffers_end():
    state = execute("s_load_dwordx2 s[14:15], s[0:1], s12 offset:-4;"
                    "s_buffer_load_dwordx4 s[16:19], s[8:11], 4",
                    s={**resource(12), 12: 15, 18: -1}, memory=BYTES)
    assert [state.s[n] for n in range(14, 20)] == dwords(BYTES, 8, 2) + dwords(BYTES, 4, 2) + [0, 0]


def test_a_wave_knows_its_place_its_apertures_and_its_doorbell():
    result = launch(assemble(
        "s_getreg_b32 s8, hwreg(HW_REG_HW_ID); s_getreg_b32 s9, hwreg(HW_REG_SH_MEM_BASES);"
        "s_mov_b32 s10, ttmp11; s_sendmsg sendmsg(MSG_GET_DOORBELL); s_mov_b32 s11, exec_lo;"
        "s_lshl_b32 m0, ttmp11, 4; s_store_dwordx4 s[8:11], s[0:1], m0; s_endpgm"), items=6 * 64)
    assert dwords(result.stdout, 0, 24) == [
        value for wave in range(6)
        for value in (5 << 13 | 9 << 8 | wave % 4 << 4 | wave // 4, 1 << 16 | 2, wave, 7)]


@pytest.mark.parametrize("budget", [1, 7, 100000])
def test_waves_that_spin_on_each_other_make_progress(budget):
    """Each of 3 groups' 4 waves waits for a count to reach its own number, from the last down."""
    result = launch(assemble(
        "s_lshl2_add_u32 s8, s2, ttmp11; s_sub_u32 s8, 11, s8; s_mov_b32 s10, 1;"
        "s_load_dword s9, s[0:1], 0 glc; s_cmp_eq_u32 s8, s9; s_cbranch_scc0 -4;"
        "s_atomic_add s10, s[0:1], 0; s_endpgm"), groups=3, items=256, budget=budget)
    assert dwords(result.stdout, 0, 1) == [12]


@pytest.mark.parametrize("budget", [1, 100000])
def test_a_barrier_waits_for_every_wave_that_has_not_ended(budget):
    result = launch(assemble(
        "s_cmp_eq_u32 ttmp11, 2; s_cbranch_scc0 1; s_endpgm; v_mov_b32 v1, 0; v_mov_b32 v2, 1;"
        "ds_add_u32 v1, v2; s_barrier; ds_read_b32 v2, v1; v_lshlrev_b32 v0, 2, v0;"
        "global_store_dword v0, v2, s[0:1]; s_endpgm"), items=256, budget=budget)
    assert dwords(result.stdout, 0, 256) == [192] * 128 + [0] * 64 + [192] * 64


def test_global_wave_sync_holds_groups_at_a_barrier_and_a_semaphore():
    count = "s_mov_b32 s8, 1; s_atomic_add s8, s[0:1], 0;"
    record = "s_load_dword s9, s[0:1], 0; s_lshl2_add_u32 m0, s2, 4; s_store_dword s9, s[0:1], m0;"
    start = "s_mov_b32 m0, 0; v_mov_b32 v2, 2; s_cmp_eq_u32 s2, 0; s_cbranch_scc0 2;"
    result = launch(assemble(f"{start} ds_gws_init v2 gds; {count} ds_gws_barrier v2 gds;"
                             f"{count} ds_gws_barrier v2 gds; {record} s_endpgm"), groups=3)
    assert dwords(result.stdout, 0, 4) == [6] * 4
    result = launch(assemble(f"{start} ds_gws_sema_p gds; {count} {record} s_mov_b32 m0, 0;"
                             "ds_gws_sema_v gds; s_endpgm"), groups=2)
    assert dwords(result.stdout, 0, 3) == [2, 2, 1]


@pytest.mark.parametrize("text, kind, pc, address, message", [
    (f"v_mov_b32 v1, {SIZE - 2}; global_load_dword v1, v1, s[0:1]", NOT_PRESENT, CODE + 8,
     DATA + SIZE, "global_load_dword [dc508000 01000001]"),
    (f"v_lshlrev_b32 v1, 2, v0; s_add_u32 s0, s0, {SIZE - 252}; global_load_dword v1, v1, s[0:1]",
     NOT_PRESENT, CODE + 12, DATA + SIZE, "global_load_dword"),
    ("s_getpc_b64 s[8:9]; v_lshlrev_b32 v1, 2, v0; global_store_dword v1, v0, s[8:9]", READ_ONLY,
     CODE + 8, CODE + 4, "global_store_dword"),
    ("v_lshl_add_u32 v2, v0, 2, s0; v_writelane_b32 v3, 1, 9; global_load_dword v1, v[2:3], off",
     NOT_PRESENT, CODE + 16, 2**32 + DATA + 36, "global_load_dword"),
    ("s_load_dword s8, s[0:1], -4", NOT_PRESENT, CODE, DATA - 4, "s_load_dword"),
    ("s_getpc_b64 s[8:9]; global_store_byte v0, v0, s[8:9]", READ_ONLY, CODE + 4, CODE + 4,
     "global_store_byte"),
    ("s_mov_b32 s1, 0x70000; global_load_dword v1, v0, s[0:1]", APERTURE, CODE + 8,
     7 << 48 | DATA, "global_load_dword"),
    ("global_atomic_add v0, v0, s[0:1]", APERTURE, CODE, DATA + 1, "global_atomic_add"),
    ("s_setpc_b64 s[8:9]", NOT_PRESENT, 0, 0, "instruction fetch"),
    ("s_trap 3; s_trap 2", TRAP, CODE + 4, 0, "s_trap [bf920002]"),
    ("s_sethalt 1", ILLEGAL, CODE, 0, "s_sethalt [bf8d0001] (not implemented)"),
    ("ds_add_u32 v0, v0 gds", ILLEGAL, CODE, 0, "ds_add_u32")])
def test_a_fault_names_its_instruction_and_address(text, kind, pc, address, message):
    result = launch(assemble(text + "; s_endpgm"))
    assert result.returncode == 1
    *numbers, description = result.stderr.decode().split(" ", 4)
    assert list(map(int, numbers)) == [kind, pc, address, 2 if kind == TRAP else 0]
    assert description.startswith(message)


def test_bits_that_are_no_instruction_and_running_off_the_code_are_faults():
    assert launch(b"\xff" * 4).stderr.decode() == (
        f"{ILLEGAL} {CODE} 0 0 no such instruction [ffffffff]")
    cut_short = assemble("s_nop 0") * (SIZE // 4 - 1) + assemble("s_mov_b32 s8, 0x1234")[:4]
    assert launch(cut_short).stderr.decode() == (
        f"{NOT_PRESENT} {CODE + SIZE - 4} {CODE + SIZE} 0 instruction fetch")
