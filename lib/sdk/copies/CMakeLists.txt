add_module(sdk_copies SOURCES election.c forwarding.c runtimes.c USES sdk_core sdk_hsa)
