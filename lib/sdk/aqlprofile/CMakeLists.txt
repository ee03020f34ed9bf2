add_module(sdk_aqlprofile SOURCES aqlprofile.c USES sdk_agent)
