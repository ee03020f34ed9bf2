"""Every exported function, given null pointers and then handles and kinds that do not exist."""

import re

from harness import BUILD, run

PRELUDE = """
#define ROCPROFILER_NONNULL(...)
#include <stdio.h>
#include <string.h>

static long room[512];
static int ignore(void) { return 0; }
"""
IS_FUNCTION = re.compile(r"(_cb_t|callback_t|_func_t|_fn_t)$")
# An instance id is only a set of bit-fields, so every one is valid.
NAMES_SOMETHING = re.compile(r"rocprofiler_\w+(?<!instance)_(id|kind|table)_t$")


def exported_functions():
    listing = run("nm", "-D", "--defined-only", BUILD / "lib/librocprofiler-sdk.so").stdout.split()
    for header in sorted((BUILD / "include/rocprofiler").rglob("*.h")):
        for name, parameters, needed in re.findall(
                r"ROCPROFILER_API\s+rocprofiler_status_t\s+(\w+)\((.*?)\)\s*(ROCPROFILER_NONNULL)?",
                header.read_text(), re.S):
            if name in listing:
                types = [re.sub(r"\s*\w+$", "", p).strip() for p in parameters.split(",")]
                yield header, name, [kind for kind in types if kind], bool(needed)


def call(name, types, is_wild):
    lines = ["{ memset(room, 0, sizeof room);"]
    for number, kind in enumerate(types):
        if IS_FUNCTION.search(kind) or kind.endswith("*"):
            value = "0" if not is_wild else "room" if kind.endswith("*") else "ignore"
            lines.append(f"{kind} a{number} = (void *){value};")
        else:
            lines.append(f"{kind} a{number};")
            lines.append(f"memset(&a{number}, {0x7b * is_wild}, sizeof a{number});")
    arguments = ", ".join(f"a{number}" for number in range(len(types)))
    return "\n".join(lines) + f'printf("{name} {int(is_wild)} %d\\n", {name}({arguments})); }}\n'


def test_nothing_crashes_and_nothing_wrong_succeeds(tmp_path):
    functions = list(exported_functions())
    assert len(functions) >= 40
    calls = [call(name, types, wild) for _, name, types, _ in functions for wild in (0, 1)]
    (tmp_path / "main.c").write_text(
        PRELUDE + "".join(f'#include "{header}"\n' for header, *_ in functions) +
        "int main(void) { setbuf(stdout, NULL);\n" + "".join(calls) + "}")
    run("cc", "-isystem", BUILD / "rocm-include", tmp_path / "main.c", "-o", tmp_path / "main",
        f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lrocprofiler-sdk")
    statuses = {(name, int(wild)): int(status) for name, wild, status in
                map(str.split, run(tmp_path / "main").stdout.splitlines())}

    must_fail = [(name, 0) for _, name, _, needs_pointer in functions if needs_pointer]
    must_fail += [(name, 1) for _, name, types, _ in functions
                  if any(map(NAMES_SOMETHING.match, types))]
    assert [case for case in must_fail if statuses[case] == 0] == []
