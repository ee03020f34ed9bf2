add_module(hip_shim SOURCES shim.c ${GENERATED_DIR}/shim_symbols.c USES model)
add_shared_library(rocprofiler-sdk-hip-shim EXPORTS exports.map MODULES hip_shim)
target_link_libraries(rocprofiler-sdk-hip-shim PRIVATE rocprofiler-sdk)
publish_library(rocprofiler-sdk-hip-shim "Lets the SDK see the calls of a HIP older than 6.0")
