cmake_minimum_required(VERSION 3.21)
if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    include(cmake/subproject.cmake)
    return()
endif()
project(rocprofiler-sdk VERSION 1.0.0 LANGUAGES C)

option(ROCPROFILER_WERROR "Treat compiler warnings as errors" OFF)
option(ROCPROFILER_BUILD_TESTS "Configure the tests (built by the target test-programs)" ON)
option(ROCPROFILER_BUILD_SAMPLES "Build the samples" ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

include(cmake/modules.cmake)
include(cmake/parts.cmake)
include(cmake/publish.cmake)
include(cmake/rocm.cmake)
include(cmake/sanitizers.cmake)
include(cmake/headers.cmake)

find_third_party(libiberty HEADER demangle.h PATH_SUFFIXES libiberty LIBRARY iberty_pic iberty
                 PACKAGE libiberty-dev)
find_third_party(libdrm HEADER amdgpu.h PATH_SUFFIXES libdrm PACKAGE libdrm-dev)
find_third_party(jansson HEADER jansson.h LIBRARY jansson PACKAGE libjansson-dev)
# The recorder runs inside programs that may have a PCRE2 of their own, so it prefers a private one.
find_third_party(pcre2 HEADER pcre2.h LIBRARY libpcre2-8.a pcre2-8 PACKAGE libpcre2-dev)
find_third_party(libelf HEADER gelf.h LIBRARY elf PACKAGE libelf-dev)
find_third_party(libdw HEADER elfutils/libdw.h LIBRARY dw PACKAGE libdw-dev)
find_third_party(sqlite HEADER sqlite3.h LIBRARY sqlite3 PACKAGE libsqlite3-dev)
find_third_party(otf2 HEADER otf2/otf2.h LIBRARY otf2 open-trace-format2
                 PACKAGE libopen-trace-format2-dev)

add_subdirectory(lib/base)
add_subdirectory(lib/roctx)
add_subdirectory(lib/python)
add_subdirectory(lib/trace_decoder)
add_part(lib/softgpu DESCRIPTION "the software GPU"
         NEEDS third_party::libdrm third_party::libiberty)
add_part(lib/model lib/sdk lib/hip_shim lib/json lib/rocpd DESCRIPTION "the SDK"
         NEEDS third_party::hsa third_party::hsakmt third_party::hip)
add_part(lib/codeobj DESCRIPTION "the code object library"
         NEEDS third_party::libdw third_party::libelf third_party::libiberty)
add_part(lib/journal lib/recorder lib/export lib/cli DESCRIPTION "rocprofv3"
         NEEDS rocprofiler-sdk third_party::libiberty third_party::pcre2)

write_packages()

if(ROCPROFILER_BUILD_SAMPLES)
    add_part(samples DESCRIPTION "the samples" NEEDS rocprofiler-sdk)
endif()
add_subdirectory(docs)
install(DIRECTORY samples DESTINATION share/rocprofiler-sdk)
install(DIRECTORY docs DESTINATION share/doc/rocprofiler-sdk FILES_MATCHING PATTERN *.md PATTERN *.svg
        PATTERN *.png)
install(FILES LICENSE DESTINATION share/doc/rocprofiler-sdk)

include(cmake/cpack.cmake)

if(ROCPROFILER_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
