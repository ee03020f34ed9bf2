target_sources(export PRIVATE config.c counters.c document.c objects.c records.c settings.c
               strings.c)
target_link_libraries(export PUBLIC json)
