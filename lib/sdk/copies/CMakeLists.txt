add_module(sdk_copies SOURCES election.c forwarding.c USES sdk_core)
