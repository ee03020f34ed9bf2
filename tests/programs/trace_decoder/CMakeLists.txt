add_test_program(decode_trace SOURCES decode_trace.c USES rocprofiler-sdk)
