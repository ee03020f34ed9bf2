"""The shader's decoder against LLVM's disassembler, for every opcode of every encoding."""

import re
import struct
from collections import namedtuple

import pytest

from harness import PROGRAMS, run

LITERAL = 0x12345678
V16, V4, V32 = 0x110, 0x104, 0x120
SDWA = 0x06060610  # v16, and every selection a whole dword
DPP = 0xff00e410   # v16, with each lane taking itself
ACC = 1 << 23


def sources(*numbers):
    return sum(number << 9 * place for place, number in enumerate(numbers))


# The fixed bits, the opcode's place and count, and several fillings of the other fields in both
# words, since LLVM refuses an instruction whose unused fields are not zero.
VOP_SOURCES = [(V16, 0), (16, 0), (0xc3, 0), (0xf8, 0), (0xff, LITERAL), (V16, LITERAL),
               (0xf9, SDWA), (0xf9, SDWA & 0xffffff), (0xf9, SDWA & ~0xff00), (0xfa, DPP)]
FLAT_FIELDS = [(0x10011, 0x20000804), (0x11, 0x20000004), (0x11, 0x804), (0x11, 0x804 | ACC)]
SADDR_FIELDS = [(first | 0x1f00, second | saddr << 16)
                for first, second in FLAT_FIELDS for saddr in (0x7f, 6)] + [(0, 0x20060000)]
ENCODINGS = {
    "SOP2": (0x80000000, 23, 96, [(0x080410, 0), (0x0410, 0), (0x08ff10, LITERAL),
                                  (0x7ef06a, 0), (0x6cc5fd, 0)]),
    "SOPK": (0xb0000000, 23, 29, [(0x088801, 0), (0x801, LITERAL)]),
    "SOP1": (0xbe800000, 8, 256, [(0x080010, 0), (0x080000, 0), (0x10, 0), (0x0800ff, LITERAL),
                                  (0x0800f8, 0), (0x0800eb, 0)]),
    "SOPC": (0xbf000000, 16, 128, [(0x0410, 0), (0x04ff, LITERAL)]),
    "SOPP": (0xbf800000, 16, 128, [(1, 0), (0, 0)]),
    "SMEM": (0xc0000000, 18, 256, [(0x20402, 0x1ffff8), (0x30402, 8), (0x10402, 9), (0x400, 0),
                                   (0x20002, 8), (0, 0), (0x24402, 0x12000010)]),
    "VOP2": (0, 25, 62, [(8 << 17 | 4 << 9 | first, second) for first, second in VOP_SOURCES]),
    "VOP1": (0x7e000000, 9, 256,
             [(8 << 17 | first, second) for first, second in VOP_SOURCES] + [(0, 0)]),
    "VOPC": (0x7c000000, 17, 256, [(4 << 9 | first, second) for first, second in VOP_SOURCES]
             + [(4 << 9 | 0xf9, SDWA & ~0xff00 | 0x8a00)]),
    "VOP3": (0xd0000000, 16, 896, [(first, sources(*numbers)) for first in (8, 0x0a08)
                                   for numbers in [(V16, V4, V32), (V16, V4, 32), (V16, V4),
                                                   (V16, 4), (16, 0x81), (0xf2, V4), (V16,)]]
             + [(0, 0)]),
    "VOP3P": (0xd3800000, 16, 128, [(0x4020, sources(V16, V4, V32) | 3 << 27),
                                    (0x4020, sources(V16, 4) | 3 << 27), (0x4020, V16 | 3 << 27),
                                    (0x20, sources(V16, V4, V32)),
                                    (0x8040, sources(V16, V4, V32) | 1 << 27),
                                    (0x8040, sources(V16, V4, 0x83) | 2 << 27)]),
    "DS": (0xd8000000, 17, 256, [(first, second) for first in (0x102, 0x10000, 1 << 25, 0)
                                 for second in (0x20100804, 0x20000804, 0x100804, 0x20000004,
                                                0x804, 4, 0x20000000, 0x800, 0)]),
    "FLAT": (0xdc000000, 18, 128, FLAT_FIELDS),
    "SCRATCH": (0xdc004000, 18, 128, SADDR_FIELDS),
    "GLOBAL": (0xdc008000, 18, 128, SADDR_FIELDS),
    "MUBUF": (0xe0000000, 18, 128, [(0x5123, 0x08010804), (0x3000, 0x81010804 | ACC),
                                    (0, 0x08010800), (0x10000, 0x08010000), (0, 0)]),
    "MTBUF": (0xe8000000, 15, 16, [(0x201123, 0x08010804), (0x203000, 0x81010804)]),
    "MIMG": (0xf0000000, 18, 128, [(0x1100, 0x20804), (0x1300, 0x20804)]),
    "VINTRP": (0xd4000000, 16, 4, [(0, 0)]),
    "EXP": (0xc4000000, 0, 1, [(0, 0)]),
}

NAMED_REGISTERS = {"vcc": (106, 2), "vcc_lo": (106, 1), "exec": (126, 2), "exec_lo": (126, 1)}
NAMED_STATE = {"src_scc": 253, "src_shared_base": 235}

# All that is left of the instruction set, and why.
NOT_EXECUTED = {
    "graphics": ["v_screen_partition_4se_b32"],
    "they halt or kill a wave, for a debugger": ["s_sethalt", "s_setkill"],
    "for saving and restoring waves": ["s_rfe_restore_b64", "buffer_store_lds_dword"],
    "control flow that compilers do with EXEC and branches": [
        "s_cbranch_g_fork", "s_cbranch_i_fork", "s_cbranch_join", "s_setvskip"],
}

# What the disassembler prints though the hardware has no such thing: a lane mask in vector
# registers, a source of four scalar registers, a compare-and-swap with one dword of data, and an
# opcode from an older generation.
NOT_VALID = (r"invalid|(cndmask|c_co|b_co|brev_co).*v\[32:33\]|mqsad_u32.*s\[\d+:\d+\]$"
             r"|image_atomic_cmpswap.*dmask:0x1 ")
GFX6_WBINVL1 = ("MUBUF", 113)

Ours = namedtuple("Ours", "name size executes immediate operands")
Case = namedtuple("Case", "encoding opcode ours text size")


def disassemble(instructions):
    """The text of each instruction that LLVM knows and would encode the same way."""
    lines = "".join(f"[{' '.join(map(hex, code))}]\n" for code in instructions)
    output = run("llvm-mc-15", "-disassemble", "-show-encoding", "-triple=amdgcn-amd-amdhsa",
                 "-mcpu=gfx90a", input=lines, status=None).stdout
    return {bytes(int(byte, 16) for byte in code.split(",")): text
            for text, code in re.findall(r"^\s*(.*?)\s*; encoding: \[(.*)\]", output, re.M)}


def decode(instructions):
    lines = "".join(f"{int.from_bytes(code, 'little'):x}\n" for code in instructions)
    for line in run(PROGRAMS / "shader_decode_words", input=lines).stdout.splitlines():
        name, size, executes, immediate, *operands = line.split()
        yield Ours(name, int(size), executes == "1", int(immediate), {
            role: (kind, int(number), int(width))
            for role, kind, number, width in (re.split("[=:]", text) for text in operands)})


@pytest.fixture(scope="module")
def cases():
    words = [(encoding, opcode, struct.pack("<II", bits | opcode << place | first, second))
             for encoding, (bits, place, count, fillings) in ENCODINGS.items()
             for opcode in range(count) for first, second in fillings]
    codes = [code for _, _, code in words]
    known = disassemble({code[:size] for code in codes for size in (4, 8)})
    result = []
    for (encoding, opcode, code), ours in zip(words, decode(codes), strict=True):
        size = next((size for size in (4, 8) if code[:size] in known), 0)
        text = known.get(code[:size])
        if text and (re.search(NOT_VALID, text) or (encoding, opcode) == GFX6_WBINVL1):
            text = None
        result.append(Case(encoding, opcode, ours, text, size))
    return result


def mnemonic(text):
    return re.sub(r"_(e32|e64|sdwa|dpp)$", "", text.split()[0])


def test_every_instruction_that_llvm_knows_has_the_same_name_and_size(cases):
    known = [case for case in cases if case.text]
    assert len({mnemonic(case.text) for case in known}) == 1135
    wrong = [(case.text, case.ours) for case in known
             if (case.ours.name, case.ours.size) != (mnemonic(case.text), case.size)]
    assert wrong == []


def test_no_other_opcode_decodes(cases):
    known = {(case.encoding, case.opcode) for case in cases if case.text}
    assert {(case.encoding, case.opcode, case.ours.name) for case in cases
            if case.ours.name != "-" and (case.encoding, case.opcode) not in known} == set()


def test_exactly_these_instructions_are_not_executed(cases):
    left = {case.ours.name for case in cases if case.text and not case.ours.executes}
    assert sorted(left) == sorted(name for names in NOT_EXECUTED.values() for name in names)


def parse_operand(text):
    """A register as (file, first, count), a constant as a number, and anything else as None."""
    text = text.strip("-|") if re.search("[|sv]", text) else text
    if match := re.fullmatch(r"(s|v|a|ttmp)(?:(\d+)|\[(\d+):(\d+)\])", text):
        file, first, last = match[1], int(match[2] or match[3]), int(match[2] or match[4])
        return ("s", 108 + first, last - first + 1) if file == "ttmp" else (
            file, first, last - first + 1)
    if text in NAMED_REGISTERS:
        return ("s", *NAMED_REGISTERS[text])
    if re.fullmatch(r"-?\d+\.\d+", text):
        return float(text)
    return int(text, 0) if re.fullmatch(r"-?(0x)?[\da-f]+", text) else NAMED_STATE.get(text)


def same_operand(ours, theirs):
    kind, number, width = ours
    if isinstance(theirs, tuple) or kind != "c":
        return ours == theirs or (kind == "s" and number > 127 and number == theirs)
    if isinstance(theirs, float):
        forms = ["<d"] if width == 2 else ["<f", "<e"]
        return number in [int.from_bytes(struct.pack(form, theirs), "little") for form in forms]
    return theirs % 2**64 in (number, number >> 32, number % 2**32, number % 2**16)


def in_llvms_order(case):
    """Our operands as LLVM prints them: an operand that is read and written appears once."""
    operands = dict(case.ours.operands)
    order = ["result", "extra", "source0", "source1", "source2"]
    if case.encoding in ("SMEM", "MUBUF", "MTBUF", "MIMG"):
        operands["result"] = operands.pop("source1", operands.get("result"))
        order = ["result", "source0", "source2", "extra"]
    elif case.encoding == "SOPK" and "result" in operands:
        operands.pop("source0", None)
    elif re.search(r"mac_|dot\dc|pkaccum", case.text):
        operands.pop("source2", None)
    return [operands[role] for role in order if operands.get(role)]


def test_operands_and_offsets_are_those_that_llvm_finds(cases):
    checked, wrong = 0, []
    for case in cases:
        if not case.text or not case.ours.executes or case.encoding == "SOPP" or re.search(
                r"atc_probe| lds|s_call|v_nop", case.text):
            continue
        listed = re.sub(r"\b[a-z]\w+(:\S+|\(.*?\))|/\*.*\*/", "", case.text.partition(" ")[2])
        theirs = [operand for word in listed.replace(",", " ").split()
                  if (operand := parse_operand(word)) is not None]
        offsets = dict(re.findall(r"offset([01]?):(-?\w+)(?![\w(])", case.text))
        offset = sum(int(value, 0) << 8 * int(place or 0) for place, value in offsets.items())
        if case.encoding == "SMEM" and theirs and isinstance(theirs[-1], int):
            offset = theirs.pop()
        ours = in_llvms_order(case)
        has_offset = case.encoding[:3] not in ("SOP", "VOP") and "swizzle" not in case.text
        if (len(ours) != len(theirs) or not all(map(same_operand, ours, theirs))
                or has_offset and case.ours.immediate != offset):
            wrong.append((case.text, case.ours))
        checked += 1
    assert wrong == []
    assert checked > 7000
