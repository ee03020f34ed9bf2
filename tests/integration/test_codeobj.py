"""The code object library's C interface, against LLVM's tools and the kernels' own source."""

import ctypes
import os
import re
import sys
from ctypes import (POINTER, Structure, byref, c_bool, c_char_p, c_int, c_size_t, c_uint32,
                    c_uint64, c_void_p)
from urllib.parse import quote

import pytest

from code_objects import (FOLDER, assemble, compile_kernels, frames_in, functions_in,
                          instructions_in)
from harness import BUILD, PROGRAMS, ROCM, SOURCE, not_sanitized, run

LIBRARY = ctypes.CDLL(str(BUILD / "lib/librocprofiler-sdk-codeobj.so"))
LIBRARY.rocprofiler_ext_codeobj_last_error.restype = c_char_p
NAMES = re.findall(r"^    ROCPROFILER_EXT_CODEOBJ_(\w+)",
                   (SOURCE / "include/rocprofiler/ext/codeobj.h").read_text(), re.M)
STATUSES = [name for name in NAMES if not name.startswith("FLOW_")]
FLOWS = [name.removeprefix("FLOW_") for name in NAMES if name.startswith("FLOW_")]


class Function(Structure):
    _fields_ = [("symbol", c_char_p), ("name", c_char_p), ("address", c_uint64), ("size", c_uint64),
                ("is_kernel", c_bool)]


class Instruction(Structure):
    _fields_ = [("text", c_char_p), ("encoding", c_void_p), ("address", c_uint64),
                ("target", c_uint64), ("size", c_uint32), ("flow", c_int)]


class Frame(Structure):
    pass


Frame._fields_ = [("caller", POINTER(Frame)), ("function", c_char_p), ("file", c_char_p),
                  ("line", c_uint32), ("column", c_uint32)]


class Failure(Exception):
    pass


def call(name, *arguments):
    arguments = [c_uint64(each) if isinstance(each, int) else each for each in arguments]
    if status := getattr(LIBRARY, f"rocprofiler_ext_codeobj_{name}")(*arguments):
        text = LIBRARY.rocprofiler_ext_codeobj_last_error().decode()
        raise Failure(f"{STATUSES[status]}: {text}")


def get(kind, name, *arguments):
    result = kind()
    call(name, *arguments, byref(result))
    return result


def fails(pattern):
    return pytest.raises(Failure, match=pattern)


def open_uri(uri):
    return get(c_void_p, "open_uri", str(uri).encode())


def open_bytes(data):
    return get(c_void_p, "open_memory", bytes(data), len(data))


def function_at(code, address):
    return get(POINTER(Function), "find_function", code, address).contents


def instruction_at(code, address):
    return get(POINTER(Instruction), "find_instruction", code, address).contents


def frames_at(code, address):
    frames, link = [], get(POINTER(Frame), "find_source", code, address)
    while link:
        at = link.contents
        frames.append((at.function.decode(), at.file.decode(), at.line, at.column))
        link = at.caller
    return frames


def functions_of(code):
    functions = []
    with fails("NOT_FOUND"):
        while True:
            functions.append(get(POINTER(Function), "get_function", code, len(functions)).contents)
    return functions


def instructions_of(code, address, size, most=None):
    seen = []

    @ctypes.CFUNCTYPE(c_int, POINTER(Instruction), c_void_p)
    def visit(instruction, _):
        seen.append(instruction.contents)
        return len(seen) == most
    call("iterate_instructions", code, address, size, visit, None)
    return seen


def function(name, body):
    return f".globl {name}\n.type {name},@function\n{name}:\n{body}\n"


def place(comment):
    for path in FOLDER / "kernels.hip", FOLDER / "inlined.hpp":
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if line.endswith(f"// {comment}"):
                return str(path), number


@pytest.fixture(scope="module")
def kernels(tmp_path_factory):
    return compile_kernels(tmp_path_factory.mktemp("codeobj") / "kernels.co", "-g")


def test_functions_are_those_that_nm_lists(kernels):
    code = open_uri(kernels)
    functions = functions_of(code)
    assert [(f.address, f.size, f.symbol.decode()) for f in functions] == functions_in(kernels)
    assert {f.name.decode(): f.is_kernel for f in functions} == {
        "shapes::apart(float)": False, "plain": True, "void shapes::walk<2>(float*, int)": True}
    for each in functions:
        assert function_at(code, each.address).symbol == each.symbol
        assert function_at(code, each.address + each.size - 1).symbol == each.symbol
    for address in 0, functions[0].address - 1, functions[-1].address + functions[-1].size:
        with fails("NOT_FOUND"):
            function_at(code, address)


def test_aliases_unsized_symbols_and_extreme_names(tmp_path):
    long = "_Z1500" + "k" * 1500 + "v"
    digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    # Each parameter's type holds the one before it twice.
    doubling = "_Z1f1AIiiE" + "".join(f"S_IS{n}_S{n}_E" for n in digits)
    path = assemble(tmp_path / "a.co", function("alias", "") + function("first", "s_nop 0\n" * 3) +
                    ".size first, 8\n" + function(long, "s_nop 0") + function(doubling, "s_nop 0"))
    assert [(f.name.decode(), f.size) for f in functions_of(open_uri(path))] == [
        ("first", 8), ("k" * 1500 + "()", 4), (doubling, 4)]


@pytest.mark.parametrize("gpu", ["gfx90a", "gfx803"])
def test_instructions_are_those_that_objdump_prints(gpu, tmp_path):
    path = compile_kernels(tmp_path / "a.co", gpu=gpu)
    code, data = open_uri(path), path.read_bytes()
    ours = {i.address: (i.text.decode(), ctypes.string_at(i.encoding, i.size))
            for f in functions_of(code) for i in instructions_of(code, f.address, f.size)}
    assert len(ours) > 30 and ours == instructions_in(path)
    for address, (_, encoding) in ours.items():
        offset = get(c_uint64, "address_to_offset", code, address).value
        assert data.startswith(encoding, offset)
        assert get(c_uint64, "offset_to_address", code, offset).value == address
    assert len(instructions_of(code, min(ours), 100, most=2)) == 2
    for address in 0, min(ours) + 2, 2**64 - 4:
        with fails("NOT_FOUND"):
            instruction_at(code, address)


def test_each_instruction_says_where_it_leads(tmp_path):
    steps = [("s_nop 0", "NEXT", None), ("s_cbranch_scc1 at0", "BRANCH", 0),
             ("s_branch at6", "JUMP", 6), ("s_call_b64 s[0:1], at5", "CALL", 5),
             ("s_swappc_b64 s[0:1], s[2:3]", "INDIRECT_CALL", None),
             ("s_setpc_b64 s[0:1]", "INDIRECT_JUMP", None), ("s_endpgm", "END", None)]
    body = "\n".join(f"at{index}: {step[0]}" for index, step in enumerate(steps))
    code = open_uri(assemble(tmp_path / "a.co", function("f", body)))
    start = functions_of(code)[0].address
    assert [(FLOWS[i.flow], i.target) for i in instructions_of(code, start, 4 * len(steps))] == [
        (flow, 0 if to is None else start + 4 * to) for _, flow, to in steps]


@pytest.mark.parametrize("words", [
    "0xffffffff, 0xffffffff",
    "0xbe8000ff",  # s_mov_b32, cut before its literal
    *(f"0x020002f9, {7 << field}" for field in (8, 16, 24)),  # v_add_f32_sdwa, reserved selectors
    f"0x020002f9, {3 << 11}"])
def test_bytes_that_are_no_instruction(words, tmp_path):
    code = open_uri(assemble(tmp_path / "a.co", function("f", f".long {words}")))
    with fails("UNDECODABLE"):
        instructions_of(code, functions_of(code)[0].address, 4)


@pytest.mark.parametrize("processor", [0, 0x01, 0x20, 0x22, 0xfe])  # none, R600, GFX6, GFX7, new
def test_a_gpu_that_comgr_cannot_disassemble_for(kernels, processor):
    data = bytearray(kernels.read_bytes())
    data[48] = processor  # e_flags
    code = open_bytes(data)
    address = functions_of(code)[0].address
    with fails(f"NO_DISASSEMBLER.*0x{processor:02x}"):
        instruction_at(code, address)
    assert frames_at(code, address)


@pytest.mark.parametrize("options",
                         ["-gdwarf-5", "-gdwarf-4", "-gline-tables-only", "-g -O0", "zlib"])
def test_frames_are_those_that_the_symbolizer_gives(kernels, options, tmp_path):
    path = tmp_path / "a.co"
    if options == "zlib":
        run("llvm-objcopy-15", "--compress-debug-sections=zlib", kernels, path)
    else:
        compile_kernels(path, *options.split())
    code = open_uri(path)
    expected = frames_in(path, instructions_in(path))
    assert max(map(len, expected.values())) == 3
    for address, frames in expected.items():
        ours = frames_at(code, address)
        assert [frame[1:] for frame in ours] == [frame[1:] for frame in frames], hex(address)
        assert all(mine[0] == theirs[0] for mine, theirs in zip(ours, frames) if theirs[0])


def test_frames_are_the_sources_own_lines(kernels):
    code = open_uri(kernels)
    chains = {tuple(frame[:3] for frame in frames_at(code, address))
              for address, (text, _) in instructions_in(kernels).items()
              if text.startswith(("v_sin", "v_cos"))}
    assert chains == {
        (("apart", *place("cosine")),),
        (("inner", *place("sine")), ("plain", *place("plain calls inner"))),
        (("inner", *place("sine")), ("middle", *place("middle calls inner")),
         ("walk<2>", *place("walk calls middle")))}
    last = functions_of(code)[-1]
    with fails("NOT_FOUND"):
        frames_at(code, last.address + last.size)


def test_a_stripped_code_object_has_kernels_and_instructions(kernels, tmp_path):
    run("llvm-strip-15", kernels, "-o", tmp_path / "a.co")
    code = open_uri(tmp_path / "a.co")
    functions = functions_of(code)
    assert [each.is_kernel for each in functions] == [True, True]
    address = functions[0].address
    assert instruction_at(code, address).text.decode() == instructions_in(kernels)[address][0]
    with fails("NO_DEBUG_INFO.* -g"):
        frames_at(code, address)


@pytest.mark.parametrize("section", [".debug_line", ".debug_info", ".debug_abbrev",
                                     ".debug_line_str", ".debug_str"])
def test_damaged_debug_information_is_called_so(kernels, section, tmp_path):
    (tmp_path / "junk").write_bytes(b"\xfe" * 16)
    run("llvm-objcopy-15", f"--update-section={section}={tmp_path}/junk", kernels,
        tmp_path / "a.co")
    code = open_uri(tmp_path / "a.co")
    with fails("DAMAGED"):
        frames_at(code, functions_of(code)[0].address)


def test_every_form_of_uri(kernels, tmp_path):
    data = kernels.read_bytes()
    path = tmp_path / "a b#c?%41é.so"
    path.write_bytes(b"x" * 4099 + data + b"y" * 7)
    (tmp_path / "tail").write_bytes(b"x" * 16 + data)
    memory = ctypes.create_string_buffer(data)
    for uri in [kernels, f"file://{kernels}", f"file://{tmp_path}/tail#offset=0x10",
                f"file://{quote(str(path))}#offset=4099&size={len(data)}",
                f"FILE://{quote(str(path))}?size={len(data):#x}&offset=4099",
                f"memory://{os.getpid()}#offset={ctypes.addressof(memory):#x}&size={len(data)}"]:
        start, size = c_void_p(), c_size_t()
        call("read_uri", str(uri).encode(), byref(start), byref(size))
        assert ctypes.string_at(start, size.value) == data
        assert len(functions_of(open_uri(uri))) == 3


@pytest.mark.parametrize("uri, error", [
    ("file://{folder}/none", "UNREADABLE: .*/none: No such file"),
    ("{folder}", "UNREADABLE.*not a regular file"),
    ("{folder}/fifo", "UNREADABLE.*not a regular file"),
    ("file://{path}#offset=1&size={size}", "DAMAGED.*has only"),
    ("file://{path}#offset=0xffffffffffffffff&size=2", "DAMAGED.*has only"),
    ("file://{path}#offset=0&size=0", "WRONG_FORMAT.*not an ELF"),
    ("file://{path}#offset=-1", "INVALID_ARGUMENT.*range"),
    ("file://{path}#size=99999999999999999999", "INVALID_ARGUMENT.*range"),
    ("file://{path}#size=1x", "INVALID_ARGUMENT.*range"),
    ("file://{path}%4", "INVALID_ARGUMENT.*hex"),
    ("file://{path}%00", "INVALID_ARGUMENT.*hex"),
    ("other://{path}", "INVALID_ARGUMENT.*scheme"),
    ("memory://{pid}", "INVALID_ARGUMENT.*PID"),
    ("memory://{pid}#offset=8&size=64", "UNREADABLE.*not all mapped"),
    ("memory://{pid}0#offset=8&size=64", "UNREADABLE.*another process"),
    (str(PROGRAMS / "codeobj_stress"), "WRONG_FORMAT.*not for an AMD GPU"),
    ("{folder}/bundle", "WRONG_FORMAT.*bundle of"),
    ("{folder}/a.o", "WRONG_FORMAT.*not linked")])
def test_a_bad_uri_is_explained(kernels, uri, error, tmp_path):
    os.mkfifo(tmp_path / "fifo")
    (tmp_path / "bundle").write_bytes(b"__CLANG_OFFLOAD_BUNDLE__" + kernels.read_bytes())
    if uri.endswith(".o"):
        assemble(tmp_path / "a.co", "s_endpgm")
    with fails(error):
        open_uri(uri.format(folder=tmp_path, path=kernels, size=kernels.stat().st_size,
                            pid=os.getpid()))


def test_a_code_object_cut_anywhere_is_refused(kernels):
    data = kernels.read_bytes()
    for size in [*range(4, len(data), 61), len(data) - 1]:
        with fails("DAMAGED.*cut short"):
            open_bytes(data[:size])


def test_null_arguments_are_refused():
    for name in re.findall(r"codeobj_(\w+);", (SOURCE / "lib/codeobj/exports.map").read_text()):
        if name not in ("last_error", "release", "table_destroy"):
            with fails("INVALID_ARGUMENT"):
                call(name, *[None] * 5)


def test_a_table_follows_loads_unloads_and_reused_addresses(kernels):
    segments = re.findall(r"LOAD +\w+ (\w+) \w+ \w+ (\w+)", run("readelf", "-lW", kernels).stdout)
    span = max(int(address, 16) + int(size, 16) for address, size in segments)
    table, code, base = get(c_void_p, "table_create"), open_uri(kernels), 0x7f0000000000

    def owner(address):
        number, within = c_uint64(), c_uint64()
        try:
            call("table_find_address", table, address, byref(number), byref(within))
        except Failure:
            return None
        return number.value, within.value

    for number, delta in (2, base + span), (1, base), (3, base + 2 * span):
        call("table_load", table, number, code, delta)
    assert [owner(base + at) for at in (-1, 0, span - 1, span, 3 * span - 1, 3 * span)] == [
        None, (1, 0), (1, span - 1), (2, 0), (3, span - 1), None]
    call("table_load", table, 4, code, base + 8)
    assert [owner(base + at) for at in (0, 8, span + 8, 2 * span)] == [None, (4, 0), None, (3, 0)]
    call("table_load", table, 4, code, base - span)
    call("table_unload", table, 3)
    assert [owner(base + at) for at in (-span, 8, 2 * span)] == [(4, 0), None, None]
    call("table_remove", table, 4)
    assert owner(base - span) is None
    for name in "table_unload", "table_remove":
        with fails("NOT_FOUND"):
            call(name, table, 4)
    with fails("NOT_FOUND"):
        get(c_void_p, "table_find_id", table, 4)
    with fails("INVALID_ARGUMENT"):
        call("table_load", table, 5, code, 2**64 - 8)

    LIBRARY.rocprofiler_ext_codeobj_release(code)
    late = [get(c_void_p, "table_find_id", table, number) for number in (1, 2, 3)]
    LIBRARY.rocprofiler_ext_codeobj_table_destroy(table)
    assert [len(functions_of(each)) for each in late] == [3, 3, 3]


def test_threads_that_share_a_code_object_find_what_one_alone_does(kernels):
    sums = run(PROGRAMS / "codeobj_stress", "threads", kernels, 30).stdout.split()
    assert len(sums) == 5 and len(set(sums)) == 1 and int(sums[0]) > 0


def test_random_damage_never_crashes(kernels):
    opened, refused = run(PROGRAMS / "codeobj_stress", "damage", kernels, 2000).stdout.split()
    assert int(opened) > 0 and int(refused) > 0


def ask_another_process(kernels, *libraries, **env):
    script = ("import test_codeobj as t, ctypes, sys\n"
              "list(map(ctypes.CDLL, sys.argv[2:]))\n"
              "code = t.open_uri(sys.argv[1]); first = t.functions_of(code)[0]\n"
              "print(first.symbol, t.frames_at(code, first.address), flush=True)\n"
              "t.instruction_at(code, first.address)\n"
              "print(open('/proc/self/maps').read())")
    return run(sys.executable, "-c", script, kernels, *libraries, env=env, status=None,
               cwd=SOURCE / "tests/integration")


def test_without_comgr_only_instructions_are_missing(kernels):
    result = ask_another_process(kernels, ROCPROFILER_COMGR_LIBRARY="/no/comgr.so")
    assert functions_in(kernels)[0][2] in result.stdout and "kernels.hip" in result.stdout
    assert re.search("NO_DISASSEMBLER.*/no/comgr.so.*ROCM_PATH", result.stderr)


@not_sanitized("LLVM in a plain Python gets two allocators")
def test_comgr_is_found_under_rocm_7s_name_unless_a_wheels_is_loaded(kernels, tmp_path):
    real = next(path for folder in ("lib", "lib/*")
                for path in ROCM.glob(f"{folder}/libamd_comgr.so.?"))
    (tmp_path / "lib").mkdir()
    forwarder = tmp_path / "lib/libamd_comgr.so.3"
    run("cc", "-shared", "-xc", "/dev/null", "-xnone", "-Wl,--no-as-needed", real,
        f"-Wl,-rpath,{real.parent}", "-o", forwarder)
    result = ask_another_process(kernels, ROCM_PATH=tmp_path)
    assert result.returncode == 0 and str(forwarder) in result.stdout
    renamed = tmp_path / "libamd_comgr-1a2b3c4d.so.2"
    renamed.symlink_to(real)
    result = ask_another_process(kernels, renamed, ROCM_PATH=tmp_path, LD_LIBRARY_PATH=real.parent)
    assert result.returncode == 0 and str(forwarder) not in result.stdout
