find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_benchmark(flight-recorder
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/ring.py
            $<TARGET_FILE:rocprofv3> $<TARGET_FILE:flight_script>
    DEPENDS rocprofv3 rocprofiler-sdk-tool rocprofiler-sdk-hip-shim flight_script)
