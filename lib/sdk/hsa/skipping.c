// Covering commands with PM4's NOP, whose header alone says how many dwords to pass over.
#include "sdk/hsa/skipping.h"

#include "sdk/aqlprofile/aqlprofile.h"
#include "sdk/hsa/jobs.h"
#include "sdk/hsa/packet.h"

enum {
    IT_NOP = 0x10,
    LONGEST_NOP = 1 << 13, // in dwords: half of what the header can say
};

struct patch {
    const struct pending *owner;
    uint32_t *place;
    uint32_t original, nop;
};

static ARRAY_OF(struct patch) patches;

static const struct patch *patch_at(const uint32_t *place)
{
    for (size_t i = 0; i < patches.count; i++)
        if (patches.items[i].place == place)
            return &patches.items[i];
    return NULL;
}

static bool plan_patches(const struct pending *owner, const aqlprofile_packet_t *packets,
                         size_t packet_count)
{
    for (size_t i = 0; i < packet_count; i++) {
        size_t left;
        uint32_t *place = (uint32_t *)aqlprofile_packet_commands(&packets[i], &left);
        while (left > 1) {
            uint32_t dwords = left <= LONGEST_NOP + 1 ? left : LONGEST_NOP; // never leaving one
            const struct patch *earlier = patch_at(place);
            struct patch patch = {owner, place, earlier ? earlier->original : *place,
                                  PM4_HEADER(IT_NOP, dwords)};
            if (!array_append(&patches, patch))
                return false;
            place += dwords;
            left -= dwords;
        }
    }
    return true;
}

bool skipping_begin(const struct pending *pending)
{
    size_t first = patches.count;
    for (const struct node *node = pending->jobs.first; node; node = node->next) {
        const struct job *job = (const struct job *)node;
        if (!plan_patches(pending, job->before, job->before_count) ||
            !plan_patches(pending, job->after, job->after_count)) {
            patches.count = first;
            return false;
        }
    }
    for (size_t i = first; i < patches.count; i++)
        __atomic_store_n(patches.items[i].place, patches.items[i].nop, __ATOMIC_RELEASE);
    return true;
}

// Backwards, so that a packet's first dword is the last to come back.
void skipping_end(const struct pending *pending)
{
    for (size_t i = patches.count; i--;) {
        struct patch patch = patches.items[i];
        if (patch.owner != pending)
            continue;
        memmove(&patches.items[i], &patches.items[i + 1], (--patches.count - i) * sizeof patch);
        if (!patch_at(patch.place) && !runtime_is_gone)
            __atomic_store_n(patch.place, patch.original, __ATOMIC_RELEASE);
    }
}

void skipping_after_fork(void)
{
    memset(&patches, 0, sizeof patches);
}
