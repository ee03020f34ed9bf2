add_module(softgpu_device SOURCES gpu_clock.c gpu_memory.c guard.c USES base)
