add_test_program(marker_script SOURCES marker_script.c USES rocprofiler-sdk-roctx public_headers)
add_hip_program(launches SOURCE launches.hip USES rocprofiler-sdk-roctx)
add_hip_program(counted SOURCE counted.hip USES rocprofiler-sdk-roctx)
add_hip_program(sampled SOURCE sampled.hip OPTIONS -g)
