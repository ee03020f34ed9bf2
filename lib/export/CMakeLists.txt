add_module(export SOURCES account.c csv.c export.c output.c perfetto.c perfetto_packets.c
           statistics.c summary.c text.c trace.c USES journal third_party::libiberty m)
