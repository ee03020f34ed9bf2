"""Reads an undamaged journal from docs/journal.md alone."""

import struct
from collections import namedtuple

PAGE, CHUNK_HEADER = 4096, 64
ENTRIES, NOTES, CODE = 1, 2, 3
BEGUN, FINISHED = 1, 2

Entry = namedtuple("Entry", "kind operation state fields")


class Note(dict):
    """Each key's first value, with numbers as such. `all` has every value, as text."""

    def __init__(self, data):
        self.type, *pairs = data.rstrip(b"\0").decode(errors="replace").split("\0")
        self.all = {}
        for key, _, value in (pair.partition("=") for pair in pairs):
            self.all.setdefault(key, []).append(value)
            self.setdefault(key, int(value) if value.isdigit() and len(value) <= 20 else value)


def chunks_in(data):
    offset = PAGE
    while offset < len(data):
        magic, size, kind, _, number = struct.unpack_from("<8sIIQQ", data, offset)
        if magic != b"ROCPCHNK":  # reserved, and never used
            offset += PAGE
            continue
        if number:
            yield kind, number, offset, data[offset + CHUNK_HEADER:offset + size]
        offset += size


def parts_of(contents):
    """Notes and entries both begin with their length."""
    at = 0
    while length := int.from_bytes(contents[at:at + 4], "little"):
        yield contents[at:at + length]
        at += length


class JournalFile:
    def __init__(self, path):
        data = path.read_bytes()
        assert struct.unpack_from("<8sI", data) == (b"ROCPJRNL", 1)
        self.chunks = sorted(chunks_in(data))
        self.all_notes = [Note(part[8:]) for part in self.parts(NOTES)]

    def parts(self, chunk_type):
        return [part for kind, _, _, contents in self.chunks if kind == chunk_type
                for part in parts_of(contents)]

    def notes(self, note_type):
        return [note for note in self.all_notes if note.type == note_type]

    def entries(self):
        kinds = {(note["category"], note["kind"]): note for note in self.notes("kind")}
        for part in self.parts(ENTRIES):
            number, category, state = struct.unpack_from("<HBB", part, 4)
            kind, fields = kinds[category, number], {}
            for offset, size, name in map(str.split, kind.all.get("field", [])):
                fields[name] = int.from_bytes(part[8 + int(offset):][:int(size)], "little")
            operation = kind.all["operation"][fields["operation"]] if "operation" in fields else ""
            yield Entry(kind["name"], operation, state, fields)


def journals_in(directory):
    """Those that were kept under an output directory, in order of opening."""
    paths = directory.glob(".rocprofv3/*/*.journal")
    return [JournalFile(path) for path in sorted(paths, key=lambda p: int(p.stem.split("-")[1]))]
