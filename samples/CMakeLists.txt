# The samples build with the SDK, or alone against an installed one:
#   cmake -S samples -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.21)
if(NOT TARGET rocprofiler-sdk::rocprofiler-sdk)
    project(rocprofiler-sdk-samples LANGUAGES C)
    find_package(rocprofiler-sdk REQUIRED)
    find_package(rocprofiler-sdk-codeobj QUIET)
endif()

set(CMAKE_BUILD_WITH_INSTALL_RPATH OFF) # they are installed only as source
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/samples)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/samples)

foreach(tool buffered_counting buffered_tracing callback_counting callback_tracing code_objects
        device_counting early_pc_sampling external_ids intercept_table)
    add_library(${tool} SHARED ${tool}.c)
    target_link_libraries(${tool} PRIVATE rocprofiler-sdk::rocprofiler-sdk)
endforeach()

if(TARGET rocprofiler-sdk-codeobj::rocprofiler-sdk-codeobj)
    foreach(tool pc_sampling thread_trace)
        add_library(${tool} SHARED ${tool}.c)
        target_link_libraries(${tool} PRIVATE rocprofiler-sdk::rocprofiler-sdk
                              rocprofiler-sdk-codeobj::rocprofiler-sdk-codeobj)
    endforeach()
else()
    message(NOTICE "Leaving out the samples pc_sampling and thread_trace: they need the code "
                   "object library")
endif()

add_executable(list_agents list_agents.c)
target_link_libraries(list_agents PRIVATE rocprofiler-sdk::rocprofiler-sdk)

find_library(HIP_LIBRARY amdhip64 HINTS ${ROCM_PATH} ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES lib)
if(HIP_LIBRARY)
    add_executable(linked_tool linked_tool.c)
    target_link_libraries(linked_tool PRIVATE rocprofiler-sdk::rocprofiler-sdk ${HIP_LIBRARY})
    # HIP's own dependencies are found when it is loaded, from its own prefix.
    target_link_options(linked_tool PRIVATE LINKER:--allow-shlib-undefined)
else()
    message(NOTICE "Leaving out the sample linked_tool: it needs HIP's library")
endif()
