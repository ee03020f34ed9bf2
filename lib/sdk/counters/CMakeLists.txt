add_module(sdk_counters
    SOURCES attach.c device_counting.c dispatch_counting.c hardware.c packets.c zeros.c
    USES sdk_programming sdk_counter_model)
