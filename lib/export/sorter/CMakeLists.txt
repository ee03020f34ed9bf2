target_sources(export PRIVATE sorter.c)
