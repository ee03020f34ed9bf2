# Tools that misbehave, and tools whose SDK is short of what it needs.

add_library(small_tool OBJECT tool.c)
target_include_directories(small_tool PUBLIC ${PROJECT_SOURCE_DIR}/tests/programs/softgpu)
target_link_libraries(small_tool PUBLIC public_headers rocprofiler-sdk-roctx)

foreach(name callbacks endings)
    add_test_program(tool_${name} SOURCES ${name}.c USES small_tool rocprofiler-sdk ${CMAKE_DL_LIBS})
endforeach()
add_test_program(tool_with_gpu SOURCES with_gpu.c USES small_tool rocprofiler-sdk softgpu_rig)
add_library(tool_in_library SHARED with_gpu.c)
target_link_libraries(tool_in_library PRIVATE small_tool rocprofiler-sdk softgpu_rig)

add_library(tool_plugin SHARED plugin.c)
set_target_properties(tool_plugin PROPERTIES C_VISIBILITY_PRESET default)
target_link_libraries(tool_plugin PRIVATE rocprofiler-sdk)

# The SDK's own objects, linked again.
add_library(sdk_with_refusals SHARED refusals.c $<TARGET_OBJECTS:rocprofiler-sdk>)
get_target_property(sdk_modules rocprofiler-sdk LINK_LIBRARIES)
get_target_property(sdk_objects rocprofiler-sdk SOURCES)
list(FILTER sdk_objects INCLUDE REGEX TARGET_OBJECTS)
target_sources(sdk_with_refusals PRIVATE ${sdk_objects})
target_link_libraries(sdk_with_refusals PRIVATE ${sdk_modules})
foreach(name malloc calloc realloc reallocarray aligned_alloc strdup strndup mmap pthread_create)
    target_link_options(sdk_with_refusals PRIVATE LINKER:--wrap=${name})
endforeach()
target_link_options(sdk_with_refusals PRIVATE LINKER:-z,nodelete)
add_test_program(tool_shortages SOURCES shortages.c USES small_tool sdk_with_refusals)

add_dependencies(test-programs tool_in_library tool_plugin)
