"""Writes journals from docs/journal.md alone, so that tests can choose every name and time.

Its records have their fields in an order of their own, which a reader must learn from the notes.
"""

import struct

PAGE = 4096
BEGUN, FINISHED, CANCELLED = 1, 2, 3
HSA, HIP, CONTROL, NAMING, COPY, KERNEL, SCRATCH, RCCL = 1, 5, 8, 9, 10, 11, 12, 14
ALLOCATION, ROCDECODE, ROCJPEG, MARKER = 16, 18, 19, 32
CPU, GPU = 70, 71  # the agents' handles
ALLOCATE, FREE = 1, 3  # operations
MARK, PUSHED_RANGE, STARTED_RANGE = 0, 1, 2

COMMON = ["thread_id", "end_timestamp", "start_timestamp", "correlation_id.internal", "operation",
          "a_field_from_a_later_release"]
DISPATCH = ["agent_id.handle", "queue_id.handle", "kernel_id", "dispatch_id",
            "private_segment_size", "group_segment_size",
            *(f"{size}.{axis}" for size in ("workgroup_size", "grid_size") for axis in "xyz")]
KINDS = {
    HSA: ("HSA_CORE_API", ["hsa_init", "hsa_signal_store"], COMMON),
    HIP: ("HIP_RUNTIME_API", ["hipLaunchKernel", "hipGraphLaunch", "hipMemcpy"], COMMON),
    MARKER: ("MARKER_CORE_RANGE_API", ["roctxMarkA", "roctxThreadRangeA", "roctxProcessRangeA"],
             COMMON),
    CONTROL: ("MARKER_CONTROL_API", ["roctxProfilerPause", "roctxProfilerResume"], COMMON),
    NAMING: ("MARKER_NAME_API", ["roctxNameOsThread"], COMMON),
    RCCL: ("RCCL_API", ["ncclAllGather", "ncclAllReduce"], COMMON),
    ROCDECODE: ("ROCDECODE_API", ["rocDecCreateVideoParser"], COMMON),
    ROCJPEG: ("ROCJPEG_API", ["rocJpegStreamCreate"], COMMON),
    ALLOCATION: ("MEMORY_ALLOCATION", [f"MEMORY_ALLOCATION_{name}" for name in (
        "NONE", "ALLOCATE", "VMEM_ALLOCATE", "FREE", "VMEM_FREE")],
        COMMON + ["agent_id.handle", "address.handle", "allocation_size"]),
    SCRATCH: ("SCRATCH_MEMORY", [f"SCRATCH_MEMORY_{name}" for name in (
        "NONE", "ALLOC", "FREE", "ASYNC_RECLAIM")],
        COMMON + ["agent_id.handle", "queue_id.handle", "flags", "allocation_size"]),
    COPY: ("MEMORY_COPY", ["MEMORY_COPY_NONE", "MEMORY_COPY_HOST_TO_HOST",
                           "MEMORY_COPY_HOST_TO_DEVICE"],
           COMMON + ["dst_agent_id.handle", "src_agent_id.handle", "bytes"]),
    KERNEL: ("KERNEL_DISPATCH", [], COMMON + [f"dispatch_info.{name}" for name in DISPATCH]
             + ["correlation_id.external"]),
}

# What a journal made with `arguments=True` says of HIP's three operations. The values of each are
# packed as ARGUMENT_FORMATS has it, the result last.
HIP_SIGNATURES = """\
unsigned 4
unsigned 8
pointer 8
struct 12 x 0 0 y 4 0 z 8 0
enumeration 4 hipSuccess 0 hipErrorInvalidValue 1
enumeration 4 hipMemcpyHostToHost 0 hipMemcpyHostToDevice 1
call 64
argument 0 2 function_address const void*
argument 8 3 numBlocks dim3
argument 20 3 dimBlocks dim3
argument 32 2 args void**
argument 40 1 sharedMemBytes size_t
argument 48 2 stream hipStream_t
result 56 4 retval hipError_t
call 24
argument 0 2 graphExec hipGraphExec_t
argument 8 2 stream hipStream_t
result 16 4 retval hipError_t
call 40
argument 0 2 dst void*
argument 8 2 src const void*
argument 16 1 sizeBytes size_t
argument 24 5 kind hipMemcpyKind
result 32 4 retval hipError_t
"""
ARGUMENT_FORMATS = ["<Q6IQQQQ", "<3Q", "<5Q"]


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
    def __init__(self, pid=100, hip=True, variables=(), *, host="host", booted=10**18 - 1,
                 rank=None, began=None, arguments=False, kinds=KINDS, program="/bin/app",
                 more_calls=()):
        """`booted` is the real time of the host's boot, and `began` is on its boot clock. `kinds`
        are those that were asked for. With `arguments`, HIP's calls have them. `more_calls`
        are further operations of HIP's, with only a result."""
        self.pid, self.host, self.arguments = pid, host, arguments
        self.began = pid if began is None else began
        variables = [*variables, *[f"OMPI_COMM_WORLD_RANK={rank}"] * (rank is not None)]
        self.chunks = [[]]
        self.notes = [note("process", [("pid", pid), ("hostname", host), ("argument", program),
                                       ("boot_id", booted), ("machine_id", host),
                                       ("boottime", 1), ("realtime", booted + 1), ("monotonic", 1),
                                       ("monotonic_raw", 1),
                                       *(("variable", variable) for variable in variables)])]
        self.notes += [note("hip", [])] * hip + [note("a_note_from_a_later_release", [])]
        for handle, node, kind, name in (GPU, 4, 2, "gfx90a"), (CPU, 0, 1, 'a "CPU"'):
            self.notes.append(note("agent", [
                ("id.handle", handle), ("node_id", node), ("logical_node_id", kind - 1),
                ("type", kind), ("name", name), ("grid_max_dim.y", 7 * kind)]))
        signatures = HIP_SIGNATURES + "call 8\nresult 0 4 retval hipError_t\n" * len(more_calls)
        for kind in kinds:
            name, operations, fields = KINDS[kind]
            self.notes.append(note("kind", [
                ("category", 1), ("kind", kind), ("name", name),
                *[("signatures", signatures)] * (arguments and kind == HIP),
                *(("operation", operation) for operation in operations),
                *(("operation", operation) for operation in more_calls if kind == HIP),
                *(("field", f"{8 + 8 * i} 8 {field}") for i, field in enumerate(fields))]))

    def kernel(self, kernel_id, symbol):
        self.notes.append(note("kernel", [
            ("kernel_id", kernel_id), ("kernel_name", symbol), ("group_segment_size", 513),
            ("arch_vgpr_count", 12), ("accum_vgpr_count", 4), ("sgpr_count", 16)]))

    def entry(self, kind, start, end, correlation, operation=0, *, more=(), tid=None, stream=0,
              text=None, state=FINISHED, arguments=None):
        values = [tid or self.pid, end, start, correlation, operation, 0xbad, *more]
        body = struct.pack(f"<{len(values) + 2}Q", 8 + 8 * len(values), *values, stream)
        if self.arguments and kind == HIP:
            layout = struct.Struct(ARGUMENT_FORMATS[operation] if operation < len(ARGUMENT_FORMATS)
                                   else "<Q")
            body += layout.pack(*arguments) if arguments else bytes(layout.size)
        body += b"" if text is None else padded(encode(text) + b"\0", 8)
        self.chunks[-1].append(struct.pack("<IHBB", 8 + len(body), kind, 1, state) + body)

    def range(self, start, end, correlation, last, text, operation=PUSHED_RANGE, **options):
        """`last` is the last correlation id that was issued before it ended."""
        self.entry(MARKER, start, end, correlation, operation, stream=last, text=text, **options)

    def dispatch(self, start, end, correlation, kernel_id=1, queue=1, *, dispatch_id=9, external=0,
                 scratch=24, **options):
        self.entry(KERNEL, start, end, correlation, **options,
                   more=[GPU, queue, kernel_id, dispatch_id, scratch, 600, 2, 3, 4, 20, 30, 40,
                         external])

    def copy(self, start, end, correlation, size, **options):
        self.entry(COPY, start, end, correlation, 2, more=[GPU, CPU, size], **options)

    def allocation(self, start, end, correlation, address, size=None, **options):
        """With no size, it is a free, which names no agent."""
        self.entry(ALLOCATION, start, end, correlation, FREE if size is None else ALLOCATE,
                   more=[0 if size is None else GPU, address, size or 0], **options)

    def scratch(self, start, end, correlation, size, operation=1, queue=1, flags=0, **options):
        self.entry(SCRATCH, start, end, correlation, operation, more=[GPU, queue, flags, size],
                   **options)

    def note(self, kind, **keys):
        """A list gives its key once for each item."""
        self.notes.append(note(kind, [
            (key, item) for key, value in keys.items()
            for item in (value if isinstance(value, list) else [value])]))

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
        data = padded(struct.pack("<8sIIQQQQ", b"ROCPJRNL", version, 0, self.began, closed,
                                  len(self.chunks), 1), PAGE)
        for kind, number, parts in [(2, 1, self.notes),
                                    *((1, i + 1, chunk) for i, chunk in enumerate(self.chunks))]:
            contents = b"".join(parts)
            size = len(padded(bytes(64) + contents, PAGE))
            check = ~(len(data) ^ (size << 32 | kind)) % 2**64
            used = len(contents) if kind == 1 else 0
            header = struct.pack("<8sIIQQQ24x", b"ROCPCHNK", size, kind, check, number, used)
            data += padded(header + contents, PAGE)
        directory.mkdir(exist_ok=True, parents=True)
        path = directory / (f"{self.pid}.journal" if self.host == "host"
                            else f"{self.pid}-{self.host}.journal")
        path.write_bytes(data)
        return path
