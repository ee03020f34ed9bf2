add_module(sdk_trace_decoding SOURCES decoding.c USES trace_decoder)
target_compile_options(sdk_trace_decoding PRIVATE "-DROCPROFILER_NONNULL(...)=")
