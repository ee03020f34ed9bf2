// The runtime does not export its root table. That lies in the library's zero-initialised data,
// beside a twin for the runtime's own use. Something of its shape is accepted only if an exported
// function is seen to jump through the slot that the model gives it.
#include "sdk/hsa/root.h"

#include "base/library.h"
#include "sdk/core/discovery.h"

// The runtime declares its tables only for C++.
struct table_version {
    uint32_t major_id;
    uint32_t minor_id; // the size of the table in bytes
    uint32_t step_id, reserved;
};

enum {
    PART_CORE,
    PART_AMD_EXT,
    PART_FINALIZER_EXT,
    PART_IMAGE_EXT,
    FEWEST_PARTS,
    MOST_PARTS = 32,
    FEWEST_CORE_SLOTS = 120,
    FINALIZER_SLOTS = 6,
    FEWEST_IMAGE_SLOTS = 13,
};

#define TRIED_FUNCTION "hsa_status_string"

static size_t words_after(const struct table_version *version)
{
    return version->minor_id < sizeof *version
               ? 0
               : (version->minor_id - sizeof *version) / sizeof(void *);
}

static struct table_version *part_of(struct table_version *root, size_t part)
{
    return part < words_after(root) ? ((struct table_version **)(root + 1))[part] : NULL;
}

struct table root_part(void *root, size_t part, const struct domain *domain)
{
    struct table_version *version = part_of(root, part);
    if (!version)
        return (struct table){.domain = domain};
    // An extension that is not loaded, as the finalizer never is, states no size. Its table is full
    // of functions that refuse, and the program's calls go through them.
    size_t count = words_after(version);
    if (!version->minor_id && part == PART_FINALIZER_EXT)
        count = FINALIZER_SLOTS;
    else if (!version->minor_id && part == PART_IMAGE_EXT)
        count = FEWEST_IMAGE_SLOTS;
    return (struct table){domain, (void **)(version + 1), count};
}

// The extensions are linked in once the agents and the loader exist, and out at shutdown.
bool root_is_running(void *root)
{
    return part_of(root, PART_IMAGE_EXT) != NULL;
}

static bool lies_in(struct address_range data, const struct table_version *version)
{
    uintptr_t begin = (uintptr_t)version;
    return begin % sizeof(void *) == 0 && range_holds(data, begin) &&
           data.end - begin >= sizeof *version && data.end - begin >= version->minor_id;
}

static bool has_shape_of_root(struct address_range data, struct table_version *root)
{
    return lies_in(data, root) && root->major_id && words_after(root) >= FEWEST_PARTS &&
           words_after(root) <= MOST_PARTS && lies_in(data, part_of(root, PART_CORE)) &&
           lies_in(data, part_of(root, PART_AMD_EXT)) &&
           words_after(part_of(root, PART_CORE)) >= FEWEST_CORE_SLOTS;
}

static pointer_to_hsa_status_string displaced;
static __thread bool is_probing, was_reached;

// Another thread may come through the slot while this is in it.
static hsa_status_t probe(hsa_status_t status, const char **text)
{
    was_reached = true;
    return is_probing ? HSA_STATUS_SUCCESS : displaced(status, text);
}

static bool jumps_through(pointer_to_hsa_status_string exported, void *root)
{
    void **slot = table_slot(root_part(root, PART_CORE, &domains[DOMAIN_HSA_CORE_API]),
                             ROCPROFILER_HSA_CORE_API_ID_hsa_status_string);
    if (!slot || !*slot)
        return false;
    const char *text;
    displaced = *slot;
    is_probing = true;
    was_reached = false;
    __atomic_store_n(slot, probe, __ATOMIC_RELEASE);
    exported(HSA_STATUS_SUCCESS, &text);
    __atomic_store_n(slot, displaced, __ATOMIC_RELEASE);
    is_probing = false;
    return was_reached;
}

void *root_of_running_runtime(void)
{
    struct dl_phdr_info runtime;
    for (size_t skip = 0; library_defining(TRIED_FUNCTION, skip, &runtime); skip++) {
        void *exported = library_definition(&runtime, TRIED_FUNCTION);
        struct address_range data = library_zeroed_data(exported);
        for (void **word = range_first_word(data); (uintptr_t)word < data.end; word++) {
            if (has_shape_of_root(data, (void *)word) && root_is_running(word) &&
                jumps_through(exported, word)) {
                discovery_keep_loaded(exported);
                return word;
            }
        }
    }
    return NULL;
}
