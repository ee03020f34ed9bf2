"""Writes journals from docs/journal.md alone, so that tests can choose every name and time.

Its records have their fields in an order of their own, which a reader must learn from the notes.
"""

import struct

PAGE = 4096
BEGUN, FINISHED, CANCELLED = 1, 2, 3
HSA, HIP, COPY, KERNEL, MARKER = 1, 5, 10, 11, 32
CPU, GPU = 70, 71  # the agents' handles

COMMON = ["thread_id", "end_timestamp", "start_timestamp", "correlation_id.internal", "operation",
          "a_field_from_a_later_release"]
DISPATCH = ["agent_id.handle", "queue_id.handle", "kernel_id", "dispatch_id",
            "private_segment_size", "group_segment_size",
            *(f"{size}.{axis}" for size in ("workgroup_size", "grid_size") for axis in "xyz")]
KINDS = {
    HSA: ("HSA_CORE_API", ["hsa_init", "hsa_signal_store"], COMMON),
    HIP: ("HIP_RUNTIME_API", ["hipLaunchKernel", "hipGraphLaunch", "hipMemcpy"], COMMON),
    MARKER: ("MARKER_CORE_RANGE_API", ["roctxMarkA"], COMMON),
    COPY: ("MEMORY_COPY", ["MEMORY_COPY_NONE", "MEMORY_COPY_HOST_TO_HOST",
                           "MEMORY_COPY_HOST_TO_DEVICE"],
           COMMON + ["dst_agent_id.handle", "src_agent_id.handle", "bytes"]),
    KERNEL: ("KERNEL_DISPATCH", [], COMMON + [f"dispatch_info.{name}" for name in DISPATCH]),
}


def encode(value):
    return value if isinstance(value, bytes) else str(value).encode()


def padded(data, multiple):
    return data + bytes(-len(data) % multiple)


def note(kind, pairs):
    strings = [kind.encode()] + [key.encode() + b"=" + encode(value) for key, value in pairs]
    body = padded(b"\0".join(strings) + b"\0", 8)
    checksum = 2166136261
    for byte in body:
        checksum = (checksum ^ byte) * 16777619 % 2**32
    return struct.pack("<II", 8 + len(body), checksum) + body


class Journal:
    def __init__(self, pid=100, hip=True, variables=()):
        self.pid = pid
        self.chunks = [[]]
        self.notes = [note("process", [("pid", pid), ("hostname", "host"), ("argument", "/bin/app"),
                                       ("boottime", 1), ("realtime", 10**18), ("monotonic", 1),
                                       ("monotonic_raw", 1),
                                       *(("variable", variable) for variable in variables)])]
        self.notes += [note("hip", [])] * hip + [note("a_note_from_a_later_release", [])]
        for handle, node, kind, name in (GPU, 4, 2, "gfx90a"), (CPU, 0, 1, 'a "CPU"'):
            self.notes.append(note("agent", [
                ("id.handle", handle), ("node_id", node), ("logical_node_id", kind - 1),
                ("type", kind), ("name", name), ("grid_max_dim.y", 7 * kind)]))
        for kind, (name, operations, fields) in KINDS.items():
            self.notes.append(note("kind", [
                ("category", 1), ("kind", kind), ("name", name),
                *(("operation", operation) for operation in operations),
                *(("field", f"{8 + 8 * i} 8 {field}") for i, field in enumerate(fields))]))

    def kernel(self, kernel_id, symbol):
        self.notes.append(note("kernel", [
            ("kernel_id", kernel_id), ("kernel_name", symbol), ("group_segment_size", 513),
            ("arch_vgpr_count", 12), ("accum_vgpr_count", 4), ("sgpr_count", 16)]))

    def entry(self, kind, start, end, correlation, operation=0, *, more=(), tid=None, stream=0,
              text=None, state=FINISHED):
        values = [tid or self.pid, end, start, correlation, operation, 0xbad, *more]
        body = struct.pack(f"<{len(values) + 2}Q", 8 + 8 * len(values), *values, stream)
        body += b"" if text is None else padded(encode(text) + b"\0", 8)
        self.chunks[-1].append(struct.pack("<IHBB", 8 + len(body), kind, 1, state) + body)

    def dispatch(self, start, end, correlation, kernel_id=1, queue=1, **options):
        self.entry(KERNEL, start, end, correlation, **options,
                   more=[GPU, queue, kernel_id, 9, 24, 600, 2, 3, 4, 20, 30, 40])

    def copy(self, start, end, correlation, size, **options):
        self.entry(COPY, start, end, correlation, 2, more=[GPU, CPU, size], **options)

    def counters(self, *passes):
        """Each pass maps counters' ids to their names."""
        header = ["num_records", "start_timestamp", "end_timestamp",
                  *(f"dispatch_info.{name}" for name in DISPATCH)]
        self.notes += [
            note("kind", [("category", 3), ("kind", 1), *(
                ("field", f"{8 + 8 * i} 8 {field}") for i, field in enumerate(header))]),
            note("kind", [("category", 3), ("kind", 2), ("size", 24), ("field", "0 8 user_data"),
                          ("field", "8 8 counter_value"), ("field", "16 8 id")]),
            note("counting", [("rotation", "kernel"), ("interval", 1)])]
        for number, names in enumerate(passes, 1):
            self.notes += [note("counter", [("id", key), ("name", names[key])]) for key in names]
            self.notes.append(note("counter_pass", [("agent", GPU), ("number", number),
                                                    *(("counter", key) for key in names)]))

    def counted(self, dispatch_id, values, *, tid=None, number=0, missing=0):
        """`values` has a counter's id and a value for each instance."""
        fields = [len(values) + missing, 100 * dispatch_id, 100 * dispatch_id + 50, GPU, 1, 1,
                  dispatch_id, 24, 600, 2, 3, 4, 20, 30, 40]
        bodies = [(1, struct.pack("<17Q", 8 + 8 * len(fields), *fields, 0))]
        bodies += [(2, struct.pack("<QdQQ", number << 22 | (tid or self.pid), value, key << 48 | i,
                                   0)) for i, (key, value) in enumerate(values)]
        self.chunks[-1] += [struct.pack("<IHBB", 8 + len(body), kind, 3, FINISHED) + body
                            for kind, body in bodies]

    def next_chunk(self):
        self.chunks.append([])

    def write(self, directory, version=1, closed=True):
        data = padded(struct.pack("<8sIIQQQQ", b"ROCPJRNL", version, 0, self.pid, closed,
                                  len(self.chunks), 1), PAGE)
        for kind, number, parts in [(2, 1, self.notes),
                                    *((1, i + 1, chunk) for i, chunk in enumerate(self.chunks))]:
            contents = b"".join(parts)
            size = len(padded(bytes(64) + contents, PAGE))
            check = ~(len(data) ^ (size << 32 | kind)) % 2**64
            used = len(contents) if kind == 1 else 0
            header = struct.pack("<8sIIQQQ24x", b"ROCPCHNK", size, kind, check, number, used)
            data += padded(header + contents, PAGE)
        directory.mkdir(exist_ok=True)
        path = directory / f"{self.pid}.journal"
        path.write_bytes(data)
        return path
