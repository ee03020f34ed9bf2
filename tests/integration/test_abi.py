"""The interface against its baseline, and the check itself on a small library that is changed."""

import sys

import pytest

from harness import BUILD, SOURCE, run

HEADER = """
#include <stdint.h>
#include <other.h>
typedef enum { ROCPROFILER_A, ROCPROFILER_B, ROCPROFILER_KIND_LAST } rocprofiler_kind_t;
typedef struct { uint64_t handle; } rocprofiler_id_t;
typedef union {
    struct { uint32_t first, second; } call;
    uint64_t room[2];
} rocprofiler_args_t;
typedef struct { uint64_t size; uint32_t thread; } rocprofiler_info_t;
typedef struct {
    uint64_t size;
    uint64_t start, end;
    rocprofiler_info_t info;
    other_t other;
    uint32_t flags; /* tail */
} rocprofiler_record_t;
typedef void (*rocprofiler_callback_t)(void *payload);
int rocprofiler_start(uint32_t context);
"""
FILES = {
    "include/rocprofiler/api.h": HEADER,
    "rocm/other.h": "typedef struct { long inner; } other_t;",
    "library.c": "void rocprofiler_start(void) {}\nvoid OnLoad(void) {}\n",
    "flags": "-Wl,-soname,libapi.so.1",
}


def abi(action, tree, baseline, *flags, **options):
    return run(sys.executable, "-B", SOURCE / "tests/abi/abi.py", action, tree, baseline, *flags,
               **options)


def test_the_interface_keeps_what_the_baseline_promises():
    abi("check", BUILD, SOURCE / "tests/abi/baseline.xml", "-isystem", BUILD / "rocm-include")


def test_the_baseline_has_the_records_that_no_function_names():
    baseline = (SOURCE / "tests/abi/baseline.xml").read_text()
    for fact in ("rocprofiler_buffer_tracing_kernel_dispatch_record_t", "hipMemcpy.sizeBytes",
                 "ROCPROFILER_HSA_CORE_API_ID_hsa_init", "librocprofiler-sdk.so.1:OnLoad"):
        assert f'name="{fact}"' in baseline


def changed_library(tree, changes):
    files = dict(FILES)
    for old, new in changes.items():
        [name] = [name for name, text in FILES.items() if old in text]
        files[name] = files[name].replace(old, new)
    for name, text in files.items():
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        (tree / name).write_text(text)
    (tree / "lib").mkdir()
    run("cc", "-shared", "-fPIC", files["flags"], tree / "library.c", "-o", tree / "lib/libapi.so")
    return tree


@pytest.fixture(scope="module")
def baseline(tmp_path_factory):
    tree = changed_library(tmp_path_factory.mktemp("original"), {})
    abi("renew", tree, tree / "baseline.xml", "-I", tree / "rocm")
    return tree / "baseline.xml"


def test_additions_and_another_rocm_pass(baseline, tmp_path):
    changed_library(tmp_path, {
        "ROCPROFILER_B,": "ROCPROFILER_B, ROCPROFILER_C,",
        "/* tail */": "uint64_t later;",
        "uint64_t room[2];": "uint64_t room[2]; struct { char *text; } another;",
        "typedef void (*": "typedef struct { int x; } rocprofiler_new_t;\ntypedef void (*",
        "void OnLoad": "void rocprofiler_stop(void) {}\nvoid OnLoad",
        "long inner;": "int renamed, added;"})
    abi("check", tmp_path, baseline, "-I", tmp_path / "rocm")


@pytest.mark.parametrize("changes, named", [
    ({"OnLoad": "OnStart"}, "OnLoad"),
    ({"so.1": "so.2"}, "libapi.so.1"),
    ({"uint32_t context": "uint64_t context"}, "rocprofiler_start"),
    ({"void *payload": "int kind, void *payload"}, "rocprofiler_callback_t"),
    ({"ROCPROFILER_B,": "ROCPROFILER_C, ROCPROFILER_B,"}, "ROCPROFILER_B"),
    ({"start, end": "end, start", "/* tail */": "uint64_t later;"}, "start"),
    ({"uint32_t flags": "float flags"}, "flags"),
    ({"uint32_t flags;": ""}, "flags"),
    ({"first, second": "second, first"}, "call.first"),
    ({"uint64_t handle;": "uint64_t handle, more;"}, "rocprofiler_id_t"),
    ({"uint32_t thread;": "uint32_t thread; uint64_t more;"}, "other"),
], ids=["symbol removed", "soname", "parameter", "callback", "enumerator moved",
        "members swapped in a growing record", "member's type", "member removed", "inside a union",
        "growth without a size", "growth inside another record"])
def test_an_incompatible_change_fails_and_is_named(baseline, tmp_path, changes, named):
    changed_library(tmp_path, changes)
    result = abi("check", tmp_path, baseline, "-I", tmp_path / "rocm", status=None)
    assert result.returncode and named in result.stdout and "./dev abi renew" in result.stdout
