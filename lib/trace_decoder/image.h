// The instructions of a code object, copied out of its ELF file. An image never changes.
#pragma once

#include "trace_decoder/encoding.h"

struct code_image {
    uint64_t address; // of the first word, in the ELF file's terms
    size_t count;
    uint8_t processor; // EF_AMDGPU_MACH
    uint32_t words[];
};

// Returns an image for the caller to free; or NULL, with a lasting sentence in `*problem`.
struct code_image *code_image_read(const void *file, size_t size, const char **problem);

// NULL if no word of code has that address.
static inline const uint32_t *code_image_word(const struct code_image *image, uint64_t address)
{
    uint64_t offset = address - image->address;
    if (offset % ENCODING_WORD_SIZE || offset / ENCODING_WORD_SIZE >= image->count)
        return NULL;
    return &image->words[offset / ENCODING_WORD_SIZE];
}

static inline struct encoding code_image_encoding(const struct code_image *image, uint64_t address)
{
    const uint32_t *word = code_image_word(image, address);
    if (!word)
        return (struct encoding){.class = CLASS_INVALID, .size = ENCODING_WORD_SIZE};
    return encoding_read(word, image->words + image->count - word);
}
