"""Matrix instructions against a plain matrix product, on the shader alone.

The layouts are those that AMD's matrix instruction calculator gives for CDNA2. They are written
out for each shape, from a register's lane to the item that it holds.
"""

import itertools
import random
import re
import struct

import pytest

from shader_assembly import (ALL, DATA, LANES, WITHOUT_AVX2, assemble, bits_float, dwords, f16,
                             f32, launch)

BLOCKS = {f"v_mfma_{name}": blocks for blocks, names in {
    1: "f32_32x32x2f32 f32_16x16x4f32 f32_32x32x8f16 f32_16x16x16f16 i32_32x32x8i8 i32_16x16x16i8 "
       "f32_32x32x8bf16_1k f32_16x16x16bf16_1k f32_32x32x4bf16 f32_16x16x8bf16 f64_16x16x4f64",
    2: "f32_32x32x1f32 f32_32x32x4f16 i32_32x32x4i8 f32_32x32x4bf16_1k f32_32x32x2bf16",
    4: "f32_16x16x1f32 f32_16x16x4f16 i32_16x16x4i8 f32_16x16x4bf16_1k f32_16x16x2bf16 "
       "f64_4x4x4f64",
    16: "f32_4x4x1f32 f32_4x4x4f16 i32_4x4x4i8 f32_4x4x4bf16_1k f32_4x4x2bf16",
}.items() for name in names.split()}

# The bytes of a number.
ENCODE = {"i8": struct.Struct("<b").pack, "i32": lambda x: struct.pack("<I", x % 2**32),
          "f16": struct.Struct("<e").pack, "bf16": lambda x: struct.pack("<f", x)[2:],
          "f32": struct.Struct("<f").pack, "f64": struct.Struct("<d").pack}

# The block, row and column of the nth item of C or D in a lane, by the side and the item's bytes.
SUM_LAYOUTS = {
    (32, 4): lambda lane, n: (n // 16, n // 4 % 4 * 8 + lane // 32 * 4 + n % 4, lane % 32),
    (16, 4): lambda lane, n: (n // 4, lane // 16 * 4 + n % 4, lane % 16),
    (4, 4): lambda lane, n: (lane // 4, n, lane % 4),
    (16, 8): lambda lane, n: (0, 4 * n + lane // 16, lane % 16),
    (4, 8): lambda lane, n: (lane // 4 % 4, lane // 16, lane % 4),
}
# For each BLGP, the groups of 16 lanes that stand in for B's four.
LANE_GROUPS = ["0123", "0101", "2323", "1230", "0000", "1111", "2222", "3333"]


class Shape:
    def __init__(self, name):
        self.name, self.blocks = name, BLOCKS[name]
        self.output, side, depth, self.input = re.match(
            r"v_mfma_(\w+)_(\d+)x\d+x(\d+)([a-z]+\d+)", name).groups()
        self.side, self.depth = int(side), int(depth)
        self.factor_items = self.blocks * self.side * self.depth // 64
        self.sum_items = self.blocks * self.side**2 // 64
        self.sum_item = SUM_LAYOUTS[self.side, len(ENCODE[self.output](0))]

    def factor(self, lanes):
        """{(block, row of A or column of B, k): value}, from each lane's items."""
        places = itertools.product(range(0, self.depth, self.factor_items), range(self.blocks),
                                   range(self.side))
        return {(block, i, k + n): value for (k, block, i), items in zip(places, lanes, strict=True)
                for n, value in enumerate(items)}

    def product(self, a, b, c, cbsz=0, abid=0, blgp=0):
        a = self.factor(a)
        b = self.factor([b[16 * int(LANE_GROUPS[blgp][lane // 16]) + lane % 16] for lane in LANES])

        def item(block, i, j):
            return sum(a[(block >> cbsz << cbsz) + abid, i, k] * b[block, j, k]
                       for k in range(self.depth))
        return [[value + item(*self.sum_item(lane, n)) for n, value in enumerate(c[lane])]
                for lane in LANES]

    def random_operands(self):
        """Whole numbers that are small enough for every sum to be exact, or to wrap as integers."""
        generator = random.Random(self.name)
        most = {"i32": 2**31, "f32": 2**20, "f64": 2**50}[self.output]
        return [[[generator.randrange(-limit, limit) for _ in range(items)] for _ in LANES]
                for items, limit in [(self.factor_items, 128)] * 2 + [(self.sum_items, most)]]


def registers(lanes, form):
    """Each lane's items, packed from the low bits of its first register."""
    packed = [b"".join(map(ENCODE[form], items)) for items in lanes]
    return [list(register) for register in zip(*(dwords(x, 0, len(x) // 4) for x in packed))]


def multiply(name, a, b, c, places="a64 v2 v4 a8", modifiers="", before="", exec=ALL, env=None):
    """Runs the instruction on registers' values, and returns D's. `places` are of D, A, B and C."""
    def span(place, count):
        return f"{place[0]}[{place[1:]}:{int(place[1:]) + count - 1}]"

    def each(place, count):
        return [f"{place[0]}{int(place[1:]) + n}" for n in range(count)]

    result, *sources = places.split()
    operands, text, data = [span(result, len(c))], "v_lshlrev_b32 v0, 2, v0;", b""
    for place, values in zip(sources, (a, b, c)):
        if place[0] not in "av":
            operands.append(place)
            continue
        operands.append(span(place, len(values)))
        for register, lanes in zip(each(place, len(values)), values):
            text += f"s_mov_b32 s0, {DATA + len(data)}; global_load_dword {register}, v0, s[0:1];"
            data += struct.pack("<64I", *lanes)
    text += (f"{before}; s_mov_b32 exec_lo, {exec % 2**32}; s_mov_b32 exec_hi, {exec >> 32};"
             f"{name} {', '.join(operands)} {modifiers}; s_mov_b64 exec, -1;")
    for n, register in enumerate(each(result, len(c))):
        text += f"s_mov_b32 s0, {DATA + 256 * n}; global_store_dword v0, {register}, s[0:1];"
    done = launch(assemble(text + "s_endpgm"), data, env=env)
    assert done.returncode == 0, done.stderr
    return [dwords(done.stdout, 256 * n) for n in range(len(c))]


def check(name, fields=None, addend=None, obeys=True, **options):
    shape, fields = Shape(name), fields or {}
    a, b, c = shape.random_operands()
    if addend is not None:
        c = [[addend] * shape.sum_items] * 64
    found = multiply(name, registers(a, shape.input), registers(b, shape.input),
                     registers(c, shape.output),
                     modifiers=" ".join(f"{key}:{value}" for key, value in fields.items()),
                     **options)
    assert found == registers(shape.product(a, b, c, **fields if obeys else {}), shape.output)


@pytest.mark.parametrize("name", BLOCKS)
def test_every_shape_gives_the_matrix_product(name):
    check(name)


@pytest.mark.parametrize("name", ["f32_32x32x2f32", "f32_4x4x4f16", "f64_16x16x4f64"])
def test_a_host_without_avx2_gives_the_same(name):
    check(f"v_mfma_{name}", env=WITHOUT_AVX2)


@pytest.mark.parametrize("name, cbsz, abid, blgp", [
    ("f32_32x32x1f32", 1, 1, 1), ("f32_16x16x4f16", 1, 0, 2), ("i32_16x16x4i8", 2, 3, 3),
    ("f32_4x4x2bf16", 2, 1, 4), ("f32_4x4x1f32", 3, 6, 5), ("i32_4x4x4i8", 4, 11, 6),
    ("f32_16x16x16f16", 0, 0, 7), ("f32_32x32x2f32", 0, 0, 3)])
def test_blocks_of_a_are_broadcast_and_lanes_of_b_permuted(name, cbsz, abid, blgp):
    check(f"v_mfma_{name}", {"cbsz": cbsz, "abid": abid, "blgp": blgp})


def test_double_precision_has_no_broadcast_or_permutation():
    check("v_mfma_f64_4x4x4f64", {"cbsz": 1, "abid": 1, "blgp": 3}, obeys=False)


@pytest.mark.parametrize("places", [
    "v64 a2 v4 v8", "a252 v254 a4 a252", "a10 a2 a4 a8", "v8 v2 v4 v10", "v2 v2 v4 v32"])
def test_operands_may_be_in_either_file_and_overlap_the_result(places):
    check("v_mfma_f32_16x16x16f16", places=places)


@pytest.mark.parametrize("name, addend", [
    ("f32_16x16x4f32", -2.0), ("i32_4x4x4i8", -7), ("f64_16x16x4f64", 0.5), ("f32_4x4x4f16", 0)])
def test_a_constant_stands_for_every_item_of_c(name, addend):
    check(f"v_mfma_{name}", addend=addend, places=f"a64 v2 v4 {addend}")


def test_inactive_lanes_take_part():
    check("v_mfma_f32_16x16x4f32", exec=0xff00)


def set_mode(value):
    return f"s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 8), {value}"


# Every lane has the same registers. Only the first item of A is not zero.
@pytest.mark.parametrize("name, a, b, c, mode, expected", [
    # Fused, and rounded to nearest though the mode says toward zero
    ("f32_4x4x1f32", [f32(1 + 2**-12)], [f32(1 + 2**-12)], f32(-1), 0xf0, f32(2**-11 + 2**-24)),
    ("f32_4x4x1f32", [f32(0.75)], [f32(2**-23)], f32(1), 0xff, f32(1 + 2**-23)),
    # Denormals
    ("f32_4x4x1f32", [3], [f32(2)], 1, 0xf0, 7),
    ("f32_4x4x1f32", [3], [f32(2)], 1, 0xc0, 1),
    ("f32_4x4x4f16", [0x3ff, 0], [f16(1), 0], 0, 0xf0, 0),
    ("f32_4x4x4f16", [0x400, 0], [f16(1), 0], 0, 0xf0, f32(2**-14)),
    ("f32_4x4x2bf16", [0x7f], [f32(2**100) >> 16], 0, 0xf0, 0),
    ("f32_4x4x2bf16", [0x80], [f32(0.5) >> 16], 0, 0xf0, 0),
    ("f32_4x4x2bf16", [0x80], [f32(1) >> 16], 5, 0xf0, f32(2**-126)),
    # Overflow
    ("f32_4x4x2bf16", [0x7f00], [f32(-4) >> 16], 0, 0xf0, f32(float("-inf"))),
    ("i32_4x4x4i8", [0x80], [0x80], 2**31 - 1, 0xf0, 2**31 - 1 + 128 * 128)])
def test_rounding_denormals_and_overflow(name, a, b, c, mode, expected):
    a, b, c = ([[value] * 64 for value in values] for values in (a, b, [c] * 4))
    assert multiply(f"v_mfma_{name}", a, b, c, before=set_mode(mode)) == [[expected] * 64] * 4


def test_double_precision_keeps_denormals_in_every_mode():
    a, b, c = (registers([[value]] * 64, "f64") for value in (bits_float(3, "d"), 2, 0))
    low, high = multiply("v_mfma_f64_4x4x4f64", a, b, c, before=set_mode(0))
    assert set(zip(low, high)) == {(4 * 3 * 2, 0)}


@pytest.mark.parametrize("words", [
    (0xd3c080e1, 0x04020300), (0xd3c08000, 0x07860300), (0xd3cc8000, 0x040203ff),
    (0xd3c08000, 0x04020200), (0xd3c08000, 0x00020300), (0xd3c08000, 0x03fe0300)],
    ids=["D too far", "C too far", "A too far", "scalar A", "scalar C", "literal C"])
def test_operands_that_cannot_be_are_no_instruction(words):
    assert "no such instruction" in launch(struct.pack("<II", *words)).stderr.decode()
