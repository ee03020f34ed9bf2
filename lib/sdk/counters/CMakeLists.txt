add_module(sdk_counters
    SOURCES attach.c device_counting.c dispatch_counting.c hardware.c own_queue.c packets.c
    USES sdk_hsa sdk_counter_model)
