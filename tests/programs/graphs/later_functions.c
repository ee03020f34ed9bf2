// Stands in for a HIP that is newer than those at hand: it hands the SDK a longer dispatch table,
// and calls through the slots that AMD's headers give the later functions.
#include "observer.h"

int rocprofiler_set_api_table(const char *name, uint64_t version, uint64_t instance, void **tables,
                              uint64_t count);

enum {
    FIRST_LATER_SLOT = 477, // hipModuleGetFunctionCount
    SLOT_OF_BATCH_COPY = FIRST_LATER_SLOT + 10,
    SLOT_OF_LAST_KNOWN = FIRST_LATER_SLOT + 70,
    SLOT_COUNT = SLOT_OF_LAST_KNOWN + 2,
};

static struct {
    uint64_t size;
    void *slots[SLOT_COUNT];
} table;

static hipError_t count_functions(unsigned *count, hipModule_t module)
{
    *count = (uintptr_t)module + 1;
    return hipSuccess;
}

static hipError_t copy_batch(void **to, void **from, size_t *sizes, size_t count, void *attributes,
                             size_t *indices, size_t attribute_count, size_t *failed,
                             hipStream_t stream)
{
    (void)to, (void)from, (void)sizes, (void)attributes, (void)indices;
    *failed = count + attribute_count + (uintptr_t)stream;
    return hipErrorInvalidValue;
}

static hipError_t set_attribute(void *kernel, int attribute, int value, int device)
{
    return !kernel && attribute + value == device ? hipSuccess : hipErrorInvalidValue;
}

static void unknown_function(void)
{
}

#define CALL(slot, like) ((__typeof__(&(like)))table.slots[slot])

static void calls_are_passed_on(void)
{
    table.size = sizeof table;
    table.slots[FIRST_LATER_SLOT] = count_functions;
    table.slots[SLOT_OF_BATCH_COPY] = copy_batch;
    table.slots[SLOT_OF_LAST_KNOWN] = set_attribute;
    table.slots[SLOT_COUNT - 1] = unknown_function;
    rocprofiler_set_api_table("hip", 0, 0, (void *[]){&table}, 1);
    CHECK(table.slots[SLOT_COUNT - 1] == unknown_function);

    unsigned count;
    size_t failed;
    CHECK_EQUAL(CALL(FIRST_LATER_SLOT, count_functions)(&count, (hipModule_t)41), hipSuccess);
    CHECK_EQUAL(count, 42);
    CHECK_EQUAL(CALL(SLOT_OF_BATCH_COPY, copy_batch)(NULL, NULL, NULL, 3, NULL, NULL, 20, &failed,
                                                     (hipStream_t)100),
                hipErrorInvalidValue);
    CHECK_EQUAL(failed, 123);
    CHECK_EQUAL(CALL(SLOT_OF_LAST_KNOWN, set_attribute)(NULL, 8, 2, 10), hipSuccess);
}

static void count_exit(rocprofiler_callback_tracing_record_t record,
                       rocprofiler_user_data_t *user_data, void *exits)
{
    (void)user_data;
    if (record.phase != ROCPROFILER_CALLBACK_PHASE_EXIT)
        return;
    const rocprofiler_callback_tracing_hip_api_data_t *call = record.payload;
    CHECK_EQUAL(record.operation, SLOT_OF_BATCH_COPY);
    CHECK_EQUAL(call->args.hipMemcpyBatchAsync.numAttrs, 20);
    CHECK_EQUAL(call->args.hipMemcpyBatchAsync.stream, 100);
    CHECK_EQUAL(call->retval.hipError_t_retval, hipErrorInvalidValue);
    ++*(int *)exits;
}

static void only_a_tool_that_names_a_later_function_hears_of_it(void)
{
    static int exits[2];
    rocprofiler_tracing_operation_t chosen = ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyBatchAsync;
    for (int named = 0; named < 2; named++) {
        rocprofiler_context_id_t context = {0};
        SDK(rocprofiler_create_context(&context));
        SDK(rocprofiler_configure_callback_tracing_service(
            context, ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API, &chosen, named, count_exit,
            &exits[named]));
        SDK(rocprofiler_start_context(context));
    }
    calls_are_passed_on();
    CHECK_EQUAL(exits[0], 0);
    CHECK_EQUAL(exits[1], 1);
}

static const struct scenario scenarios[] = {
    SCENARIO(calls_are_passed_on),
    SCENARIO(only_a_tool_that_names_a_later_function_hears_of_it),
};

int main(int argc, char **argv)
{
    (void)argc;
    return RUN_SCENARIO(scenarios, argv);
}
