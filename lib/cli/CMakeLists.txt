add_module(cli SOURCES advice.c counting.c environment.c errors.c executable.c exporting.c help.c
                       input.c launch.c option_table.c options.c passing.c plan.c preview.c rank.c reading.c
                       runs.c subcommands.c values.c variables.c workers.c
                       commands/convert.c commands/decode.c commands/exec.c commands/profile.c
                       commands/diff.c commands/dump.c commands/pause.c commands/status.c
                       live/present.c live/processes.c live/telling.c
                       jobs/document.c jobs/jobs.c jobs/keys.c jobs/report.c jobs/text.c
           USES export kernel_filter spelling)

check_part(has_json_jobs "job files in JSON" NEEDS third_party::jansson)
if(has_json_jobs)
    target_sources(cli PRIVATE jobs/json.c)
    target_link_libraries(cli PRIVATE third_party::jansson)
    set_property(SOURCE jobs/jobs.c APPEND PROPERTY COMPILE_DEFINITIONS HAS_JANSSON)
endif()
# The SDK opens libyaml when it needs it, so its target has no library to link.
find_third_party(libyaml_linked HEADER yaml.h LIBRARY yaml PACKAGE libyaml-dev)
check_part(has_yaml_jobs "job files in YAML" NEEDS third_party::libyaml_linked)
if(has_yaml_jobs AND TARGET third_party::libyaml)
    target_sources(cli PRIVATE jobs/yaml.c)
    target_link_libraries(cli PRIVATE third_party::libyaml_linked)
    set_property(SOURCE jobs/jobs.c APPEND PROPERTY COMPILE_DEFINITIONS HAS_LIBYAML)
endif()

add_executable(rocprofv3 main.c)
target_link_libraries(rocprofv3 PRIVATE cli)

# It is a command of its own because it loads the SDK, and must be where the GPUs are.
add_executable(rocprofv3-avail avail/fitting.c avail/listing.c avail/main.c)
target_link_libraries(rocprofv3-avail PRIVATE cli counter_plan)

install(TARGETS rocprofv3 rocprofv3-avail DESTINATION bin)
add_subdirectory(describe)
add_subdirectory(doctor)
add_dependencies(rocprofv3 rocprofiler-sdk-redirect rocprofv3-avail)
if(TARGET rocprofiler-sdk-codeobj) # which it opens only when there are samples
    add_dependencies(rocprofv3 rocprofiler-sdk-codeobj)
endif()
