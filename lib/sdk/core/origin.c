// Tying device work to the call that asked for it.
#include "sdk/core/origin.h"

static bool is_graph_launch(const struct call *call)
{
    return call->event.listeners->domain == &domains[DOMAIN_HIP_GRAPH];
}

struct graph_launch *graph_launch_of(const struct thread *thread)
{
    struct call *call = thread->call;
    while (call && call->event.listeners->domain->runtime == RUNTIME_HSA)
        call = call->outer;
    return call && is_graph_launch(call) ? (struct graph_launch *)call : NULL;
}

void origin_find_asking_call(struct origin *origin, struct thread *thread, bool or_hsa_call)
{
    struct call *asking = NULL;
    bool is_above_hsa = false;
    for (struct call *call = thread->call; call; call = call->outer) {
        bool is_hsa = call->event.listeners->domain->runtime == RUNTIME_HSA;
        if (call->event.correlation.id && (!is_hsa || (or_hsa_call && !asking && !is_above_hsa)))
            asking = call;
        if (is_hsa)
            continue;
        if (!is_above_hsa) {
            origin->stream_id = call->event.stream_id;
            origin->is_graph_launch = is_graph_launch(call);
        }
        is_above_hsa = true;
        if (call->event.correlation.id) // one that is only watched may have been made by a library
            break;
    }
    if (asking) {
        origin->correlation = correlation_share(thread, &asking->event.correlation);
        origin->ancestor = asking->event.ancestor;
    }
}

void origin_discard(const struct origin *origin, struct thread *thread)
{
    correlation_release(thread, &origin->correlation);
}
