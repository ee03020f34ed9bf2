target_sources(export PRIVATE code.c exporter.c files.c findings.c folder.c given.c listing.c names.c
               snapshots.c states.c waits.c waves.c)
target_link_libraries(export PUBLIC json trace_decoder)
target_compile_definitions(export PRIVATE HAS_THREAD_TRACE_EXPORTER)
