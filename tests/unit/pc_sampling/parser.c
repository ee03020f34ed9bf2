// The parser, on records laid out as the runtime's header and trap handler have them. The expected
// values are worked out by hand from the bits.
#include "sdk/pc_sampling/parser.h"

#include "cmocka_all.h"

#include <rocprofiler/context.h>

#include <string.h>

#if __has_include(<hsa/hsa_ven_amd_pc_sampling.h>)
#include <hsa/hsa.h>
#include <hsa/hsa_ven_amd_pc_sampling.h>

#define SAME_PLACE(ours, type, theirs) \
    _Static_assert(offsetof(struct raw_sample, ours) == offsetof(type, theirs), #ours)
SAME_PLACE(exec_mask, perf_sample_hosttrap_v1_t, exec_mask);
SAME_PLACE(workgroup_id.z, perf_sample_hosttrap_v1_t, workgroup_id_z);
SAME_PLACE(hw_id, perf_sample_hosttrap_v1_t, hw_id);
SAME_PLACE(timestamp, perf_sample_hosttrap_v1_t, timestamp);
SAME_PLACE(slot, perf_sample_hosttrap_v1_t, correlation_id);
SAME_PLACE(snapshot_data, perf_sample_snapshot_v1_t, perf_snapshot_data);
SAME_PLACE(snapshot_data1, perf_sample_snapshot_v1_t, perf_snapshot_data1);
SAME_PLACE(slot, perf_sample_snapshot_v1_t, correlation_id);
#endif

#define HOST_TRAP ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP
#define STOCHASTIC ROCPROFILER_PC_SAMPLING_METHOD_STOCHASTIC
#define US UINT64_C(1000)
#define UNFINISHED UINT64_MAX

enum {
    GFX90A = 90010,
    GFX942 = 90402,
    GFX950 = 90500,
    GFX1201 = 120001,
    BASE = 0x10000,
    VALID = 1,
};

static struct parser parser;
static rocprofiler_buffer_id_t buffer;
static size_t delivered;
static unsigned kind;
static union {
    uint64_t size;
    rocprofiler_pc_sampling_record_host_trap_v0_t trap;
    rocprofiler_pc_sampling_record_stochastic_v0_t stochastic;
} last;

static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t id,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drops)
{
    (void)context, (void)id, (void)data, (void)drops;
    for (size_t i = 0; i < count; i++) {
        delivered += headers[i]->category == ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING;
        kind = headers[i]->kind;
        memcpy(&last, headers[i]->payload, *(uint64_t *)headers[i]->payload);
    }
}

static uint64_t greatest_id; // of the code objects that the last test loaded

static int set_up(void **unused)
{
    (void)unused;
    rocprofiler_context_id_t context = {0};
    if (rocprofiler_create_context(&context) ||
        rocprofiler_create_buffer(context, 4096, 4096, ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch,
                                  NULL, &buffer))
        return 1;
    map_free(&parser.occupancy.oldest_in_slot);
    parser = (struct parser){.buffer = buffer_find(buffer)};
    for (; greatest_id; greatest_id--)
        code_map_unload(greatest_id, 1);
    code_map_forget_unloaded(UINT64_MAX);
    return 0;
}

static void parse(uint32_t gfx, rocprofiler_pc_sampling_method_t method, struct raw_sample raw)
{
    parser.format = raw_format_of(gfx);
    parser.method = method;
    delivered = 0;
    parser_write(&parser, thread_current(), &raw, 1);
    assert_int_equal(rocprofiler_flush_buffer(buffer), ROCPROFILER_STATUS_SUCCESS);
    assert_int_equal(delivered, 1);
}

// It has the kernels 1 and 2, at 0x100 and 0x200.
static void load(uint64_t id, uint64_t base)
{
    kernel_symbol kernels[] = {{.kernel_id = 2, .kernel_address.value = base + 0x200},
                               {.kernel_id = 1, .kernel_address.value = base + 0x100}};
    rocprofiler_callback_tracing_code_object_load_data_t object = {
        .code_object_id = id, .load_base = base, .load_size = 0x1000};
    assert_true(code_map_add(&object, kernels, 2));
    greatest_id = id > greatest_id ? id : greatest_id;
}

static void assert_hw_id(rocprofiler_pc_sampling_hw_id_v0_t expected)
{
    assert_memory_equal(&last.trap.hw_id, &expected, sizeof expected);
}

static void a_host_trap_record_has_every_field(void **unused)
{
    (void)unused;
    load(7, BASE);
    struct occupant occupant = {.slot = slot_of(0x7f0000002000 + 5 * 8, 64 + 9, 64),
                                .dispatch_id = 11,
                                .correlation_id = {12, {13}}};
    assert_true(occupancy_add(&parser.occupancy, &occupant));
    // ME 2, state 7, queue 5, VM 9, group 12, engine 6, array 1, CU 10, pipe 3, SIMD 1, wave 7:
    // 10 111 101 1001 1100 110 1 1010 11 01 0111
    parse(GFX942, HOST_TRAP,
          (struct raw_sample){BASE + 0x124,
                              0xff00ff00ff,
                              {1, 2, 3},
                              .wave = 0x50d,
                              .hw_id = 0xbd9cdad7,
                              .timestamp = 99,
                              .slot = 0x500000009});
    assert_int_equal(kind, ROCPROFILER_PC_SAMPLING_RECORD_HOST_TRAP_V0_SAMPLE);
    rocprofiler_pc_sampling_record_host_trap_v0_t expected = {.size = 88,
                                                              .hw_id = {.chiplet = 5,
                                                                        .wave_id = 7,
                                                                        .simd_id = 1,
                                                                        .pipe_id = 3,
                                                                        .cu_or_wgp_id = 10,
                                                                        .shader_array_id = 1,
                                                                        .shader_engine_id = 6,
                                                                        .workgroup_id = 12,
                                                                        .vm_id = 9,
                                                                        .queue_id = 5,
                                                                        .microengine_id = 2},
                                                              .pc = {7, 0x124},
                                                              .exec_mask = 0xff00ff00ff,
                                                              .timestamp = 99,
                                                              .dispatch_id = 11,
                                                              .correlation_id = {12, {13}},
                                                              .workgroup_id = {1, 2, 3},
                                                              .wave_in_group = 13};
    assert_memory_equal(&last.trap, &expected, sizeof expected);
}

static void gfx12_has_its_own_hardware_id(void **unused)
{
    (void)unused;
    // VM 9, group 21, -, pipe 2, engine 3, ME 1, array 0, SIMD 1, WGP 6, -, queue 11, wave 19:
    // 1001 10101 1 10 11 1 0 01 0110 1 1011 10011
    parse(GFX1201, HOST_TRAP, (struct raw_sample){.hw_id = 0x9aee5b73});
    assert_hw_id((rocprofiler_pc_sampling_hw_id_v0_t){.wave_id = 19,
                                                      .queue_id = 11,
                                                      .cu_or_wgp_id = 6,
                                                      .simd_id = 1,
                                                      .microengine_id = 1,
                                                      .shader_engine_id = 3,
                                                      .pipe_id = 2,
                                                      .workgroup_id = 21,
                                                      .vm_id = 9});
}

static void an_unknown_address_and_slot_give_the_address_and_no_ids(void **unused)
{
    (void)unused;
    load(1, BASE);
    const uint64_t outside[] = {BASE - 4, BASE + 0x1000};
    for (int i = 0; i < 2; i++) {
        parse(GFX90A, HOST_TRAP, (struct raw_sample){.pc = outside[i], .slot = 3});
        assert_int_equal(last.trap.pc.code_object_id, 0);
        assert_int_equal(last.trap.pc.code_object_offset, outside[i]);
        assert_int_equal(last.trap.dispatch_id + last.trap.correlation_id.internal, 0);
    }
}

static const rocprofiler_pc_sampling_record_stochastic_v0_t *snapshot(uint32_t data)
{
    parse(GFX942, STOCHASTIC, (struct raw_sample){.snapshot_data = data});
    return &last.stochastic;
}

static void a_stochastic_record_has_the_common_fields(void **unused)
{
    (void)unused;
    load(7, BASE);
    struct occupant occupant = {.slot = 4, .dispatch_id = 11, .correlation_id = {12, {13}}};
    assert_true(occupancy_add(&parser.occupancy, &occupant));
    parse(GFX942, STOCHASTIC,
          (struct raw_sample){BASE + 8,
                              0xf,
                              {1, 2, 3},
                              0x302,
                              0x21,
                              VALID | 2 | 4,
                              0x800000e5,
                              .timestamp = 99,
                              .slot = 4});
    const rocprofiler_pc_sampling_record_stochastic_v0_t *record = &last.stochastic;
    assert_int_equal(kind, ROCPROFILER_PC_SAMPLING_RECORD_STOCHASTIC_V0_SAMPLE);
    assert_true(record->size == sizeof *record && !record->flags.has_memory_counter);
    assert_true(record->pc.code_object_id == 7 && record->pc.code_object_offset == 8);
    assert_true(record->exec_mask == 0xf && record->workgroup_id.z == 3 && record->timestamp == 99);
    assert_true(record->wave_in_group == 2 && record->hw_id.chiplet == 3);
    assert_true(record->hw_id.simd_id == 2 && record->hw_id.wave_id == 1);
    assert_true(record->dispatch_id == 11 && record->correlation_id.external.value == 13);
    assert_true(record->wave_issued && record->snapshot.dual_issue_valu);
    assert_int_equal(record->wave_count, 0x25);
}

static void assert_ends_with(const char *name, const char *end)
{
    assert_string_equal(name + strlen(name) - strlen(end), end);
}

static void instruction_types_and_reasons_are_translated(void **unused)
{
    (void)unused;
    static const char *const types[16] = {
        "E_VALU",  "MATRIX",  "SCALAR",           "TEX",          "LDS",  "FLAT",  "EXPORT",
        "MESSAGE", "BARRIER", "BRANCH_NOT_TAKEN", "BRANCH_TAKEN", "JUMP", "OTHER", "NO_INST",
        "NONE",    "NONE"};
    static const char *const reasons[8] = {
        "NO_INSTRUCTION_AVAILABLE", "ALU_DEPENDENCY", "WAITCNT",
        "INTERNAL_INSTRUCTION",     "BARRIER_WAIT",   "ARBITER_NOT_WIN",
        "ARBITER_WIN_EX_STALL",     "OTHER_WAIT"};
    for (unsigned i = 0; i < 16; i++)
        assert_ends_with(
            rocprofiler_get_pc_sampling_instruction_type_name(snapshot(VALID | i << 3)->inst_type),
            types[i]);
    for (unsigned i = 0; i < 8; i++)
        assert_ends_with(rocprofiler_get_pc_sampling_instruction_not_issued_reason_name(
                             snapshot(VALID | i << 7)->snapshot.reason_not_issued),
                         reasons[i]);
    assert_null(rocprofiler_get_pc_sampling_instruction_type_name(
        ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_LAST));
    assert_null(rocprofiler_get_pc_sampling_instruction_not_issued_reason_name(-1));
}

static void each_arbiter_bit_sets_one_field(void **unused)
{
    (void)unused;
    static const rocprofiler_pc_sampling_snapshot_v0_t fields[16] = {
        {.arb_state_issue_misc = 1},     {.arb_state_issue_exp = 1},
        {.arb_state_issue_flat = 1},     {.arb_state_issue_lds = 1},
        {.arb_state_issue_vmem_tex = 1}, {.arb_state_issue_scalar = 1},
        {.arb_state_issue_matrix = 1},   {.arb_state_issue_valu = 1},
        {.arb_state_stall_misc = 1},     {.arb_state_stall_exp = 1},
        {.arb_state_stall_flat = 1},     {.arb_state_stall_lds = 1},
        {.arb_state_stall_vmem_tex = 1}, {.arb_state_stall_scalar = 1},
        {.arb_state_stall_matrix = 1},   {.arb_state_stall_valu = 1}};
    for (unsigned bit = 0; bit < 16; bit++) {
        rocprofiler_pc_sampling_snapshot_v0_t got = snapshot(VALID | 1u << (10 + bit))->snapshot;
        got.reason_not_issued = 0;
        assert_memory_equal(&got, &fields[bit], sizeof got);
    }
}

static void a_spoiled_snapshot_is_an_invalid_sample(void **unused)
{
    (void)unused;
    const uint32_t spoiled[] = {0, 2, VALID | 1 << 26};
    for (int i = 0; i < 3; i++) {
        snapshot(spoiled[i]);
        assert_int_equal(kind, ROCPROFILER_PC_SAMPLING_RECORD_INVALID_SAMPLE);
        assert_int_equal(last.size, 8);
    }
}

static void gfx950_steps_back_from_the_middle_of_a_macro(void **unused)
{
    (void)unused;
    load(1, BASE);
    struct raw_sample raw = {.pc = BASE + 0x20, .snapshot_data = VALID};
    parse(GFX950, STOCHASTIC, raw);
    assert_int_equal(last.stochastic.pc.code_object_offset, 0x20);
    raw.snapshot_data1 = 1u << 31;
    parse(GFX950, STOCHASTIC, raw);
    assert_int_equal(last.stochastic.pc.code_object_offset, 0x18);
}

static uint64_t code_object_at(uint64_t pc, uint64_t time)
{
    parse(GFX90A, HOST_TRAP, (struct raw_sample){.pc = pc, .timestamp = time});
    return last.trap.pc.code_object_id;
}

static void a_late_sample_has_the_code_object_of_its_time(void **unused)
{
    (void)unused;
    load(9, BASE + 0x2000);
    load(1, BASE);
    code_map_unload(1, 100);
    load(2, BASE);
    code_map_unload(2, 200);
    assert_int_equal(code_object_at(BASE, 201), 2);
    load(3, BASE);
    assert_int_equal(code_object_at(BASE, 50), 1);
    assert_int_equal(code_object_at(BASE, 150), 2);
    assert_int_equal(code_object_at(BASE, 250), 3);
    assert_int_equal(code_object_at(BASE + 0x2000, 50), 9);
    code_map_forget_unloaded(150);
    assert_int_equal(code_object_at(BASE, 50), 2);
}

// Two launches in slot 0, a lap apart. The first is of kernel 1, and runs from 100 us on.
static struct occupant pair[2];

static void occupy(uint64_t first_end, uint64_t second_start, uint64_t second_end,
                   uint64_t second_kernel, uint64_t starts_behind)
{
    load(1, BASE);
    pair[0] =
        (struct occupant){.start = 100 * US, .end = first_end, .kernel_id = 1, .dispatch_id = 1};
    pair[1] = (struct occupant){.index = 64,
                                .starts_behind = starts_behind,
                                .start = second_start,
                                .end = second_end,
                                .kernel_id = second_kernel,
                                .dispatch_id = 2};
    assert_true(occupancy_add(&parser.occupancy, &pair[0]));
    assert_true(occupancy_add(&parser.occupancy, &pair[1]));
}

static uint64_t dispatch_at(uint64_t offset, uint64_t time)
{
    parse(GFX90A, HOST_TRAP, (struct raw_sample){.pc = BASE + offset, .timestamp = time});
    return last.trap.dispatch_id;
}

static void launches_in_one_slot_are_told_apart_by_time(void **unused)
{
    (void)unused;
    occupy(200 * US, 300 * US, 400 * US, 1, 0);
    assert_int_equal(dispatch_at(0x100, 90 * US), 1);
    assert_int_equal(dispatch_at(0x100, 240 * US), 1);
    assert_int_equal(dispatch_at(0x100, 260 * US), 2);
    assert_int_equal(dispatch_at(0x100, 450 * US), 2);
    occupancy_remove(&parser.occupancy, &pair[0]);
    assert_int_equal(dispatch_at(0x100, 150 * US), 2);
    occupancy_remove(&parser.occupancy, &pair[1]);
    assert_int_equal(dispatch_at(0x100, 350 * US), 0);
}

// The address may be that of a function which both call.
static void a_launch_behind_a_barrier_gets_nothing_until_the_earlier_ends(void **unused)
{
    (void)unused;
    occupy(UNFINISHED, 110 * US, UNFINISHED, 2, 64);
    assert_int_equal(dispatch_at(0x300, 500 * US), 1);
    pair[0].end = 600 * US;
    assert_int_equal(dispatch_at(0x300, 602 * US), 1);
    assert_int_equal(dispatch_at(0x300, 700 * US), 2);
}

static void overlapping_launches_are_told_apart_by_kernel(void **unused)
{
    (void)unused;
    occupy(900 * US, 300 * US, 400 * US, 2, 0);
    assert_int_equal(dispatch_at(0x1fc, 350 * US), 1);
    assert_int_equal(dispatch_at(0x200, 350 * US), 2);
}

static void a_sample_that_fits_two_launches_has_neither(void **unused)
{
    (void)unused;
    occupy(900 * US, 300 * US, 400 * US, 1, 0);
    assert_int_equal(dispatch_at(0x100, 350 * US), 0);
    assert_int_equal(dispatch_at(0x100, 500 * US), 1);
}

#define TEST(function) cmocka_unit_test_setup(function, set_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_host_trap_record_has_every_field),
        TEST(gfx12_has_its_own_hardware_id),
        TEST(an_unknown_address_and_slot_give_the_address_and_no_ids),
        TEST(a_stochastic_record_has_the_common_fields),
        TEST(instruction_types_and_reasons_are_translated),
        TEST(each_arbiter_bit_sets_one_field),
        TEST(a_spoiled_snapshot_is_an_invalid_sample),
        TEST(gfx950_steps_back_from_the_middle_of_a_macro),
        TEST(a_late_sample_has_the_code_object_of_its_time),
        TEST(launches_in_one_slot_are_told_apart_by_time),
        TEST(a_launch_behind_a_barrier_gets_nothing_until_the_earlier_ends),
        TEST(overlapping_launches_are_told_apart_by_kernel),
        TEST(a_sample_that_fits_two_launches_has_neither),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
