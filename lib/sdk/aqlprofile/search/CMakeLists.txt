# Apart, since `rocprofv3 doctor` reports which library the SDK would choose.
add_module(aqlprofile_search SOURCES search.c USES base)
