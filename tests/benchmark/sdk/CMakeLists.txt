add_executable(call_cost call_cost.c)
target_link_libraries(call_cost PRIVATE rocprofiler-sdk hsa_runtime base)
add_benchmark(call-cost COMMAND ${PROJECT_BINARY_DIR}/bin/softgpu-run $<TARGET_FILE:call_cost>
              DEPENDS call_cost)
