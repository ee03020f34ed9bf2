add_module(sdk_register SOURCES client.c USES sdk_core)
