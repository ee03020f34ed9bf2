add_executable(codeobj_rate codeobj_rate.c)
target_link_libraries(codeobj_rate PRIVATE rocprofiler-sdk-codeobj)

set(kernels ${PROJECT_SOURCE_DIR}/tests/programs/codeobj/kernels.hip)
add_custom_command(OUTPUT kernels.co DEPENDS ${kernels} VERBATIM
    COMMAND clang-15 -x hip --cuda-device-only --no-gpu-bundle-output -nogpuinc -nogpulib
            --offload-arch=gfx90a -g -c ${kernels} -o kernels.co)
add_custom_target(codeobj_kernels DEPENDS kernels.co)
add_benchmark(codeobj-rate
    COMMAND ${CMAKE_COMMAND} -E env ROCM_PATH=${ROCM_PATH} $<TARGET_FILE:codeobj_rate> kernels.co
    DEPENDS codeobj_rate codeobj_kernels)
