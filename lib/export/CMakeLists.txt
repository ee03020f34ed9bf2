add_module(export SOURCES account.c annotation.c counter_table.c counters.c csv.c decoder.c export.c
           merge.c output.c perfetto.c perfetto_counters.c perfetto_packets.c sites.c sources.c
           statistics.c stochastic.c summary.c text.c trace.c USES journal m ${CMAKE_DL_LIBS})
