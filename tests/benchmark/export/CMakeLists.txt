find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test_program(make_journal SOURCES make_journal.c USES recorder rocprofiler-sdk)
add_benchmark(export
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/export.py
            $<TARGET_FILE:rocprofv3> $<TARGET_FILE:make_journal>
    DEPENDS rocprofv3 make_journal)
add_benchmark(export-samples
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/samples.py
            $<TARGET_FILE:rocprofv3> ${PROJECT_BINARY_DIR}/tests/bin/sampled
    DEPENDS rocprofv3 rocprofiler-sdk-tool rocprofiler-sdk-hip-shim softgpu-run hip-sampled)
add_benchmark(report
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/report.py
            $<TARGET_FILE:rocprofv3> $<TARGET_FILE:make_journal>
    DEPENDS rocprofv3 make_journal)
