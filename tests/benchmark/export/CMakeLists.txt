find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_benchmark(export
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/export.py
            $<TARGET_FILE:rocprofv3> $<TARGET_FILE:marker_script>
    DEPENDS rocprofv3 rocprofiler-sdk-tool rocprofiler-sdk-hip-shim marker_script)
add_benchmark(export-samples
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/samples.py
            $<TARGET_FILE:rocprofv3> ${PROJECT_BINARY_DIR}/tests/bin/sampled
    DEPENDS rocprofv3 rocprofiler-sdk-tool rocprofiler-sdk-hip-shim softgpu-run hip-sampled)
