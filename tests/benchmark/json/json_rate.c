// Times a dispatch record's way to text: appended, and built with jansson and then dumped.
#include <rocprofiler/buffer_tracing.h>
#include <rocprofiler/ext/json.h>

#include <jansson.h>
#include <stdio.h>
#include <time.h>

enum {
    RECORDS = 100000,
    LEAST_RATIO = 4,
};

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

int main(void)
{
    rocprofiler_buffer_tracing_kernel_dispatch_record_t dispatch = {
        .size = sizeof dispatch,
        .kind = ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH,
        .correlation_id.internal = 1234567,
        .thread_id = 123456,
        .start_timestamp = 123456789012345,
        .end_timestamp = 123456789023456,
        .dispatch_info = {.size = sizeof dispatch.dispatch_info,
                          .dispatch_id = 123456,
                          .workgroup_size = {256, 1, 1},
                          .grid_size = {1 << 20, 1, 1}}};
    rocprofiler_record_header_t header = {.category = ROCPROFILER_BUFFER_CATEGORY_TRACING,
                                          .kind = dispatch.kind,
                                          .payload = &dispatch};

    rocprofiler_ext_json_text_t text = {0};
    double start = processor_seconds();
    for (int i = 0; i < RECORDS; i++) {
        text.length = 0;
        if (rocprofiler_ext_json_append_record(&text, &header) != ROCPROFILER_STATUS_SUCCESS)
            return 1;
    }
    double appending = processor_seconds() - start;

    start = processor_seconds();
    for (int i = 0; i < RECORDS; i++) {
        json_t *value;
        if (rocprofiler_ext_json_build_record(&value, &header) != ROCPROFILER_STATUS_SUCCESS ||
            json_dumpb(value, text.data, text.capacity, JSON_COMPACT) != text.length)
            return 1;
        json_decref(value);
    }
    double building = processor_seconds() - start;

    printf("JSON of a dispatch, %zu bytes: %.2f million a second appended, %.1f times the rate of "
           "building and dumping (target: %d)\n",
           text.length, RECORDS / appending / 1e6, building / appending, LEAST_RATIO);
    free(text.data);
    return building / appending < LEAST_RATIO;
}
