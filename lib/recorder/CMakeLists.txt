add_subdirectory(counter_plan)
add_subdirectory(kernel_filter)
add_subdirectory(kokkos)
add_module(recorder SOURCES benchmark.c code_images.c conversion.c counting.c description.c
           hangs.c kernel_table.c launches.c listening.c
           own_journal.c recorder.c renaming.c runtimes.c sampling.c
           schedule.c switch.c thread_trace.c tracing.c
           USES counter_plan journal kernel_filter)
add_shared_library(rocprofiler-sdk-tool EXPORTS exports.map MODULES recorder)
target_link_libraries(rocprofiler-sdk-tool PRIVATE rocprofiler-sdk ${CMAKE_DL_LIBS})
set_target_properties(rocprofiler-sdk-tool PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rocprofiler-sdk)
install(TARGETS rocprofiler-sdk-tool DESTINATION lib/rocprofiler-sdk)
