add_module(softgpu_perf
    SOURCES cache_lines.c events.c lds_banks.c meter.c monitor.c probe.c valu_class.c
    USES softgpu_device softgpu_shader)
