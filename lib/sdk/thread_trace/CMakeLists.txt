add_module(sdk_thread_trace
    SOURCES attach.c device_trace.c dispatch_trace.c markers.c settings.c trace_buffer.c tracer.c
    USES sdk_counters sdk_programming sdk_counter_model)
