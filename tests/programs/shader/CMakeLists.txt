add_library(bare_device STATIC bare_device.c)
target_include_directories(bare_device PUBLIC .)
target_link_libraries(bare_device PUBLIC softgpu_shader)

add_test_program(shader_decode_words SOURCES decode_words.c USES softgpu_shader)
add_test_program(shader_run_code SOURCES run_code.c USES bare_device)

foreach(level 0 1 2 3)
    add_hip_program(shader_kernels_O${level} SOURCE kernels.hip
        OPTIONS --offload-arch=gfx90a -O${level} -Xarch_host -O0 -ffp-contract=off
        DEPENDS comparison.hpp cooperation.hpp same_on_host.hpp)
endforeach()
