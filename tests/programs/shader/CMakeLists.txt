add_library(bare_device STATIC bare_device.c)
target_include_directories(bare_device PUBLIC .)
target_link_libraries(bare_device PUBLIC softgpu_shader)

add_test_program(shader_decode_words SOURCES decode_words.c USES softgpu_shader)
add_test_program(shader_run_code SOURCES run_code.c USES bare_device)
