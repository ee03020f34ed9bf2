# Programs and tools for the SDK's tests on the real runtimes.

set(scenario_dir ${PROJECT_SOURCE_DIR}/tests/programs/softgpu)

add_hip_program(demo SOURCE ${PROJECT_SOURCE_DIR}/samples/demo/demo.hip USES rocprofiler-sdk-roctx)

foreach(name first second)
    add_library(probe_${name} SHARED probe.c)
    target_compile_definitions(probe_${name} PRIVATE PROBE_NAME="${name}")
    target_link_libraries(probe_${name} PRIVATE rocprofiler-sdk)
    add_dependencies(test-programs probe_${name})
endforeach()

add_library(early SHARED early.c)
target_link_libraries(early PRIVATE rocprofiler-sdk-roctx)
add_library(dependent SHARED dependent.c)
target_link_libraries(dependent PRIVATE early)
add_dependencies(test-programs dependent)

add_library(observer SHARED observer.c)
set_target_properties(observer PROPERTIES C_VISIBILITY_PRESET default)
target_include_directories(observer PUBLIC ${scenario_dir})
target_link_libraries(observer PUBLIC rocprofiler-sdk)

add_test_program(traced_hsa SOURCES hsa.c USES observer softgpu_rig)
add_test_program(traced_hard SOURCES hard.c USES observer softgpu_rig)
add_test_program(traced_memory SOURCES memory.c USES observer softgpu_rig ${CMAKE_DL_LIBS})
add_test_program(traced_calls SOURCES calls.c
                 USES observer softgpu_rig rocprofiler-sdk-roctx ${CMAKE_DL_LIBS})
add_hip_program(traced_hip SOURCE hip.hip OPTIONS -I${scenario_dir} DEPENDS observer.h
                USES observer rocprofiler-sdk-hip-shim rocprofiler-sdk)
add_hip_program(hip_details SOURCE hip_details.hip OPTIONS -I${scenario_dir} DEPENDS observer.h
                USES observer rocprofiler-sdk-hip-shim rocprofiler-sdk)

# A tool in the program itself, with no option to export it; and one in a library that it links.
add_hip_program(sdk_linked SOURCE linked.hip USES rocprofiler-sdk probe_second)

add_test_program(racing_init SOURCES racing_init.c USES softgpu_rig)
