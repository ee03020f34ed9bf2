# PC sampling on the software GPU, through the HSA runtime's own extension. ROCm 5 has none.
if(NOT EXISTS ${ROCM_PATH}/include/hsa/hsa_ven_amd_pc_sampling.h)
    return()
endif()

set(rig ${CMAKE_CURRENT_SOURCE_DIR}/../softgpu)
set(kernels ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/host_trap_kernels.hsaco)
add_custom_command(OUTPUT ${kernels}
    COMMAND ${CMAKE_COMMAND} -E env ROCM_PATH=${ROCM_PATH} ${PROJECT_SOURCE_DIR}/cmake/hipcc
            --offload-arch=gfx90a -O2 -Wall --cuda-device-only --no-gpu-bundle-output -I${rig}
            -c ${CMAKE_CURRENT_SOURCE_DIR}/kernels.hip -o ${kernels}
    DEPENDS kernels.hip sampled_kernels.h ${rig}/kernel_arguments.h
    COMMENT "Compiling host_trap_kernels.hsaco" VERBATIM)

add_test_program(host_trap SOURCES host_trap.c ${rig}/rig.c ${kernels} USES hsa_runtime)
target_include_directories(host_trap PRIVATE ${rig})
target_compile_definitions(host_trap PRIVATE KERNELS="${kernels}")
