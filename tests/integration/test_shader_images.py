"""Image instructions, on the shader alone. Texels' places, conversions and filtering are worked out
in Python. The descriptors' layout and the instructions' meaning have no second source here."""

import random
import struct

import pytest

from shader_assembly import DATA, LANES, dwords, execute, f32, signed

BYTES = random.Random(2).randbytes(0x1000)
WIDTH, HEIGHT, DEPTH, PITCH = 3, 2, 4, 8
IMAGE_1D, IMAGE_2D, IMAGE_3D, ARRAY_1D, ARRAY_2D = 8, 9, 10, 12, 13
SINT_16, UINT_32, FLOAT_32, UINT_8888, UINT_32_32 = (2, 5), (4, 4), (4, 7), (10, 4), (11, 4)
WRAP, MIRROR, EDGE, BORDER = 0, 1, 2, 6


def image(kind, formats, select=(4, 5, 6, 7)):
    """An image at the start of the data, in s[8:15]."""
    return {8: DATA >> 8, 9: formats[0] << 20 | formats[1] << 26, 10: WIDTH - 1 | HEIGHT - 1 << 14,
            11: sum(choice << 3 * i for i, choice in enumerate(select)) | kind << 28,
            12: DEPTH - 1 | PITCH - 1 << 13}


@pytest.mark.parametrize("kind, sizes", [
    (IMAGE_1D, [WIDTH]), (IMAGE_2D, [WIDTH, HEIGHT]), (IMAGE_3D, [WIDTH, HEIGHT, DEPTH]),
    (ARRAY_1D, [WIDTH, DEPTH]), (ARRAY_2D, [WIDTH, HEIGHT, DEPTH])])
def test_a_load_finds_its_texel_or_zero(kind, sizes):
    places = [[lane % 4, lane // 4 % 3, lane // 12][:len(sizes)] for lane in LANES]
    state = execute("image_load v4, v1, s[8:15] dmask:1 unorm", s=image(kind, UINT_32),
                    v=dict(enumerate(zip(*places), 1)), memory=BYTES)
    assert state.v[4] == [
        dwords(BYTES, 4 * sum(at * step for at, step in zip(place, [1, PITCH, PITCH * HEIGHT])))[0]
        if all(at < size for at, size in zip(place, sizes)) else 0 for place in places]


def test_components_are_chosen_both_ways_unless_packed():
    state = execute("image_load v[4:7], v1, s[8:15] dmask:15 unorm;"
                    "image_load_pck v8, v1, s[8:15] dmask:1 unorm;"
                    "image_load v9, v1, s[8:15] dmask:9 unorm d16;"
                    "image_store v[4:7], v2, s[8:15] dmask:15 unorm;"
                    "image_store_pck v8, v3, s[8:15] dmask:1 unorm", v={1: 0, 2: 1, 3: 2}, exec=1,
                    s=image(IMAGE_1D, UINT_8888, (6, 5, 4, 7)), memory=bytes([1, 2, 3, 4]))
    assert [state.v[n][0] for n in range(4, 10)] == [3, 2, 1, 4, 0x04030201, 4 << 16 | 3]
    assert state.memory[:16] == bytes([1, 2, 3, 4] * 3 + [0] * 4)


def test_packed_loads_extend_the_sign_on_request_and_there_is_one_level():
    state = execute("image_load_mip_pck v4, v1, s[8:15] dmask:1 unorm;"
                    "image_load_mip_pck_sgn v5, v1, s[8:15] dmask:1 unorm;"
                    "image_get_resinfo v[6:9], v1, s[8:15] dmask:15 unorm", v={3: [0, 1] * 32},
                    s=image(IMAGE_2D, SINT_16), memory=struct.pack("<h", -2))
    assert (state.v[4][:2], state.v[5][:2]) == ([2**16 - 2, 0], [2**32 - 2, 0])
    assert [state.v[n][0] for n in (6, 7, 9)] == [WIDTH, HEIGHT, 1]


def test_atomics_return_the_old_texel_and_skip_lanes_out_of_range():
    state = execute("image_atomic_add v2, v0, s[8:15] dmask:1 unorm glc;"
                    "image_atomic_cmpswap v[4:5], v0, s[8:15] dmask:3 unorm glc;"
                    "image_atomic_xor v6, v0, s[8:15] dmask:1 unorm", v={2: 5, 4: 64, 5: 25, 6: 1},
                    s=image(IMAGE_1D, UINT_32), memory=struct.pack("<4I", 10, 20, 30, 40))
    assert [state.v[n][:4] for n in (2, 4, 5, 6)] == [
        [10, 20, 30, 0], [15, 25, 35, 0], [25] * 4, [1] * 4]
    assert dwords(state.memory, 0, 4) == [15 ^ 1, 64 ^ 1, 35 ^ 1, 40]


@pytest.mark.parametrize("name, choose", [("smin", min), ("smax", max)])
def test_a_wide_atomic_compares_all_its_bits(name, choose):
    old, data = [-2**40, 2**40, 7], 2**32 + 1
    state = execute(f"image_atomic_{name} v[2:3], v0, s[8:15] dmask:3 unorm glc", v={2: 1, 3: 1},
                    s=image(IMAGE_1D, UINT_32_32), memory=struct.pack("<3q", *old))
    assert [signed(value, 64) for value in state.pair(2)[:3]] == old
    assert list(struct.unpack_from("<3q", state.memory)) == [choose(x, data) for x in old]


@pytest.mark.parametrize("mode, texels", [
    (WRAP, [2, 4, 1, 2, 4, 1, 2]), (MIRROR, [2, 1, 1, 2, 4, 4, 2]),
    (EDGE, [1, 1, 1, 2, 4, 4, 4]), (BORDER, [0, 0, 1, 2, 4, 0, 0])])
def test_a_sampler_extends_the_image_and_filters_it(mode, texels):
    unnormalized, linear = 1 << 15, 1 << 20
    state = execute("image_sample v2, v1, s[8:15], s[16:19] dmask:1;"
                    "image_sample v3, v1, s[8:15], s[20:23] dmask:1",
                    v={1: [f32(lane - 1.25) for lane in LANES]},
                    s={**image(IMAGE_1D, FLOAT_32), 16: mode | unnormalized,
                       20: mode | unnormalized, 22: linear}, memory=struct.pack("<3f", 1, 2, 4))
    assert state.v[2][:7] == [f32(texel) for texel in texels]
    assert state.v[3][:6] == [f32(0.75 * a + 0.25 * b) for a, b in zip(texels, texels[1:])]
