add_test_program(canary SOURCES canary.c USES hsa_runtime rocprofiler-sdk)
target_include_directories(canary PRIVATE ${PROJECT_SOURCE_DIR}/tests/programs/softgpu)

add_library(quiet_fork OBJECT quiet_fork.c)
