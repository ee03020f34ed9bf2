add_module(recorder SOURCES conversion.c description.c recorder.c USES journal)
add_shared_library(rocprofiler-sdk-tool EXPORTS exports.map MODULES recorder)
target_link_libraries(rocprofiler-sdk-tool PRIVATE rocprofiler-sdk ${CMAKE_DL_LIBS})
set_target_properties(rocprofiler-sdk-tool PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rocprofiler-sdk)
install(TARGETS rocprofiler-sdk-tool DESTINATION lib/rocprofiler-sdk)
