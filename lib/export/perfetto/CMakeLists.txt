target_sources(export PRIVATE counter_tracks.c device_tracks.c dispatch_counters.c exporter.c
               packets.c thread_tracks.c)
