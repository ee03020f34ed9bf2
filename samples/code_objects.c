// A tool that prints each code object and its kernels as they are loaded and unloaded.
//
//     LD_PRELOAD=./libcode_objects.so softgpu-run ./program
#include "check.h"

#include <inttypes.h>

typedef rocprofiler_callback_tracing_code_object_load_data_t code_object;
typedef rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t kernel_symbol;
typedef rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t host_symbol;

// The operation says what the payload is.
static void on_code_object(rocprofiler_callback_tracing_record_t record,
                           rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    int is_load = record.phase == ROCPROFILER_CALLBACK_PHASE_LOAD;
    if (record.operation == ROCPROFILER_CODE_OBJECT_LOAD) {
        const code_object *object = record.payload;
        fprintf(stderr, "%s code object %" PRIu64 ": %" PRIu64 " bytes from %s\n",
                is_load ? "loaded" : "unloaded", object->code_object_id, object->load_size,
                object->uri);
    } else if (record.operation == ROCPROFILER_CODE_OBJECT_HOST_KERNEL_SYMBOL_REGISTER) {
        const host_symbol *host = record.payload;
        fprintf(stderr, "    launched through %p\n", host->host_function.ptr);
    } else if (is_load) {
        const kernel_symbol *kernel = record.payload;
        fprintf(stderr, "  kernel %s: %u bytes of LDS, %u VGPRs\n", kernel->kernel_name,
                kernel->group_segment_size, kernel->arch_vgpr_count);
    }
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *tool_data)
{
    (void)finalize_early, (void)tool_data;
    rocprofiler_context_id_t context = {0};
    CHECK(rocprofiler_create_context(&context));
    CHECK(rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT, NULL, 0, on_code_object, NULL));
    CHECK(rocprofiler_start_context(context));
    return 0;
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "code objects sample";
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, NULL, NULL};
    return &result;
}
