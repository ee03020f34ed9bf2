add_unit_test(journal_chunks SOURCES chunks.c USES journal)
# The test stands in for a file system that refuses fallocate.
target_link_options(journal_chunks PRIVATE LINKER:--wrap=fallocate)
add_unit_test(placeholders SOURCES placeholders.c USES journal)
add_unit_test(kernel_names SOURCES kernel_names.c USES journal)
add_unit_test(periods SOURCES periods.c USES journal)
add_unit_test(journal_structs SOURCES structs.c USES journal)
