add_module(cli SOURCES counting.c environment.c errors.c input.c launch.c options.c plan.c sampling.c
           USES export kernel_filter)
add_executable(rocprofv3 main.c)
target_link_libraries(rocprofv3 PRIVATE cli)

# It is a command of its own because it loads the SDK, and must be where the GPUs are.
add_executable(rocprofv3-avail avail/fitting.c avail/listing.c avail/main.c)
target_link_libraries(rocprofv3-avail PRIVATE cli counter_plan)

install(TARGETS rocprofv3 rocprofv3-avail DESTINATION bin)
add_dependencies(rocprofv3 rocprofiler-sdk-redirect rocprofv3-avail)
if(TARGET rocprofiler-sdk-codeobj) # which it opens only when there are samples
    add_dependencies(rocprofv3 rocprofiler-sdk-codeobj)
endif()
