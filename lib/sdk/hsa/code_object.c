// Noting code objects when an executable is frozen, and reporting their loads and unloads.
#include "sdk/hsa/code_object.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/registry.h"
#include "base/wait.h"
#include "sdk/core/event.h"
#include "sdk/core/host_symbols.h"
#include "sdk/core/incidents.h"
#include "sdk/core/tools.h"
#include "sdk/hsa/collector.h"
#include "sdk/hsa/kernel.h"

#include <rocprofiler/ext/code_objects.h>

#include <errno.h>

// The lock is held during callbacks, which may be waiting for the thread that wants it.
#define LOCK_PATIENCE_NS (5 * NS_PER_S)

// A context that has been told of a code object, and so is told of its unloading.
struct witness {
    struct witness *next;
    struct listener listener;
    bool has_seen_unload;
    rocprofiler_user_data_t user_data[]; // the code object's, then each kernel's
};

struct code_object {
    struct node link;
    hsa_executable_t executable;
    rocprofiler_callback_tracing_code_object_load_data_t load;
    ARRAY_OF(kernel_symbol) kernels;
    host_symbol *hosts; // one for each kernel, once somebody has asked; its id is 0 if it has none
    struct witness *witnesses;
};

static hsa_ven_amd_loader_1_03_pfn_t loader;

// Recursive, because a callback may load code of its own.
static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static struct fifo loaded;
static struct registry watchers;
static uint64_t last_id, last_host_function_id;

// Reads text whose length is a separate attribute. Returns NULL when memory runs out.
#define READ_TEXT(get_info, subject, attribute)         \
    ({                                                  \
        uint32_t length = 0;                            \
        get_info(subject, attribute##_LENGTH, &length); \
        char *text = calloc(length + 1, 1);             \
        if (text)                                       \
            get_info(subject, attribute, text);         \
        text;                                           \
    })

static hsa_status_t note_kernel(hsa_executable_t executable, hsa_agent_t agent,
                                hsa_executable_symbol_t symbol, void *data)
{
    (void)executable, (void)agent;
    struct code_object *object = data;
    pointer_to_hsa_executable_symbol_get_info get = HSA(hsa_executable_symbol_get_info);
    kernel_symbol kernel = {.size = sizeof kernel, .code_object_id = object->load.code_object_id};
    hsa_symbol_kind_t kind;
    if (get(symbol, HSA_EXECUTABLE_SYMBOL_INFO_TYPE, &kind) || kind != HSA_SYMBOL_KIND_KERNEL ||
        get(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, &kernel.kernel_object) ||
        kernel.kernel_object - object->load.load_base >= object->load.load_size)
        return HSA_STATUS_SUCCESS;

    get(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE,
        &kernel.kernarg_segment_size);
    get(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_ALIGNMENT,
        &kernel.kernarg_segment_alignment);
    get(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE, &kernel.group_segment_size);
    get(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE,
        &kernel.private_segment_size);

    char *name = READ_TEXT(get, symbol, HSA_EXECUTABLE_SYMBOL_INFO_NAME);
    kernel.kernel_name = name;
    if (!name || !array_append(&object->kernels, kernel)) {
        free(name);
        incident_count(&out_of_memory, 1);
    }
    return HSA_STATUS_SUCCESS;
}

#define LOADED(attribute) HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_##attribute

static void read_storage(hsa_loaded_code_object_t handle,
                         rocprofiler_callback_tracing_code_object_load_data_t *load)
{
    __auto_type get = loader.hsa_ven_amd_loader_loaded_code_object_get_info;
    uint32_t storage = HSA_VEN_AMD_LOADER_CODE_OBJECT_STORAGE_TYPE_NONE;
    get(handle, LOADED(CODE_OBJECT_STORAGE_TYPE), &storage);
    if (storage == HSA_VEN_AMD_LOADER_CODE_OBJECT_STORAGE_TYPE_FILE) {
        load->storage_type = ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_FILE;
        get(handle, LOADED(CODE_OBJECT_STORAGE_FILE), &load->storage_file);
    } else if (storage == HSA_VEN_AMD_LOADER_CODE_OBJECT_STORAGE_TYPE_MEMORY) {
        load->storage_type = ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_MEMORY;
        get(handle, LOADED(CODE_OBJECT_STORAGE_MEMORY_BASE), &load->memory_base);
        get(handle, LOADED(CODE_OBJECT_STORAGE_MEMORY_SIZE), &load->memory_size);
    }
}

static hsa_status_t note_code_object(hsa_executable_t executable, hsa_loaded_code_object_t handle,
                                     void *unused)
{
    (void)unused;
    __auto_type get = loader.hsa_ven_amd_loader_loaded_code_object_get_info;
    rocprofiler_callback_tracing_code_object_load_data_t load = {.size = sizeof load};
    if (get(handle, LOADED(AGENT), &load.hsa_agent)) // it holds only the program's variables
        return HSA_STATUS_SUCCESS;
    const rocprofiler_agent_t *agent = agent_of(load.hsa_agent);
    if (agent)
        load.agent_id = agent->id;
    get(handle, LOADED(LOAD_BASE), &load.load_base);
    get(handle, LOADED(LOAD_SIZE), &load.load_size);
    get(handle, LOADED(LOAD_DELTA), &load.load_delta);
    read_storage(handle, &load);

    char *uri = READ_TEXT(get, handle, HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_URI);
    struct code_object *object = uri ? calloc(1, sizeof *object) : NULL;
    if (!object) {
        free(uri);
        incident_count(&out_of_memory, 1);
        return HSA_STATUS_SUCCESS;
    }
    load.uri = uri;
    load.code_object_id = ++last_id;
    object->executable = executable;
    object->load = load;
    fifo_push(&loaded, &object->link);
    return HSA_STATUS_SUCCESS;
}

static struct node *newest(void)
{
    return loaded.first ? loaded.last : NULL;
}

static struct node *next_after(struct node *node)
{
    return node ? node->next : loaded.first;
}

static hsa_status_t note_executable(hsa_executable_t executable, void *unused)
{
    (void)unused;
    // The loader's list has holes, and executables that are still being built.
    hsa_executable_state_t state;
    if (!executable.handle ||
        HSA(hsa_executable_get_info)(executable, HSA_EXECUTABLE_INFO_STATE, &state) ||
        state != HSA_EXECUTABLE_STATE_FROZEN)
        return HSA_STATUS_SUCCESS;
    for (struct node *node = loaded.first; node; node = node->next)
        if (((struct code_object *)node)->executable.handle == executable.handle)
            return HSA_STATUS_SUCCESS;

    struct node *last_before = newest();
    loader.hsa_ven_amd_loader_executable_iterate_loaded_code_objects(executable, note_code_object,
                                                                     NULL);
    for (struct node *node = next_after(last_before); node; node = node->next) {
        struct code_object *object = (struct code_object *)node;
        HSA(hsa_executable_iterate_agent_symbols)
        (executable, object->load.hsa_agent, note_kernel, object);
    }
    return HSA_STATUS_SUCCESS;
}

// A step of its own, because it takes the lock that the loader holds while it lists executables.
static void add_kernels_after(struct node *last_before)
{
    for (struct node *node = next_after(last_before); node; node = node->next) {
        struct code_object *object = (struct code_object *)node;
        const rocprofiler_agent_t *agent = agent_of(object->load.hsa_agent);
        for (size_t i = 0; i < object->kernels.count; i++) {
            kernel_symbol *kernel = &object->kernels.items[i];
            // The descriptor itself is in device memory, which the host may be unable to read.
            const void *descriptor;
            if (agent && !loader.hsa_ven_amd_loader_query_host_address(
                             (const void *)kernel->kernel_object, &descriptor))
                kernel_read_descriptor(kernel, descriptor, agent->gfx_target_version);
            kernel_add(kernel);
        }
        const struct code_watcher *watcher;
        registry_each(&watchers, watcher)
            watcher->loaded(&object->load, object->kernels.items, object->kernels.count);
    }
}

static void find_host_symbols(struct code_object *object)
{
    object->hosts = calloc(object->kernels.count + 1, sizeof *object->hosts);
    incident_count(&out_of_memory, !object->hosts);
    bool is_in_memory = object->load.storage_type == ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_MEMORY;
    for (size_t i = 0; object->hosts && i < object->kernels.count; i++) {
        const kernel_symbol *kernel = &object->kernels.items[i];
        host_symbol *host = &object->hosts[i];
        if (!host_symbol_find(kernel->kernel_name, is_in_memory ? object->load.memory_base : 0,
                              host))
            continue;
        host->host_function_id = ++last_host_function_id;
        host->kernel_id = kernel->kernel_id;
        host->code_object_id = kernel->code_object_id;
    }
}

static void notify(struct witness *witness, rocprofiler_code_object_operation_t operation,
                   rocprofiler_callback_phase_t phase, void *payload,
                   rocprofiler_user_data_t *user_data)
{
    struct thread *thread = thread_current();
    if (thread)
        listener_notify(thread, &witness->listener,
                        (rocprofiler_callback_tracing_record_t){
                            .thread_id = thread->id,
                            .kind = ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT,
                            .operation = operation,
                            .phase = phase,
                            .payload = payload,
                        },
                        user_data);
}

// `part` is 0 for the code object and counts its kernels from 1. Each callback gets a copy.
static void tell(struct witness *witness, const struct code_object *object, size_t part,
                 rocprofiler_callback_phase_t phase)
{
    if (!part) {
        rocprofiler_callback_tracing_code_object_load_data_t load = object->load;
        notify(witness, ROCPROFILER_CODE_OBJECT_LOAD, phase, &load, &witness->user_data[part]);
        return;
    }
    kernel_symbol kernel = object->kernels.items[part - 1];
    notify(witness, ROCPROFILER_CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER, phase, &kernel,
           &witness->user_data[part]);
    host_symbol host = object->hosts ? object->hosts[part - 1] : (host_symbol){0};
    if (host.host_function_id && phase == ROCPROFILER_CALLBACK_PHASE_LOAD)
        notify(witness, ROCPROFILER_CODE_OBJECT_HOST_KERNEL_SYMBOL_REGISTER, phase, &host,
               &(rocprofiler_user_data_t){0});
}

static void report_load(struct code_object *object, const struct listener *listener)
{
    struct witness **end = &object->witnesses;
    for (; *end; end = &(*end)->next)
        if ((*end)->listener.context == listener->context)
            return;
    size_t parts = object->kernels.count + 1;
    struct witness *witness = calloc(1, sizeof *witness + parts * sizeof *witness->user_data);
    if (!witness) {
        incident_count(&out_of_memory, 1);
        return;
    }
    witness->listener = *listener;
    *end = witness;
    if (!object->hosts &&
        listener->callback_operations >> ROCPROFILER_CODE_OBJECT_HOST_KERNEL_SYMBOL_REGISTER & 1)
        find_host_symbols(object);
    for (size_t part = 0; part < parts; part++)
        tell(witness, object, part, ROCPROFILER_CALLBACK_PHASE_LOAD);
}

static void report_new_loads(void)
{
    const struct listeners *listeners = listeners_of(FIRST_OF_CODE_OBJECT);
    for (struct node *node = loaded.first; listeners && node; node = node->next)
        for (uint32_t i = 0; i < listeners->count; i++)
            report_load((struct code_object *)node, &listeners->items[i]);
}

// To the contexts of one tool, or of all if `tool` is NULL.
static void report_unload(const struct code_object *object, const struct tool *tool)
{
    for (struct witness *witness = object->witnesses; witness; witness = witness->next) {
        if (witness->has_seen_unload || (tool && witness->listener.context->tool != tool))
            continue;
        witness->has_seen_unload = true;
        // The code object goes first: tools flush their buffers then, and next forget its kernels.
        for (size_t part = 0; part <= object->kernels.count; part++)
            tell(witness, object, part, ROCPROFILER_CALLBACK_PHASE_UNLOAD);
    }
}

// Tools keep URIs and names for ever. The list tells a leak checker that they are not lost.
static void keep_text(const char *text)
{
    static ARRAY_OF(const char *) kept;
    if (text)
        (void)array_append(&kept, text);
}

static void code_object_free(struct code_object *object)
{
    keep_text(object->load.uri);
    for (size_t i = 0; i < object->kernels.count; i++) {
        kernel_remove(&object->kernels.items[i]);
        keep_text(object->kernels.items[i].kernel_name);
        keep_text(object->hosts ? object->hosts[i].device_function : NULL);
    }
    for (struct witness *witness = object->witnesses, *next; witness; witness = next) {
        next = witness->next;
        free(witness);
    }
    array_free(&object->kernels);
    free(object->hosts);
    free(object);
}

// Those of one executable, or all if `executable` is NULL.
static void unload(const hsa_executable_t *executable)
{
    struct fifo leaving = {0};
    pthread_mutex_lock(&lock);
    for (struct node *kept = NULL, *node; (node = kept ? kept->next : loaded.first);) {
        if (executable && ((struct code_object *)node)->executable.handle != executable->handle)
            kept = node;
        else
            fifo_push(&leaving, fifo_remove_after(&loaded, kept));
    }
    for (struct code_object *object; (object = (struct code_object *)fifo_pop(&leaving));) {
        const struct code_watcher *watcher;
        registry_each(&watchers, watcher)
            watcher->unloading(&object->load);
        report_unload(object, NULL);
        code_object_free(object);
    }
    pthread_mutex_unlock(&lock);
}

static hsa_status_t hook_freeze(hsa_executable_t executable, const char *options)
{
    hsa_status_t status = HSA(hsa_executable_freeze)(executable, options);
    if (status != HSA_STATUS_SUCCESS || !loader.hsa_ven_amd_loader_loaded_code_object_get_info)
        return status;
    int saved_errno = errno;
    pthread_mutex_lock(&lock);
    struct node *last_before = newest();
    note_executable(executable, NULL);
    add_kernels_after(last_before);
    report_new_loads();
    pthread_mutex_unlock(&lock);
    errno = saved_errno;
    return status;
}

static hsa_status_t hook_destroy(hsa_executable_t executable)
{
    int saved_errno = errno;
    collector_flush(); // its kernels' dispatches are reported before their unloading
    unload(&executable);
    errno = saved_errno;
    return HSA(hsa_executable_destroy)(executable);
}

const struct hook code_object_hooks[] = {
    HOOK(hsa_executable_freeze, hook_freeze),
    HOOK(hsa_executable_destroy, hook_destroy),
    {0},
};

void code_objects_attach(void)
{
    loader = (hsa_ven_amd_loader_1_03_pfn_t){0};
    if (HSA(hsa_system_get_major_extension_table)(HSA_EXTENSION_AMD_LOADER, 1, sizeof loader,
                                                  &loader))
        log_warning("the HSA runtime lacks AMD's loader extension, so kernels will have no names");
}

bool code_objects_note_loaded(void)
{
    if (!loader.hsa_ven_amd_loader_iterate_executables)
        return false;
    pthread_mutex_lock(&lock);
    struct node *last_before = newest();
    loader.hsa_ven_amd_loader_iterate_executables(note_executable, NULL);
    add_kernels_after(last_before);
    bool found_some = newest() != last_before;
    pthread_mutex_unlock(&lock);
    return found_some;
}

void code_objects_detach(void)
{
    unload(NULL);
}

static bool lock_patiently(void)
{
    if (lock_until(&lock, deadline_in(LOCK_PATIENCE_NS)))
        return true;
    log_warning("a code-object callback has not returned, so other tools' are late or left out");
    return false;
}

void code_objects_context_started(struct context *context)
{
    if (!context_traces(context, DOMAIN_CODE_OBJECT) || !lock_patiently())
        return;
    report_new_loads();
    pthread_mutex_unlock(&lock);
}

void code_objects_tool_finishing(struct tool *tool)
{
    if (!lock_patiently())
        return;
    for (struct node *node = loaded.first; node; node = node->next)
        report_unload((struct code_object *)node, tool);
    pthread_mutex_unlock(&lock);
}

bool code_objects_watch(const struct code_watcher *watcher)
{
    if (!lock_patiently())
        return false;
    const struct code_watcher *known;
    registry_each(&watchers, known)
        if (known == watcher)
            break;
    bool is_added = !known && registry_add(&watchers, (void *)watcher);
    for (struct node *node = loaded.first; is_added && node; node = node->next) {
        const struct code_object *object = (struct code_object *)node;
        watcher->loaded(&object->load, object->kernels.items, object->kernels.count);
    }
    pthread_mutex_unlock(&lock);
    return known || is_added;
}

rocprofiler_status_t rocprofiler_ext_count_code_object_symbols(uint64_t code_object_id,
                                                               uint64_t *kernels,
                                                               uint64_t *host_functions)
{
    if (!kernels || !host_functions || !lock_patiently())
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    struct node *node = loaded.first;
    while (node && ((struct code_object *)node)->load.code_object_id != code_object_id)
        node = node->next;
    const struct code_object *object = (struct code_object *)node;
    *kernels = object ? object->kernels.count : 0;
    *host_functions = 0;
    for (size_t i = 0; object && object->hosts && i < object->kernels.count; i++)
        *host_functions += object->hosts[i].host_function_id != 0;
    pthread_mutex_unlock(&lock);
    return object ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

void code_objects_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    loaded = (struct fifo){0};
}
