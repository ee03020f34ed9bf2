add_hip_program(demo SOURCE ${PROJECT_SOURCE_DIR}/samples/demo/demo.hip USES rocprofiler-sdk-roctx)
