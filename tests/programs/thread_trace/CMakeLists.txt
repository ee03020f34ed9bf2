# Programs that trace their own kernels.

set(scenario_dir ${PROJECT_SOURCE_DIR}/tests/programs/softgpu)
set(counting_dir ${PROJECT_SOURCE_DIR}/tests/programs/counting)

add_library(wave_tally SHARED wave_tally.c)
set_target_properties(wave_tally PROPERTIES C_VISIBILITY_PRESET default)
target_include_directories(wave_tally PUBLIC ${counting_dir})
target_link_libraries(wave_tally PUBLIC tally)

foreach(subject dispatch device refusals)
    add_test_program(thread_trace_${subject} SOURCES ${subject}.c USES wave_tally softgpu_rig)
endforeach()
add_test_program(trace_kernel SOURCES trace_kernel.c USES wave_tally softgpu_rig)

add_hip_program(thread_trace_hip SOURCE hip.hip OPTIONS -O1 -I${scenario_dir} -I${counting_dir}
                DEPENDS wave_tally.h USES wave_tally tally rocprofiler-sdk-hip-shim rocprofiler-sdk)
add_dependencies(thread_trace_refusals odd_aqlprofile)
