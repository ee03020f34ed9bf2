add_test_program(mortal SOURCES mortal.c USES rocprofiler-sdk-roctx public_headers hsa_runtime rt)
add_test_program(privileged SOURCES privileged.c
                 USES rocprofiler-sdk rocprofiler-sdk-roctx ${CMAKE_DL_LIBS})
add_test_program(searching SOURCES searching.c
                 USES rocprofiler-sdk rocprofiler-sdk-codeobj rocprofiler-sdk-rocpd)
add_hip_program(doomed_streams SOURCE doomed_streams.hip DEPENDS last_words.h)

foreach(library filling_disk planted)
    add_library(${library} SHARED ${library}.c)
    target_link_libraries(${library} PRIVATE ${CMAKE_DL_LIBS})
    set_target_properties(${library} PROPERTIES C_VISIBILITY_PRESET default)
    add_dependencies(test-programs ${library})
endforeach()
