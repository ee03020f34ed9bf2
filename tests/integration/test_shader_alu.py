"""Arithmetic instructions, against their definitions, restated in Python.
Above all those that a compiler seldom emits, and the modifiers and modes."""

import math
import operator
import random
from fractions import Fraction

import pytest

from shader_assembly import (ALL, LANES, WITHOUT_AVX2, bits_float, execute, f16, f32, float_bits,
                             mask, signed)

INF, NAN = math.inf, math.nan
SOME = 0xf0f0_7ffe_0123_ff0d
EDGES = [0, 1, 31, 32, 0x7fff, 0x8000, 0xffff, 0xff00ff, 0x7fffffff, 0x80000000, 0xffffffff]


@pytest.fixture(params=[None, WITHOUT_AVX2], ids=["host", "baseline"])
def env(request):
    return request.param


def words(seed):
    pick = random.Random(seed)
    return [pick.choice(EDGES) if pick.random() < 0.4 else pick.getrandbits(32) for _ in LANES]


A, B, C, OLD = map(words, range(4))


def parts(value, width, is_signed=False):
    return [signed(value >> low, width) if is_signed else (value >> low) % 2**width
            for low in range(0, 32, width)]


def join(values, width):
    return sum(value % 2**width << width * place for place, value in enumerate(values))


def limit(value, least, most):
    return max(least, min(most, value))


def short(value):
    return signed(value, 16)


def dot(width, is_signed):
    return lambda a, b, c: c + sum(map(operator.mul, parts(a, width, is_signed),
                                       parts(b, width, is_signed)))


def sad(a, b, width=8, masked=False):
    return sum(abs(x - y) for x, y in zip(parts(a, width), parts(b, width)) if y or not masked)


def packed(function, is_signed=False):
    return lambda *values: join(map(function, *(parts(x, 16, is_signed) for x in values)), 16)


def perm(a, b, selector):
    data = [*parts(b, 8), *parts(a, 8)]
    data += [255 * (data[byte] >> 7) for byte in (1, 3, 5, 7)] + [0]
    return data[selector] if selector < 13 else 255


# An instruction's sources are v1, v2 and v3, as many as its definition takes.
INTEGER = {
    "v_xnor_b32": lambda a, b: ~(a ^ b),
    "v_bfi_b32": lambda a, b, c: a & b | ~a & c,
    "v_bfm_b32": lambda a, b: 2**(a % 32) - 1 << b % 32,
    "v_bfe_u32": lambda a, b, c: (a >> b % 32) % 2**(c % 32),
    "v_bfe_i32": lambda a, b, c: c % 32 and signed(signed(a) >> b % 32, c % 32),
    "v_bfrev_b32": lambda a: int(f"{a:032b}"[::-1], 2),
    "v_ffbh_u32": lambda a: f"{a:032b}".find("1"),
    "v_ffbl_b32": lambda a: f"{a:032b}"[::-1].find("1"),
    "v_ffbh_i32": lambda a: f"{a:032b}".find(str(1 - (a >> 31))),
    "v_bcnt_u32_b32": lambda a, b: bin(a).count("1") + b,
    "v_alignbit_b32": lambda a, b, c: (a << 32 | b) >> c % 32,
    "v_alignbyte_b32": lambda a, b, c: (a << 32 | b) >> c % 4 * 8,
    "v_perm_b32": lambda a, b, c: join([perm(a, b, selector) for selector in parts(c, 8)], 8),
    "v_xad_u32": lambda a, b, c: (a ^ b) + c,
    "v_ashrrev_i16": lambda a, b: (short(b) >> a % 16) % 2**16,
    "v_lshrrev_b16": lambda a, b: b % 2**16 >> a % 16,
    "v_subrev_u16": lambda a, b: (b - a) % 2**16,
    "v_min_i16": lambda a, b: min(short(a), short(b)) % 2**16,
    "v_mul_i32_i24": lambda a, b: signed(a, 24) * signed(b, 24),
    "v_mul_hi_i32_i24": lambda a, b: signed(a, 24) * signed(b, 24) >> 32,
    "v_mul_hi_u32_u24": lambda a, b: a % 2**24 * (b % 2**24) >> 32,
    "v_mad_legacy_u16": lambda a, b, c: (a * b + c) % 2**16,
    "v_mad_i32_i16 op_sel:[1,0,0,0]": lambda a, b, c: short(a >> 16) * short(b) + c,
    "v_mad_u32_u16 op_sel:[0,1,0,0]": lambda a, b, c: a % 2**16 * (b >> 16) + c,
    "v_med3_i32": lambda a, b, c: sorted(map(signed, (a, b, c)))[1],
    "v_med3_u32": lambda a, b, c: sorted((a, b, c))[1],
    "v_add_u32_e64 clamp": lambda a, b: min(a + b, 2**32 - 1),
    "v_sub_u32_e64 clamp": lambda a, b: max(a - b, 0),
    "v_add_u16_e64 clamp": lambda a, b: min(a % 2**16 + b % 2**16, 2**16 - 1),
    "v_sub_i32 clamp": lambda a, b: limit(signed(a) - signed(b), -2**31, 2**31 - 1),
    "v_mad_i32_i24 clamp":
        lambda a, b, c: limit(signed(a, 24) * signed(b, 24) + signed(c), -2**31, 2**31 - 1),
    "v_cvt_pk_u16_u32": lambda a, b: join([min(x, 2**16 - 1) for x in (a, b)], 16),
    "v_cvt_pk_i16_i32": lambda a, b: join([limit(signed(x), -32768, 32767) for x in (a, b)], 16),
    "v_sat_pk_u8_i16": lambda a: join([limit(x, 0, 255) for x in parts(a, 16, True)], 8),
    "v_sad_u8": lambda a, b, c: sad(a, b) + c,
    "v_sad_hi_u8": lambda a, b, c: (sad(a, b) << 16) + c,
    "v_sad_u16": lambda a, b, c: sad(a, b, 16) + c,
    "v_sad_u32": lambda a, b, c: abs(a - b) + c,
    "v_msad_u8": lambda a, b, c: sad(a, b, masked=True) + c,
    "v_lerp_u8": lambda a, b, c: join(
        [x + y + z % 2 >> 1 for x, y, z in zip(parts(a, 8), parts(b, 8), parts(c, 8))], 8),
    "v_dot2_i32_i16": dot(16, True), "v_dot2_u32_u16": dot(16, False),
    "v_dot4_i32_i8": dot(8, True), "v_dot4_u32_u8": dot(8, False),
    "v_dot8_i32_i4": dot(4, True), "v_dot8_u32_u4": dot(4, False),
    "v_dot2_u32_u16 clamp": lambda a, b, c: min(dot(16, False)(a, b, c), 2**32 - 1),
    "v_pk_mad_i16": lambda a, b, c: packed(lambda x, y, z: x * y + z)(a, b, c),
    "v_pk_ashrrev_i16": lambda a, b: packed(lambda x, y: y >> x % 16, True)(a, b),
    "v_pk_max_i16": lambda a, b: packed(max, True)(a, b),
    "v_pk_min_u16": lambda a, b: packed(min)(a, b),
    "v_pk_sub_i16 clamp":
        lambda a, b: packed(lambda x, y: limit(x - y, -32768, 32767), True)(a, b),
    "v_pk_add_u16 op_sel:[1,0] op_sel_hi:[0,0]": lambda a, b: join([(a >> 16) + b, a + b], 16),
}


def with_operands(instruction, result, sources):
    name, _, modifiers = instruction.partition(" ")
    return f"{name} {', '.join([result, *sources])} {modifiers}"


@pytest.mark.parametrize("instruction", INTEGER)
def test_integer_instructions_write_active_lanes_only(instruction, env):
    definition = INTEGER[instruction]
    count = definition.__code__.co_argcount
    sources = ["v1", "v2", "v3"][:count]
    third = [c & 0x0f0f0f0f for c in C] if "perm" in instruction else C
    state = execute(
        with_operands(instruction, "v4", sources) + "; s_mov_b64 exec, s[8:9];"
        + with_operands(instruction, "v5", sources),
        v={1: A, 2: B, 3: third, 5: OLD}, s={8: SOME, 9: SOME >> 32}, env=env)
    expected = [definition(*values[:count]) % 2**32 for values in zip(A, B, third)]
    assert state.v[4] == expected
    assert state.v[5] == [expected[lane] if SOME >> lane & 1 else OLD[lane] for lane in LANES]


def test_op_sel_writes_one_half_and_keeps_the_other():
    state = execute("v_mad_u16 v4, v1, v2, v3 op_sel:[1,0,1,1]; v_add_i16 v5, v1, v2",
                    v={1: A, 2: B, 3: C, 4: OLD, 5: OLD})
    assert state.v[4] == [join([old, (a >> 16) * b + (c >> 16)], 16)
                          for a, b, c, old in zip(A, B, C, OLD)]
    assert state.v[5] == [join([a + b, old >> 16], 16) for a, b, old in zip(A, B, OLD)]


def test_carries_come_from_active_lanes_only(env):
    state = execute("v_subb_co_u32 v4, s[10:11], v1, v2, s[8:9];"
                    "v_addc_co_u32 v5, s[12:13], v1, v2, s[8:9];"
                    "v_mad_u64_u32 v[6:7], s[14:15], v1, v2, v[2:3];"
                    "v_mad_i64_i32 v[8:9], s[16:17], v1, v2, v[2:3]",
                    v={1: A, 2: B, 3: C}, s={8: -1, 9: 0x55555555}, exec=SOME, env=env)
    carries = [lane < 32 or lane % 2 == 0 for lane in LANES]
    for exact, values, flags, width in [
            ([a - b - c for a, b, c in zip(A, B, carries)], state.v[4], 10, 32),
            ([a + b + c for a, b, c in zip(A, B, carries)], state.v[5], 12, 32),
            ([a * b + (c << 32 | b) for a, b, c in zip(A, B, C)], state.pair(6), 14, 64),
            ([signed(a) * signed(b) + signed(c << 32 | b, 64) for a, b, c in zip(A, B, C)],
             state.pair(8), 16, 64)]:
        assert values == [x % 2**width * (SOME >> lane & 1) for lane, x in enumerate(exact)]
        assert state.s[flags] | state.s[flags + 1] << 32 == mask(
            x >> width & 1 for x in exact) & SOME


def test_clamp_saturates_a_64_bit_multiply_add(env):
    state = execute("v_mad_u64_u32 v[6:7], vcc, v1, v2, v[2:3] clamp;"
                    "v_mad_i64_i32 v[8:9], vcc, v1, v2, v[2:3] clamp",
                    v={1: A, 2: B, 3: C}, env=env)
    for first, read, least, most in [(6, lambda x, _: x, 0, 2**64 - 1),
                                     (8, signed, -2**63, 2**63 - 1)]:
        exact = [read(a, 32) * read(b, 32) + read(c << 32 | b, 64) for a, b, c in zip(A, B, C)]
        assert any(not least <= x <= most for x in exact)
        assert state.pair(first) == [min(max(x, least), most) % 2**64 for x in exact]


def test_a_result_may_overlap_its_sources(env):
    state = execute("v_mad_u64_u32 v[2:3], vcc, v3, v2, v[2:3]; v_lshlrev_b64 v[4:5], v4, v[4:5];"
                    "v_cvt_f64_u32 v[6:7], v6; v_pk_mov_b32 v[8:9], v[8:9], v[8:9] op_sel:[1,0]",
                    v={n: B if n % 2 else A for n in range(2, 10)}, env=env)
    assert state.pair(2) == [(a * b + (b << 32 | a)) % 2**64 for a, b in zip(A, B)]
    assert state.pair(4) == [((b << 32 | a) << a % 64) % 2**64 for a, b in zip(A, B)]
    assert state.pair(6) == [float_bits(a, "d") for a in A]
    assert (state.v[8], state.v[9]) == (B, A)


def test_wide_shifts_take_every_count(env):
    state = execute("v_add_u32 v1, 64, v0; v_lshlrev_b64 v[4:5], v1, v[2:3];"
                    "v_lshrrev_b64 v[6:7], v1, v[2:3]; v_ashrrev_i64 v[8:9], v1, v[2:3]",
                    v={2: A, 3: B}, env=env)
    values = list(enumerate(state.pair(2)))
    assert state.pair(4) == [(value << count) % 2**64 for count, value in values]
    assert state.pair(6) == [value >> count for count, value in values]
    assert state.pair(8) == [(signed(value, 64) >> count) % 2**64 for count, value in values]


def test_quad_sums_of_differences_slide_a_byte_at_a_time():
    state = execute("v_qsad_pk_u16_u8 v[6:7], v[2:3], v1, 5;"
                    "v_mqsad_u32_u8 v[8:11], v[2:3], v1, v[12:15]", v={1: A, 2: B, 3: C})
    windows = [[(c << 32 | b) >> 8 * i for i in range(4)] for b, c in zip(B, C)]
    assert state.pair(6) == [join([sad(w, a) for w in ws], 16) + 5 for a, ws in zip(A, windows)]
    assert state.v[11] == [sad(ws[3], a, masked=True) for a, ws in zip(A, windows)]


SDWA_PARTS = {"BYTE_0": (0, 8), "BYTE_1": (8, 8), "BYTE_2": (16, 8), "BYTE_3": (24, 8),
              "WORD_0": (0, 16), "WORD_1": (16, 16), "DWORD": (0, 32)}


@pytest.mark.parametrize("part", SDWA_PARTS)
def test_sdwa_selects_extends_and_merges(part, env):
    low, width = SDWA_PARTS[part]
    into = f"v1, s8 dst_sel:{part} dst_unused:UNUSED_"
    state = execute(f"v_add_u32_sdwa v3, sext(v1), v2 src0_sel:{part} src1_sel:{part};"
                    f"v_xor_b32_sdwa v4, {into}PAD; v_xor_b32_sdwa v5, {into}SEXT;"
                    f"v_xor_b32_sdwa v6, {into}PRESERVE;"
                    f"v_cmp_lt_u32_sdwa s[10:11], v1, v2 src0_sel:{part} src1_sel:BYTE_1",
                    v={1: A, 2: B, 6: OLD}, s={8: 0x5a5a}, env=env)
    size = 2**width
    assert state.v[3] == [(signed(a >> low, width) + (b >> low) % size) % 2**32
                          for a, b in zip(A, B)]
    assert state.v[4] == [(a ^ 0x5a5a) % size << low for a in A]
    assert state.v[5] == [(signed(a ^ 0x5a5a, width) << low) % 2**32 for a in A]
    assert state.v[6] == [new | old & ~(size - 1 << low) for new, old in zip(state.v[4], OLD)]
    assert state.s[10] | state.s[11] << 32 == mask(
        (a >> low) % size < (b >> 8) % 256 for a, b in zip(A, B))


# The lane that lane n reads.
DPP = {
    "quad_perm:[3,3,0,1]": lambda n: n // 4 * 4 + [3, 3, 0, 1][n % 4],
    "row_shl:3": lambda n: n + 3 if n % 16 < 13 else None,
    "row_shr:5": lambda n: n - 5 if n % 16 >= 5 else None,
    "row_ror:2": lambda n: n - 2 if n % 16 >= 2 else n + 14,
    "wave_shl:1": lambda n: n + 1 if n < 63 else None,
    "wave_rol:1": lambda n: (n + 1) % 64,
    "wave_shr:1": lambda n: n - 1 if n else None,
    "wave_ror:1": lambda n: (n - 1) % 64,
    "row_mirror": lambda n: n // 16 * 16 + 15 - n % 16,
    "row_half_mirror": lambda n: n // 8 * 8 + 7 - n % 8,
    "row_bcast:15": lambda n: n // 16 * 16 - 1 if n > 15 else None,
    "row_bcast:31": lambda n: 31 if n > 31 else None,
    "row_newbcast:9": lambda n: n // 16 * 16 + 9,
}


@pytest.mark.parametrize("control", DPP)
@pytest.mark.parametrize("active", [ALL, SOME])
def test_dpp_reads_another_lane_if_that_is_valid_and_active(control, active):
    state = execute(f"v_add_u32_dpp v3, v1, v2 {control} row_mask:0xd bank_mask:0x7;"
                    f"v_add_u32_dpp v1, v1, v2 {control} bound_ctrl:1",
                    v={1: A, 2: B, 3: OLD}, exec=active)
    for lane in LANES:
        source = DPP[control](lane)
        valid, on = source is not None and active >> source & 1, active >> lane & 1
        total = (B[lane] + (A[source] if valid else 0)) % 2**32
        unmasked = lane // 16 != 1 and lane % 16 < 12
        assert state.v[3][lane] == (total if valid and on and unmasked else OLD[lane])
        assert state.v[1][lane] == (total if on else A[lane])


@pytest.mark.parametrize("pattern, source", [
    ("swizzle(QUAD_PERM,2,0,0,3)", lambda n: n // 4 * 4 + [2, 0, 0, 3][n % 4]),
    ("swizzle(SWAP,8)", lambda n: n ^ 8),
    ("swizzle(BROADCAST,16,5)", lambda n: n // 16 * 16 + 5),
    ("0xc020", lambda n: n // 32 * 32 + (n + 1) % 32),
    ("0xe000", lambda n: n // 32 * 32 + int(f"{n % 32:05b}"[::-1], 2))])
def test_swizzle_reads_zero_from_an_inactive_lane(pattern, source):
    state = execute(f"ds_swizzle_b32 v2, v1 offset:{pattern}", v={1: A}, exec=SOME)
    assert state.v[2] == [A[source(n)] * (SOME >> source(n) & SOME >> n & 1) for n in LANES]


def test_lanes_are_permuted_read_written_and_counted(env):
    state = execute("v_mul_u32_u24 v2, 12, v0; ds_permute_b32 v3, v2, v1 offset:4;"
                    "ds_bpermute_b32 v4, v2, v1 offset:4; v_mbcnt_lo_u32_b32 v5, s8, 0;"
                    "v_mbcnt_hi_u32_b32 v5, s9, v5; s_mov_b64 exec, 48; v_swap_b32 v7, v8;"
                    "v_readfirstlane_b32 s10, v1; v_readlane_b32 s11, v1, 63;"
                    "v_writelane_b32 v6, s8, 9",
                    v={1: A, 7: 7, 8: 8}, s={8: SOME, 9: SOME >> 32}, env=env)
    assert [state.v[3][(3 * n + 1) % 64] for n in LANES] == A
    assert state.v[4] == [A[(3 * n + 1) % 64] for n in LANES]
    assert state.v[5] == [bin(SOME % 2**n).count("1") for n in LANES]
    assert (state.s[10], state.s[11]) == (A[4], A[63])
    assert state.v[6] == [SOME % 2**32 * (n == 9) for n in LANES]
    assert (state.v[7][3:7], state.v[8][3:7]) == ([7, 8, 8, 7], [8, 7, 7, 8])


def test_registers_can_be_indexed_and_kept_in_accumulators():
    state = execute("s_set_gpr_idx_on s8, gpr_idx(SRC0); v_mov_b32 v5, v1;"
                    "s_set_gpr_idx_mode gpr_idx(DST); v_mov_b32 v4, v1; s_set_gpr_idx_off;"
                    "v_accvgpr_write_b32 a1, v2; v_accvgpr_mov_b32 a255, a1;"
                    "v_accvgpr_read_b32 v7, a255; s_mov_b32 m0, 2; s_movrels_b32 s12, s8;"
                    "s_movreld_b32 s12, s9", v={1: A, 2: B, 3: C}, s={8: 2, 9: 90, 10: 100})
    assert (state.v[5], state.v[6], state.v[7], state.v[1]) == (C, A, B, A)
    assert (state.s[12], state.s[14]) == (100, 90)


# The sources in s[8:9] and s[10:11], the result in s[12:13], and SCC, which starts at 1.
@pytest.mark.parametrize("text, a, b, result, scc", [
    ("s_add_i32 s12, s8, s10", 2**31 - 1, 1, 2**31, 1),
    ("s_sub_i32 s12, s8, s10", 0, 1, 2**32 - 1, 0),
    ("s_subb_u32 s12, s8, s10", 5, 5, 2**32 - 1, 1),
    ("s_addc_u32 s12, s8, s10", 5, 5, 11, 0),
    ("s_max_i32 s12, s8, s10", 2**32 - 1, 3, 3, 0),
    ("s_absdiff_i32 s12, s8, s10", 2**31, 1, 2**31 - 1, 1),
    ("s_abs_i32 s12, s8", 2**32 - 5, 0, 5, 1),
    ("s_lshl3_add_u32 s12, s8, s10", 2**29 + 1, 2, 10, 1),
    ("s_mul_hi_i32 s12, s8, s10", 2**32 - 2, 2**31, 1, 1),
    ("s_bfe_i32 s12, s8, s10", 0xf80, 4 << 16 | 4, 2**32 - 8, 1),
    ("s_bfe_i64 s[12:13], s[8:9], s10", 1 << 47, 8 << 16 | 40, 2**64 - 128, 1),
    ("s_bfe_u32 s12, s8, s10", 0xff, 4, 0, 0),
    ("s_bfm_b64 s[12:13], s8, s10", 36, 8, 2**36 - 1 << 8, 1),
    ("s_ashr_i64 s[12:13], s[8:9], s10", 2**63, 64 + 62, 2**64 - 2, 1),
    ("s_nor_b32 s12, s8, s10", 0xffff0000, 0xffff, 0, 0),
    ("s_orn2_b32 s12, s8, s10", 1, 2**32 - 3, 3, 1),
    ("s_pack_lh_b32_b16 s12, s8, s10", 0x11112222, 0x33334444, 0x33332222, 1),
    ("s_wqm_b64 s[12:13], s[8:9]", 0x1000_0000_0000_0420, 0, 0xf000_0000_0000_0ff0, 1),
    ("s_quadmask_b32 s12, s8", 0x80000420, 0, 0x86, 1),
    ("s_bitreplicate_b64_b32 s[12:13], s8", 0x80000005, 0, 3 << 62 | 0x33, 1),
    ("s_brev_b32 s12, s8", 6, 0, 0x60000000, 1),
    ("s_bcnt0_i32_b32 s12, s8", 7, 0, 29, 1),
    ("s_ff0_i32_b32 s12, s8", 2**32 - 1, 0, 2**32 - 1, 1),
    ("s_ff1_i32_b64 s12, s[8:9]", 3 << 40, 0, 40, 1),
    ("s_flbit_i32_b64 s12, s[8:9]", 1 << 40, 0, 23, 1),
    ("s_flbit_i32 s12, s8", 0xffff3333, 0, 16, 1),
    ("s_bitset1_b64 s[12:13], s8", 33, 0, 2**33, 1),
    ("s_cmovk_i32 s12, 0x8000", 0, 0, 0xffff8000, 1),
    ("s_cmpk_lt_u32 s8, 0x8000", 0x9000, 0, 0, 0),
    ("s_cmpk_lt_i32 s8, 0x8000", 1, 0, 0, 0),
    ("s_bitcmp0_b64 s[8:9], s10", 1 << 40, 40, 0, 0),
    ("s_mov_b64 s[12:13], 0x80000000", 0, 0, 2**31, 1),
    ("s_mov_b32 s12, 0.15915494", 0, 0, 0x3e22f983, 1),
    ("s_andn1_saveexec_b64 s[14:15], s[8:9]; s_xor_b64 s[12:13], s[14:15], exec", 6, 0, 6, 1),
    ("s_andn2_wrexec_b64 s[12:13], s[8:9]", 6, 0, 0, 0),
    ("s_call_b64 s[14:15], 1; s_endpgm; s_getpc_b64 s[16:17]; s_sub_u32 s12, s16, s14",
     0, 0, 8, 0),
])
def test_scalar_instructions(text, a, b, result, scc):
    state = execute("s_cmp_eq_u32 0, 0;" + text, s={8: a, 9: a >> 32, 10: b, 11: b >> 32})
    assert (state.s[12] | state.s[13] << 32, state.scc) == (result, scc)


def mode(rounding=0, denormals=0xf, dx10_clamp=1, ieee=1):
    """In the first two, the low two bits are single precision's."""
    value = rounding | denormals << 4 | dx10_clamp << 8 | ieee << 9
    return f"s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 10), {value};"


def round_exactly(value, form, direction):
    """The bits of a non-zero Fraction, rounded as MODE's number for a direction says."""
    mantissa, least, most = {"e": (10, -14, 15), "f": (23, -126, 127), "d": (52, -1022, 1023)}[form]
    exponent = value.numerator.bit_length() - value.denominator.bit_length()
    exponent -= abs(value) < Fraction(2)**exponent
    unit = Fraction(2)**(max(exponent, least) - mantissa)
    size = abs([round, math.ceil, math.floor, math.trunc][direction](value / unit)) * unit
    if size >= 2**(most + 1):
        away = direction in (0, 1 if value > 0 else 2)
        size = INF if away else 2**(most + 1) - 2**(most - mantissa)
    return float_bits(float(size) if value > 0 else -float(size), form)


@pytest.mark.parametrize("direction", range(4))
@pytest.mark.parametrize("form, width, reach", [("e", 16, 13), ("f", 32, 75), ("d", 64, 540)])
def test_results_are_rounded_once_in_the_modes_direction(form, width, reach, direction, env):
    pick = random.Random(width)
    a, b, c = ([float_bits(pick.uniform(-2, 2) * 2.0**pick.randint(-reach, reach), form)
                for _ in LANES] for _ in range(3))
    c = [x if lane % 2 else x % 1024 for lane, x in enumerate(c)]
    x, y, z, product, total = (f"v[{n}:{n + 1}]" if width == 64 else f"v{n}"
                               for n in range(2, 12, 2))
    state = execute(mode(direction if width == 32 else direction << 2)
                    + f"v_mul_f{width} {product}, {x}, -{y};"
                    + f"v_fma_f{width} {total}, {x}, {y}, |{z}|",
                    v={first + half: [value >> 32 * half for value in values]
                       for first, values in [(2, a), (4, b), (6, c)] for half in (0, 1)}, env=env)
    a, b, c = ([Fraction(bits_float(bits, form)) for bits in values] for values in (a, b, c))
    assert state.pair(8) == [round_exactly(-x * y, form, direction) for x, y in zip(a, b)]
    assert state.pair(10) == [round_exactly(x * y + abs(z), form, direction)
                              for x, y, z in zip(a, b, c)]


TINY, SNAN, QNAN = 2.0**-130, 0x7f800001, 0x7fc00000
NO_IEEE = mode(denormals=0, ieee=0)


def halves(low, high):
    return f16(low) | f16(high) << 16


# The result, then v1, v2 and v3. A float stands for its single-precision bits; v4 starts as 2.0.
FLOAT = [
    (mode(denormals=3) + "v_mul_f32 v4, v1, v2", TINY * 4, TINY, 4.0),
    (mode(denormals=2) + "v_mul_f32 v4, v1, v2", -0.0, -TINY, 1024.0),
    (mode(denormals=1) + "v_mul_f32 v4, v1, v2", TINY * 1024, TINY, 1024.0),
    (mode(denormals=1) + "v_mul_f32 v4, v1, v2", 0.0, TINY, 4.0),
    (mode(denormals=3) + "v_add_f16 v4, v1, v2", 0, 1, 1),
    ("v_mad_f32 v4, v1, v2, v3", 0.0, TINY, 1024.0, TINY),
    ("v_mad_f32 v4, v1, v1, v2", 2.0**-11, 1 + 2.0**-12, -1.0),
    ("v_fma_f32 v4, v1, v1, v2", 2.0**-11 + 2.0**-24, 1 + 2.0**-12, -1.0),
    ("v_madmk_f32 v4, v1, 0x41200000, v2", 34.0, 3.0, 4.0),
    ("v_madak_f32 v4, v1, v2, 0x41200000", 22.0, 3.0, 4.0),
    ("v_mac_f16 v4, v1, v2", f32(2.0) | f16(12), f16(3), f16(4)),
    ("v_mul_legacy_f32 v4, v1, v2", 0.0, 0.0, INF),
    ("v_add_f32 v4, v1, v2 clamp", 1.0, 0.75, 0.5),
    ("v_add_f32 v4, v1, v2 clamp", 0.0, NAN, 0.5),
    (mode(dx10_clamp=0) + "v_add_f32 v4, v1, v2 clamp", NAN, NAN, 0.5),
    (NO_IEEE + "v_add_f32 v4, v1, v2 mul:4", 12.0, 1.0, 2.0),
    (NO_IEEE + "v_add_f32 v4, v1, v2 clamp div:2", 0.75, 1.0, 0.5),
    ("v_add_f32 v4, v1, v2 mul:4", 3.0, 1.0, 2.0),
    ("v_min_f32 v4, v1, v2", -0.0, 0.0, -0.0),
    ("v_max_f32 v4, v1, v2", 0.0, -0.0, 0.0),
    ("v_max_f32 v4, v1, v2", 5.0, NAN, 5.0),
    ("v_min_f32 v4, v1, v2", 5.0, 5.0, NAN),
    ("v_max_f32 v4, v1, v2", QNAN | SNAN, 5.0, SNAN),
    (NO_IEEE + "v_max_f32 v4, v1, v2", 5.0, 5.0, SNAN),
    ("v_min_f16 v4, v1, v2", 0x7e01, 0x7c01, f16(1)),
    ("v_med3_f32 v4, v1, v2, v3", 2.0, 3.0, -1.0, 2.0),
    ("v_med3_f32 v4, v1, v2, v3", -1.0, 3.0, -1.0, NAN),
    ("v_cndmask_b32 v4, -|v1|, v2, vcc", -3.0, 3.0),
    ("v_fract_f32 v4, v1", 1 - 2.0**-24, -1e-20),
    (mode(rounding=1) + "v_rndne_f32 v4, v1", 2.0, 2.5),
    ("v_frexp_mant_f32 v4, v1", -0.5, -TINY),
    ("v_frexp_exp_i32_f32 v4, v1", -129, TINY),
    ("v_frexp_exp_i32_f32 v4, v1", 0, INF),
    ("v_ldexp_f32 v4, v1, v2", 2.0**-148, 1.5, -149),
    ("v_ldexp_f16 v4, v1, v2", f16(0.375), f16(3), -3),
    ("v_rcp_f32 v4, v1", INF, TINY),
    ("v_rsq_f32 v4, v1", -INF, -0.0),
    ("v_log_f32 v4, v1", -3.0, 0.125),
    ("v_exp_f16 v4, v1", f16(0.25), f16(-2)),
    ("v_sin_f32 v4, v1", -1.0, 100.75),
    ("v_cos_f32 v4, v1", 0.0, -0.25),
    ("v_cos_f32 v4, v1", math.sqrt(0.5), 0.875),
    ("v_cvt_i32_f32 v4, v1", 2**31 - 1, 1e20),
    ("v_cvt_i32_f32 v4, v1", 0, NAN),
    ("v_cvt_u32_f32 v4, v1", 0, -5.0),
    ("v_cvt_u32_f32 v4, v1", 2**32 - 1, INF),
    ("v_cvt_rpi_i32_f32 v4, v1", -2, -2.5),
    ("v_cvt_flr_i32_f32 v4, v1", -3, -2.25),
    ("v_cvt_off_f32_i4 v4, v1", -0.4375, 9),
    ("v_cvt_f32_ubyte2 v4, v1", 200.0, 200 << 16 | 0xffff),
    ("v_cvt_i16_f16 v4, v1", 0x8000, f16(-60000)),
    ("v_cvt_f16_f32 v4, v1", f16(INF), 65520.0),
    ("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1; v_cvt_f16_f32 v4, v1", 0x7bff, 1e9),
    ("v_cvt_pkrtz_f16_f32 v4, v1, v2", halves(65504, -1), 1e9, -1.0009),
    ("v_cvt_pknorm_i16_f32 v4, v1, v2", 0x8001_2000, 0.25, -7.0),
    ("v_cvt_pknorm_u16_f32 v4, v1, v2", 0xffff_4000, 0.25, 7.0),
    ("v_cvt_pk_u8_f32 v4, v1, v2, v3", 0x11ff3344, 300.0, 2, 0x11223344),
    ("v_cvt_f32_f16_sdwa v4, -v1 src0_sel:WORD_1", -3.0, halves(1, 3)),
    ("v_pack_b32_f16 v4, v1, -v2 op_sel:[1,0,0]", halves(2, -3), halves(1, 2), halves(3, 4)),
    ("v_cubeid_f32 v4, v1, v2, v3", 3.0, 1.0, -5.0, 2.0),
    ("v_cubesc_f32 v4, v1, v2, v3", -2.0, 5.0, 1.0, 2.0),
    ("v_cubetc_f32 v4, v1, v2, v3", -2.0, 1.0, -5.0, 2.0),
    ("v_cubema_f32 v4, v1, v2, v3", -14.0, 1.0, -5.0, -7.0),
    ("v_pk_fma_f16 v4, v1, v2, 1.0 op_sel:[1,0,0] op_sel_hi:[0,1,0] neg_hi:[0,1,0]",
     halves(7, -3), halves(1, 2), halves(3, 4)),
    ("v_pk_add_f16 v4, v1, v2 clamp", halves(1, 0), halves(1, 2), halves(3, -4)),
    ("v_pk_fmac_f16 v4, v1, v2", halves(3, 10), halves(1, 2), halves(3, 4)),
    ("v_pk_mul_f32 v[4:5], v[2:3], 4.0 op_sel:[1,0] neg_lo:[1,0]", -12.0, 0, 2.0, 3.0),
    ("v_pk_mov_b32 v[4:5], v[2:3], v[2:3] op_sel:[1,0]", 3.0, 0, 2.0, 3.0),
    ("v_dot2_f32_f16 v4, v1, v2, v3 neg_lo:[1,0,0]", 15.0, halves(1, 2), halves(3, 4), 10.0),
    ("v_dot2_f32_f16 v4, v1, v2, v3", 1.0, halves(2**-15, 8), halves(8, 2**-15), 1.0),
    ("v_dot2c_f32_f16 v4, v1, v2", 13.0, halves(1, 2), halves(3, 4)),
    ("v_fma_mix_f32 v4, v1, |v2|, 0.5 op_sel:[1,0,0] op_sel_hi:[1,0,1]", 6.5, halves(1, 2), -3.0),
    ("v_fma_mixhi_f16 v4, v1, v2, v3", halves(0, 7), 2.0, 3.0, 1.0),
    ("v_div_fixup_f32 v4, v1, v2, v3", -INF, 1.0, -0.0, 3.0),
    ("v_div_fixup_f32 v4, v1, v2, v3", 0xffc00000, 1.0, INF, INF),
    ("v_div_fixup_f16 v4, v1, v2, v3", f32(2.0) | f16(-2), f16(2), f16(-1), f16(2)),
]


@pytest.mark.parametrize("case", FLOAT, ids=[case[0].split(";")[-1] for case in FLOAT])
def test_float_instructions_modifiers_and_modes(case, env):
    expected, *sources = (f32(x) if isinstance(x, float) else x % 2**32 for x in case[1:])
    state = execute(case[0], v={4: f32(2.0), **dict(enumerate(sources, 1))}, env=env)
    assert state.v[4] == [expected] * 64


CONDITIONS = {"f": "", "lt": "<", "eq": "=", "le": "<=", "gt": ">", "lg": "<>", "ge": ">=",
              "o": "<=>", "u": "?", "nge": "<?", "nlg": "=?", "ngt": "<=?", "nle": ">?",
              "neq": "<>?", "nlt": ">=?", "tru": "<=>?"}
INTEGER_CONDITIONS = {"f": "", "lt": "<", "eq": "=", "le": "<=", "gt": ">", "ne": "<>", "ge": ">=",
                      "t": "<=>"}


@pytest.mark.parametrize("width", [16, 32, 64])
@pytest.mark.parametrize("kind", "fiu")
def test_every_comparison(kind, width, env):
    top = 2**(width - 1)
    values = {"f": [-INF, -1.5, -0.0, 0.0, 1.5, 2.0, INF, NAN], "u": [0, 1, 2, top, top + 1, 9],
              "i": [-top, -2, -1, 0, 1, top - 1]}[kind]
    pairs = [(values[lane % len(values)], values[lane // 8 % len(values)]) for lane in LANES]
    bits = [[float_bits(x, {16: "e", 32: "f", 64: "d"}[width]) if kind == "f" else x for x in pair]
            for pair in pairs]
    sources = "v[2:3], v[4:5]" if width == 64 else "v2, v4"
    conditions = CONDITIONS if kind == "f" else INTEGER_CONDITIONS
    state = execute(
        "".join(f"v_cmp_{name}_{kind}{width} vcc, {sources}; v_addc_co_u32 v1, vcc, v1, v1, vcc;"
                for name in conditions) + f"v_cmpx_lt_{kind}{width} s[8:9], {sources}",
        v={2 + n: [pair[n // 2] >> n % 2 * 32 for pair in bits] for n in range(4)}, env=env)
    orders = ["<" if a < b else "=" if a == b else ">" if a > b else "?" for a, b in pairs]
    assert state.v[1] == [mask(order in true_for for true_for in reversed(conditions.values()))
                          for order in orders]
    assert state.exec == state.s[8] | state.s[9] << 32 == mask(order == "<" for order in orders)


@pytest.mark.parametrize("form, width", [("e", 16), ("f", 32), ("d", 64)])
def test_each_number_is_in_one_class(form, width, env):
    infinity, sign = float_bits(INF, form), 1 << width - 1
    positive = [0, 1, float_bits(1, form), infinity]
    members = [infinity | 1, float_bits(NAN, form), *(sign | x for x in positive[::-1]), *positive]
    numbers = [members[lane % 10] for lane in LANES]
    state = execute(
        "".join(f"v_mov_b32 v4, {1 << number}; v_cmp_class_f{width} vcc, "
                f"{'v[2:3]' if width == 64 else 'v2'}, v4; v_addc_co_u32 v1, vcc, v1, v1, vcc;"
                for number in reversed(range(10))),
        v={2: numbers, 3: [x >> 32 for x in numbers]}, env=env)
    assert state.v[1] == [1 << lane % 10 for lane in LANES]
