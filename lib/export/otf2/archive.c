// All the calls to libotf2.
#include "export/otf2/archive.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/log.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <setjmp.h>
#include <stdio.h>

#define ARCHIVE_NAME "results"

enum {
    EVENT_CHUNK_SIZE = OTF2_CHUNK_SIZE_MIN,
    CHUNKS_PER_WRITE = (4 << 20) / EVENT_CHUNK_SIZE, // what the buffer of a file holds
    DEFINITION_CHUNK_SIZE = OTF2_CHUNK_SIZE_DEFINITIONS_DEFAULT,
    STRING_MAX = DEFINITION_CHUNK_SIZE - 4096, // a record cannot span chunks
    REGIONS_SIZE = 4 << 20,
    REGIONS_MAX = 32 << 10,
    UTF8_CONTINUATION_MASK = 0xc0,
    UTF8_CONTINUATION = 0x80,

    EMPTY_STRING = 0,
    CATEGORY_ATTRIBUTE = 0,
    UNFINISHED_ATTRIBUTE = 1,
};

static const char *const stems[ARCHIVE_PART_COUNT] = {[ARCHIVE_LOCATIONS] = ARCHIVE_NAME,
                                                      [ARCHIVE_DEFINITIONS] = ARCHIVE_NAME ".def",
                                                      [ARCHIVE_ANCHOR] = ARCHIVE_NAME ".otf2"};

// Its name follows it.
struct region {
    OTF2_RegionRef reference;
    OTF2_RegionRole role;
    OTF2_Paradigm paradigm;
};

// Errors

// The library tells its callback of failures that it then does not return, such as one to close a
// file, and returns codes that no longer give the cause. There is one callback for all archives.
static OTF2_ErrorCode first_reported;
static jmp_buf *escape; // from a call that must not go on after a failure; or NULL

static OTF2_ErrorCode note_error(void *data, const char *file, uint64_t line, const char *function,
                                 OTF2_ErrorCode code, const char *format, va_list arguments)
{
    (void)data, (void)file, (void)line, (void)function, (void)format, (void)arguments;
    if (code > OTF2_SUCCESS && first_reported == OTF2_SUCCESS)
        first_reported = code;
    if (code > OTF2_SUCCESS && escape)
        longjmp(*escape, 1);
    return code;
}

void archive_fail(struct archive *archive, const char *reason)
{
    if (!archive->failed)
        output_fail(archive->outputs, stems[ARCHIVE_ANCHOR], reason);
    archive->failed = true;
}

// Follows every call. Returns whether the archive is still whole.
static bool check(struct archive *archive, OTF2_ErrorCode returned)
{
    OTF2_ErrorCode code = first_reported != OTF2_SUCCESS ? first_reported : returned;
    first_reported = OTF2_SUCCESS;
    if (code != OTF2_SUCCESS)
        archive_fail(archive, code == OTF2_ERROR_EDQUOT ? strerror(EDQUOT) // it says "Reserved"
                                                        : OTF2_Error_GetDescription(code));
    return !archive->failed;
}

static bool check_made(struct archive *archive, const void *made)
{
    return check(archive, made ? OTF2_SUCCESS : OTF2_ERROR_MEM_ALLOC_FAILED);
}

// Memory: a writer would keep 128 MiB of chunks. Refused a second one, it writes out the first. The
// library fills even a chunk that holds nothing, so each type of file uses the same one throughout,
// and its pages are faulted in only once.

static void *allocate_chunk(void *data, OTF2_FileType type, OTF2_LocationRef location,
                            void **in_use, uint64_t size)
{
    (void)location;
    struct archive *archive = data;
    void **chunk = type == OTF2_FILETYPE_EVENTS        ? &archive->chunks[CHUNK_EVENTS]
                   : type == OTF2_FILETYPE_LOCAL_DEFS  ? &archive->chunks[CHUNK_LOCAL]
                   : type == OTF2_FILETYPE_GLOBAL_DEFS ? &archive->chunks[CHUNK_GLOBAL]
                                                       : &archive->chunks[CHUNK_ANCHOR];
    if (*in_use)
        return NULL;
    if (!*chunk)
        *chunk = malloc(size);
    return *in_use = *chunk;
}

static void release_chunk(void *data, OTF2_FileType type, OTF2_LocationRef location, void **in_use,
                          bool is_final)
{
    (void)data, (void)type, (void)location, (void)is_final;
    *in_use = NULL;
}

static OTF2_FlushType always_flush(void *data, OTF2_FileType type, OTF2_LocationRef location,
                                   void *caller, bool is_final)
{
    (void)location, (void)caller, (void)is_final;
    struct archive *archive = data;
    archive->event_chunks += type == OTF2_FILETYPE_EVENTS;
    return OTF2_FLUSH;
}

// Definitions

OTF2_StringRef archive_add_string(struct archive *archive, const char *text)
{
    char *cut = NULL;
    if (strnlen(text, STRING_MAX + 1) > STRING_MAX) {
        log_warning_once("OTF2 has no room for names of more than %d bytes, so those are cut",
                         STRING_MAX);
        size_t length = STRING_MAX;
        while ((text[length] & UTF8_CONTINUATION_MASK) == UTF8_CONTINUATION)
            length--;
        check_made(archive, text = cut = strndup(text, length));
    }
    if (!archive->failed)
        check(archive,
              OTF2_GlobalDefWriter_WriteString(archive->definitions, archive->string_count, text));
    free(cut);
    return archive->string_count++;
}

static void add_attribute(struct archive *archive, OTF2_AttributeRef attribute, const char *name,
                          const char *description, OTF2_Type type)
{
    OTF2_StringRef name_string = archive_add_string(archive, name);
    OTF2_StringRef description_string = archive_add_string(archive, description);
    if (!archive->failed)
        check(archive, OTF2_GlobalDefWriter_WriteAttribute(archive->definitions, attribute,
                                                           name_string, description_string, type));
}

OTF2_SystemTreeNodeRef archive_add_node(struct archive *archive, const char *name,
                                        const char *class_name, OTF2_SystemTreeNodeRef parent)
{
    OTF2_StringRef name_string = archive_add_string(archive, name);
    OTF2_StringRef class_string = archive_add_string(archive, class_name);
    if (!archive->failed)
        check(archive,
              OTF2_GlobalDefWriter_WriteSystemTreeNode(archive->definitions, archive->node_count,
                                                       name_string, class_string, parent));
    return archive->node_count++;
}

void archive_add_group(struct archive *archive, OTF2_LocationGroupRef group, const char *name,
                       OTF2_SystemTreeNodeRef node, OTF2_LocationGroupRef creator)
{
    OTF2_StringRef string = archive_add_string(archive, name);
    OTF2_LocationGroupType type = creator == OTF2_UNDEFINED_LOCATION_GROUP
                                      ? OTF2_LOCATION_GROUP_TYPE_PROCESS
                                      : OTF2_LOCATION_GROUP_TYPE_ACCELERATOR;
    if (!archive->failed)
        check(archive, OTF2_GlobalDefWriter_WriteLocationGroup(archive->definitions, group, string,
                                                               type, node, creator));
}

// When there is no room for another, all are forgotten, and those that recur are defined again.
static void remember_region(struct archive *archive, uint64_t key, struct region region,
                            const char *name, size_t name_size)
{
    size_t size = (sizeof region + name_size + sizeof region - 1) / sizeof region * sizeof region;
    if (size > REGIONS_SIZE || !array_reserve(&archive->region_bytes, REGIONS_SIZE))
        return;
    if (archive->region_bytes.count + size > REGIONS_SIZE ||
        archive->regions.count == REGIONS_MAX) {
        map_free(&archive->regions);
        archive->region_bytes.count = 0;
    }
    char *place = archive->region_bytes.items + archive->region_bytes.count;
    memcpy(mempcpy(place, &region, sizeof region), name, name_size);
    if (map_put(&archive->regions, key, place))
        archive->region_bytes.count += size;
}

OTF2_RegionRef archive_region(struct archive *archive, const char *name, OTF2_RegionRole role,
                              OTF2_Paradigm paradigm)
{
    size_t size = strlen(name) + 1;
    uint64_t key = hash_bytes(name, size);
    for (const struct region *known; (known = map_get(&archive->regions, key)); key++)
        if (known->role == role && known->paradigm == paradigm &&
            !strcmp((const char *)(known + 1), name))
            return known->reference;

    remember_region(archive, key, (struct region){archive->region_count, role, paradigm}, name,
                    size);
    OTF2_StringRef string = archive_add_string(archive, name);
    if (!archive->failed)
        check(archive,
              OTF2_GlobalDefWriter_WriteRegion(archive->definitions, archive->region_count, string,
                                               string, EMPTY_STRING, role, paradigm,
                                               OTF2_REGION_FLAG_NONE, EMPTY_STRING, 0, 0));
    return archive->region_count++;
}

// Events

// When it fails to write a file's buffer, OTF2 3.0 frees that, and would do so again on closing. So
// the archive is abandoned. Chunks of definitions are so large that they bypass the buffer.
static void check_event(struct archive *archive, OTF2_ErrorCode returned)
{
    if (!check(archive, returned))
        archive->handle = NULL;
}

// If the last chunk fills the buffer, that write and the closing are in one call, which is left.
static bool close_events(struct archive *archive)
{
    jmp_buf here;
    if (setjmp(here)) {
        escape = NULL;
        check_event(archive, first_reported);
        return false;
    }
    escape = (archive->event_chunks + 1) % CHUNKS_PER_WRITE ? NULL : &here;
    OTF2_ErrorCode returned = OTF2_Archive_CloseEvtWriter(archive->handle, archive->events);
    escape = NULL;
    return check(archive, returned);
}

void archive_open_location(struct archive *archive)
{
    archive->event_chunks = 0;
    if (!archive->failed)
        check_made(archive, archive->events = OTF2_Archive_GetEvtWriter(archive->handle,
                                                                        ++archive->location_count));
}

void archive_enter(struct archive *archive, uint64_t time, OTF2_RegionRef region,
                   OTF2_StringRef category, bool is_unfinished)
{
    if (archive->failed)
        return;
    check(archive,
          OTF2_AttributeList_AddStringRef(archive->attributes, CATEGORY_ATTRIBUTE, category));
    if (is_unfinished)
        check(archive, OTF2_AttributeList_AddUint8(archive->attributes, UNFINISHED_ATTRIBUTE, 1));
    check_event(archive, OTF2_EvtWriter_Enter(archive->events, archive->attributes, time, region));
}

void archive_leave(struct archive *archive, uint64_t time, OTF2_RegionRef region)
{
    if (!archive->failed)
        check_event(archive, OTF2_EvtWriter_Leave(archive->events, NULL, time, region));
}

void archive_close_location(struct archive *archive, const char *name, OTF2_LocationType type,
                            OTF2_LocationGroupRef group)
{
    OTF2_LocationRef location = archive->location_count;
    OTF2_StringRef string = archive_add_string(archive, name);
    uint64_t count;
    if (archive->failed ||
        !check(archive, OTF2_EvtWriter_GetNumberOfEvents(archive->events, &count)) ||
        !close_events(archive))
        return;
    // Readers want a file of local definitions, though it has none.
    OTF2_DefWriter *local = OTF2_Archive_GetDefWriter(archive->handle, location);
    if (check_made(archive, local) &&
        check(archive, OTF2_Archive_CloseDefWriter(archive->handle, local)))
        check(archive, OTF2_GlobalDefWriter_WriteLocation(archive->definitions, location, string,
                                                          type, count, group));
}

// The archive

static bool open_in(struct archive *archive, const char *directory)
{
    static const OTF2_FlushCallbacks flush = {.otf2_pre_flush = always_flush};
    static const OTF2_MemoryCallbacks memory = {allocate_chunk, release_chunk};
    OTF2_Error_RegisterCallback(note_error, NULL);
    OTF2_Archive *handle = archive->handle =
        OTF2_Archive_Open(directory, ARCHIVE_NAME, OTF2_FILEMODE_WRITE, EVENT_CHUNK_SIZE,
                          DEFINITION_CHUNK_SIZE, OTF2_SUBSTRATE_POSIX, OTF2_COMPRESSION_NONE);
    return check_made(archive, handle) &&
           check(archive, OTF2_Archive_SetFlushCallbacks(handle, &flush, archive)) &&
           check(archive, OTF2_Archive_SetMemoryCallbacks(handle, &memory, archive)) &&
           check(archive, OTF2_Archive_SetSerialCollectiveCallbacks(handle)) &&
           check(archive, OTF2_Archive_SetCreator(handle, "rocprofv3")) &&
           check(archive, OTF2_Archive_OpenEvtFiles(handle)) &&
           check(archive, OTF2_Archive_OpenDefFiles(handle)) &&
           check_made(archive, archive->definitions = OTF2_Archive_GetGlobalDefWriter(handle)) &&
           check_made(archive, archive->attributes = OTF2_AttributeList_New());
}

void archive_open(struct archive *archive, struct output_set *outputs)
{
    archive->outputs = outputs;
    for (size_t i = 0; i < ARCHIVE_PART_COUNT; i++) {
        if (!(archive->paths[i] = output_path(outputs, stems[i], OUTPUT_EXACT_NAME))) {
            archive->failed = true;
            return;
        }
    }
    char *copy = strdup(archive->paths[ARCHIVE_ANCHOR]);
    if (check_made(archive, copy) && open_in(archive, dirname(copy))) {
        archive_add_string(archive, "");
        add_attribute(archive, CATEGORY_ATTRIBUTE, "category", "tracing category",
                      OTF2_TYPE_STRING);
        add_attribute(archive, UNFINISHED_ATTRIBUTE, "unfinished", "its end was not recorded",
                      OTF2_TYPE_UINT8);
    }
    free(copy);
}

// What is not at its path is not published.
static void withdraw(const struct archive *archive)
{
    char away[PATH_MAX];
    for (size_t i = 0; i < ARCHIVE_PART_COUNT && archive->paths[i]; i++) {
        snprintf(away, sizeof away, "%s.failed", archive->paths[i]);
        rename(archive->paths[i], away);
    }
}

void archive_close(struct archive *archive, uint64_t begin, uint64_t end, uint64_t real_begin)
{
    if (!archive->failed &&
        check(archive, OTF2_GlobalDefWriter_WriteClockProperties(archive->definitions, NS_PER_S,
                                                                 begin, end - begin, real_begin)) &&
        check(archive, OTF2_Archive_CloseEvtFiles(archive->handle)))
        check(archive, OTF2_Archive_CloseDefFiles(archive->handle));
    if (archive->handle)
        check(archive, OTF2_Archive_Close(archive->handle));
    if (archive->attributes)
        OTF2_AttributeList_Delete(archive->attributes);
    map_free(&archive->regions);
    array_free(&archive->region_bytes);
    for (size_t i = 0; i < CHUNK_USE_COUNT; i++)
        free(archive->chunks[i]);
    if (archive->failed)
        withdraw(archive);
}
