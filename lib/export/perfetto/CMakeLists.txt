target_sources(export PRIVATE perfetto.c perfetto_counters.c perfetto_packets.c)
