add_module(sdk_ompt SOURCES attach.c USES sdk_core sdk_agent)
