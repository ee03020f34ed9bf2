add_module(softgpu_trace SOURCES replay.c samples.c steps.c tokens.c trace_unit.c USES softgpu_perf)
