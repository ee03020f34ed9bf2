add_executable(json_rate json_rate.c)
target_link_libraries(json_rate PRIVATE rocprofiler-sdk-json third_party::jansson)
add_benchmark(json-rate COMMAND json_rate DEPENDS json_rate)
