add_module(journal SOURCES chunks.c file.c flight_request.c
           kernel_name.c note.c periods.c placeholders.c process.c reader.c
           sampling_request.c settings.c structs.c thread_trace_request.c writer.c
           USES demangler model)
