# Programs for the tests of HIP graphs, and of HIP's later functions.

add_hip_program(traced_graphs SOURCE graphs.hip
                OPTIONS -O1 -I${PROJECT_SOURCE_DIR}/tests/programs/softgpu
                        -I${PROJECT_SOURCE_DIR}/tests/programs/sdk
                DEPENDS ../sdk/observer.h USES observer rocprofiler-sdk-hip-shim rocprofiler-sdk)

add_test_program(later_functions SOURCES later_functions.c USES observer)
target_include_directories(later_functions PRIVATE ../sdk)
