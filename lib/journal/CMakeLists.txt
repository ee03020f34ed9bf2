add_module(journal SOURCES chunks.c file.c note.c placeholders.c process.c reader.c settings.c
           writer.c USES model)
