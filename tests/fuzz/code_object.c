// Opens any bytes as a code object and asks for its functions, instructions and source lines. A few
// bytes are also tried as the part of a URI that gives a place in a file.
#include "scratch.h"

#include <rocprofiler/ext/codeobj.h>

#include <string.h>
#include <sys/param.h>

enum {
    MOST_FUNCTIONS = 8,
    MOST_BYTES = 256, // of each function
    URI_BYTES = 48,
    INSTRUCTION_ALIGNMENT = 4,
};

static size_t text_bytes; // so that each text is read

static void check_source(rocprofiler_ext_codeobj_t *object, uint64_t address)
{
    const rocprofiler_ext_codeobj_frame_t *frame;
    if (rocprofiler_ext_codeobj_find_source(object, address, &frame))
        return;
    for (; frame; frame = frame->caller)
        text_bytes += strlen(frame->function) + strlen(frame->file);
}

static int check_instruction(const rocprofiler_ext_codeobj_instruction_t *instruction, void *data)
{
    assert(instruction->size && instruction->size % INSTRUCTION_ALIGNMENT == 0);
    text_bytes += strlen(instruction->text) + instruction->encoding[instruction->size - 1];
    check_source(data, instruction->address);
    return 0;
}

static void check_function(rocprofiler_ext_codeobj_t *object, size_t file_size,
                           const rocprofiler_ext_codeobj_function_t *function)
{
    text_bytes += strlen(function->symbol) + strlen(function->name);
    uint64_t offset;
    if (!rocprofiler_ext_codeobj_address_to_offset(object, function->address, &offset))
        assert(offset < file_size);
    const rocprofiler_ext_codeobj_function_t *found;
    if (!rocprofiler_ext_codeobj_find_function(object, function->address, &found))
        assert(function->address - found->address < found->size);
    check_source(object, function->address);
    rocprofiler_ext_codeobj_iterate_instructions(
        object, function->address, MIN(function->size, MOST_BYTES), check_instruction, object);
}

static void try_as_place(const char *text, size_t length)
{
    static const char contents[] = "0123456789";
    static char *path;
    if (!path) {
        scratch_write("file", contents, strlen(contents));
        path = strdup(in_scratch("file"));
    }
    char uri[PATH_MAX + URI_BYTES];
    snprintf(uri, sizeof uri, "file://%s#%.*s", path, (int)strnlen(text, length), text);
    void *bytes;
    size_t size;
    if (rocprofiler_ext_codeobj_read_uri(uri, &bytes, &size))
        return;
    assert(memmem(contents, strlen(contents), bytes, size));
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size && size <= URI_BYTES)
        try_as_place((const char *)data, size);
    rocprofiler_ext_codeobj_t *object;
    if (rocprofiler_ext_codeobj_open_memory(data, size, &object)) {
        assert(*rocprofiler_ext_codeobj_last_error());
        return 0;
    }
    const rocprofiler_ext_codeobj_function_t *function;
    for (size_t i = 0;
         i < MOST_FUNCTIONS && !rocprofiler_ext_codeobj_get_function(object, i, &function); i++)
        check_function(object, size, function);
    rocprofiler_ext_codeobj_release(object);
    return 0;
}
