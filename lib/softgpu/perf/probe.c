// Counts instructions by class, and follows their accesses into LDS and the caches.
#include "softgpu/perf/probe.h"

#include "softgpu/perf/lds_banks.h"
#include "softgpu/perf/valu_class.h"

#include <sys/param.h>

// The model's costs, in cycles unless they say otherwise.
enum {
    TRANSCENDENTAL_QUADS = 4,
    VMEM_LATENCY = 400,
    SMEM_LATENCY = 40,
    LDS_LATENCY = 64,
    LEAST_ADDRESSER_CYCLES = 4,
    LINES_PER_CHANNEL_STRIPE = 4,
};

enum {
    DESCRIPTOR_KERNARG_SIZE = 8,
    AQL_PACKET_BYTES = 64,
};

enum operation {
    LOADING,
    STORING,
    RETURNING_ATOMIC,
    SILENT_ATOMIC,
    NO_ACCESS,
};

_Static_assert(CU_LANES_LOADING + SILENT_ATOMIC == CU_LANES_SILENT_ATOMIC &&
                   CU_REQUESTS_LOADING + SILENT_ATOMIC == CU_REQUESTS_SILENT_ATOMIC,
               "quantities are in the order of operations");

static enum operation operation_of(const struct instruction *instruction)
{
    const struct opcode *opcode = instruction->opcode;
    // The paired loads and stores of LDS have an atomic function that they do not use.
    bool is_paired_move = opcode->encoding == DS && opcode->atomic &&
                          (!strncmp(opcode->name, "ds_read", strlen("ds_read")) ||
                           !strncmp(opcode->name, "ds_write", strlen("ds_write")));
    if (opcode->atomic && !is_paired_move)
        return instruction->result.kind == OPERAND_ABSENT ? SILENT_ATOMIC : RETURNING_ATOMIC;
    if (!opcode->size)
        return NO_ACCESS;
    return opcode->result == NONE ? STORING : LOADING;
}

static bool is_atomic(enum operation operation)
{
    return operation == RETURNING_ATOMIC || operation == SILENT_ATOMIC;
}

static void issue(struct shader_observer *observer, const struct wave *wave,
                  const struct instruction *instruction)
{
    struct probe *self = (struct probe *)observer;
    self->instruction = instruction;
    self->exec = wave_exec(wave);
    self->device_lanes = self->request_count = 0;
    self->reached_lds = false;
}

static void access_lds(struct probe *self, const struct wave *wave,
                       const struct memory_access *access)
{
    enum operation operation = operation_of(self->instruction);
    struct lds_cycles cycles = lds_cycles_of(access, is_atomic(operation));
    self->reached_lds = true;
    self->unit[CU_LDS_CYCLES] += cycles.total;
    self->unit[CU_LDS_BANK_CONFLICTS] += cycles.bank_conflicts;
    self->unit[CU_LDS_ADDRESS_CONFLICTS] += cycles.address_conflicts;
    self->unit[CU_LDS_RETURNING_ATOMIC_CYCLES] += operation == RETURNING_ATOMIC ? cycles.total : 0;
    for (uint64_t lanes = access->lanes; lanes;)
        self->unit[CU_LDS_VIOLATIONS] +=
            access->addresses[take_lane(&lanes)] + access->size > wave->group->lds_size;
}

// All that an instruction wants of one line is one request.
static void coalesce(struct probe *self, uint64_t sector)
{
    uint64_t line = sector * SECTOR_BYTES / LINE_BYTES;
    unsigned i = self->request_count;
    while (i && self->request_lines[i - 1] != line)
        i--;
    if (!i) {
        i = ++self->request_count;
        self->request_lines[i - 1] = line;
        self->request_sectors[i - 1] = 0;
    }
    self->request_sectors[i - 1] |= sector % 2 ? LINE_HIGH_WRITTEN : LINE_LOW_WRITTEN;
}

static void access_memory(struct shader_observer *observer, const struct wave *wave,
                          const struct memory_access *access)
{
    struct probe *self = (struct probe *)observer;
    if (access->space == LOCAL_MEMORY) {
        access_lds(self, wave, access);
        return;
    }
    self->device_lanes |= access->lanes;
    for (uint64_t lanes = access->lanes; lanes;) {
        uint64_t address = access->addresses[take_lane(&lanes)];
        unsigned sectors = howmany(address % SECTOR_BYTES + access->size, SECTOR_BYTES);
        for (unsigned i = 0; i < sectors && self->request_count < MAX_REQUESTS; i++)
            coalesce(self, address / SECTOR_BYTES + i);
    }
}

// A line is fetched when it is first read. Its writeback is counted as it becomes dirty.
static void request_of_l2(struct probe *self, unsigned request, enum operation operation)
{
    uint64_t line = self->request_lines[request];
    unsigned state = (operation == STORING ? 0 : LINE_FETCHED) |
                     (operation == LOADING ? 0 : self->request_sectors[request]);
    unsigned old = cache_lines_mark(self->lines, line, state), added = state & ~old;
    bool fetches = added & LINE_FETCHED, dirties = (added & LINE_WRITTEN) && !(old & LINE_WRITTEN);

    uint64_t *channel = self->channels[line / LINES_PER_CHANNEL_STRIPE % L2_CHANNELS];
    channel[L2_REQUESTS]++;
    channel[operation == LOADING ? L2_READS : operation == STORING ? L2_WRITES : L2_ATOMICS]++;
    channel[old & LINE_IN_L2 ? L2_HITS : L2_MISSES]++;
    channel[L2_FETCHES] += fetches;
    channel[L2_WRITEBACKS] += dirties;
    channel[L2_WHOLE_WRITEBACKS] +=
        (added & LINE_WRITTEN) && ((old | added) & LINE_WRITTEN) == LINE_WRITTEN;
    channel[L2_BUSY_CYCLES] += 1 + fetches + dirties;
}

static void wait_for(struct probe *self, enum unit_quantity memory, unsigned cycles)
{
    self->unit[memory] += cycles;
    self->unit[CU_WAIT_CYCLES] += cycles;
}

static bool overlaps(uint64_t line, uint64_t address, uint64_t size)
{
    return line >= address / LINE_BYTES && line * LINE_BYTES < address + size;
}

// The runtimes' own kernels state no size for their arguments.
static bool holds_arguments(const struct shader_dispatch *dispatch, uint64_t line)
{
    uint32_t size;
    memcpy(&size, dispatch->descriptor + DESCRIPTOR_KERNARG_SIZE, sizeof size);
    return overlaps(line, dispatch->kernarg_address, MAX(size, dispatch->cached_kernarg_size)) ||
           overlaps(line, dispatch->packet_address, AQL_PACKET_BYTES);
}

static void count_smem(struct probe *self, const struct wave *wave)
{
    uint64_t *unit = self->unit;
    enum operation operation = operation_of(self->instruction);
    unit[CU_SMEM]++;
    unit[CU_SCALAR]++;
    wait_for(self, CU_SMEM_WAIT_CYCLES, SMEM_LATENCY);
    if (operation == LOADING)
        unit[CU_SCALAR_LOADS_1 + __builtin_ctz(self->instruction->result.dwords)]++;

    unsigned cached = LINE_IN_SCALAR_CACHE << wave->place.shader_engine;
    for (unsigned i = 0; i < self->request_count; i++) {
        uint64_t line = self->request_lines[i];
        bool hits = operation == LOADING && cache_lines_mark(self->lines, line, cached) & cached;
        unit[CU_SCALAR_REQUESTS]++;
        unit[hits ? CU_SCALAR_HITS : CU_SCALAR_MISSES]++;
        if (hits)
            continue;
        unit[operation == LOADING   ? CU_SCALAR_FETCHES
             : operation == STORING ? CU_SCALAR_WRITES
                                    : CU_SCALAR_ATOMICS]++;
        if (!holds_arguments(wave->group->dispatch, line))
            request_of_l2(self, i, operation);
    }
}

static void count_vmem(struct probe *self, bool is_buffer)
{
    uint64_t *unit = self->unit;
    const struct opcode *opcode = self->instruction->opcode;
    enum operation operation = operation_of(self->instruction);
    unit[CU_VMEM]++;
    unit[is_buffer ? CU_BUFFER : CU_FLAT]++;
    unit[CU_ADDRESSER_CYCLES] += MAX(self->request_count, LEAST_ADDRESSER_CYCLES);
    wait_for(self, CU_VMEM_WAIT_CYCLES, VMEM_LATENCY);
    if (operation == NO_ACCESS) {
        unit[CU_L1_INVALIDATIONS] += strstr(opcode->name, "invl1") != NULL;
        return;
    }

    unit[operation == LOADING || operation == RETURNING_ATOMIC ? CU_VMEM_READS : CU_VMEM_WRITES]++;
    unit[CU_VMEM_STORES] += operation == STORING;
    unit[CU_VMEM_ATOMICS] += is_atomic(operation);
    unit[is_buffer ? CU_BUFFER_LOADS : CU_FLAT_LOADS] += operation == LOADING;
    unit[is_buffer ? CU_BUFFER_STORES : CU_FLAT_STORES] += operation == STORING;
    unit[is_buffer ? CU_BUFFER_ATOMICS : CU_FLAT_ATOMICS] += is_atomic(operation);
    if (opcode->encoding == FLAT && self->reached_lds) {
        unit[CU_LDS]++;
        unit[CU_FLAT_LDS_ONLY] += !self->device_lanes;
    }

    unsigned lanes = __builtin_popcountll(self->device_lanes);
    unit[CU_LANES] += lanes;
    unit[CU_LANES_LOADING + operation] += lanes;
    unit[CU_REQUESTS] += self->request_count;
    unit[CU_REQUESTS_LOADING + operation] += self->request_count;
    for (unsigned i = 0; i < self->request_count; i++)
        request_of_l2(self, i, operation);
}

static void count_ds(struct probe *self)
{
    if (self->instruction->memory.gds) {
        self->unit[CU_GDS]++;
        return;
    }
    self->unit[CU_DS]++;
    self->unit[CU_LDS]++;
    wait_for(self, CU_LDS_WAIT_CYCLES, LDS_LATENCY);
}

static void count_valu(struct probe *self)
{
    const struct opcode *opcode = self->instruction->opcode;
    enum unit_quantity class = valu_class(opcode);
    uint64_t quads = is_transcendental(class) ? TRANSCENDENTAL_QUADS : 1;
    if (is_matrix(opcode)) {
        quads = opcode->matrix.cycles / CYCLES_PER_QUAD;
        self->unit[CU_MFMA]++;
        self->unit[CU_MFMA_CYCLES] += opcode->matrix.cycles;
        self->unit[mops_quantity(class)] += mops_of(opcode);
    }
    self->unit[CU_VALU]++;
    self->unit[class]++;
    self->unit[CU_VALU_QUADS] += quads;
    self->unit[CU_VALU_LANE_QUADS] += quads * __builtin_popcountll(self->exec);
    self->unit[CU_ISSUE_QUADS] += quads - 1;
}

// The rest of this encoding (waits, barriers, the end) is in no class.
static void count_sopp(struct probe *self)
{
    const char *name = self->instruction->opcode->name;
    bool branches = strstr(name, "branch"), sends = strstr(name, "sendmsg");
    self->unit[CU_BRANCH] += branches;
    self->unit[CU_SENDMSG] += sends;
    self->unit[CU_MISC] += branches || sends;
}

static void retire(struct shader_observer *observer, const struct wave *wave)
{
    struct probe *self = (struct probe *)observer;
    self->unit[CU_INSTRUCTIONS]++;
    self->unit[CU_ISSUE_QUADS]++;
    self->unit[CU_WAVES_ENDED] += wave->state == WAVE_ENDED;
    switch (self->instruction->opcode->encoding) {
    case SOP2:
    case SOPK:
    case SOP1:
    case SOPC:
        self->unit[CU_SALU]++;
        self->unit[CU_SCALAR]++;
        break;
    case SOPP:
        count_sopp(self);
        break;
    case SMEM:
        count_smem(self, wave);
        break;
    case VOP2:
    case VOP1:
    case VOPC:
    case VOP3:
    case VOP3P:
        count_valu(self);
        break;
    case DS:
        count_ds(self);
        break;
    case FLAT:
    case GLOBAL:
    case SCRATCH:
        count_vmem(self, false);
        break;
    case MUBUF:
    case MTBUF:
        count_vmem(self, true);
        break;
    case MIMG:
    case ENCODING_COUNT:
        break;
    }
}

void probe_begin(struct probe *probe, struct cache_lines *lines)
{
    probe->observer = (struct shader_observer){issue, access_memory, retire, NULL};
    probe->lines = lines;
    memset(probe->unit, 0, sizeof probe->unit);
    memset(probe->channels, 0, sizeof probe->channels);
}

void probe_count_launch(struct probe *probe, unsigned work_items)
{
    uint64_t *unit = probe->unit;
    unit[CU_WORKGROUPS]++;
    unit[CU_WORK_ITEMS] += work_items;
    unit[CU_WAVES] += howmany(work_items, WAVE_LANES);
    unit[CU_WAVES_OF_64] += work_items / WAVE_LANES;
    unsigned rest = work_items % WAVE_LANES;
    if (!rest)
        return;
    unit[CU_WAVES_BELOW_64]++;
    unit[CU_WAVES_BELOW_48] += rest < 48;
    unit[CU_WAVES_BELOW_32] += rest < 32;
    unit[CU_WAVES_BELOW_16] += rest < 16;
}
