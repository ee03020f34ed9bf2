/** @file
 * From an address in a code object to its function, instruction and source line. Link
 * librocprofiler-sdk-codeobj, which needs neither the SDK nor a GPU.
 *
 * An *address* is one of the ELF file's own, as `llvm-objdump` prints it and as a PC sample's
 * `code_object_offset` holds it. An *offset* is a position in the code object's bytes. A *load
 * address* is an address plus the `load_delta` with which the code object was loaded.
 *
 * Any thread may call any function, and several may use one code object or table at once, so long
 * as each holds a reference to the code object and nobody destroys the table. A look-up that has
 * succeeded before takes no lock in the code object. A child of `fork` may use the library only if
 * no other thread was inside it.
 *
 * What a look-up gives belongs to the code object, never changes, and lasts until its last
 * reference is released. The structs may gain members at their ends. On failure, results are left
 * as they were. Every function with a status may return INVALID_ARGUMENT for a null pointer, and
 * OUT_OF_MEMORY.
 */
#pragma once

#include "../defines.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

ROCPROFILER_EXTERN_C_INIT

/** The kind of a failure. rocprofiler_ext_codeobj_last_error has the particulars. */
typedef enum rocprofiler_ext_codeobj_status_t {
    ROCPROFILER_EXT_CODEOBJ_SUCCESS = 0,
    ROCPROFILER_EXT_CODEOBJ_INVALID_ARGUMENT,
    ROCPROFILER_EXT_CODEOBJ_OUT_OF_MEMORY,
    ROCPROFILER_EXT_CODEOBJ_UNREADABLE,      ///< the file or memory cannot be read
    ROCPROFILER_EXT_CODEOBJ_WRONG_FORMAT,    ///< not a linked ELF file for an AMD GPU
    ROCPROFILER_EXT_CODEOBJ_DAMAGED,         ///< cut short, or inconsistent
    ROCPROFILER_EXT_CODEOBJ_NOT_FOUND,       ///< nothing has that address, index or id
    ROCPROFILER_EXT_CODEOBJ_NO_DEBUG_INFO,   ///< compiled without `-g`, or stripped
    ROCPROFILER_EXT_CODEOBJ_NO_DISASSEMBLER, ///< comgr is missing, or does not know the GPU
    ROCPROFILER_EXT_CODEOBJ_UNDECODABLE,     ///< the bytes there are no instruction
} rocprofiler_ext_codeobj_status_t;

/** One code object, with its own copy of the bytes and a count of references. */
typedef struct rocprofiler_ext_codeobj_t rocprofiler_ext_codeobj_t;

/** The code objects of a process, by id and by load address. */
typedef struct rocprofiler_ext_codeobj_table_t rocprofiler_ext_codeobj_table_t;

/** A kernel, or a device function that was not inlined everywhere. */
typedef struct rocprofiler_ext_codeobj_function_t {
    const char *symbol; ///< mangled, and without `.kd`
    const char *name;   ///< demangled; the symbol if that cannot be done
    uint64_t address;
    uint64_t size; ///< up to the next function, if the symbol states none
    bool is_kernel;
} rocprofiler_ext_codeobj_function_t;

/** Where a wave goes after an instruction. */
typedef enum rocprofiler_ext_codeobj_flow_t {
    ROCPROFILER_EXT_CODEOBJ_FLOW_NEXT = 0,
    ROCPROFILER_EXT_CODEOBJ_FLOW_BRANCH,        ///< to the target, or to the next
    ROCPROFILER_EXT_CODEOBJ_FLOW_JUMP,          ///< to the target
    ROCPROFILER_EXT_CODEOBJ_FLOW_CALL,          ///< to the target, saving the next's address
    ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_JUMP, ///< to an address in registers, as a return does
    ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_CALL, ///< the same, saving the next's address
    ROCPROFILER_EXT_CODEOBJ_FLOW_END,           ///< nowhere: the wave ends
} rocprofiler_ext_codeobj_flow_t;

/** A decoded instruction. The next one is at `address + size`. */
typedef struct rocprofiler_ext_codeobj_instruction_t {
    const char *text;        ///< such as `s_waitcnt vmcnt(0)`
    const uint8_t *encoding; ///< `size` bytes
    uint64_t address;
    uint64_t target; ///< the address that a BRANCH, JUMP or CALL goes to; otherwise 0
    uint32_t size;
    rocprofiler_ext_codeobj_flow_t flow;
} rocprofiler_ext_codeobj_instruction_t;

/** A place in the source, and the head of the chain of inlined calls that led there. */
typedef struct rocprofiler_ext_codeobj_frame_t {
    /** The call that `function` was inlined at. Null in the function that holds the code. */
    const struct rocprofiler_ext_codeobj_frame_t *caller;
    const char *function; ///< its bare name in the source; failing that, its symbol's or ""
    const char *file;     ///< a path on the machine that compiled it; "" if unknown
    uint32_t line;        ///< 0 for code that the compiler ascribes to no one line
    uint32_t column;      ///< 0 if unknown
} rocprofiler_ext_codeobj_frame_t;

/** Says why this thread's latest failed call failed. The text lasts until its next one fails. */
ROCPROFILER_API const char *rocprofiler_ext_codeobj_last_error(void);

/** Copies the bytes that a URI names, whatever they are. The caller frees `*bytes` with `free`.
 *
 * `uri` is a plain path, `file://PATH[#offset=N&size=N]` with percent-escapes in the path, or
 * `memory://PID#offset=N&size=N` with this process's id.
 * @retval INVALID_ARGUMENT the URI is malformed
 * @retval UNREADABLE
 * @retval DAMAGED the file ends before the part that is named does */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t rocprofiler_ext_codeobj_read_uri(const char *uri,
                                                                                  void **bytes,
                                                                                  size_t *size);

/** Opens what rocprofiler_ext_codeobj_read_uri reads, and gives the caller one reference.
 * @retval UNREADABLE
 * @retval WRONG_FORMAT
 * @retval DAMAGED */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t
rocprofiler_ext_codeobj_open_uri(const char *uri, rocprofiler_ext_codeobj_t **object);

/** Opens a copy of a buffer, and gives the caller one reference.
 * @retval UNREADABLE
 * @retval WRONG_FORMAT
 * @retval DAMAGED */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t rocprofiler_ext_codeobj_open_memory(
    const void *bytes, size_t size, rocprofiler_ext_codeobj_t **object);

/** Gives up one reference. `object` may be null. */
ROCPROFILER_API void rocprofiler_ext_codeobj_release(rocprofiler_ext_codeobj_t *object);

/** Finds the byte that is loaded at an address.
 * @retval NOT_FOUND */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t rocprofiler_ext_codeobj_address_to_offset(
    rocprofiler_ext_codeobj_t *object, uint64_t address, uint64_t *offset);

/** Finds the address that a byte is loaded at.
 * @retval NOT_FOUND */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t rocprofiler_ext_codeobj_offset_to_address(
    rocprofiler_ext_codeobj_t *object, uint64_t offset, uint64_t *address);

/** Gives the functions in order of address, from index 0. Of several symbols with one address, only
 * one is given. A stripped code object has only its kernels and exported functions.
 * @retval NOT_FOUND the index is past the last */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t
rocprofiler_ext_codeobj_get_function(rocprofiler_ext_codeobj_t *object, size_t index,
                                     const rocprofiler_ext_codeobj_function_t **function);

/** Finds the function that holds an address.
 * @retval NOT_FOUND */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t
rocprofiler_ext_codeobj_find_function(rocprofiler_ext_codeobj_t *object, uint64_t address,
                                      const rocprofiler_ext_codeobj_function_t **function);

/** Decodes the instruction that starts at an address. The first call opens comgr.
 * @retval NOT_FOUND the address is not that of a 4-byte word of code
 * @retval NO_DISASSEMBLER
 * @retval UNDECODABLE */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t
rocprofiler_ext_codeobj_find_instruction(rocprofiler_ext_codeobj_t *object, uint64_t address,
                                         const rocprofiler_ext_codeobj_instruction_t **instruction);

/** Receives an instruction, and returns 0 to be given the next. It may call this library. */
typedef int (*rocprofiler_ext_codeobj_instruction_cb_t)(
    const rocprofiler_ext_codeobj_instruction_t *instruction, void *data);

/** Visits the instructions that start in `size` bytes from `address`: a function's, for instance.
 * It stops at the first failure of rocprofiler_ext_codeobj_find_instruction, and returns that. */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t rocprofiler_ext_codeobj_iterate_instructions(
    rocprofiler_ext_codeobj_t *object, uint64_t address, uint64_t size,
    rocprofiler_ext_codeobj_instruction_cb_t callback, void *data);

/** Finds the innermost place in the source that the code at an address came from. The first call
 * reads the code object's debug information.
 * @retval NOT_FOUND no line covers the address
 * @retval NO_DEBUG_INFO
 * @retval DAMAGED no line covers it in the part of the debug information that could be read */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t
rocprofiler_ext_codeobj_find_source(rocprofiler_ext_codeobj_t *object, uint64_t address,
                                    const rocprofiler_ext_codeobj_frame_t **frame);

/** Makes an empty table. */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t
rocprofiler_ext_codeobj_table_create(rocprofiler_ext_codeobj_table_t **table);

/** Frees a table, which may be null, and releases its references. */
ROCPROFILER_API void rocprofiler_ext_codeobj_table_destroy(rocprofiler_ext_codeobj_table_t *table);

/** Notes a load, and takes a reference of the table's own. One code object may be loaded under
 * several ids. An earlier load with this id is removed, and any that it overlaps are unloaded.
 * @retval INVALID_ARGUMENT the code object would pass the end of the address space */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t
rocprofiler_ext_codeobj_table_load(rocprofiler_ext_codeobj_table_t *table, uint64_t id,
                                   rocprofiler_ext_codeobj_t *object, uint64_t load_delta);

/** Frees a load's addresses. Its id is still found, for the sake of records that come late.
 * @retval NOT_FOUND */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t
rocprofiler_ext_codeobj_table_unload(rocprofiler_ext_codeobj_table_t *table, uint64_t id);

/** Forgets a load altogether.
 * @retval NOT_FOUND */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t
rocprofiler_ext_codeobj_table_remove(rocprofiler_ext_codeobj_table_t *table, uint64_t id);

/** Finds a code object by id, and gives the caller a reference to release.
 * @retval NOT_FOUND */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t rocprofiler_ext_codeobj_table_find_id(
    rocprofiler_ext_codeobj_table_t *table, uint64_t id, rocprofiler_ext_codeobj_t **object);

/** Turns a load address into the id of what is loaded there now, and the address within that.
 * @retval NOT_FOUND */
ROCPROFILER_API rocprofiler_ext_codeobj_status_t rocprofiler_ext_codeobj_table_find_address(
    rocprofiler_ext_codeobj_table_t *table, uint64_t load_address, uint64_t *id, uint64_t *address);

ROCPROFILER_EXTERN_C_FINI
