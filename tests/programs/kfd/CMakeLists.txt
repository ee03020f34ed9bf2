# Programs for the driver's events. They launch no HIP kernel, so the C compiler is enough.
find_library(HIP_LIBRARY amdhip64 HINTS ${ROCM_PATH}/lib REQUIRED)

add_test_program(driver_script SOURCES script.c listing.c scripted_driver.c
                 USES rocprofiler-sdk softgpu_rig ${HIP_LIBRARY} ${CMAKE_DL_LIBS})
add_test_program(softgpu_streams SOURCES streams.c USES softgpu_rig)
