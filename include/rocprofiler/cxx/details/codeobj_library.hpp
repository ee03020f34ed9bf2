/** @file
 * Opens librocprofiler-sdk-codeobj at first use, so that users of `cxx/codeobj/` need not link it.
 */
#pragma once

#include "../../ext/codeobj.h"

#include <dlfcn.h>
#include <link.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace rocprofiler::sdk::codeobj::details
{

/** Tries the folder of the loaded SDK, and then the loader's search path. */
inline void *open_library()
{
    const std::string name = "librocprofiler-sdk-codeobj.so.1";
    void *library = nullptr;
    if (void *sdk = dlopen("librocprofiler-sdk.so.1", RTLD_LAZY | RTLD_NOLOAD)) {
        link_map *entry = nullptr;
        std::string path = dlinfo(sdk, RTLD_DI_LINKMAP, &entry) ? "" : entry->l_name;
        dlclose(sdk);
        library = dlopen(path.erase(path.rfind('/') + 1).append(name).c_str(), RTLD_LAZY);
    }
    if (!library && !(library = dlopen(name.c_str(), RTLD_LAZY)))
        throw std::runtime_error("cannot open " + name + ", which belongs beside the SDK's " +
                                 "library and needs libdw: " + dlerror());
    return library;
}

/** The functions of ext/codeobj.h that the classes call. */
struct library_t {
    /** Converts to a pointer to any function. */
    struct symbol_t {
        void *address;
        template <typename Function> operator Function *() const
        {
            return reinterpret_cast<Function *>(address);
        }
    };

    symbol_t find(const std::string &name) const
    {
        void *address = dlsym(handle, ("rocprofiler_ext_codeobj_" + name).c_str());
        if (!address)
            throw std::runtime_error(dlerror());
        return {address};
    }

    void *handle = open_library();
    decltype(&rocprofiler_ext_codeobj_last_error) last_error = find("last_error");
    decltype(&rocprofiler_ext_codeobj_read_uri) read_uri = find("read_uri");
    decltype(&rocprofiler_ext_codeobj_open_uri) open_uri = find("open_uri");
    decltype(&rocprofiler_ext_codeobj_open_memory) open_memory = find("open_memory");
    decltype(&rocprofiler_ext_codeobj_release) release = find("release");
    decltype(&rocprofiler_ext_codeobj_address_to_offset) to_offset = find("address_to_offset");
    decltype(&rocprofiler_ext_codeobj_offset_to_address) to_address = find("offset_to_address");
    decltype(&rocprofiler_ext_codeobj_get_function) get_function = find("get_function");
    decltype(&rocprofiler_ext_codeobj_find_instruction) find_instruction = find("find_instruction");
    decltype(&rocprofiler_ext_codeobj_find_source) find_source = find("find_source");
};

/** It has no destructor, so it serves a tool's finalizer too. */
inline const library_t &library()
{
    static const library_t opened;
    return opened;
}

inline void check(rocprofiler_ext_codeobj_status_t status)
{
    if (status != ROCPROFILER_EXT_CODEOBJ_SUCCESS)
        throw std::runtime_error(library().last_error());
}

using object_ptr = std::shared_ptr<rocprofiler_ext_codeobj_t>;

inline object_ptr open_uri(const char *uri)
{
    rocprofiler_ext_codeobj_t *object = nullptr;
    check(library().open_uri(uri, &object));
    return {object, library().release};
}

inline object_ptr open_memory(const void *bytes, size_t size)
{
    rocprofiler_ext_codeobj_t *object = nullptr;
    check(library().open_memory(bytes, size, &object));
    return {object, library().release};
}

} // namespace rocprofiler::sdk::codeobj::details
