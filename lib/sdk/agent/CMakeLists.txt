add_module(sdk_agent SOURCES agents.c identity.c kfd.c sampling.c topology.c visibility.c
    USES sdk_core)
