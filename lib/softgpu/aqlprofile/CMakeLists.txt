add_module(softgpu_aqlprofile
    SOURCES agents.c commands.c counters.c enabling.c thread_trace.c
    USES softgpu_device)

# It has the soname of AMD's library, in a folder that only softgpu-run puts on the search path.
# There is no link without the version: the HSA runtime would open that, and offer programs the
# library's first interface, of which this one has only the packets that enable a queue.
add_shared_library(softgpu-aqlprofile EXPORTS exports.map MODULES softgpu_aqlprofile)
set_target_properties(softgpu-aqlprofile PROPERTIES OUTPUT_NAME hsa-amd-aqlprofile64 SUFFIX .so.1
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/rocprofiler-sdk/softgpu-aqlprofile)
install(TARGETS softgpu-aqlprofile DESTINATION lib/rocprofiler-sdk/softgpu-aqlprofile)
