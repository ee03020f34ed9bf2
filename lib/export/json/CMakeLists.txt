target_sources(export PRIVATE config.c counters.c document.c objects.c records.c settings.c
               strings.c)
target_link_libraries(export PUBLIC json)
target_compile_definitions(export PRIVATE HAS_JSON_EXPORTER HAS_CONFIG_EXPORTER)
