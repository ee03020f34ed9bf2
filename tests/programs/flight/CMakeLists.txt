add_test_program(flight_script SOURCES script.c USES rocprofiler-sdk-roctx)
add_hip_program(hanging SOURCE hanging.hip USES rocprofiler-sdk-roctx)
