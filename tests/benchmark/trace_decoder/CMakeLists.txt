add_executable(decode_rate decode_rate.c)
target_link_libraries(decode_rate PRIVATE rocprofiler-sdk trace_decoder)
add_benchmark(decode-rate COMMAND decode_rate DEPENDS decode_rate)
