# The programs that bench.py drives. The tests count instructions with them too.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_library(HIP_LIBRARY amdhip64 HINTS ${ROCM_PATH}/lib REQUIRED)
find_path(CALLGRIND_INCLUDE_DIR valgrind/callgrind.h)
find_library(LTTNG_LIBRARY lttng-ust)
if(NOT CALLGRIND_INCLUDE_DIR)
    message(NOTICE "Leaving out the SDK's benchmark: it needs valgrind")
    return()
endif()

add_library(meter STATIC meter.c)
target_include_directories(meter PUBLIC . ${CALLGRIND_INCLUDE_DIR})
target_link_libraries(meter PUBLIC base)

add_test_program(bench_floor SOURCES floor.c USES meter)
foreach(name bench_calls bench_journal_calls)
    add_test_program(${name} SOURCES calls.c
                     USES meter ${HIP_LIBRARY} hsa_runtime rocprofiler-sdk-roctx)
    target_compile_definitions(${name} PRIVATE __HIP_PLATFORM_AMD__)
endforeach()
target_compile_definitions(bench_journal_calls PRIVATE UNDER_ROCPROFV3)
add_library(bench_call_listener SHARED call_listener.c)
target_link_libraries(bench_call_listener PRIVATE rocprofiler-sdk base)
target_include_directories(bench_call_listener PRIVATE ${CALLGRIND_INCLUDE_DIR})
add_dependencies(test-programs bench_call_listener)
set(programs bench_floor bench_calls bench_journal_calls bench_call_listener)

add_test_program(launch_cost SOURCES launch_cost.c USES softgpu_rig meter)
add_hip_program(small_kernels SOURCE small_kernels.hip DEPENDS peak_memory.h)
add_library(bare_intercept SHARED bare_intercept.c)
target_link_libraries(bare_intercept PRIVATE public_headers)
add_library(dispatch_tool SHARED dispatch_tool.c)
target_link_libraries(dispatch_tool PRIVATE rocprofiler-sdk)
add_dependencies(test-programs bare_intercept dispatch_tool)
list(APPEND programs launch_cost hip-small_kernels bare_intercept dispatch_tool)

if(LTTNG_LIBRARY)
    add_executable(bench_lttng_calls lttng_calls.c)
    target_link_libraries(bench_lttng_calls PRIVATE meter ${LTTNG_LIBRARY} ${CMAKE_DL_LIBS}
                                                    Threads::Threads)
    list(APPEND programs bench_lttng_calls)
endif()

add_benchmark(sdk
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/bench.py ${PROJECT_BINARY_DIR}
    DEPENDS ${programs} rocprofv3 rocprofiler-sdk-tool rocprofiler-sdk-hip-shim softgpu-run softgpu)
