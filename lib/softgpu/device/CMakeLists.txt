add_module(softgpu_device
    SOURCES counter_blocks.c gpu_clock.c gpu_memory.c guard.c injection.c l2_cache.c
    USES base)
