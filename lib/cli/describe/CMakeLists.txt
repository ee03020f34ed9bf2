# The man page, the completion and the job schema are written from the table of options.
add_executable(describe-rocprofv3 completion.c main.c man_page.c schema.c)
target_link_libraries(describe-rocprofv3 PRIVATE cli)
set_target_properties(describe-rocprofv3 PROPERTIES BUILD_WITH_INSTALL_RPATH OFF
                      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(kinds man completion schema)
set(files man/man1/rocprofv3.1 bash-completion/completions/rocprofv3
          rocprofiler-sdk/rocprofv3-jobs.schema.json)
set(outputs "")
foreach(kind file IN ZIP_LISTS kinds files)
    cmake_path(GET file PARENT_PATH folder)
    set(output ${PROJECT_BINARY_DIR}/share/${file})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/${folder})
    add_custom_command(OUTPUT ${output} COMMAND describe-rocprofv3 ${kind} ${output}
                       DEPENDS describe-rocprofv3 VERBATIM)
    install(FILES ${output} DESTINATION share/${folder})
    list(APPEND outputs ${output})
endforeach()
add_custom_target(rocprofv3-descriptions DEPENDS ${outputs})
add_dependencies(rocprofv3 rocprofv3-descriptions)
