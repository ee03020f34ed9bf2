add_module(json SOURCES shapes.c text.c tree.c walk.c USES model third_party::jansson)

# Only these sources call the SDK, so an exporter can use the module without it.
add_shared_library(rocprofiler-sdk-json EXPORTS exports.map MODULES json)
target_sources(rocprofiler-sdk-json PRIVATE entry.c names.c)
target_link_libraries(rocprofiler-sdk-json PRIVATE rocprofiler-sdk)
publish_library(rocprofiler-sdk-json "Records of ROCprofiler-SDK as JSON")
