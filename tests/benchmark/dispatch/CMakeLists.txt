# Workloads, and the tools that they are run with, for the rows on dispatches and start-up.
add_test_program(launch_cost SOURCES launch_cost.c USES softgpu_rig)
add_hip_program(small_kernels SOURCE small_kernels.hip)

add_library(bare_intercept SHARED bare_intercept.c)
target_link_libraries(bare_intercept PRIVATE public_headers)
add_library(dispatch_tool SHARED dispatch_tool.c)
target_link_libraries(dispatch_tool PRIVATE rocprofiler-sdk)
add_dependencies(test-programs bare_intercept dispatch_tool)
