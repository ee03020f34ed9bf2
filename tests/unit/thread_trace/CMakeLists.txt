add_unit_test(trace_settings SOURCES trace_settings.c USES sdk_thread_trace)
