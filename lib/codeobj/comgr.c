// Finds comgr and calls it. The few functions used are the same in its versions 2 and 3, and are
// declared here so that building needs no comgr. It is never shown a whole code object, since it
// does not expect a damaged one.
#include "codeobj/comgr.h"

#include "base/array.h"
#include "base/library.h"

#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#define LIBRARY_VARIABLE "ROCPROFILER_COMGR_LIBRARY"
#define LIBRARY_NAME "libamd_comgr.so"

enum {
    AMD_COMGR_DATA_KIND_EXECUTABLE = 8,
    ELF_OSABI_AMDGPU_HSA = 64,
    ELF_ABIVERSION_AMDGPU_HSA_V4 = 2,
    ISA_NAME_CAPACITY = 256,
};

typedef struct {
    uint64_t handle;
} comgr_handle;

// Each returns 0 for success.
struct comgr {
    int (*create_data)(int kind, comgr_handle *data);
    int (*set_data)(comgr_handle data, size_t size, const char *bytes);
    int (*get_data_isa_name)(comgr_handle data, size_t *size, char *name);
    int (*release_data)(comgr_handle data);
    int (*create_disassembly_info)(const char *isa_name,
                                   uint64_t (*read)(uint64_t, char *, uint64_t, void *),
                                   void (*print)(const char *, void *),
                                   void (*annotate)(uint64_t, void *), comgr_handle *info);
    int (*disassemble_instruction)(comgr_handle info, uint64_t address, void *data, uint64_t *size);
};

struct search {
    bool is_found;
    struct comgr comgr;
    char failure[CODEOBJ_ERROR_CAPACITY];
};

struct request {
    const uint8_t *bytes;
    size_t size;
    struct disassembly *result;
};

// Guards every call of comgr, whose disassemblers have state, and these.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct search outcome; // constant once has_searched is set
static atomic_bool has_searched;
// They are kept to the end: a tool's static objects may be destroyed after comgr's.
static struct {
    bool is_tried;
    comgr_handle info;
} disassemblers[UINT8_MAX + 1];

static bool bind_functions(struct search *search, void *library)
{
    struct comgr *comgr = &search->comgr;
    search->is_found =
        (comgr->create_data = dlsym(library, "amd_comgr_create_data")) &&
        (comgr->set_data = dlsym(library, "amd_comgr_set_data")) &&
        (comgr->get_data_isa_name = dlsym(library, "amd_comgr_get_data_isa_name")) &&
        (comgr->release_data = dlsym(library, "amd_comgr_release_data")) &&
        (comgr->create_disassembly_info = dlsym(library, "amd_comgr_create_disassembly_info")) &&
        (comgr->disassemble_instruction = dlsym(library, "amd_comgr_disassemble_instruction"));
    return search->is_found;
}

static bool try_path(struct search *search, const char *path)
{
    void *library = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    if (library && bind_functions(search, library))
        return true;
    snprintf(search->failure, sizeof search->failure, "%s", dlerror());
    if (library)
        dlclose(library);
    return false;
}

// The folder is `length` characters of `start`, and then `rest`.
static bool try_folder(struct search *search, const char *start, size_t length, const char *rest)
{
    static const int versions[] = {3, 2}; // ROCm 7; ROCm 5 and 6
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        char path[PATH_MAX];
        int needed = snprintf(path, sizeof path, "%.*s%s" LIBRARY_NAME ".%d", (int)length, start,
                              rest, versions[i]);
        if (needed < (int)sizeof path && try_path(search, path))
            return true;
    }
    return false;
}

// The program's own ROCm comes first, since two copies of LLVM in a process may clash.
static bool search_for_comgr(struct search *search)
{
    const char *chosen = secure_getenv(LIBRARY_VARIABLE), *rocm = secure_getenv("ROCM_PATH");
    if (chosen && *chosen)
        return try_path(search, chosen);
    struct dl_phdr_info loaded, runtime; // found by their functions, since a wheel renames them
    if (library_defining("amd_comgr_disassemble_instruction", 0, &loaded) &&
        try_path(search, loaded.dlpi_name))
        return true;
    char path[PATH_MAX];
    bool has_runtime = library_defining("hsa_init", 0, &runtime) &&
                       library_path(library_definition(&runtime, "hsa_init"), path);
    return (has_runtime && try_folder(search, path, basename(path) - path, "")) ||
           (rocm && *rocm == '/' && try_folder(search, rocm, strlen(rocm), "/lib/")) ||
           try_folder(search, "", 0, "/opt/rocm/lib/") || try_folder(search, "", 0, "");
}

// Several threads may search at once. Holding the lock across dlopen would deadlock with a caller
// that is inside a library's constructor.
static void open_comgr(void)
{
    if (atomic_load_explicit(&has_searched, memory_order_acquire))
        return;
    struct search search = {0};
    search_for_comgr(&search);
    pthread_mutex_lock(&lock);
    if (!atomic_load_explicit(&has_searched, memory_order_relaxed))
        outcome = search;
    atomic_store_explicit(&has_searched, true, memory_order_release);
    pthread_mutex_unlock(&lock);
}

static uint64_t read_bytes(uint64_t from, char *to, uint64_t size, void *data)
{
    const struct request *request = data;
    if (from >= request->size)
        return 0;
    if (size > request->size - from)
        size = request->size - from;
    memcpy(to, request->bytes + from, size);
    return size;
}

static void keep_text(const char *text, void *data)
{
    char *kept = ((struct request *)data)->result->text;
    size_t length = strnlen(text += strspn(text, " \t"), INSTRUCTION_TEXT_CAPACITY - 1);
    while (length && text[length - 1] == ' ')
        length--;
    memcpy(kept, text, length);
    kept[length] = 0;
}

static void ignore_target(uint64_t address, void *data)
{
    (void)address, (void)data;
}

// comgr names the processor of a bare ELF header, so new GPUs need no table here.
static comgr_handle create_disassembler(const struct comgr *comgr, uint8_t processor)
{
    const Elf64_Ehdr header = {
        .e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT,
                    ELF_OSABI_AMDGPU_HSA, ELF_ABIVERSION_AMDGPU_HSA_V4},
        .e_type = ET_DYN,
        .e_machine = EM_AMDGPU,
        .e_version = EV_CURRENT,
        .e_flags = processor,
        .e_ehsize = sizeof header,
    };
    comgr_handle data, info = {0};
    if (comgr->create_data(AMD_COMGR_DATA_KIND_EXECUTABLE, &data))
        return info;
    char name[ISA_NAME_CAPACITY] = "";
    size_t size = 0;
    bool is_named = !comgr->set_data(data, sizeof header, (const char *)&header) &&
                    !comgr->get_data_isa_name(data, &size, NULL) && size < sizeof name &&
                    !comgr->get_data_isa_name(data, &size, name);
    comgr->release_data(data);
    // LLVM ends the process when it is asked to disassemble for GFX6 or GFX7.
    if (!is_named || strstr(name, "gfx6") || strstr(name, "gfx7") ||
        comgr->create_disassembly_info(name, read_bytes, keep_text, ignore_target, &info))
        return (comgr_handle){0};
    return info;
}

codeobj_status comgr_disassemble(uint8_t processor, const uint8_t *bytes, size_t size,
                                 struct disassembly *result)
{
    open_comgr();
    if (!outcome.is_found)
        return FAILURE_WITH(NO_DISASSEMBLER,
                            "instructions need ROCm's comgr (%s); install it, and set ROCM_PATH to "
                            "its prefix or " LIBRARY_VARIABLE " to the library",
                            outcome.failure);

    pthread_mutex_lock(&lock);
    if (!disassemblers[processor].is_tried)
        disassemblers[processor].info = create_disassembler(&outcome.comgr, processor);
    disassemblers[processor].is_tried = true;
    comgr_handle info = disassemblers[processor].info;
    struct request request = {bytes, size, result};
    result->text[0] = 0;
    bool is_decoded =
        info.handle && !outcome.comgr.disassemble_instruction(info, 0, &request, &result->size);
    pthread_mutex_unlock(&lock);

    if (!info.handle)
        return FAILURE_WITH(
            NO_DISASSEMBLER,
            "this comgr cannot disassemble for the code object's GPU (EF_AMDGPU_MACH "
            "0x%02x); set ROCM_PATH to a ROCm that supports it",
            processor);
    if (!is_decoded || !result->size || result->size > size)
        return FAILURE(UNDECODABLE, "the bytes at that address are no instruction");
    return ROCPROFILER_EXT_CODEOBJ_SUCCESS;
}
