// The job of running a kernel over its grid.
//
// A turn is a batch of workgroups and a budget of instructions. Short workgroups run to their end
// one after another in the thread's own register storage. One that outlasts its turn keeps that
// storage and its place, and is parked. Parked workgroups come before new ones, which keeps few
// alive at once; but they may be waiting for one that has not begun, so their unfinished turns earn
// the admission of more, until the GPU is as full as hardware would make it.
#include "softgpu/command/dispatch.h"

#include "softgpu/command/bus.h"
#include "softgpu/command/job.h"
#include "softgpu/command/kernel_name.h"
#include "softgpu/device/gpu_clock.h"
#include "softgpu/device/guard.h"
#include "softgpu/device/injection.h"
#include "softgpu/device/l2_cache.h"
#include "softgpu/perf/meter.h"
#include "softgpu/perf/monitor.h"
#include "softgpu/trace/trace_unit.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    INSTRUCTIONS_PER_TURN = 12000,
    INSTRUCTIONS_PER_POLL = 500, // a workgroup that runs more before it sleeps is at work
    LARGEST_BATCH = 64,
    TURNS_PER_PROBE = 256,
    CREDIT_PER_ADMISSION = 8, // a turn of work earns 1; a turn of sleep earns an admission
    DESCRIPTOR_KERNARG_SIZE = 8,
    DESCRIPTOR_ENTRY_OFFSET = 16,
    DESCRIPTOR_RSRC1 = 48,
    VGPR_GRANULE = 8,
    CULPRIT_CAPACITY = KERNEL_NAME_CAPACITY + KERNEL_PLACE_CAPACITY + 256,
};

// A dispatch that is to meet one of these runs no wave.
#define FATAL_INJECTIONS                                                                \
    (1U << INJECT_MEMORY_FAULT | 1U << INJECT_ILLEGAL_INSTRUCTION | 1U << INJECT_HANG | \
     1U << INJECT_RESET)

enum resident_outcome {
    RESIDENT_NOT_RUN,
    RESIDENT_RAN,
    RESIDENT_WAITED,
    RESIDENT_DONE,
    RESIDENT_FAULTED,
    RESIDENT_LOST_PAGE, // it touched memory that the program had unmapped
};

// A workgroup that has a place.
struct resident {
    STAILQ_ENTRY(resident) link;
    uint32_t id[3];
    struct workgroup *state; // NULL before it begins
    enum resident_outcome outcome;
    void *lost_page;
    uint64_t metered_cycles;
    struct workgroup_log *log; // NULL unless a thread trace has seen it
    struct workgroup_place place;
};

struct dispatch {
    struct job job;
    // Constant. Kernels read the packet until they end, long after its slot in the ring may have
    // been written again, so they are given this copy.
    _Alignas(64) struct aql_dispatch packet;
    struct shader_dispatch shader;
    struct completion completion;
    uint32_t workgroups[3];
    unsigned gpu;

    _Alignas(64) uint32_t next_id[3];
    bool all_admitted;
    unsigned residents, turns, settled_turns, batch, credit;
    struct resident_list parked, unused;
    struct tenancy tenancy;
    struct meter *meter; // NULL until it has a turn while the GPU counts
};

static struct dispatch *from_job(const struct job *job)
{
    return (struct dispatch *)job;
}

static bool has_work(const struct job *job)
{
    return !from_job(job)->all_admitted || !STAILQ_EMPTY(&from_job(job)->parked);
}

static struct resident *take_first(struct resident_list *list)
{
    struct resident *first = STAILQ_FIRST(list);
    if (first)
        STAILQ_REMOVE_HEAD(list, link);
    return first;
}

static bool admit(struct dispatch *self, struct turn *turn)
{
    if (self->all_admitted)
        return false;
    struct resident *resident = take_first(&self->unused);
    if (!resident && !(resident = malloc(sizeof *resident)))
        return false;
    if (!place_acquire(&self->tenancy, workgroup_wave_count(&self->shader, self->next_id),
                       &resident->place)) {
        STAILQ_INSERT_HEAD(&self->unused, resident, link);
        return false;
    }
    memcpy(resident->id, self->next_id, sizeof resident->id);
    resident->state = NULL;
    resident->metered_cycles = 0;
    resident->log = NULL;
    resident->outcome = RESIDENT_NOT_RUN;
    STAILQ_INSERT_TAIL(&turn->workgroups, resident, link);
    self->residents++;

    unsigned axis = 0;
    while (axis < 3 && ++self->next_id[axis] == self->workgroups[axis])
        self->next_id[axis++] = 0;
    self->all_admitted = axis == 3;
    return true;
}

static bool resume(struct dispatch *self, struct turn *turn)
{
    struct resident *resident = take_first(&self->parked);
    if (!resident)
        return false;
    if (!place_resume(&self->tenancy, &resident->place)) {
        STAILQ_INSERT_TAIL(&self->parked, resident, link);
        return false;
    }
    resident->outcome = RESIDENT_NOT_RUN;
    STAILQ_INSERT_TAIL(&turn->workgroups, resident, link);
    return true;
}

static struct meter *meter_if_counting(struct dispatch *self)
{
    if (!(monitor_counting_gpus() >> self->gpu & 1))
        return NULL;
    if (!self->meter)
        self->meter =
            meter_create(self->gpu, tenancy_capacity(&self->tenancy,
                                                     dispatch_waves_per_workgroup(&self->packet)));
    return self->meter;
}

static bool claim(struct job *job, struct turn *turn)
{
    struct dispatch *self = from_job(job);
    unsigned admissions = STAILQ_EMPTY(&self->parked)
                              ? self->batch
                              : MIN(self->credit / CREDIT_PER_ADMISSION, self->batch);
    if (admissions)
        self->credit = 0;

    unsigned claimed = 0;
    while (claimed < admissions && admit(self, turn))
        claimed++;
    while (claimed < self->batch && resume(self, turn))
        claimed++;

    if (injection_includes(self->completion.injected_faults, INJECT_HANG))
        return false;
    // An empty grid needs one turn too, in which to end.
    if (!claimed && (!self->all_admitted || self->residents || self->turns))
        return false;
    self->turns++;
    turn->meter = meter_if_counting(self);
    turn->tracing_engines = tracing_engines[self->gpu];
    bus_update_timer(self->gpu, &turn->timers[self->gpu]);
    return true;
}

struct batch_run {
    const struct dispatch *dispatch;
    struct turn *turn;
    struct resident *current;
};

static bool begin(const struct dispatch *self, struct turn *turn, struct resident *resident)
{
    if (!turn->spare_workgroup && !(turn->spare_workgroup = workgroup_create()))
        return false;
    if (!workgroup_start(turn->spare_workgroup, &self->shader, resident->id, resident->place.waves))
        return false;
    resident->state = turn->spare_workgroup;
    turn->spare_workgroup = NULL;
    return true;
}

static void recycle(struct turn *turn, struct resident *resident)
{
    if (turn->spare_workgroup)
        workgroup_destroy(turn->spare_workgroup);
    turn->spare_workgroup = resident->state;
    resident->state = NULL;
}

// `observer` may be NULL.
static enum workgroup_state run_observed(struct turn *turn, struct resident *resident, bool is_new,
                                         int64_t *budget, struct shader_observer *observer)
{
    if (!turn->meter)
        return workgroup_run_observed(resident->state, turn->core, budget, observer);
    struct metered_workgroup metered = {
        resident->place.compute_unit,
        workgroup_work_items(&from_job(turn->job)->shader, resident->id), is_new,
        &resident->metered_cycles, observer};
    return meter_run(turn->meter, metered, resident->state, turn->core, budget);
}

static enum workgroup_state run_workgroup(const struct dispatch *self, struct turn *turn,
                                          struct resident *resident, bool is_new, int64_t *budget)
{
    workgroup_set_timer(resident->state, &turn->timers[self->gpu]);
    struct step_recorder recorder;
    struct shader_observer *observer =
        turn->tracing_engines >> resident->place.waves[0].shader_engine & 1
            ? trace_begin_turn(self->gpu, &recorder, &resident->log, resident->state, is_new)
            : NULL;
    enum workgroup_state state = run_observed(turn, resident, is_new, budget, observer);
    if (observer)
        trace_end_turn(self->gpu, &recorder, &resident->log, resident->state);
    return state;
}

// A workgroup that cannot begin for want of memory is parked, to try again when others have ended.
static void run_batch(void *argument)
{
    static const enum resident_outcome outcomes[] = {[WORKGROUP_RUNNING] = RESIDENT_RAN,
                                                     [WORKGROUP_WAITING] = RESIDENT_WAITED,
                                                     [WORKGROUP_DONE] = RESIDENT_DONE,
                                                     [WORKGROUP_FAULTED] = RESIDENT_FAULTED};
    struct batch_run *batch = argument;
    int64_t budget = INSTRUCTIONS_PER_TURN;
    struct resident *resident;
    STAILQ_FOREACH(resident, &batch->turn->workgroups, link)
    {
        batch->current = resident;
        bool is_new = !resident->state;
        if (is_new && !begin(batch->dispatch, batch->turn, resident))
            continue;
        int64_t before = budget;
        resident->outcome =
            outcomes[run_workgroup(batch->dispatch, batch->turn, resident, is_new, &budget)];
        if (resident->outcome == RESIDENT_WAITED && before - budget > INSTRUCTIONS_PER_POLL)
            resident->outcome = RESIDENT_RAN;
        if (resident->outcome == RESIDENT_DONE)
            recycle(batch->turn, resident);
        if (budget <= 0 || resident->outcome == RESIDENT_FAULTED)
            return;
    }
}

static void run(struct job *job, struct turn *turn)
{
    struct batch_run batch = {from_job(job), turn, NULL};
    bus_show_packet(&batch.dispatch->packet, sizeof batch.dispatch->packet);
    void *page;
    if (!guard_call(run_batch, &batch, &page)) {
        batch.current->outcome = RESIDENT_LOST_PAGE;
        batch.current->lost_page = page;
    }
}

static void describe_culprit(const struct dispatch *self, const struct resident *resident,
                             char culprit[CULPRIT_CAPACITY])
{
    char name[KERNEL_NAME_CAPACITY];
    kernel_name(self->gpu, self->packet.kernel_object, name);
    int length = snprintf(culprit, CULPRIT_CAPACITY, "kernel %s, workgroup (%u, %u, %u)", name,
                          resident->id[0], resident->id[1], resident->id[2]);
    if (resident->outcome != RESIDENT_FAULTED)
        return;

    const struct shader_fault *fault = workgroup_fault(resident->state);
    int64_t entry_offset;
    memcpy(&entry_offset, self->shader.descriptor + DESCRIPTOR_ENTRY_OFFSET, sizeof entry_offset);
    char place[KERNEL_PLACE_CAPACITY];
    kernel_place(self->gpu, self->packet.kernel_object + entry_offset, fault->pc, place);
    snprintf(culprit + length, CULPRIT_CAPACITY - length, ", %s: %s", place, fault->instruction);
}

static void report_fault(const struct dispatch *self, const struct resident *resident)
{
    struct queue *queue = self->job.queue;
    char culprit[CULPRIT_CAPACITY];
    describe_culprit(self, resident, culprit);
    if (resident->outcome == RESIDENT_LOST_PAGE) {
        queue_page_fault(queue, gpu_memory_fault_at(self->gpu, resident->lost_page), culprit);
        return;
    }

    const struct shader_fault *fault = workgroup_fault(resident->state);
    switch (fault->kind) {
    case SHADER_FAULT_ILLEGAL_INSTRUCTION:
        queue_fail(queue, QUEUE_ERROR_ILLEGAL_INSTRUCTION, "illegal instruction in %s", culprit);
        break;
    case SHADER_FAULT_TRAP:
        queue_fail(queue, QUEUE_ERROR_TRAP, "trap %u in %s", fault->trap_id, culprit);
        break;
    case SHADER_FAULT_APERTURE_VIOLATION:
        queue_fail(queue, QUEUE_ERROR_APERTURE_VIOLATION,
                   "access to address 0x%" PRIx64 ", outside every aperture, by %s", fault->address,
                   culprit);
        break;
    case SHADER_FAULT_PAGE_NOT_PRESENT:
    case SHADER_FAULT_READ_ONLY:
        queue_page_fault(queue,
                         (struct page_fault){fault->address, fault->kind == SHADER_FAULT_READ_ONLY},
                         culprit);
        break;
    }
}

static void report_injected_fault(const struct dispatch *self)
{
    struct queue *queue = self->job.queue;
    char name[KERNEL_NAME_CAPACITY], culprit[CULPRIT_CAPACITY];
    kernel_name(self->gpu, self->packet.kernel_object, name);
    snprintf(culprit, sizeof culprit, "kernel %s, as " FAULTS_VARIABLE " asks", name);
    if (injection_includes(self->completion.injected_faults, INJECT_RESET))
        queue_reset_gpu(queue, culprit);
    else if (injection_includes(self->completion.injected_faults, INJECT_MEMORY_FAULT))
        queue_page_fault(queue, (struct page_fault){.address = GPU_PAGE_SIZE}, culprit);
    else
        queue_fail(queue, QUEUE_ERROR_ILLEGAL_INSTRUCTION, "illegal instruction in %s", culprit);
}

static void vacate(struct dispatch *self, struct resident *resident)
{
    if (resident->log)
        trace_abandon(self->gpu, &resident->log);
    place_release(&self->tenancy, &resident->place);
}

static enum turn_outcome settle(struct job *job, struct turn *turn)
{
    struct dispatch *self = from_job(job);
    unsigned ran = 0, waited = 0;
    bool used_budget = false;
    for (struct resident *resident; (resident = take_first(&turn->workgroups));) {
        enum resident_outcome outcome = resident->outcome;
        place_suspend(&self->tenancy, &resident->place);
        ran += outcome != RESIDENT_NOT_RUN;
        if (outcome == RESIDENT_DONE) {
            vacate(self, resident);
            STAILQ_INSERT_HEAD(&self->unused, resident, link);
            self->residents--;
            continue;
        }
        if (outcome == RESIDENT_FAULTED || outcome == RESIDENT_LOST_PAGE)
            report_fault(self, resident);
        waited += outcome == RESIDENT_WAITED;
        self->credit += outcome == RESIDENT_RAN;
        used_budget |= outcome != RESIDENT_WAITED;
        STAILQ_INSERT_TAIL(&self->parked, resident, link);
    }
    self->credit += waited * CREDIT_PER_ADMISSION;
    self->batch = used_budget ? MAX(ran, 1) : MIN(2 * self->batch, LARGEST_BATCH);
    self->turns--;
    // Hardware probes the L2 when others write the GPU's memory, so a wave that polls it sees that.
    if (++self->settled_turns % TURNS_PER_PROBE == 0)
        l2_invalidate(self->gpu);

    if (!self->all_admitted || self->residents)
        return waited == ran ? TURN_WAITED : TURN_WORKED;
    if (self->completion.injected_faults & FATAL_INJECTIONS)
        report_injected_fault(self);
    if (!job->queue->halted)
        queue_complete(job->queue, &self->completion);
    return TURN_ENDED_JOB;
}

static void destroy(struct job *job)
{
    struct dispatch *self = from_job(job);
    for (struct resident *resident; (resident = take_first(&self->parked));) {
        if (resident->state)
            workgroup_destroy(resident->state);
        vacate(self, resident);
        free(resident);
    }
    for (struct resident *resident; (resident = take_first(&self->unused));)
        free(resident);
    tenancy_end(&self->tenancy);
    meter_destroy(self->meter);
    free(self);
}

static uint64_t work_items_per_workgroup(const struct aql_dispatch *packet)
{
    const uint16_t *size = packet->workgroup_size;
    return (uint64_t)size[0] * size[1] * size[2];
}

unsigned dispatch_waves_per_workgroup(const struct aql_dispatch *packet)
{
    return howmany(work_items_per_workgroup(packet), WAVE_LANES);
}

static bool reject(struct queue *queue, const struct aql_dispatch *packet, enum queue_error error,
                   const char *problem, uint64_t value)
{
    char name[KERNEL_NAME_CAPACITY];
    kernel_name(queue->is.gpu, packet->kernel_object, name);
    queue_fail(queue, error, "dispatch packet %" PRIu64 ", of kernel %s: %s, not %" PRIu64,
               queue->read_index, name, problem, value);
    return false;
}

bool dispatch_validate(struct queue *queue, const struct aql_dispatch *packet)
{
    uint64_t work_items = work_items_per_workgroup(packet);
    if (!packet->kernel_object) {
        queue_fail(queue, QUEUE_ERROR_CODE, "dispatch packet %" PRIu64 " has no kernel object",
                   queue->read_index);
        return false;
    }
    if (bit_field(packet->setup, 1, 0) == 0)
        return reject(queue, packet, QUEUE_ERROR_DIMENSIONS, "a grid has 1 to 3 dimensions", 0);
    if (work_items == 0 || work_items > WORKGROUP_MAX_WAVES * WAVE_LANES)
        return reject(queue, packet, QUEUE_ERROR_WORKGROUP_SIZE,
                      "a workgroup has 1 to 1024 work-items", work_items);
    if (packet->group_segment_size > LDS_BYTES_PER_CU)
        return reject(queue, packet, QUEUE_ERROR_GROUP_SEGMENT_SIZE,
                      "a workgroup has at most 65536 bytes of LDS", packet->group_segment_size);
    return true;
}

static bool describe_to_shader(struct dispatch *self)
{
    struct queue *queue = self->job.queue;
    const struct aql_dispatch *packet = &self->packet;
    struct shader_dispatch *shader = &self->shader;
    *shader = (struct shader_dispatch){
        .kernel_object = packet->kernel_object,
        .kernarg_address = packet->kernarg_address,
        .packet_address = (uintptr_t)packet,
        .queue_address = queue_descriptor(queue),
        .dispatch_id = queue->read_index,
        .ring_index = queue->read_index % (queue->is.ring_bytes / sizeof *packet),
        .doorbell_slot = queue->is.doorbell_slot,
        .group_segment_size = packet->group_segment_size,
        .private_segment_size = packet->private_segment_size,
    };
    for (unsigned axis = 0; axis < 3; axis++) {
        shader->grid_size[axis] = packet->grid_size[axis];
        shader->workgroup_size[axis] = packet->workgroup_size[axis];
    }
    return bus_connect(queue, shader) &&
           queue_read(queue, packet->kernel_object, shader->descriptor,
                      sizeof shader->descriptor) &&
           queue_read(queue, shader->queue_address + AMD_QUEUE_SCRATCH_DESCRIPTOR,
                      shader->scratch_descriptor, sizeof shader->scratch_descriptor) &&
           queue_read(queue, shader->queue_address + AMD_QUEUE_SCRATCH_LOCATION,
                      &shader->scratch_base, sizeof shader->scratch_base);
}

// ROCr reuses the arguments of a copy kernel once the read index has passed it. Hardware has them
// in its scalar cache by then, but our waves may start much later. Those kernels state no size.
static void cache_arguments(unsigned gpu, struct shader_dispatch *shader)
{
    uint32_t stated;
    memcpy(&stated, shader->descriptor + DESCRIPTOR_KERNARG_SIZE, sizeof stated);
    uint64_t address = shader->kernarg_address;
    size_t size = MIN(stated ? stated : UINT32_MAX, sizeof shader->cached_kernarg);
    // A page at a time, since the next need not be mapped. A wave that needs it will fault.
    struct page_fault ignored;
    for (size_t done = 0, piece; address && done < size; done += piece) {
        piece = MIN(size - done, GPU_PAGE_SIZE - (address + done) % GPU_PAGE_SIZE);
        if (!gpu_memory_read(gpu, THROUGH_L2, address + done, shader->cached_kernarg + done, piece,
                             &ignored))
            return;
        shader->cached_kernarg_size += piece;
    }
}

static bool begin_tenancy(struct dispatch *self, struct scratch_ring scratch)
{
    uint32_t rsrc1;
    memcpy(&rsrc1, self->shader.descriptor + DESCRIPTOR_RSRC1, sizeof rsrc1);
    unsigned vgprs = (bit_field(rsrc1, 5, 0) + 1) * VGPR_GRANULE;
    unsigned needed = howmany(dispatch_waves_per_workgroup(&self->packet), SIMDS_PER_CU) * vgprs;
    if (needed > VGPRS_PER_SIMD_LANE)
        return reject(self->job.queue, &self->packet, QUEUE_ERROR_REGISTERS,
                      "a workgroup has at most 512 vector registers on each SIMD", needed);
    tenancy_begin(&self->tenancy, self->job.queue, MIN(VGPRS_PER_SIMD_LANE / vgprs, WAVES_PER_SIMD),
                  self->packet.group_segment_size, scratch);
    return true;
}

// ROCr's copy kernels have no symbol, and so no name in quotes.
static void inject_faults(struct dispatch *self)
{
    char name[KERNEL_NAME_CAPACITY];
    kernel_name(self->gpu, self->packet.kernel_object, name);
    bool is_runtimes_own = name[0] != '"' || strstr(name, "\"__amd_rocclr_");
    self->completion.injected_faults = injection_count_dispatch(self->gpu, name, is_runtimes_own);
    self->all_admitted |= (self->completion.injected_faults & FATAL_INJECTIONS) != 0;
}

bool dispatch_launch(struct queue *queue, const struct aql_dispatch *packet,
                     struct scratch_ring scratch, bool profiled)
{
    static const struct job_kind kind = {has_work, claim, run, settle, destroy};
    struct dispatch *self = aligned_alloc(_Alignof(struct dispatch), sizeof *self);
    if (!self)
        return false;
    *self = (struct dispatch){
        .job = {.kind = &kind, .queue = queue},
        .packet = *packet,
        .completion = {packet->completion_signal, profiled, gpu_clock_now(queue->is.gpu),
                       aql_release_scope(packet->header), .is_dispatch = true},
        .gpu = queue->is.gpu,
        .batch = 1};
    STAILQ_INIT(&self->parked);
    STAILQ_INIT(&self->unused);
    for (unsigned axis = 0; axis < 3; axis++) {
        self->workgroups[axis] =
            howmany((uint64_t)packet->grid_size[axis], packet->workgroup_size[axis]);
        self->all_admitted |= self->workgroups[axis] == 0;
    }
    if (aql_acquire_scope(packet->header) != FENCE_SCOPE_NONE)
        queue_acquire(queue);
    else
        l2_skip_acquire(self->gpu);
    if (!describe_to_shader(self) || !begin_tenancy(self, scratch)) {
        free(self);
        return false;
    }
    if (injection_wanted())
        inject_faults(self);
    cache_arguments(self->gpu, &self->shader);
    if (tracing_engines[self->gpu])
        trace_dispatch(self->gpu, &self->shader);
    job_submit(&self->job);
    return true;
}
