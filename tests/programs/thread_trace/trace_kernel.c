// Traces the kernel "walk" of a code object, and leaves each engine's stream in ENGINE.att.
//
//     trace_kernel dispatch|device|registers FILE WORKGROUPS ROUNDS COPIES [NAME=NUMBER...]
//
// It loads so many copies, and prints each one's id and address. The dispatch service sees the last
// run. The device service sees each loaded, run and unloaded. NAME is that of a parameter, or of a
// counter with its mask of SIMDs. With "registers" the SDK has no part, and NAME is a register's
// address, to be written in that order before the kernel.
#include "rig.h"
#include "wave_tally.h"

#include <rocprofiler-sdk/ext/counters.h>

#include <fcntl.h>
#include <inttypes.h>

enum {
    WORKGROUP_SIZE = 4 * LANES,
    LDS_BYTES = 4 * WORKGROUP_SIZE,
    MOST_WORDS = 32,
};

static struct {
    const char *file;
    uint32_t workgroups, rounds, copies;
    char **settings;
} asked;

static void save(int64_t engine, const void *data, size_t size)
{
    char name[32];
    snprintf(name, sizeof name, "%" PRId64 ".att", engine);
    FILE *file = fopen(name, "wbx");
    CHECK(file && fwrite(data, 1, size, file) == size && !fclose(file));
}

static void receive(rocprofiler_agent_id_t agent, int64_t engine, void *data, size_t size,
                    rocprofiler_user_data_t user_data)
{
    (void)agent, (void)user_data;
    save(engine, data, size);
}

static rocprofiler_thread_trace_control_flags_t
choose(rocprofiler_agent_id_t agent, rocprofiler_queue_id_t queue,
       rocprofiler_async_correlation_id_t correlation_id, rocprofiler_kernel_id_t kernel,
       rocprofiler_dispatch_id_t dispatch, void *data, rocprofiler_user_data_t *user_data)
{
    (void)agent, (void)queue, (void)correlation_id, (void)kernel, (void)dispatch, (void)data;
    (void)user_data;
    return ROCPROFILER_THREAD_TRACE_CONTROL_START_AND_STOP;
}

static void print_load(rocprofiler_callback_tracing_record_t record,
                       rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    const rocprofiler_callback_tracing_code_object_load_data_t *load = record.payload;
    if (record.operation == ROCPROFILER_CODE_OBJECT_LOAD &&
        record.phase == ROCPROFILER_CALLBACK_PHASE_LOAD)
        printf("%" PRIu64 " %" PRId64 " %" PRIu64 "\n", load->code_object_id, load->load_delta,
               load->load_size);
}

static void load(void)
{
    struct gpu *gpu = &rig.gpus[0];
    int file = open(asked.file, O_RDONLY);
    hsa_code_object_reader_t reader;
    HSA(hsa_code_object_reader_create_from_file(file, &reader));
    HSA(hsa_executable_create_alt(HSA_PROFILE_BASE, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, NULL,
                                  &gpu->executable));
    HSA(hsa_executable_load_agent_code_object(gpu->executable, gpu->agent, reader, NULL, NULL));
    HSA(hsa_executable_freeze(gpu->executable, NULL));
    HSA(hsa_code_object_reader_destroy(reader));
    close(file);
}

static void run(hsa_queue_t *queue)
{
    struct kernel_arguments arguments = {.out = new_shared(LDS_BYTES), .value = asked.rounds};
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "walk", asked.workgroups, WORKGROUP_SIZE, arguments);
    packet.group_segment_size = LDS_BYTES;
    submit(queue, &packet);
    finish(packet.completion_signal);
}

// Cuts the setting down to its name.
static uint64_t take_number(char *setting)
{
    char *equals = strchr(setting, '=');
    *equals = '\0';
    return strtoull(equals + 1, NULL, 0);
}

static rocprofiler_thread_trace_parameter_t parameter_of(char *setting)
{
    static const char *const names[] = {[PARAMETER(TARGET_CU)] = "cu",
                                        [PARAMETER(SHADER_ENGINE_MASK)] = "engines",
                                        [PARAMETER(BUFFER_SIZE)] = "size",
                                        [PARAMETER(SIMD_SELECT)] = "simds",
                                        [PARAMETER(PERFCOUNTERS_CTRL)] = "period"};
    uint64_t number = take_number(setting);
    for (unsigned type = 0; type < sizeof names / sizeof *names; type++)
        if (!strcmp(setting, names[type]))
            return (rocprofiler_thread_trace_parameter_t){type, {number}};
    rocprofiler_thread_trace_parameter_t counter = {PARAMETER(PERFCOUNTER), .simd_mask = number};
    SDK(rocprofiler_ext_find_counter(tally.gpus[0], setting, &counter.counter_id));
    return counter;
}

static void trace_with_service(bool is_device)
{
    prepare_tally("SQ_WAVES");
    rocprofiler_thread_trace_parameter_t parameters[MOST_WORDS];
    size_t count = 0;
    for (; asked.settings[count]; count++)
        parameters[count] = parameter_of(asked.settings[count]);
    SDK(is_device ? rocprofiler_configure_device_thread_trace_service(tally.context, tally.gpus[0],
                                                                      parameters, count, receive,
                                                                      (rocprofiler_user_data_t){0})
                  : rocprofiler_configure_dispatch_thread_trace_service(
                        tally.context, tally.gpus[0], parameters, count, choose, receive, NULL));
    SDK(rocprofiler_configure_callback_tracing_service(
        tally.context, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT, NULL, 0, print_load, NULL));
    SDK(rocprofiler_start_context(tally.context));
    hsa_queue_t *queue = new_queue(0);
    for (uint32_t copy = 1; copy <= asked.copies; copy++) {
        load();
        if (is_device || copy == asked.copies)
            run(queue);
        if (is_device)
            HSA(hsa_executable_destroy(rig.gpus[0].executable));
    }
}

static void run_commands(hsa_queue_t *queue, const uint32_t *commands, size_t size)
{
    struct pm4_packet packet = new_pm4_packet(commands, size);
    submit(queue, &packet);
    finish(packet.completion_signal);
}

enum {
    IT_COPY_DATA = 0x40,
    IT_SET_UCONFIG_REG = 0x79,
    REGISTER_TO_MEMORY = 5 << 8,
    UCONFIG_REGISTERS = 0xc000,
    GRBM_GFX_INDEX = 0xc200,
    SQ_THREAD_TRACE_BASE = 0xc330,
    SQ_THREAD_TRACE_SIZE = 0xc331,
    SQ_THREAD_TRACE_MODE = 0xc336,
    SQ_THREAD_TRACE_BASE2 = 0xc337,
    SQ_THREAD_TRACE_WPTR = 0xc339,
    SQ_THREAD_TRACE_STATUS = 0xc33a,
    FIRST_ENGINE = 0x40000000,
    PAGE_SHIFT = 12,
    LINE_BYTES = 32,
    BUFFER_PAGES = 16,
};

static void write_register(hsa_queue_t *queue, uint32_t address, uint32_t value)
{
    const uint32_t command[] = {PM4(IT_SET_UCONFIG_REG, 3), address - UCONFIG_REGISTERS, value};
    run_commands(queue, command, sizeof command);
}

static uint32_t read_register(hsa_queue_t *queue, uint32_t address)
{
    uint32_t *value = new_shared(sizeof *value);
    const uint32_t command[] = {PM4(IT_COPY_DATA, 6), REGISTER_TO_MEMORY, address, 0,
                                ADDRESS(value)};
    run_commands(queue, command, sizeof command);
    return *value;
}

// Prints the status. The stream has no header.
static void trace_with_registers(void)
{
    hsa_queue_t *queue = new_queue(0);
    void *buffer = new_shared(BUFFER_PAGES << PAGE_SHIFT);
    uint64_t page = (uintptr_t)buffer >> PAGE_SHIFT;
    load();
    write_register(queue, GRBM_GFX_INDEX, FIRST_ENGINE);
    write_register(queue, SQ_THREAD_TRACE_BASE, page);
    write_register(queue, SQ_THREAD_TRACE_BASE2, page >> 32);
    write_register(queue, SQ_THREAD_TRACE_SIZE, BUFFER_PAGES);
    for (char **setting = asked.settings; *setting; setting++) {
        uint32_t value = take_number(*setting);
        write_register(queue, strtoul(*setting, NULL, 0), value);
    }
    run(queue);
    write_register(queue, SQ_THREAD_TRACE_MODE, 0);
    save(0, buffer, (size_t)read_register(queue, SQ_THREAD_TRACE_WPTR) * LINE_BYTES);
    printf("%" PRIu32 "\n", read_register(queue, SQ_THREAD_TRACE_STATUS));
}

int main(int argc, char **argv)
{
    CHECK(argc >= 6 && argc < MOST_WORDS);
    asked.file = argv[2];
    asked.workgroups = strtoul(argv[3], NULL, 0);
    asked.rounds = strtoul(argv[4], NULL, 0);
    asked.copies = strtoul(argv[5], NULL, 0);
    asked.settings = argv + 6;
    rig_start();
    if (!strcmp(argv[1], "registers"))
        trace_with_registers();
    else
        trace_with_service(!strcmp(argv[1], "device"));
    return 0;
}
