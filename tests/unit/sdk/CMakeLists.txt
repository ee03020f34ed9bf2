# These drive the real libraries with markers, which need no GPU.
add_library(recording STATIC recording.c)
target_link_libraries(recording PUBLIC rocprofiler-sdk rocprofiler-sdk-roctx base)
target_include_directories(recording PUBLIC ${PROJECT_SOURCE_DIR}/tests/unit)
target_compile_options(recording PUBLIC "-DROCPROFILER_NONNULL(...)=")

foreach(name buffers callbacks contexts forking newest properties storage warm_path)
    add_unit_test(sdk_${name} SOURCES ${name}.c USES recording)
endforeach()
add_unit_test(sdk_arguments SOURCES arguments.c USES recording model)
add_unit_test(sdk_topology SOURCES topology.c USES sdk_agent)
add_unit_test(sdk_host_symbols SOURCES host_symbols.c USES sdk_core)
add_unit_test(sdk_device_clock SOURCES device_clock.c USES sdk_hsa)
