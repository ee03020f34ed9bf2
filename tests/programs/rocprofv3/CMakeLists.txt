add_test_program(marker_script SOURCES marker_script.c USES rocprofiler-sdk-roctx public_headers)
add_hip_program(launches SOURCE launches.hip USES rocprofiler-sdk-roctx)
add_hip_program(counted SOURCE counted.hip USES rocprofiler-sdk-roctx)
add_hip_program(sampled SOURCE sampled.hip OPTIONS -g)
add_hip_program(every_kind SOURCE every_kind.hip DEPENDS ../libraries/registering_libraries.h
                USES rocprofiler-sdk-roctx registering_libraries)

add_library(refusing_directory SHARED refusing_directory.c)
target_link_libraries(refusing_directory PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(refusing_directory PROPERTIES C_VISIBILITY_PRESET default)
add_dependencies(test-programs refusing_directory)
