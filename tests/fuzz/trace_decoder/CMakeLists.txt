get_target_property(code trace_decoder SOURCES)
list(TRANSFORM code PREPEND trace_decoder/)
add_fuzzer(trace_decoder SOURCE trace_decoder.c USES trace_decoder
           CODE ${code} base/array.c base/map.c RUNS 5000)
