add_module(sdk_kfd SOURCES attach.c driver.c line.c pairing.c records.c smi.c
    USES sdk_core sdk_agent)
