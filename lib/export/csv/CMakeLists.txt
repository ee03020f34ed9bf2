target_sources(export PRIVATE exporter.c statistics.c)
