# What `rocprofv3 doctor` is made of. probe/ is the program that it profiles.
target_sources(cli PRIVATE checks.c child.c judge_services.c judge_tracing.c protocol.c report.c
                           system.c verdict.c ../commands/doctor.c)

add_executable(doctor-probe probe/code_object.c probe/hip_workload.c probe/hsa_workloads.c
               probe/kernel.c probe/main.c probe/rocm.c probe/survey.c probe/survey_driver.c
               probe/tell.c protocol.c)
target_link_libraries(doctor-probe PRIVATE aqlprofile_search third_party::hsa ${CMAKE_DL_LIBS})
set_target_properties(doctor-probe PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rocprofiler-sdk)
install(TARGETS doctor-probe DESTINATION lib/rocprofiler-sdk)
add_dependencies(rocprofv3 doctor-probe)
