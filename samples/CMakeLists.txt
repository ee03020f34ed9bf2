# The samples build with the SDK, or alone against an installed one:
#   cmake -S samples -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.21)
if(NOT TARGET rocprofiler-sdk::rocprofiler-sdk)
    project(rocprofiler-sdk-samples LANGUAGES C)
    find_package(rocprofiler-sdk REQUIRED)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/samples)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/samples)

add_executable(list_agents list_agents.c)
add_library(callback_tracing SHARED callback_tracing.c)
add_library(buffered_tracing SHARED buffered_tracing.c)
foreach(sample list_agents callback_tracing buffered_tracing)
    target_link_libraries(${sample} PRIVATE rocprofiler-sdk::rocprofiler-sdk)
endforeach()
