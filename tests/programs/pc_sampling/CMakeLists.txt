# A tool that samples kernels which it launches itself, packet by packet.

set(kernels ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/sampled_kernels.hsaco)
set(rig_dir ${PROJECT_SOURCE_DIR}/tests/programs/softgpu)
add_custom_command(OUTPUT ${kernels}
    COMMAND ${CMAKE_COMMAND} -E env ROCM_PATH=${ROCM_PATH} ${PROJECT_SOURCE_DIR}/cmake/hipcc
            -O2 -g -Wall --cuda-device-only --no-gpu-bundle-output -I${rig_dir}
            -c ${CMAKE_CURRENT_SOURCE_DIR}/kernels.hip -o ${kernels}
    DEPENDS kernels.hip ${rig_dir}/kernel_arguments.h
    COMMENT "Compiling sampled_kernels.hsaco" VERBATIM)
add_custom_target(sampled-kernels DEPENDS ${kernels})

add_library(sampler STATIC sampler.c)
target_link_libraries(sampler PUBLIC softgpu_rig rocprofiler-sdk rocprofiler-sdk-codeobj)
target_compile_definitions(sampler PUBLIC SAMPLED_KERNELS="${kernels}")
add_dependencies(sampler sampled-kernels)

foreach(subject attribution delivery refusals)
    add_test_program(sampling_${subject} SOURCES ${subject}.c USES sampler)
endforeach()

# The test compiles this itself, in both languages. The target tells the linter how.
add_library(sampling_both_calls OBJECT both_calls.c)
target_link_libraries(sampling_both_calls PRIVATE public_headers)
