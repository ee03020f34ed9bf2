// The places in the code where PC samples fell. Each is decoded once, so memory grows with the code
// that was sampled and not with the samples.
#pragma once

#include "base/map.h"
#include "export/decoder.h"
#include "journal/reader.h"

// An instruction. Every load of the same bytes shares it.
struct site {
    uint64_t samples;      // the caller counts them
    uint64_t image_number; // for PC samples a hash of the bytes, and so the same in every process
    uint64_t address;
    const char *instruction; // "" if it could not be disassembled
    char *comment;           // its places, innermost first; NULL in a site that stands for many
    const rocprofiler_ext_codeobj_function_t *function; // may be NULL
    const rocprofiler_ext_codeobj_frame_t *frame;       // likewise
    bool lacks_debug_info;
};

struct site_set {
    const struct journal *journal;
    const struct decoder *decoder;
    struct map images_by_code_object, images_by_chunk;
    ARRAY_OF(struct site *) sites;

    // Each of these stands for all that is in no code object, in one that the journal lacks, or in
    // one that cannot be opened.
    struct site outside, unkept, unreadable;
    char *problem; // the first reason why something could not be opened or disassembled; or NULL
};

// Returns false when memory runs out. Code objects are read when a sample is first found in them.
bool sites_load(struct site_set *set, const struct journal *journal);
void sites_free(struct site_set *set);

// Returns NULL when memory runs out.
struct site *sites_find(struct site_set *set, uint64_t code_object_id, uint64_t offset);

// Returns a site's `comment`, in valid UTF-8, for the caller to free; or NULL.
char *site_comment_of(const rocprofiler_ext_codeobj_frame_t *frame);
