add_module(cli SOURCES environment.c launch.c options.c plan.c USES export)
add_executable(rocprofv3 main.c)
target_link_libraries(rocprofv3 PRIVATE cli)
install(TARGETS rocprofv3 DESTINATION bin)
