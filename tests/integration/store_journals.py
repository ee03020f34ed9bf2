"""Makes the journals that test_journal_format.py keeps: store_journals.py ARCHIVE.tar.xz

They are what rocprofv3 writes for tests/programs/rocprofv3/every_kind.hip, but that the machine's
names and paths are replaced, and the code of HIP's own kernels is left out. A stored archive is
never made again: a release that adds to the format adds another.
"""

import io
import struct
import sys
import tarfile
import tempfile
from pathlib import Path

from harness import PROGRAMS, ROCPROFV3, run
from journal_reader import CHUNK_HEADER, CODE, NOTES, JournalFile, Note, parts_of
from journals import note

# Counters, samples and thread trace do not go together.
RUNS = {
    "traces": "--sys-trace --page-migration-trace --kernel-rename -P 0:1000:1",
    "counters": "--pmc SQ_WAVES SQ_INSTS_VALU_ADD_F32",
    "samples": "--pc-sampling --kernel-trace",
    "threads": "--att --att-target-cu 0 --kernel-include-regex spills",
}

ANONYMOUS = dict(hostname="example", domain_name="(none)", release="6.0.0", version="#1",
                 machine_id="1" * 32, boot_id="2" * 32, cwd="/", argument="every_kind")


def record(options, directory):
    """Returns the path of the run's journal."""
    run(ROCPROFV3, "--softgpu", *options.split(), "--keep-journal", "-f", "csv", "-d", directory,
        "-o", "t", "--", PROGRAMS / "every_kind")
    [path] = directory.glob(".rocprofv3/*/*.journal")
    return path


def anonymous(old):
    for key, values in old.all.items():
        for value in values:
            if old.type == "process" and not (key == "variable" and "/" in value):
                yield key, ANONYMOUS.get(key, value)
            elif old.type == "code_object":
                yield key, value.replace(str(PROGRAMS), "")


def rewritten_notes(contents, foreign_code):
    for part in parts_of(contents):
        old = Note(part[8:])
        if old.type in ("process", "code_object"):
            yield note(old.type, anonymous(old))
        elif not (old.type == "code_image" and old["code_object_id"] in foreign_code):
            yield part


def cleaned(path):
    journal, data = JournalFile(path), bytearray(path.read_bytes())
    foreign_code = {each["code_object_id"] for each in journal.notes("code_object")
                    if not each["uri"].startswith("file:")}
    foreign_chunks = {each["first_chunk"] for each in journal.notes("code_image")
                      if each["code_object_id"] in foreign_code}
    for kind, number, offset, contents in journal.chunks:
        place = slice(offset + CHUNK_HEADER, offset + CHUNK_HEADER + len(contents))
        if kind == NOTES:
            data[place] = b"".join(rewritten_notes(contents, foreign_code)).ljust(len(contents),
                                                                                  b"\0")
        elif kind == CODE and number in foreign_chunks:
            data[place] = bytes(len(contents))
            struct.pack_into("<QQ", data, offset + 24, 0, 0)  # its number and length: it is free
    assert len(data) == path.stat().st_size
    return data


def main(target):
    with tarfile.open(target, "w:xz") as archive, tempfile.TemporaryDirectory() as scratch:
        for name, options in RUNS.items():
            path = record(options, Path(scratch, name))
            member = tarfile.TarInfo(f"{name}/{path.name}")
            member.size = path.stat().st_size
            archive.addfile(member, io.BytesIO(cleaned(path)))


if __name__ == "__main__":
    main(sys.argv[1])
