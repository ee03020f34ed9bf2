add_module(export SOURCES account.c counter_table.c counters.c csv.c export.c merge.c output.c
           perfetto.c perfetto_counters.c perfetto_packets.c sources.c statistics.c summary.c text.c
           trace.c USES journal m)
