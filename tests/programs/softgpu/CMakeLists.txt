# Programs that put the software GPU through its paces. Each takes the name of one scenario.

set(kernels ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/softgpu_kernels.hsaco)
add_custom_command(OUTPUT ${kernels}
    COMMAND ${CMAKE_COMMAND} -E env ROCM_PATH=${ROCM_PATH} ${PROJECT_SOURCE_DIR}/cmake/hipcc
            -O2 -Wall --cuda-device-only --no-gpu-bundle-output
            -c ${CMAKE_CURRENT_SOURCE_DIR}/kernels.hip -o ${kernels}
    DEPENDS kernels.hip counted_kernels.hpp kernel_arguments.h
    COMMENT "Compiling softgpu_kernels.hsaco" VERBATIM)
add_custom_target(softgpu-kernels DEPENDS ${kernels})

add_library(softgpu_rig STATIC rig.c)
target_link_libraries(softgpu_rig PUBLIC hsa_runtime)
target_include_directories(softgpu_rig PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(softgpu_rig PRIVATE KERNELS="${kernels}")
add_dependencies(softgpu_rig softgpu-kernels)

foreach(subject packets waves caches copies faults injected process registers sharing)
    add_test_program(softgpu_${subject} SOURCES ${subject}.c USES softgpu_rig)
endforeach()

# It takes its declarations of aqlprofile from the SDK, and none of the SDK's code.
add_test_program(softgpu_count SOURCES count.c USES softgpu_rig ${CMAKE_DL_LIBS})
target_include_directories(softgpu_count PRIVATE
    $<TARGET_PROPERTY:sdk_aqlprofile,INTERFACE_INCLUDE_DIRECTORIES>)

add_test_program(softgpu_files SOURCES files.c USES ${CMAKE_DL_LIBS})
target_include_directories(softgpu_files SYSTEM PRIVATE ${libdrm_INCLUDE_DIR})

add_hip_program(softgpu_hip SOURCE hip.hip OPTIONS --offload-arch=gfx90a
                DEPENDS kernel_arguments.h scenario.h)
