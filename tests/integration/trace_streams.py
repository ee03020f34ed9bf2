"""Writes gfx9 thread traces token by token, for a small kernel, and finds real ones."""

import os
import re
import struct
from pathlib import Path

import pytest

from code_objects import assemble, instructions_in
from harness import SOURCE

(MISC, TIMESTAMP, REG, WAVE_START, _, REG_CS, WAVE_END, _, _, _, INST, INST_PC, _, ISSUE, PERF,
 REG_CS_PRIV) = range(16)
SIZES = [2, 8, 8, 4, 2, 6, 2, 2, 2, 2, 2, 8, 6, 4, 8, 6]
STALL_MARK, ISSUE_MARK, IMMEDIATE_MARK = 1, 2, 3
SMEM, SALU, VMEM, FLAT, LDS, VALU, JUMP, NEXT, IMMED, CONTEXT, MESSAGE = range(1, 12)
IDLE, EXEC, WAIT, STALL = range(1, 5)

# An INST token's type, by the start of the mnemonic. The first match counts, and None is immediate.
TYPES = {"s_load": 0, "s_waitcnt": None, "s_nop": None, "s_barrier": None, "s_branch": 12,
         "s_cbranch": 13, "s_setpc": 7, "s_swappc": 7, "s_call": 7, "s_endpgm": 15, "s_": 1,
         "buffer_load": 2, "global_store": 4, "global_load": 14, "flat_load": 14, "ds_": 6,
         "v_mfma": 28, "v_": 5}
CATEGORIES = {0: SMEM, 1: SALU, 2: VMEM, 4: FLAT, 5: VALU, 6: LDS, 7: SALU, 12: JUMP, 13: NEXT,
              14: FLAT, 15: MESSAGE, 17: SALU, 18: VALU, 28: VALU, None: IMMED}

LOAD = 0x7f12_3450_0000
FIRST_TIME = 1016  # of a stream that begins with a reset, as the hardware's do

# The kernel's lines are numbered from 0, and the function's follow.
KERNEL = """
    s_load_dword s4, s[0:1], 0x0
    v_mov_b32 v1, 0x12345678
    s_waitcnt lgkmcnt(0)
.Lloop:
    global_load_dword v2, v[4:5], off
    global_load_dword v3, v[4:5], off offset:4
    ds_read_b32 v6, v1
    s_waitcnt vmcnt(1)
    s_swappc_b64 s[30:31], s[8:9]
    s_waitcnt vmcnt(0) lgkmcnt(0)
    s_cbranch_scc1 .Lloop
    s_barrier
    s_branch .Llast
    v_nop
.Llast:
    v_mfma_f32_4x4x1f32 a[0:3], v1, v2, a[0:3]
    global_store_dword v[4:5], v2, off
    s_endpgm
"""
FUNCTION = """
    v_add_f32 v2, v2, v2
    s_setpc_b64 s[30:31]
"""
BRANCH, BARRIER, UNREACHED = 9, 10, 12


def path_of(rounds):
    """The lines that a wave runs."""
    return [0, 1, 2, *[3, 4, 5, 6, 7, 16, 17, 8, 9] * rounds, 10, 11, 13, 14, 15]


def function(name, body):
    return f"""
.text
.globl "{name}"
.p2align 8
.type "{name}",@function
"{name}":{body}
.size "{name}", .-"{name}"
"""


class Code:
    def __init__(self, path, text=function("_Z6kernelPf", KERNEL) + function("callee", FUNCTION)):
        """With no text, the code object is there already."""
        self.path = assemble(path, text) if text else path
        listed = sorted(instructions_in(self.path).items())
        self.addresses = [address for address, _ in listed]
        self.texts = [text for _, (text, _) in listed]

    def type_of(self, line):
        return next(TYPES[start] for start in TYPES if self.texts[line].startswith(start))


class Stream:
    """Each token comes at `time`, which the caller moves on in multiples of 4."""

    def __init__(self, cu=1, engine=0):
        self.cu = cu
        header = 0x11 | 4 << 13 | 0xf << 16 | cu << 20 | engine << 26
        self.data = bytearray(struct.pack("<Q", header))
        self.origin = 0x1234_5678_9a00
        self.time = self.written_time = FIRST_TIME
        self.raw(MISC, 255 << 4 | 1 << 13)
        self.stamp()

    def raw(self, kind, bits):
        self.data += (kind | bits).to_bytes(SIZES[kind], "little")

    def stamp(self, time=None):
        self.raw(TIMESTAMP, self.origin + (time or self.time) << 16)

    def misc(self, kind):
        self.raw(MISC, kind << 13)

    def put(self, kind, bits):
        ticks = (self.time - self.written_time) // 4
        while ticks > 1:
            self.raw(MISC, min(ticks, 255) << 4)
            ticks -= min(ticks, 255)
        self.raw(kind, ticks << 4 | bits)
        self.written_time = self.time

    def userdata(self, *words):
        for word in words:
            self.put(REG, 1 << 7 | 3 << 10 | 1 << 15 | 0xc342 << 16 | word << 32)

    def announce(self):
        self.userdata(0x434f5200, 0x80201)

    def marker(self, code_id, address=None, size=0x10000):
        """With no address, it is an unload."""
        pairs = [] if address is None else [(2, address % 2**32), (3, address >> 32), (1, size),
                                            (4, 0)]
        if code_id >= 2**30:
            pairs, code_id = pairs + [(5, code_id % 2**32), (6, code_id >> 32)], 0
        for channel, value in [*pairs, (0, code_id << 2 | (address is None))]:
            self.userdata(4 | channel << 8, value)

    def dispatch(self, entry, pipe=0):
        for register, value in (0xc, entry >> 8 & 0xffffffff), (0xd, entry >> 40), (0, 1):
            self.put(REG_CS_PRIV, pipe << 5 | 1 << 7 | register << 9 | value << 16)

    def place(self, simd, slot, cu):
        return (self.cu if cu is None else cu) << 6 | slot << 10 | simd << 14

    def start(self, simd=0, slot=0, cu=None, pipe=0, lanes=64):
        self.put(WAVE_START, self.place(simd, slot, cu) | pipe << 16 | lanes << 22)

    def end(self, simd=0, slot=0, cu=None):
        self.put(WAVE_END, self.place(simd, slot, cu))

    def mark(self, mark, simd=0, slot=0):
        self.put(ISSUE, simd << 5 | mark << 8 + 2 * slot)

    def inst(self, kind, simd=0, slot=0):
        self.put(INST, slot << 5 | simd << 9 | kind << 11)

    def pc(self, address, simd=0, slot=0):
        self.put(INST_PC, slot << 5 | simd << 9 | address >> 2 << 16)

    def counters(self, cu, bank, counts):
        self.put(PERF, cu << 6 | bank << 10
                 | sum(count << 12 + 13 * i for i, count in enumerate(counts)))

    def step(self, kind, simd=0, slot=0):
        """An instruction, 4 cycles after the last token."""
        self.time += 4
        self.mark(IMMEDIATE_MARK if kind is None else ISSUE_MARK, simd, slot)
        if kind is not None:
            self.inst(kind, simd, slot)

    def play(self, code, lines, simd=0, slot=0, load=LOAD, then=None):
        """`then` is the line that follows the last."""
        for line, following in zip(lines, [*lines[1:], then]):
            kind = code.type_of(line)
            self.step(12 if kind == 13 and following != line + 1 else kind, simd, slot)
            if kind == 7:
                self.pc(load + code.addresses[following], simd, slot)

    def wave(self, code, lines, simd=0, slot=0, load=LOAD):
        self.start(simd, slot)
        self.play(code, lines, simd, slot, load)
        self.end(simd, slot)

    def whole(self):
        return bytes(self.data + bytes(-(len(self.data) - 8) % 32))


def stream_of(code, *paths, **options):
    """A dispatch whose waves run one after another in one slot."""
    stream = Stream(**options)
    stream.dispatch(LOAD + code.addresses[0])
    for path in paths:
        stream.wave(code, path)
    return stream


def number(text):
    return int(text, 0)


class Capture:
    """A trace from hardware, with the figures that the README.md beside its folder gives."""

    def __init__(self, folder, section):
        def find(pattern):
            return re.search(pattern, section).groups()

        self.name, self.trace, self.code = folder.name, folder / "se0.att", folder / "kernel.out"
        self.kernel, = find(r"kernel `(\w+)`")
        self.sizes = [*map(int, find(r"att` (\d+) bytes, `kernel.out` (\d+) bytes"))]
        self.load, self.entry = map(number, find(r"loaded at (\w+), entry at offset (\w+)"))
        self.tokens = {globals()[name]: int(count) for name, count
                       in re.findall(r"([A-Z_]+) (\d+)", *find(r"- Tokens: (.*)"))}
        self.wave_count, self.traced_count = map(int, find(r"- Waves: (\d+), of which (\d+)"))
        self.waves = [tuple(map(int, wave)) for wave
                      in re.findall(r"\((\d+), (\d+), (\d+), (\d+), (\d+)\)", section)]
        self.stalls, self.immediates = map(int, find(r"(\d+) stall, (\d+) immediate"))
        self.types = {int(kind): int(count) for kind, count
                      in re.findall(r"(\d+):(\d+)", *find(r"type:count: (.*)"))}
        self.hits = [tuple(map(number, hits))
                     for hits in re.findall(r"(0x\w+)-(0x\w+) (\d+)", section)]


def figures_of(wave):
    """As a Capture has them."""
    return wave["simd"], wave["slot"], wave["begin"], wave["end"], len(wave["instructions"])


def captures():
    """For pytest's parametrize. They are not distributed with the project: THREAD_TRACE_CAPTURES
    names their folder, or it is data/thread-trace in a folder beside the clone."""
    named = os.environ.get("THREAD_TRACE_CAPTURES")
    folders = [Path(named)] if named else [
        Path(path, "data/thread-trace") for path in sorted(SOURCE.parent.iterdir())]
    for folder in folders:
        if named or os.path.exists(folder / "README.md"):
            sections = (folder / "README.md").read_text().split("\n## ")[1:]
            found = [Capture(folder / section.split()[0], section) for section in sections]
            return [pytest.param(capture, id=capture.name) for capture in found]
    return [pytest.param(None, marks=pytest.mark.skip(
        "there are no captures from hardware here; THREAD_TRACE_CAPTURES names their folder"))]
