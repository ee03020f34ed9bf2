add_module(kokkos SOURCES kokkos.c USES journal)
add_shared_library(rocprofiler-sdk-tool-kokkosp EXPORTS exports.map MODULES kokkos)
target_link_libraries(rocprofiler-sdk-tool-kokkosp PRIVATE rocprofiler-sdk-roctx)
set_target_properties(rocprofiler-sdk-tool-kokkosp PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rocprofiler-sdk)
install(TARGETS rocprofiler-sdk-tool-kokkosp DESTINATION lib/rocprofiler-sdk)
