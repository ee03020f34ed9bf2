# The module needs neither the SDK nor jansson, so that the exporters can use it.
add_module(json SOURCES shapes.c text.c walk.c USES model)

check_part(possible "the JSON library" NEEDS third_party::jansson)
if(possible)
    add_shared_library(rocprofiler-sdk-json EXPORTS exports.map MODULES json)
    target_sources(rocprofiler-sdk-json PRIVATE entry.c names.c tree.c)
    target_link_libraries(rocprofiler-sdk-json PRIVATE rocprofiler-sdk third_party::jansson)
    publish_library(rocprofiler-sdk-json "Records of ROCprofiler-SDK as JSON")
endif()
