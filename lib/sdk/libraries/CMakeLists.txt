add_module(sdk_libraries SOURCES attach.c USES sdk_core sdk_agent)
