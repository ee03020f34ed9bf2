add_module(sdk_agent SOURCES agents.c identity.c topology.c visibility.c USES sdk_core)
