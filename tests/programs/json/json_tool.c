// A tool that prints every agent, callback and buffered record as a line "WHAT JSON".
#include <rocprofiler/ext/json.h>
#include <rocprofiler/rocprofiler.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    BUFFER_SIZE = 1 << 20,
    KIND_LIMIT = 256,
};

static void print(const char *what, rocprofiler_status_t status, rocprofiler_ext_json_text_t *text)
{
    if (status != ROCPROFILER_STATUS_SUCCESS) {
        fprintf(stderr, "%s: %s\n", what, rocprofiler_get_status_name(status));
        abort();
    }
    printf("%s %s\n", what, text->data);
    free(text->data);
}

static rocprofiler_status_t print_agents(rocprofiler_agent_version_t version, const void **agents,
                                         size_t count, void *unused)
{
    (void)version, (void)unused;
    for (size_t i = 0; i < count; i++) {
        rocprofiler_ext_json_text_t text = {0};
        print("agent", rocprofiler_ext_json_append_agent(&text, agents[i]), &text);
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static void print_callback(rocprofiler_callback_tracing_record_t record,
                           rocprofiler_user_data_t *call_data, void *unused)
{
    (void)call_data, (void)unused;
    rocprofiler_ext_json_text_t text = {0};
    print("callback", rocprofiler_ext_json_append_callback(&text, &record), &text);
}

static void print_records(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                          rocprofiler_record_header_t **records, size_t count, void *unused,
                          uint64_t dropped)
{
    (void)context, (void)buffer, (void)unused, (void)dropped;
    for (size_t i = 0; i < count; i++) {
        rocprofiler_ext_json_text_t text = {0};
        print("record", rocprofiler_ext_json_append_record(&text, records[i]), &text);
    }
}

static int initialize(rocprofiler_client_finalize_t finalize, void *unused)
{
    (void)finalize, (void)unused;
    rocprofiler_ext_json_text_t text = {0};
    print("record_names",
          rocprofiler_ext_json_append_names(&text, ROCPROFILER_EXT_JSON_BUFFER_NAMES), &text);
    text = (rocprofiler_ext_json_text_t){0};
    print("callback_names",
          rocprofiler_ext_json_append_names(&text, ROCPROFILER_EXT_JSON_CALLBACK_NAMES), &text);
    rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, print_agents,
                                       sizeof(rocprofiler_agent_t), NULL);

    rocprofiler_context_id_t context = {0};
    rocprofiler_buffer_id_t buffer;
    if (rocprofiler_create_context(&context) ||
        rocprofiler_create_buffer(context, BUFFER_SIZE, BUFFER_SIZE / 2,
                                  ROCPROFILER_BUFFER_POLICY_LOSSLESS, print_records, NULL, &buffer))
        abort();
    for (unsigned kind = 1; kind < KIND_LIMIT; kind++) { // whichever the SDK accepts
        rocprofiler_configure_callback_tracing_service(context, kind, NULL, 0, print_callback,
                                                       NULL);
        rocprofiler_configure_buffer_tracing_service(context, kind, NULL, 0, buffer);
    }
    return rocprofiler_start_context(context);
}

ROCPROFILER_API rocprofiler_tool_configure_result_t *
rocprofiler_configure(uint32_t version, const char *runtime_version, uint32_t priority,
                      rocprofiler_client_id_t *id)
{
    (void)version, (void)runtime_version, (void)priority, (void)id;
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, NULL, NULL};
    return &result;
}
