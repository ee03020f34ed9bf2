add_module(journal SOURCES file.c note.c placeholders.c process.c reader.c settings.c writer.c
           USES model)
