# The library's thread-local variables are few, and are read on the warm path.
add_compile_options(-ftls-model=initial-exec)

add_subdirectory(core)
add_subdirectory(agent)
add_subdirectory(aqlprofile)
add_subdirectory(counter_model)
add_subdirectory(hsa)
add_subdirectory(programming)
add_subdirectory(counters)
add_subdirectory(pc_sampling)
add_subdirectory(thread_trace)
add_subdirectory(thread_trace/decoding)
add_subdirectory(hip)
add_subdirectory(marker)
add_subdirectory(kfd)
add_subdirectory(libraries)
add_subdirectory(ompt)
add_subdirectory(copies)
add_subdirectory(register)
add_subdirectory(redirect)

add_shared_library(rocprofiler-sdk EXPORTS exports.map
                   MODULES sdk_core sdk_agent sdk_hsa sdk_hip sdk_marker sdk_kfd sdk_libraries
                           sdk_ompt sdk_copies sdk_register
                           sdk_aqlprofile sdk_counter_model sdk_programming sdk_counters
                           sdk_pc_sampling sdk_thread_trace sdk_trace_decoding)
target_sources(rocprofiler-sdk PRIVATE entry.c)
publish_library(rocprofiler-sdk "In-process profiling SDK for ROCm")
