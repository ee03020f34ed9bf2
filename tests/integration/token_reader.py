"""A reader of gfx9's thread-trace tokens that shares nothing with the decoder or the emitter."""

from collections import deque, namedtuple
from dataclasses import dataclass, field

NAMES = ("MISC TIMESTAMP REG WAVE_START WAVE_ALLOC REG_CS WAVE_END EVENT EVENT_CS EVENT_GFX1 INST "
         "INST_PC USERDATA ISSUE PERF REG_CS_PRIV").split()
SIZES = [2, 8, 8, 4, 2, 6, 2, 2, 2, 2, 2, 8, 6, 4, 8, 6]
STALL, ISSUED, IMMEDIATE = 1, 2, 3


class Token(namedtuple("Token", "name word time")):
    def bits(self, high, low):
        return self.word >> low & (1 << high - low + 1) - 1

    @property
    def is_reset(self):
        return self.name == "MISC" and self.bits(15, 13) == 1

    @property
    def place(self):
        """Compute unit, SIMD and slot."""
        return self.bits(9, 6), self.bits(15, 14), self.bits(13, 10)

    @property
    def marks(self):
        return {slot: mark for slot in range(10) if (mark := self.bits(9 + 2 * slot, 8 + 2 * slot))}


def header(data):
    """Engine, compute unit and mask of SIMDs."""
    word = Token("header", int.from_bytes(data[:8], "little"), 0)
    assert word.bits(12, 0) == 0x11
    return word.bits(31, 26), word.bits(24, 20), word.bits(19, 16)


def tokens(body):
    """Those after a header, with their times. One that is cut short is left out."""
    untimed, at = [], 0
    while at < len(body) and at + (size := SIZES[body[at] & 15]) <= len(body):
        untimed.append(Token(NAMES[body[at] & 15], int.from_bytes(body[at:at + size], "little"), 0))
        at += size
    timed, now, base = [], 0, None
    for index, token in enumerate(untimed):
        now += 4 * {"MISC": token.bits(11, 4), "TIMESTAMP": 0}.get(token.name, token.bits(4, 4))
        for later in untimed[index + 1:index + 8] if token.is_reset else ():
            if later.name == "TIMESTAMP":
                base = later.bits(63, 16) - now + 4 if base is None else base
                now = later.bits(63, 16) - base & ~3
            if later.name == "TIMESTAMP" or later.is_reset:
                break
        timed.append(token._replace(time=now))
    return timed


@dataclass
class Step:
    time: int
    type: object = "immediate"
    delay: int = 0  # of its INST
    earlier_outstanding: int = 0
    stalled_at: int = None
    target: int = None  # from INST_PC


@dataclass
class Wave:
    place: tuple
    entry: int
    begin: int
    end: int = None
    steps: list = field(default_factory=list)
    data: list = field(default_factory=list)  # from s_ttracedata
    outstanding: deque = field(default_factory=deque)
    stalled_at: int = None

    def mark(self, mark, time):
        if mark == STALL:
            assert self.stalled_at is None
            self.stalled_at = time
            return
        self.steps.append(Step(time, earlier_outstanding=len(self.outstanding),
                               stalled_at=self.stalled_at))
        self.stalled_at = None
        if mark == ISSUED:
            self.outstanding.append(self.steps[-1])


def waves(stream, target):
    """All that start, in that order. Any token that fits no wave is an error."""
    started, resident, registers = [], {}, {}
    for token in stream:
        if token.name == "REG_CS_PRIV":
            engine = token.bits(8, 7) + 1 & 1
            registers[engine, token.bits(6, 5), token.bits(15, 9)] = token.bits(47, 16)
        elif token.name == "WAVE_START":
            low, high = (registers.get((token.bits(19, 18), token.bits(17, 16), number), 0)
                         for number in (0xc, 0xd))
            assert token.place not in resident
            resident[token.place] = Wave(token.place, (high << 32 | low) << 8, token.time)
            started.append(resident[token.place])
        elif token.name == "WAVE_END":
            assert not resident[token.place].outstanding
            resident.pop(token.place).end = token.time + 4
        elif token.name == "USERDATA":
            resident[token.place].data.append(token.bits(47, 16))
        elif token.name == "ISSUE":
            for slot, mark in token.marks.items():
                resident[target, token.bits(6, 5), slot].mark(mark, token.time)
        elif token.name == "INST":
            step = resident[target, token.bits(10, 9), token.bits(8, 5)].outstanding.popleft()
            step.type, step.delay = token.bits(15, 11), token.time - step.time
        elif token.name == "INST_PC":
            wave = resident[target, token.bits(10, 9), token.bits(8, 5)]
            wave.steps[-1].target = token.bits(63, 16) << 2
    return started


def register_writes(stream, address):
    return [token for token in stream if token.name == "REG" and token.bits(31, 16) == address]


def markers(stream):
    """("present" | "load" | "unload", id, address, size) for each code-object marker."""
    words = [token.bits(63, 32) for token in register_writes(stream, 0xc342)]
    assert words[0].to_bytes(4, "little") == b"\0ROC"
    found, channels = [], {}
    for opcode, value in zip(words[2::2], words[3::2]):
        assert opcode & 0xff == 4
        channels[opcode >> 8] = value
        if opcode >> 8 == 0:
            found.append((["load", "unload", "present"][value & 3], value >> 2,
                          channels.get(3, 0) << 32 | channels.get(2, 0),
                          channels.get(4, 0) << 32 | channels.get(1, 0)))
            channels = {}
    return found
