// The event types come from this build's headers and the values from those of the journal's
// writer, so fields are matched by name.
#include "export/ctf/calls.h"

#include "base/utf8.h"
#include "export/owning_map.h"

static void find_sources(struct parameter *sources, const struct ctf_event_type *type,
                         const struct signature *signature)
{
    for (size_t i = 0; i < type->payload_count; i++)
        if (!signature_find_field(signature, type->payload[i].name, &sources[i]) ||
            sources[i].is_text != (type->payload[i].form == CTF_STRING))
            sources[i] = (struct parameter){0};
}

static struct function *describe_function(const struct event *call)
{
    bool is_hip = call->group == GROUP_HIP;
    const struct ctf_event_type *begin = find_event_type(call->name, is_hip ? "Begin" : "_begin");
    const struct ctf_event_type *end = find_event_type(call->name, is_hip ? "End" : "_end");
    if (!begin || !end || begin->stream != (is_hip ? STREAM_HIP_API : STREAM_HSA_API))
        return calloc(1, sizeof(struct function));

    size_t count = begin->payload_count + end->payload_count;
    struct function *function = calloc(1, sizeof *function + count * sizeof *function->sources);
    if (!function)
        return NULL;
    function->begin = begin;
    function->end = end;
    const struct signature *signature = call->record.call.signature;
    if (signature) {
        find_sources(function->sources, begin, signature);
        find_sources(function->sources + begin->payload_count, end, signature);
        if (!strstr(call->name, "Launch") ||
            !(signature_find_field(signature, "function_address", &function->kernel_address) ||
              signature_find_field(signature, "func", &function->kernel_address)))
            function->kernel_address = (struct parameter){0};
    }
    return function;
}

const struct function *function_of(struct functions *functions, const struct event *call)
{
    struct function *function = map_get(&functions->by_name, (uintptr_t)call->name);
    if (!function && (function = describe_function(call)) &&
        !map_put(&functions->by_name, (uintptr_t)call->name, function)) {
        free(function);
        return NULL;
    }
    return function;
}

bool functions_load_kernels(struct functions *functions, const struct journal *journal)
{
    for (size_t i = 0; i < journal->notes.count; i++) {
        const struct note *note = journal->notes.items[i];
        if (!note_is(note, "host_function"))
            continue;
        uintptr_t id = note_number(note, "kernel_id") + 1;
        if (id &&
            !map_put(&functions->kernel_ids, note_number(note, "host_function.handle"), (void *)id))
            return false;
    }
    return true;
}

void functions_free(struct functions *functions)
{
    owning_map_free(&functions->by_name);
    map_free(&functions->kernel_ids);
}

const struct kernel *kernel_in_arguments(const struct functions *functions, struct trace *trace,
                                         const struct function *function, const struct event *call)
{
    if (!function->kernel_address.type || !call->record.call.signature)
        return NULL;
    uint64_t address = call_integer(&call->record.call, &function->kernel_address);
    uintptr_t id = (uintptr_t)map_get(&functions->kernel_ids, address);
    const struct kernel *kernel = id ? trace_kernel(trace, id - 1) : NULL;
    return kernel && kernel->note ? kernel : NULL;
}

static void pack_unchecked_text(struct packed_event *packed, const char *text)
{
    char *repaired = NULL;
    const char *valid = utf8_repair(text ? text : "", &repaired);
    packed->failed |= !valid;
    if (valid)
        pack_text(packed, valid);
    free(repaired);
}

static uint64_t bits_of_real(double value, enum ctf_form form)
{
    union {
        uint64_t bits;
        float narrow;
        double wide;
    } real = {0};
    if (form == CTF_FLOAT)
        real.narrow = (float)value;
    else
        real.wide = value;
    return real.bits;
}

static void pack_payload(struct packed_event *packed, const struct ctf_event_type *type,
                         const struct parameter *sources, const struct call_values *call)
{
    for (size_t i = 0; i < type->payload_count; i++) {
        enum ctf_form form = type->payload[i].form;
        bool is_known = call->signature && sources[i].type;
        if (form == CTF_STRING)
            pack_unchecked_text(packed, is_known ? call_text(call, &sources[i]) : NULL);
        else if (!is_known)
            pack_number(packed, 0);
        else if (form == CTF_INTEGER)
            pack_number(packed, call_integer(call, &sources[i]));
        else
            pack_number(packed, bits_of_real(call_real(call, &sources[i]), form));
    }
}

void pack_arguments(struct packed_event *packed, const struct function *function,
                    const struct event *call)
{
    pack_payload(packed, function->begin, function->sources, &call->record.call);
}

void pack_result(struct packed_event *packed, const struct function *function,
                 const struct event *call)
{
    pack_payload(packed, function->end, function->sources + function->begin->payload_count,
                 &call->record.call);
}
