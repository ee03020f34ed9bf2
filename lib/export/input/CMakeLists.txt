target_sources(export PRIVATE cut.c hosts.c passes.c reading.c)
