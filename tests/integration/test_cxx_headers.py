"""The C++ headers, as a tool uses them. The cases are in programs/cxx/headers.cpp."""

import re

import pytest

from harness import BUILD, SOURCE, run

CASES = SOURCE / "tests" / "programs" / "cxx" / "headers.cpp"
COMPILE = ["c++", "-std=c++17", "-Wall", "-Wextra", "-Wshadow", "-Werror", "-I", BUILD / "include",
           "-isystem", BUILD / "rocm-include"]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    path = tmp_path_factory.mktemp("cxx") / "headers"
    run(*COMPILE, CASES, "-o", path, "-L", BUILD / "lib", f"-Wl,-rpath,{BUILD / 'lib'}",
        "-lrocprofiler-sdk", timeout=600)
    return path


@pytest.mark.parametrize("case", re.findall(r"^void (\w+)\(\)", CASES.read_text(), re.M))
def test_that(program, case):
    run(program, case)


@pytest.mark.parametrize("name", ["enum_string", "hash", "name_info", "operators", "utility",
                                  "version"])
def test_each_header_compiles_alone(name):
    run(*COMPILE, "-fsyntax-only", "-x", "c++", "-",
        input=f"#include <rocprofiler-sdk/cxx/{name}.hpp>\n")
