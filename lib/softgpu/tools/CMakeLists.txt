add_executable(softgpu-run softgpu_run.c)
target_link_libraries(softgpu-run PRIVATE softgpu_driver)
target_compile_definitions(softgpu-run PRIVATE PROJECT_VERSION="${PROJECT_VERSION}")
add_dependencies(softgpu-run softgpu softgpu-aqlprofile softgpu-file-trees)
install(TARGETS softgpu-run DESTINATION bin)

add_executable(softgpu-write-file-trees write_file_trees.c)
target_link_libraries(softgpu-write-file-trees PRIVATE softgpu_driver)
set_target_properties(softgpu-write-file-trees PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(trees ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/rocprofiler-sdk/softgpu)
add_custom_command(OUTPUT file-trees.stamp
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${trees}
    COMMAND softgpu-write-file-trees ${trees}
    COMMAND ${CMAKE_COMMAND} -E touch file-trees.stamp
    DEPENDS softgpu-write-file-trees COMMENT "Writing the software GPU's sysfs trees" VERBATIM)
add_custom_target(softgpu-file-trees DEPENDS file-trees.stamp)
install(DIRECTORY ${trees} DESTINATION lib/rocprofiler-sdk MESSAGE_NEVER
        FILE_PERMISSIONS OWNER_READ GROUP_READ WORLD_READ)
