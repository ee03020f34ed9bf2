// A kernel is judged by its name once, at its first launch.
#include "recorder/kernel_table.h"

#include "base/hash.h"
#include "base/log.h"

#include <rocprofiler/callback_tracing.h>

#include <string.h>

// Returns NULL when memory runs out. A kernel whose loading was missed has no name.
static struct known_kernel *kernel_of(struct kernel_table *table, rocprofiler_kernel_id_t id,
                                      const char *symbol)
{
    struct known_kernel *kernel = map_get(&table->kernels, id);
    if (kernel)
        return kernel;
    bool has_patterns = table->filter.include || table->filter.exclude;
    char *copy = has_patterns ? strdup(symbol) : NULL;
    if ((has_patterns && !copy) || !(kernel = malloc(sizeof *kernel)) ||
        !map_put(&table->kernels, id, kernel)) {
        log_warning_once("out of memory: some kernels get no counters or thread trace");
        free(kernel);
        free(copy);
        return NULL;
    }
    *kernel = (struct known_kernel){.unjudged_symbol = copy,
                                    .is_wanted = true,
                                    .symbol_hash = hash_bytes(symbol, strlen(symbol))};
    return kernel;
}

void kernel_table_learn(struct kernel_table *table,
                        const rocprofiler_callback_tracing_record_t *record)
{
    if (record->operation != ROCPROFILER_CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER)
        return;
    const rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t *symbol =
        record->payload;
    if (record->phase == ROCPROFILER_CALLBACK_PHASE_LOAD) {
        kernel_of(table, symbol->kernel_id, symbol->kernel_name ? symbol->kernel_name : "");
        return;
    }
    struct known_kernel *kernel = map_remove(&table->kernels, symbol->kernel_id);
    if (kernel)
        free(kernel->unjudged_symbol);
    free(kernel);
}

const struct known_kernel *kernel_table_take_launch(struct kernel_table *table,
                                                    rocprofiler_kernel_id_t id)
{
    struct known_kernel *kernel = kernel_of(table, id, "");
    if (!kernel)
        return NULL;
    if (kernel->unjudged_symbol) {
        kernel->is_wanted = kernel_filter_takes_kernel(&table->filter, kernel->unjudged_symbol);
        free(kernel->unjudged_symbol);
        kernel->unjudged_symbol = NULL;
    }
    kernel->launches++;
    if (!kernel->is_wanted || !kernel_filter_takes_launch(&table->filter, kernel->launches))
        return NULL;
    kernel->taken++;
    return kernel;
}
