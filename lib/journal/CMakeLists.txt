add_module(journal SOURCES chunks.c control.c file.c flight_request.c
           kernel_name.c launches.c note.c periods.c placeholders.c process.c reader.c
           ring.c sampling_request.c settings.c snapshot.c structs.c symbols.c
           thread_trace_request.c window.c writer.c
           USES demangler model)
