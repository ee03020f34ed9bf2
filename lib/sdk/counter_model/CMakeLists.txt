set(tables ${CMAKE_CURRENT_BINARY_DIR}/builtin_counters.inc)
set(yaml ${PROJECT_BINARY_DIR}/share/rocprofiler-sdk/counter_defs.yaml)
add_custom_command(OUTPUT ${tables} ${yaml}
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/tabulate.py
            ${CMAKE_CURRENT_SOURCE_DIR}/data ${tables} ${yaml}
    DEPENDS tabulate.py data/derived.txt data/descriptions.txt data/families.txt data/hardware.txt
    COMMENT "Generating the built-in counters" VERBATIM)
install(FILES ${yaml} DESTINATION share/rocprofiler-sdk)

add_module(sdk_counter_model
    SOURCES binding.c blocks.c catalog.c config.c custom.c definition.c error.c expression.c
            metrics_path.c packing.c passes.c program.c queries.c shape.c ${tables}
    USES sdk_aqlprofile)
target_include_directories(sdk_counter_model PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Only the header is needed here: the library is opened at first use.
find_third_party(libyaml HEADER yaml.h PACKAGE libyaml-dev)
check_part(has_libyaml "the reader of counter definition files" NEEDS third_party::libyaml)
if(has_libyaml)
    target_sources(sdk_counter_model PRIVATE definition_file.c)
    target_link_libraries(sdk_counter_model PRIVATE third_party::libyaml)
else()
    target_sources(sdk_counter_model PRIVATE definition_file_absent.c)
endif()
