add_module(sdk_trace_decoding SOURCES decoding.c USES trace_decoder)
