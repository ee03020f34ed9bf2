# Instruments every library, command and test program that the project's C compiler builds.

set(ROCPROFILER_SANITIZE "" CACHE STRING "address (with undefined behaviour), thread, or nothing")

if(ROCPROFILER_SANITIZE STREQUAL address)
    set(sanitizer_options -fsanitize=address,undefined)
    set(runtime libasan.so)
elseif(ROCPROFILER_SANITIZE STREQUAL thread)
    set(sanitizer_options -fsanitize=thread)
    set(runtime libtsan.so)
    add_compile_options(-Wno-tsan) # it warns of each fence
elseif(ROCPROFILER_SANITIZE)
    message(FATAL_ERROR "ROCPROFILER_SANITIZE must be address or thread, not ${ROCPROFILER_SANITIZE}")
else()
    return()
endif()

# Shared libraries are preloaded into programs that have no runtime, and only GCC links them to one.
if(NOT CMAKE_C_COMPILER_ID STREQUAL GNU)
    message(FATAL_ERROR "ROCPROFILER_SANITIZE needs GCC, not ${CMAKE_C_COMPILER_ID}")
endif()
execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=${runtime}
                OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
set(SANITIZER_RUNTIME ${path} CACHE INTERNAL "")
add_compile_options(${sanitizer_options} -fno-omit-frame-pointer)
add_link_options(${sanitizer_options})

# For megabytes of generated code, which then compile several times as fast.
set(QUICK_INSTRUMENTATION -O0 --param=asan-instrumentation-with-call-threshold=0)

# UBSan's runtime loads the system's C++ library, which is too old for conda-forge's HIP. So where
# ROCm has one of its own, that is loaded first.
if(ROCPROFILER_SANITIZE STREQUAL address AND EXISTS ${ROCM_PATH}/lib/libstdc++.so.6)
    set(folder ${PROJECT_BINARY_DIR}/rocm-c++)
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK ${ROCM_PATH}/lib/libstdc++.so.6 ${folder}/libstdc++.so.6 SYMBOLIC)
    add_link_options(-Wl,--push-state,--no-as-needed,${folder}/libstdc++.so.6,--pop-state
                     LINKER:-rpath,${folder})
endif()
