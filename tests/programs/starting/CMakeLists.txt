# Programs and stand-ins for the ways in which the SDK comes into a process.

function(add_stand_in name source)
    add_library(${name} SHARED ${source})
    set_target_properties(${name} PROPERTIES C_VISIBILITY_PRESET default)
    target_link_libraries(${name} PRIVATE public_headers ${CMAKE_DL_LIBS} ${ARGN})
    add_dependencies(test-programs ${name})
endfunction()

# It has the real one's soname, so LD_LIBRARY_PATH can put that in its place.
add_stand_in(register_stand_in register.c)
set_target_properties(register_stand_in PROPERTIES OUTPUT_NAME rocprofiler-register SOVERSION 0)
add_stand_in(amdhip64_with_register hip_with_register.c register_stand_in)
add_stand_in(hsa_with_register hsa_with_register.c register_stand_in)
target_link_options(hsa_with_register PRIVATE LINKER:-z,nodelete) # as the runtime stays loaded
add_stand_in(foreign_sdk foreign_sdk.c)
add_stand_in(self_forcing_tool self_forcing_tool.c rocprofiler-sdk)

add_test_program(calls_both_tables SOURCES calls_both_tables.c
                 USES amdhip64_with_register public_headers)
add_test_program(late_tool SOURCES late_tool.c USES softgpu_rig ${CMAKE_DL_LIBS})
add_test_program(opens_by_run_path SOURCES opens_by_run_path.c USES ${CMAKE_DL_LIBS})
set_target_properties(opens_by_run_path PROPERTIES BUILD_RPATH "$ORIGIN")
