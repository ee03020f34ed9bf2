add_module(sdk_kfd SOURCES attach.c USES sdk_core sdk_agent)
