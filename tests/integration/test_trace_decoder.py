"""The SDK's decoder interface, on traces from hardware and on ones that are written here."""

import json
import struct
from collections import Counter, defaultdict

import pytest

from harness import PROGRAMS, run
from trace_streams import (BARRIER, BRANCH, CATEGORIES, CONTEXT, EXEC, FIRST_TIME, FLAT, IDLE,
                           IMMED, IMMEDIATE_MARK, INST, ISSUE, ISSUE_MARK, JUMP, LOAD, MESSAGE,
                           MISC, NEXT, SIZES, SMEM, STALL, STALL_MARK, VALU, WAIT, WAVE_END,
                           WAVE_START, Code, Stream, captures, figures_of, function, path_of,
                           stream_of)

DATA_LOST, STITCH_INCOMPLETE = 1, 2
ID = 5
UNKNOWN = (0, 0)


class Decoded:
    def __init__(self, *steps):
        result = run(PROGRAMS / "decode_trace", *steps)
        self.messages, self.order, self.records = result.stderr, [], defaultdict(list)
        for kind, records in map(json.loads, result.stdout.splitlines()):
            self.order.append(kind)
            self.records[kind] += records
        self.waves, self.occupancy = self.records["wave"], self.records["occupancy"]
        self.infos = [info for info, _ in self.records["info"]]

    def statuses(self, step):
        return [name.removeprefix("ROCPROFILER_STATUS_") for name in self.records[step]]


def places(wave):
    return [tuple(record[4:]) for record in wave["instructions"]]


def times(wave):
    """(time, category, stall, duration), with times counted from the wave's beginning."""
    return [(time - wave["begin"], *rest[:3]) for time, *rest in wave["instructions"]]


def at(code, lines, code_id=ID):
    return [(code_id, code.addresses[line]) for line in lines]


@pytest.fixture(scope="module")
def code(tmp_path_factory):
    return Code(tmp_path_factory.mktemp("code") / "kernel.out")


@pytest.fixture
def decode(code, tmp_path):
    def decode(*streams, loads=((ID, LOAD, code.path),)):
        steps = [word for code_id, address, path in loads
                 for word in ("load", code_id, address, path)]
        for number, stream in enumerate(streams):
            path = tmp_path / f"{number}.att"
            path.write_bytes(stream.whole() if isinstance(stream, Stream) else stream)
            steps += ["decode", path]
        return Decoded(*steps)
    return decode


def begun(code):
    stream = stream_of(code)
    stream.start()
    return stream


@pytest.mark.parametrize("capture", captures())
def test_a_capture_from_hardware_gives_its_published_figures(capture):
    data = capture.trace.read_bytes()
    assert [len(data), capture.code.stat().st_size] == capture.sizes
    tokens, offset = Counter(), 8  # which vouches for the sizes that the other tests write
    while offset < len(data):
        tokens[data[offset] % 16] += 1
        offset += SIZES[data[offset] % 16]
    assert (tokens, offset) == (capture.tokens, len(data))

    decoded = Decoded("load", ID, capture.load, capture.code, "decode", capture.trace)
    assert decoded.statuses("decode") == ["SUCCESS"] and not decoded.infos
    assert len(decoded.waves) == capture.traced_count
    assert sorted(map(figures_of, decoded.waves)) == sorted(capture.waves)
    assert Counter(record[4] for record in decoded.occupancy) == {
        1: tokens[WAVE_START], 0: tokens[WAVE_END]}
    assert len(decoded.occupancy) == 2 * capture.wave_count
    assert {tuple(record[5:]) for record in decoded.occupancy} == {(ID, capture.entry)}

    records = [record for wave in decoded.waves for record in wave["instructions"]]
    categories = Counter({IMMED: capture.immediates})
    for kind, count in capture.types.items():
        categories[CATEGORIES[kind]] += count
    assert Counter(record[1] for record in records) == categories
    assert len(records) == tokens[INST] + capture.immediates == tokens[ISSUE] - capture.stalls
    assert sum(state == STALL for wave in decoded.waves
               for state, _ in wave["timeline"]) == capture.stalls

    hits = Counter(record[5] for record in records)
    assert {record[4] for record in records} == {ID}
    for first, last, count in capture.hits:
        assert hits[first] == hits[last] == count
        assert {hits.pop(address) for address in list(hits) if first <= address <= last} == {count}
    assert not hits
    for wave in decoded.waves:
        assert sum(cycles for _, cycles in wave["timeline"]) == wave["end"] - wave["begin"]


@pytest.mark.parametrize("capture", captures())
def test_a_capture_that_is_cut_anywhere_gives_the_beginning_of_each_wave(capture, decode):
    data = capture.trace.read_bytes()
    whole = {wave["begin"]: places(wave)
             for wave in decode(data, loads=[(ID, capture.load, capture.code)]).waves}
    cuts = [data[:size] for size in range(9, len(data), len(data) // 40 | 1) if size % 32 != 8]
    decoded = decode(*cuts, loads=[(ID, capture.load, capture.code)])
    assert decoded.infos == [DATA_LOST] * len(cuts)
    assert any(0 < len(places(wave)) < len(whole[wave["begin"]]) for wave in decoded.waves)
    for wave in decoded.waves:
        assert places(wave) == whole[wave["begin"]][:len(places(wave))]


def test_waves_follow_loops_calls_and_jumps_and_come_in_the_references_order(code, decode):
    stream = stream_of(code)
    stream.start(simd=3, slot=9, cu=7)
    stream.wave(code, path_of(3), simd=2, slot=9)
    stream.counters(cu=2, bank=1, counts=[1, 8191, 0, 77])
    sampled_at = stream.time
    stream.wave(code, path_of(1), simd=1, slot=4)
    stream.end(simd=3, slot=9, cu=7)
    decoded = decode(stream)

    assert decoded.order == ["load", "gfxip", "wave", "wave", "occupancy", "counters", "decode"]
    assert decoded.records["gfxip"] == [9]
    assert [places(wave) for wave in decoded.waves] == [at(code, path_of(3)), at(code, path_of(1))]
    assert [(wave["cu"], wave["simd"], wave["slot"]) for wave in decoded.waves] == [(1, 2, 9),
                                                                                    (1, 1, 4)]
    assert [record[1] for record in decoded.waves[0]["instructions"]
            if record[5] == code.addresses[BRANCH]] == [JUMP, JUMP, NEXT]
    assert [record[:5] for record in decoded.occupancy] == [
        [FIRST_TIME, 7, 3, 9, 1], [FIRST_TIME, 1, 2, 9, 1], [sampled_at, 1, 2, 9, 0],
        [sampled_at, 1, 1, 4, 1], [stream.time, 1, 1, 4, 0], [stream.time, 7, 3, 9, 0]]
    assert decoded.records["counters"] == [[sampled_at - 4 * 2, 1, 8191, 0, 77, 2, 1]]


def test_every_length_of_encoding_is_stepped_over_as_llvm_does(decode, tmp_path):
    lines = """s_mov_b32 s0, 0x12345678; s_add_u32 s0, s1, 0x12345678; s_add_u32 s0, 0x12345678, s1
        s_cmp_eq_u32 s0, 0x12345678; s_movk_i32 s0, 0xffff; s_setreg_imm32_b32 hwreg(1), 0x12345678
        s_getpc_b64 s[0:1]; s_mulk_i32 s0, 0xff; s_nop 0xff; v_add_f32 v0, 0x12345678, v1
        v_madmk_f32 v0, v1, 0x12345678, v2; v_madak_f32 v0, v1, v2, 0x12345678
        v_madmk_f16 v0, v1, 0x1234, v2; v_madak_f16 v0, v1, v2, 0x1234; v_mov_b32 v0, v255
        v_mov_b32_dpp v0, v1 row_shr:1; v_add_f32_sdwa v0, v1, v2 src0_sel:BYTE_0
        v_cmp_eq_u32 vcc, 0x12345678, v0; v_cmp_eq_u32_sdwa vcc, v1, v2 src0_sel:BYTE_0
        v_fma_f32 v0, v1, v2, v3; v_pk_add_f32 v[0:1], v[2:3], v[4:5]; v_accvgpr_read_b32 v0, a0
        buffer_load_dword v0, off, s[0:3], 0; flat_load_dword v0, v[0:1]; ds_write_b32 v0, v1
        s_call_b64 s[30:31], 0; s_endpgm""".replace(";", "\n")
    code = Code(tmp_path / "lengths.out", function("lengths", "\n" + lines))
    path = list(range(len(lines.splitlines())))
    decoded = decode(stream_of(code, path), loads=[(ID, LOAD, code.path)])
    assert places(decoded.waves[0]) == at(code, path)


def test_a_scaled_matrix_product_of_gfx950_is_one_instruction_of_four_words(decode, tmp_path):
    code = Code(tmp_path / "scaled.out", function("scaled", """
        s_nop 0
        .long 0xd3ac0000, 0x00020d05, 0xd3ad0800, 0x04121904
        s_endpgm"""))
    stream = begun(code)
    for kind in None, 28, 15:
        stream.step(kind)
    stream.end()
    assert places(decode(stream, loads=[(ID, LOAD, code.path)]).waves[0]) == [
        (ID, code.addresses[0] + offset) for offset in (0, 4, 20)]


def test_times_stalls_and_states_follow_the_rules(code, decode):
    stream = begun(code)
    for time, token, argument in [
            (20, stream.mark, ISSUE_MARK), (28, stream.inst, 0),  # 3 + 5 gives a lag of 8
            (32, stream.mark, STALL_MARK), (60, stream.mark, ISSUE_MARK),
            (68, stream.inst, 5),  # 3 + 2 gives 4, so this one took 4 more
            (300, stream.mark, IMMEDIATE_MARK),
            (312, stream.mark, ISSUE_MARK), (316, stream.mark, ISSUE_MARK),
            (320, stream.inst, 14),  # no lag, so it would last 12; but the next has begun
            (320, stream.inst, 14)]:
        stream.time = FIRST_TIME + time
        token(argument)
    stream.time = FIRST_TIME + 400
    stream.end()
    wave, = decode(stream).waves
    assert (wave["begin"], wave["end"]) == (FIRST_TIME, FIRST_TIME + 404)
    assert times(wave) == [(20, SMEM, 0, 4), (32, VALU, 28, 36), (68, IMMED, 236, 236),
                           (312, FLAT, 0, 4), (316, FLAT, 0, 8)]
    assert wave["timeline"] == [[IDLE, 20], [EXEC, 12], [STALL, 28], [EXEC, 8], [WAIT, 236],
                                [EXEC, 100]]


def test_a_timestamp_dates_the_tokens_between_its_reset_and_itself(code, decode):
    stream = stream_of(code)
    stream.raw(MISC, 255 << 4 | 1 << 13)
    stream.start()
    stream.stamp(FIRST_TIME + 2**40 + 6)  # the first stamp stood for 4 cycles after its time
    stream.stamp(2**41)  # no reset announces this one
    stream.step(0)
    stream.end()
    wave, = decode(stream).waves
    assert (wave["begin"], wave["end"]) == (FIRST_TIME + 2**40 + 4, FIRST_TIME + 2**40 + 12)


def test_one_token_may_mark_several_waves_of_different_dispatches(code, decode):
    stream = stream_of(code)
    stream.dispatch(LOAD + code.addresses[16], pipe=2)
    stream.start(slot=0)
    stream.start(slot=9, pipe=2)
    stream.put(ISSUE, ISSUE_MARK << 8 | ISSUE_MARK << 26)
    stream.inst(5, slot=9)
    stream.inst(0, slot=0)
    stream.end(slot=0)
    stream.end(slot=9)
    assert [places(wave) for wave in decode(stream).waves] == [at(code, [0]), at(code, [16])]


def test_markers_say_which_code_object_had_an_address_at_the_time(code, decode):
    large_id, stream = 2**40 + 3, Stream()
    stream.marker(8, LOAD)  # which does not count before the announcement
    stream.announce()
    stream.dispatch(LOAD + code.addresses[0])
    for code_id in ID, large_id:
        stream.marker(code_id, LOAD)
        stream.wave(code, path_of(1))
        stream.marker(code_id)
    stream.wave(code, path_of(1))
    decoded = decode(stream, loads=[(each, 0x1000000, code.path) for each in (ID, 8, large_id)])
    assert [places(wave) for wave in decoded.waves] == [
        at(code, path_of(1)), at(code, path_of(1), large_id), [UNKNOWN] * len(path_of(1))]
    assert [record[5:] for record in decoded.occupancy[::2]] == [
        [ID, code.addresses[0]], [large_id, code.addresses[0]], [0, LOAD + code.addresses[0]]]
    assert decoded.infos == [STITCH_INCOMPLETE]


def test_a_barrier_may_leave_a_message_and_an_immediate(code, decode):
    path = path_of(1)
    before, after = path[:path.index(BARRIER)], path[path.index(BARRIER):]
    stream = begun(code)
    stream.play(code, before, then=BARRIER)
    stream.step(15)
    stream.play(code, after)
    stream.end()
    decoded = decode(stream)
    assert places(decoded.waves[0]) == at(code, [*before, BARRIER, *after]) and not decoded.infos
    assert [record[1] for record in times(decoded.waves[0])][len(before):][:2] == [MESSAGE, IMMED]


def test_a_replay_is_a_stall_of_its_access_and_no_instruction(code, decode):
    stream = begun(code)
    stream.play(code, [0, 1])
    stream.time += 100
    stream.step(19)
    stream.play(code, path_of(1)[2:])
    stream.end()
    wave, = decode(stream).waves
    assert places(wave) == at(code, path_of(1)) and times(wave)[0] == (4, SMEM, 108, 112)


@pytest.mark.parametrize("is_saved", [False, True])
def test_a_handlers_instructions_are_left_out_and_the_wave_goes_on(code, decode, is_saved):
    stream = begun(code)
    stream.play(code, [0, 1])
    if is_saved:
        stream.misc(6)
        stream.start(lanes=127)
        stream.end()
        stream.start(lanes=127)
    else:
        stream.step(29)
    for kind in 1, None, 0, 7:
        stream.step(kind)
    stream.pc(LOAD + code.addresses[2])
    stream.play(code, path_of(1)[2:])
    stream.end()
    decoded = decode(stream)
    wave, = decoded.waves
    assert places(wave) == [*at(code, [0, 1]), UNKNOWN, *at(code, path_of(1)[2:])]
    assert (times(wave)[2][1], wave["contexts"], decoded.infos) == (CONTEXT, is_saved, [])


@pytest.mark.parametrize("played, placed", [([1, 0, 2], [0, 1, 2]), ([0, 2], [0, 2])])
def test_tokens_that_changed_places_or_an_instruction_without_one_are_borne(code, decode, played,
                                                                            placed):
    decoded = decode(stream_of(code, played + path_of(1)[3:]))
    assert places(decoded.waves[0]) == at(code, placed + path_of(1)[3:])


def test_a_wave_that_leaves_its_code_has_no_address_until_the_trace_gives_one(code, decode):
    stream = begun(code)
    stream.play(code, [0, 1])
    stream.misc(2)
    stream.play(code, path_of(1)[5:])
    stream.end()
    decoded = decode(stream)
    assert places(decoded.waves[0]) == [*at(code, [0, 1]), *[UNKNOWN] * 3,
                                        *at(code, path_of(1)[8:])]
    assert decoded.infos == [DATA_LOST, STITCH_INCOMPLETE]
    assert all(len(text) > 40 for _, text in decoded.records["info"])


def test_waves_that_the_trace_begins_or_ends_among_are_delivered(code, decode):
    stream = stream_of(code)
    stream.start(slot=1)
    stream.play(code, path_of(1)[6:])
    stream.end()
    ended_at = stream.time
    stream.play(code, [0, 1], slot=1)
    stream.mark(ISSUE_MARK, slot=1)
    decoded = decode(stream)
    assert decoded.order[2:5] == ["wave", "occupancy", "wave"]
    assert [places(wave) for wave in decoded.waves] == [
        [UNKNOWN] * 2 + at(code, path_of(1)[8:]), at(code, [0, 1])]
    assert decoded.waves[1]["end"] == stream.time + 4
    assert [(record[0], record[3], record[4]) for record in decoded.occupancy] == [
        (0, 0, 1), (FIRST_TIME, 1, 1), (ended_at, 0, 0)]
    assert decoded.infos == [DATA_LOST, STITCH_INCOMPLETE]


@pytest.mark.parametrize("damage", [lambda stream: stream.start(slot=12),
                                    lambda stream: stream.end(),
                                    lambda stream: stream.raw(1, 0xff0)])
def test_a_token_that_cannot_be_is_reported_and_costs_nothing_else(code, decode, damage):
    stream = stream_of(code, path_of(1))
    damage(stream)
    stream.wave(code, path_of(2))
    decoded = decode(stream)
    assert [places(wave) for wave in decoded.waves] == [at(code, path_of(1)), at(code, path_of(2))]
    assert decoded.infos == [DATA_LOST]


def test_other_architectures_and_scraps_are_refused_with_the_reason(decode):
    gfx11 = struct.pack("<Q", 0x11 | 3 << 7) + bytes(64)
    decoded = decode(gfx11, bytes(64), b"\x11", b"")
    assert decoded.statuses("decode") == ["ERROR_AGENT_ARCH_NOT_SUPPORTED"] * 2 + ["ERROR"] * 2
    assert "gfxip" not in decoded.order
    assert "only gfx9" in decoded.messages and "shorter than" in decoded.messages


def test_code_objects_come_and_go_and_a_destroyed_decoder_is_refused(code, tmp_path):
    trace, cut = tmp_path / "trace.att", tmp_path / "cut.out"
    trace.write_bytes(stream_of(code, path_of(1)).whole())
    cut.write_bytes(code.path.read_bytes()[:400])
    load = ["load", ID, LOAD, code.path]
    decoded = Decoded("load", 1, LOAD, trace, "load", 1, LOAD, cut, *load, "decode", trace,
                      "unload", ID, "unload", ID, "decode", trace,
                      "destroy", *load, "unload", ID, "decode", trace)
    assert decoded.statuses("load") == ["ERROR", "ERROR", "SUCCESS", "ERROR_INVALID_ARGUMENT"]
    assert decoded.statuses("unload") == ["SUCCESS", "ERROR", "ERROR_INVALID_ARGUMENT"]
    assert decoded.statuses("decode") == ["SUCCESS", "SUCCESS", "ERROR_INVALID_ARGUMENT"]
    assert [set(places(wave)) == {UNKNOWN} for wave in decoded.waves] == [False, True]
    assert "not an ELF file" in decoded.messages and "cut short" in decoded.messages
