"""cxx/codeobj/, in a tool that links only the SDK, on what the real loader reports."""

from collections import defaultdict

import pytest

from code_objects import FOLDER, compile_kernels, frames_in, instructions_in
from harness import BUILD, run, run_on_gpu


@pytest.fixture(scope="module")
def listed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("codeobj")
    compile_kernels(folder / "sample.co", "-g")
    # With no run path, the wrapper can find its library only beside the SDK's.
    run("c++", "-std=c++17", "-Wall", "-Wextra", "-Wshadow", "-Werror", "-shared", "-fPIC", "-I",
        BUILD / "include", "-isystem", BUILD / "rocm-include", FOLDER / "tool.cpp", "-o",
        folder / "tool.so", "-L", BUILD / "lib", "-lrocprofiler-sdk", timeout=600)
    run_on_gpu("demo", cwd=folder, env={
        "LD_PRELOAD": BUILD / "lib/librocprofiler-sdk.so.1", "SAMPLE": folder / "sample.co",
        "ROCP_TOOL_LIBRARIES": folder / "tool.so"})
    objects = defaultdict(dict)
    for line in (folder / "listing.tsv").read_text().splitlines():
        label, number, address, text, comment = line.split("\t")
        name = number if label == "loaded" else label
        objects[folder / f"{name}.co"][int(address)] = text, comment
    return objects.pop(folder / "sample.co"), folder / "sample.co", objects


def test_comments_list_each_place_from_the_innermost(listed):
    sample, path, _ = listed
    instructions = instructions_in(path)
    assert sample == {
        address: (instructions[address][0],
                  " -> ".join(f"{file}:{line}" for _, file, line, _ in frames if line))
        for address, frames in frames_in(path, instructions).items()}


def test_what_the_runtime_loaded_is_listed_at_exit(listed):
    _, _, loaded = listed
    assert any(b"saxpy" in path.read_bytes() for path in loaded)
    for path, ours in loaded.items():
        # Operands are spelled differently from one LLVM to the next.
        assert {address: text.split()[0] for address, (text, _) in ours.items()} == {
            address: text.split()[0] for address, (text, _) in instructions_in(path).items()}
