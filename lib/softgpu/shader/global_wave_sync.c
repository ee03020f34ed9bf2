// Global wave sync: the barriers and semaphores that waves of different workgroups share.
#include "softgpu/shader/global_wave_sync.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    GWS_RESOURCES = 64
};

struct global_wave_sync {
    pthread_mutex_t lock;
    struct gws_resource {
        uint32_t counter;
        uint32_t releases; // how often all its waiters have been let go
    } resources[GWS_RESOURCES];
};

// The opcodes.
enum {
    GWS_SEMA_RELEASE_ALL = 152,
    GWS_INIT,
    GWS_SEMA_V,
    GWS_SEMA_BR,
    GWS_SEMA_P,
    GWS_BARRIER,
};

struct global_wave_sync *global_wave_sync_create(void)
{
    struct global_wave_sync *gws = calloc(1, sizeof *gws);
    if (gws)
        pthread_mutex_init(&gws->lock, NULL);
    return gws;
}

void global_wave_sync_destroy(struct global_wave_sync *gws)
{
    if (gws)
        pthread_mutex_destroy(&gws->lock);
    free(gws);
}

bool global_wave_sync_poll(struct wave *wave)
{
    struct global_wave_sync *gws = wave->group->dispatch->gws;
    struct gws_resource *resource = &gws->resources[wave->gws.resource];
    pthread_mutex_lock(&gws->lock);
    bool released = resource->releases != wave->gws.releases;
    if (!released && wave->gws.takes_semaphore && resource->counter > 0) {
        resource->counter--;
        released = true;
    }
    pthread_mutex_unlock(&gws->lock);
    return released;
}

static void synchronise(struct wave *wave, const struct instruction *instruction)
{
    struct global_wave_sync *gws = wave->group->dispatch->gws;
    if (!gws) {
        wave_refuse(wave, instruction);
        return;
    }
    unsigned operation = instruction->opcode->number;
    unsigned index = (field(wave->sgpr[M0], 21, 16) + instruction->immediate) % GWS_RESOURCES;
    struct gws_resource *resource = &gws->resources[index];
    uint32_t value = wave->vgpr[instruction->source[0].index][wave_first_lane(wave)];

    pthread_mutex_lock(&gws->lock);
    wave->gws = (struct gws_wait){index, resource->releases, operation == GWS_SEMA_P};
    switch (operation) {
    case GWS_SEMA_RELEASE_ALL:
        resource->releases++;
        break;
    case GWS_INIT:
        resource->counter = value;
        break;
    case GWS_SEMA_V:
        resource->counter++;
        break;
    case GWS_SEMA_BR:
        resource->counter += value;
        break;
    case GWS_SEMA_P:
        wave->state = WAVE_AT_GWS;
        break;
    case GWS_BARRIER:
        // The counter is how many more waves must wait. The last to come sets up the next round.
        if (resource->counter == 0) {
            resource->counter = value;
            resource->releases++;
        } else {
            resource->counter--;
            wave->state = WAVE_AT_GWS;
        }
        break;
    }
    pthread_mutex_unlock(&gws->lock);
}

// Their data is where other DS instructions have the address, and may be in an AGPR.
#define GWS(number, name, data)                                              \
    {                                                                        \
#name, DS, number, NONE, {data }, READS_AGPR, .execute = synchronise \
    }

const struct opcode global_wave_sync_opcodes[] = {
    GWS(GWS_SEMA_RELEASE_ALL, ds_gws_sema_release_all, NONE),
    GWS(GWS_INIT, ds_gws_init, U32),
    GWS(GWS_SEMA_V, ds_gws_sema_v, NONE),
    GWS(GWS_SEMA_BR, ds_gws_sema_br, U32),
    GWS(GWS_SEMA_P, ds_gws_sema_p, NONE),
    GWS(GWS_BARRIER, ds_gws_barrier, U32),
    {0},
};
