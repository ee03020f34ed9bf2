# Programs that count their own kernels.

set(scenario_dir ${PROJECT_SOURCE_DIR}/tests/programs/softgpu)

add_library(tally SHARED tally.c)
set_target_properties(tally PROPERTIES C_VISIBILITY_PRESET default)
target_include_directories(tally PUBLIC ${scenario_dir})
target_link_libraries(tally PUBLIC rocprofiler-sdk)

foreach(subject turns delivery device driver hard)
    add_test_program(counting_${subject} SOURCES ${subject}.c USES tally softgpu_rig)
endforeach()

add_hip_program(counting_hip SOURCE hip.hip OPTIONS --offload-arch=gfx90a -O1 -I${scenario_dir}
                DEPENDS tally.h USES tally rocprofiler-sdk-hip-shim rocprofiler-sdk)
