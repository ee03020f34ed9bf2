// Makes the SDK's structs of notes again, and has their keys written by their shapes.
#include "export/json/objects.h"

#include "base/hash.h"
#include "journal/structs.h"
#include "json/walk.h"

#include <rocprofiler/callback_tracing.h>

#include <string.h>

struct node node_named(const char *machine_id)
{
    uint64_t hash = hash_bytes(machine_id, strlen(machine_id)) % INT64_MAX;
    return (struct node){machine_id, hash, hash % UINT32_MAX};
}

struct node node_of(const struct note *process)
{
    const char *machine_id = note_text(process, "machine_id");
    return node_named(*machine_id ? machine_id : note_text(process, "hostname"));
}

void json_put_node(struct sink *sink, const struct note *process)
{
    static const char *const keys[] = {"system_name", "hostname",      "release",
                                       "version",     "hardware_name", "domain_name"};
    struct node node = node_of(process);
    sink_open_object(sink, "node");
    sink_unsigned(sink, "id", node.id);
    sink_unsigned(sink, "hash", node.hash);
    sink_string(sink, "machine_id", node.machine_id);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        sink_string(sink, keys[i], note_text(process, keys[i]));
    sink_close_object(sink);
}

void json_put_command(struct sink *sink, const struct note *process)
{
    sink_open_array(sink, "command");
    for (const char *word = NULL; (word = note_next(process, "argument", word));)
        sink_string(sink, NULL, word);
    sink_close_array(sink);
}

void json_put_environment(struct sink *sink, const char *key, const struct note *process)
{
    sink_open_object(sink, key);
    for (const char *variable = NULL; (variable = note_next(process, "variable", variable));) {
        size_t length = strcspn(variable, "=");
        char *name = strndup(variable, length);
        if (!name)
            sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
        else if (variable[length])
            sink_put_pair(sink, name, variable + length + 1);
        free(name);
    }
    sink_close_object(sink);
}

void json_put_clocks(struct sink *sink, const struct note *process, uint64_t clock_shift)
{
    static const char *const others[] = {"monotonic", "monotonic_raw", "realtime"};
    sink_open_object(sink, "clocks");
    sink_unsigned(sink, "boottime", note_number(process, "boottime") + clock_shift);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        sink_unsigned(sink, others[i], note_number(process, others[i]));
    sink_close_object(sink);
}

void json_put_place_in_merge(struct sink *sink, const struct trace *trace, uint64_t clock_shift)
{
    sink_signed(sink, "rank", trace->identity.rank);
    sink_unsigned(sink, "clock_shift", clock_shift);
}

void json_put_agent(struct sink *sink, struct trace *trace, const struct note *note)
{
    (void)trace;
    rocprofiler_agent_v0_t agent;
    if (!note_get_agent(note, &agent))
        sink_fail(sink, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    sink_open_object(sink, NULL);
    walk_keys(sink, agent_shape, &agent);
    sink_signed(sink, "gpu_index",
                agent.type == ROCPROFILER_AGENT_TYPE_GPU ? agent.logical_node_type_id : -1);
    sink_close_object(sink);
    agent_free_arrays(&agent);
}

// `object` is zeroed, and begins with its size. That stays 0 if there is no note, which is how
// scripts tell an unused entry.
static void put_members(struct sink *sink, rocprofiler_code_object_operation_t operation,
                        const struct layout *layout, const struct note *note, void *object)
{
    const struct shape *shape;
    if (shape_of_payload(ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT, operation, &shape))
        return;
    if (note) {
        note_get_members(note, layout, object);
        *(uint64_t *)object = shape->size;
    }
    walk_all_keys(sink, shape, object);
}

void json_put_code_object(struct sink *sink, struct trace *trace, const struct note *note)
{
    (void)trace;
    rocprofiler_callback_tracing_code_object_load_data_t object = {0};
    sink_open_object(sink, NULL);
    put_members(sink, ROCPROFILER_CODE_OBJECT_LOAD, &code_object_layout, note, &object);
    sink_close_object(sink);
}

void json_put_kernel_symbol(struct sink *sink, struct trace *trace, const struct note *note)
{
    rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t symbol = {0};
    sink_open_object(sink, NULL);
    put_members(sink, ROCPROFILER_CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER, &kernel_symbol_layout,
                note, &symbol);
    const struct kernel *kernel =
        note ? trace_kernel(trace, symbol.kernel_id) : &(struct kernel){0};
    sink_string(sink, "formatted_kernel_name", kernel->name);
    sink_string(sink, "demangled_kernel_name", kernel->demangled_name);
    sink_string(sink, "truncated_kernel_name", kernel->truncated_name);
    sink_close_object(sink);
}

// Its symbol is its kernel's without ".kd", so the other names are the same.
void json_put_host_function(struct sink *sink, struct trace *trace, const struct note *note)
{
    rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t function = {0};
    sink_open_object(sink, NULL);
    put_members(sink, ROCPROFILER_CODE_OBJECT_HOST_KERNEL_SYMBOL_REGISTER, &host_function_layout,
                note, &function);
    const struct kernel *kernel = trace_kernel(trace, function.kernel_id);
    const char *symbol = function.device_function;
    bool is_known = note && kernel->note;
    sink_string(sink, "formatted_host_function_name",
                is_known && kernel->name != kernel->mangled_name ? kernel->name : symbol);
    sink_string(sink, "demangled_host_function_name", is_known ? kernel->demangled_name : symbol);
    sink_string(sink, "truncated_host_function_name", is_known ? kernel->truncated_name : symbol);
    sink_close_object(sink);
}
