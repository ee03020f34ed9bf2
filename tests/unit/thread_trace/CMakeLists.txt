add_unit_test(trace_settings SOURCES trace_settings.c USES sdk_thread_trace)
add_unit_test(huge_array SOURCES huge_array.c USES trace_decoder)
