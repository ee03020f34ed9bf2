check_part(possible "the rocpd format" NEEDS third_party::sqlite)
if(possible)
    target_sources(export PRIVATE batch.c database.c entities.c events.c pc_samples.c results.c
                   task_queue.c)
    target_link_libraries(export PUBLIC rocpd third_party::sqlite Threads::Threads)
    target_compile_definitions(export PRIVATE HAS_ROCPD_EXPORTER)
endif()
