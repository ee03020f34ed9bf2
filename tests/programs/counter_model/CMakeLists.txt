add_test_program(counter_shell SOURCES counter_shell.c USES sdk_counter_model)
target_link_options(counter_shell PRIVATE LINKER:--wrap=topology_read LINKER:--wrap=malloc
                    LINKER:--wrap=calloc LINKER:--wrap=realloc)

foreach(library odd_aqlprofile old_aqlprofile)
    add_library(${library} MODULE ${library}.c)
    set_target_properties(${library} PROPERTIES
        OUTPUT_NAME hsa-amd-aqlprofile64 C_VISIBILITY_PRESET default
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${library})
    add_dependencies(counter_shell ${library})
endforeach()
target_link_libraries(odd_aqlprofile PRIVATE rocm_headers)
target_include_directories(odd_aqlprofile PRIVATE
                           $<TARGET_PROPERTY:sdk_aqlprofile,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_options(old_aqlprofile PRIVATE LINKER:-soname,libhsa-amd-aqlprofile64.so.1)
