"""Assembles a few instructions with LLVM and runs them on the shader alone, with no runtime."""

import os
import re
import struct
import subprocess
from dataclasses import dataclass

from harness import PROGRAMS, run

CODE, DATA, SIZE = 0x100000, 0x200000, 0x10000  # as in bare_device.h
LANES = range(64)
ALL = 2**64 - 1
# Registers are loaded from and saved to the data's upper half. The lower half is the test's.
VGPRS, SGPRS = range(1, 12), range(8, 24)
VGPR_AREA, SGPR_AREA = 0x8000, 0x9000
WITHOUT_AVX2 = {"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2"}


def assemble(text):
    """Branches take a number of dwords, since no label is resolved."""
    listing = run("llvm-mc-15", "-show-encoding", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx90a",
                  input=text.replace(";", "\n")).stdout
    return bytes(int(byte, 16) for code in re.findall(r"encoding: \[(.*)\]", listing)
                 for byte in code.split(","))


def launch(code, data=b"", groups=1, items=64, budget=1000, env=None):
    return subprocess.run(
        [PROGRAMS / "shader_run_code", str(groups), str(items), str(budget)],
        input=code.ljust(SIZE, b"\0") + bytes(data).ljust(SIZE, b"\0"), capture_output=True,
        env={**os.environ, **(env or {})}, timeout=60)


@dataclass
class State:
    v: dict
    s: dict
    vcc: int
    exec: int
    scc: int
    memory: bytes

    def pair(self, first):
        return [low | high << 32 for low, high in zip(self.v[first], self.v[first + 1])]


def dwords(data, offset=0, count=64):
    return list(struct.unpack_from(f"<{count}I", data, offset))


def execute(text, v=None, s=None, exec=ALL, memory=b"", env=None, items=64):
    """Runs one wave with the given registers. v0 holds the lane and s[0:1] the data's address."""
    data = bytearray(memory).ljust(SIZE, b"\0")
    for number, values in (v or {}).items():
        values = [values] * 64 if isinstance(values, int) else values
        struct.pack_into("<64I", data, VGPR_AREA + 256 * number, *(x % 2**32 for x in values))
    for number, value in (s or {}).items():
        struct.pack_into("<I", data, SGPR_AREA + 4 * number, value % 2**32)
    address = f"v_lshlrev_b32 v40, 2, v0; v_add_u32 v40, {VGPR_AREA}, v40;"
    code = assemble(
        address
        + "".join(f"global_load_dword v{n}, v40, s[0:1] offset:{256 * n};" for n in VGPRS)
        + f"s_load_dwordx16 s[8:23], s[0:1], {SGPR_AREA + 32}; s_mov_b64 vcc, 0;"
        + f"s_mov_b32 exec_lo, {exec % 2**32}; s_mov_b32 exec_hi, {exec >> 32}; {text};"
        + "s_mov_b64 s[24:25], vcc; s_mov_b64 s[26:27], exec; s_cselect_b32 s28, 1, 0;"
        + "s_mov_b64 exec, -1;" + address
        + "".join(f"global_store_dword v40, v{n}, s[0:1] offset:{256 * n};" for n in VGPRS)
        + "".join(f"s_store_dwordx4 s[{n}:{n + 3}], s[0:1], {SGPR_AREA + 4 * n};"
                  for n in range(8, 32, 4)) + "s_endpgm")
    result = launch(code, data, env=env, items=items)
    assert result.returncode == 0, result.stderr
    sgpr = dwords(result.stdout, SGPR_AREA, 32)
    return State({n: dwords(result.stdout, VGPR_AREA + 256 * n) for n in VGPRS},
                 {n: sgpr[n] for n in SGPRS}, sgpr[24] | sgpr[25] << 32,
                 sgpr[26] | sgpr[27] << 32, sgpr[28], result.stdout)


def signed(value, width=32):
    value %= 2**width
    return value - (value >> (width - 1) << width)


def mask(flags):
    return sum(bool(flag) << lane for lane, flag in enumerate(flags))


def float_bits(value, form):
    """Rounds to nearest. The form is struct's: e, f or d."""
    try:
        return int.from_bytes(struct.pack("<" + form, value), "little")
    except OverflowError:
        return float_bits(value * float("inf"), form)


def bits_float(bits, form):
    size = struct.calcsize(form)
    return struct.unpack("<" + form, (bits % 256**size).to_bytes(size, "little"))[0]


def f16(value):
    return float_bits(value, "e")


def f32(value):
    return float_bits(value, "f")
