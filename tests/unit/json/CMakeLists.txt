add_unit_test(json_limits SOURCES limits.c USES rocprofiler-sdk-json third_party::jansson)
