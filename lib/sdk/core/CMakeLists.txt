add_module(sdk_core
    SOURCES arguments.c arrivals.c batch.c batching.c buffer.c call.c call_entry.c context.c
            correlation.c delivery.c device_service.c discovery.c draining.c event.c exceptions.c
            extended.c external.c fork.c host_symbols.c incidents.c listeners.c marker_text.c
            names.c newest.c origin.c sources.c spm.c status.c storage.c table.c thread.c tools.c
            worker.c
    USES model)
# The library checks for null pointers, so the compiler must not assume that there are none.
target_compile_options(sdk_core PUBLIC "-DROCPROFILER_NONNULL(...)=")
# A load that joins two members which have just been stored apart stalls the processor.
set_source_files_properties(call.c call_entry.c PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
