// The warnings that name unfinished kernels.
#include "sdk/hsa/unfinished.h"

#include "base/log.h"
#include "sdk/hsa/completion.h"

#include <inttypes.h>

enum {
    MOST_NAMED = 4
};

static void name_kernel(const struct queue *queue, const rocprofiler_kernel_dispatch_info_t *info,
                        const char *occasion)
{
    const char *name = kernel_name_of(info->kernel_id);
    const char *suffix = strrchr(name, '.');
    int length = (int)(suffix && !strcmp(suffix, ".kd") ? (size_t)(suffix - name) : strlen(name));
    log_warning("kernel \"%.*s\" (dispatch %" PRIu64 ", queue %" PRIu64
                ", GPU %d) had not ended when %s",
                length, name, info->dispatch_id, queue->id.handle, queue->gpu->logical_node_type_id,
                occasion);
}

void unfinished_name(const struct queue *queue, const char *occasion)
{
    const struct pending *each = first_in_flight(queue);
    for (int place = 0; each && place < MOST_NAMED; place++, each = next_in_flight(each)) {
        if (place && each->waits_for_earlier)
            return; // neither it nor any after it has started
        if (each->record.dispatch.dispatch_info.dispatch_id)
            name_kernel(queue, &each->record.dispatch.dispatch_info, occasion);
    }
}

void unfinished_name_all(void)
{
    completion_lock();
    const struct queue *queue;
    registry_each(&queues, queue)
        unfinished_name(queue, "the wait for the program's last kernels ran out");
    completion_unlock();
}
