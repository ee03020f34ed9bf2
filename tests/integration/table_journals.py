"""What the tests of JSON and of rocpd both export."""

import struct

from harness import ROCPROFV3, run
from journals import (BEGUN, FINISHED, GPU, HIP, HSA, MARK, MARKER, NAMING, PUSHED_RANGE, RCCL,
                      ROCDECODE, ROCJPEG, Journal, note)

SAXPY = "saxpy(float, float const*, float*)"
LAUNCH_ARGUMENTS = [("const void*", "function_address", "0x1000"),
                    ("dim3", "numBlocks", "{x=10, y=1, z=1}"),
                    ("dim3", "dimBlocks", "{x=2, y=3, z=4}"), ("void**", "args", "0x2000"),
                    ("size_t", "sharedMemBytes", "600"), ("hipStream_t", "stream", "0x3000")]

# What a program gives, and what the outputs must have.
ODD_TEXTS = [(text.encode(), text) for text in (
    'a "quote", a \\ and a \'; DROP TABLE x; --', "two\nlines\t\r\x01\x1f\x7f", "%s%n {{uuid}}",
    "é漢😀\u2028", "<" + "int, " * 250_000 + ">")] + [(b"a\xff\xc3(\xed\xa0\x80", "a��(���")]


def convert(tmp_path, journals, *options, **run_options):
    """Returns what was said. The files are out/t_*."""
    for journal in journals:
        journal.write(tmp_path / "journals")
    return run(ROCPROFV3, "convert", tmp_path / "journals", "-d", tmp_path / "out", "-o", "t",
               *options, **run_options).stderr


def every_kind(**options):
    journal = Journal(arguments=True, **options)
    journal.note("code_object", code_object_id=2, uri="file:///bin/app", load_base=4096,
                 load_size=512, load_delta=-16, storage_type=2, memory_base=8192, memory_size=300,
                 **{"agent_id.handle": GPU})
    journal.note("kernel", kernel_id=3, code_object_id=2, kernel_name="_Z5saxpyfPKfPf.kd",
                 kernel_object=4160, kernarg_segment_size=24, kernarg_segment_alignment=8,
                 group_segment_size=513, private_segment_size=20, sgpr_count=16, arch_vgpr_count=12,
                 accum_vgpr_count=4, kernel_code_entry_byte_offset=-64,
                 **{"kernel_address.handle": 4096})
    journal.note("host_function", host_function_id=1, kernel_id=3, code_object_id=2,
                 device_function="_Z5saxpyfPKfPf")
    journal.entry(HIP, 10000, 10100, 1, stream=2,
                  arguments=[0x1000, 10, 1, 1, 2, 3, 4, 0x2000, 600, 0x3000, 1])
    journal.dispatch(10050, 10300, 1, 3, queue=5, stream=2, dispatch_id=1)
    journal.copy(10500, 10800, 2, 4096, stream=2)
    journal.entry(HSA, 11000, 11001, 3, tid=101)
    journal.entry(NAMING, 11002, 11003, 20, tid=101, text="worker")
    journal.entry(MARKER, 12000, 12500, 4, PUSHED_RANGE, text="phase")
    journal.entry(MARKER, 12600, 12600, 5, MARK, text="here")
    for number, kind in enumerate([RCCL, ROCDECODE, ROCJPEG]):
        journal.entry(kind, 13000 + 100 * number, 13010 + 101 * number, 6 + number)
    journal.scratch(14500, 14600, 11, 256, queue=5, flags=2)
    journal.allocation(14000, 14020, 9, 0x7000, 64)
    journal.allocation(14100, 14130, 10, 0x7000)
    journal.dispatch(15000, 15751, 12, 3, queue=6, dispatch_id=2)
    journal.entry(MARKER, 16000, 0, 13, PUSHED_RANGE, text="never popped", state=BEGUN)
    return journal


def describe_kind(journal, category, kind, fields):
    journal.notes.append(note("kind", [("category", category), ("kind", kind),
                                       *(("field", field) for field in fields)]))


def raw_entry(journal, category, kind, record):
    body = record + bytes(8)
    journal.chunks[-1].append(struct.pack("<IHBB", 8 + len(body), kind, category, FINISHED) + body)


def add_stochastic_sample(journal):
    """In the layout of ROCprofiler-SDK 1.0.0: a wave of chiplet 3, slot 5, in no code object."""
    describe_kind(journal, 2, 3, [
        "24 8 pc.code_object_id", "32 8 pc.code_object_offset", "40 8 exec_mask", "60 4 wave_count",
        "64 8 timestamp", "72 8 dispatch_id", "80 8 correlation_id.internal"])
    journal.note("stochastic", wave_issued="10 1", inst_type="10 62", reason_not_issued="96 15",
                 type_name=["NONE", "VALU"], reason_name=["NONE", "NO_INSTRUCTION", "ALU"])
    raw_entry(journal, 2, 3, struct.pack("<QBBB5xQQQQ4IQQQQII", 104, 0, 2, 1 | 1 << 1, 3 | 5 << 6,
                                         0, 0x40, 2**64 - 1, 7, 8, 9, 6, 20000, 2, 12, 0, 2, 0))
