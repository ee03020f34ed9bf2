"""Small code objects, and what LLVM's own tools say about them."""

import json
import re

from harness import SOURCE, run

FOLDER = SOURCE / "tests/programs/codeobj"


def link(path):
    run("ld.lld-15", "-shared", path.with_suffix(".o"), "-o", path)
    return path


def compile_kernels(path, *options, gpu="gfx90a"):
    run("clang-15", "-x", "hip", "--cuda-device-only", "--no-gpu-bundle-output", "-nogpuinc",
        "-nogpulib", f"--offload-arch={gpu}", "-O2", *options, "-c", "codeobj/kernels.hip", "-o",
        path, cwd=FOLDER.parent)
    return path


def assemble(path, text, gpu="gfx90a"):
    run("llvm-mc-15", "-triple=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-filetype=obj", "-o",
        path.with_suffix(".o"), input=text)
    return link(path)


def functions_in(path, *options):
    """(address, size, name) in order of address."""
    listing = run("llvm-nm-15", "-n", "-S", *options, path).stdout
    return [(int(address, 16), int(size, 16), name)
            for address, size, name in re.findall(r"^(\w+) (\w+) [TtW] (.*)", listing, re.M)]


def instructions_in(path):
    """From the address of each instruction in a function to its text and bytes."""
    functions = functions_in(path)
    listing = run("llvm-objdump-15", "-d", path).stdout
    return {int(address, 16): (text, b"".join(bytes.fromhex(word)[::-1] for word in words.split()))
            for text, address, words in
            re.findall(r"^\t(.*?) *// (\w+):((?: [0-9A-F]{8})+)", listing, re.M)
            if any(0 <= int(address, 16) - start < size for start, size, _ in functions)}


def frames_in(path, addresses):
    """From each address to its (function, file, line, column), innermost first."""
    answers = run("llvm-symbolizer-15", "--output-style=JSON", "--functions=short", "--obj", path,
                  input="".join(f"{address}\n" for address in addresses)).stdout
    return {int(answer["Address"], 16):
            [(each["FunctionName"], each["FileName"], each["Line"], each["Column"])
             for each in answer["Symbol"]] for answer in map(json.loads, answers.splitlines())}
