add_subdirectory(search)
add_module(sdk_aqlprofile SOURCES aqlprofile.c USES aqlprofile_search sdk_agent)
