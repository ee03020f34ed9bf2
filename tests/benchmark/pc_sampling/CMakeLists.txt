add_executable(sample_rate sample_rate.c)
target_link_libraries(sample_rate PRIVATE sdk_pc_sampling)
add_benchmark(sample-rate COMMAND sample_rate DEPENDS sample_rate)
