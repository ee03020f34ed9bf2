# The files with loops over lanes are compiled a second time for hosts with AVX2 and FMA. The
# decoder chooses between the two builds at run time.
set(lane_sources buffer.c cross_lane.c flat.c image.c instruction_set.c lds.c matrix.c
    transfer.c vector_alu.c vector_compare.c vector_float.c vector_integer.c)
# Results must be rounded exactly where the source says, and no flag or errno is ever read.
set(options -ffp-contract=off -fno-math-errno -fno-trapping-math -ftree-vectorize
    $<$<C_COMPILER_ID:GNU>:-funswitch-loops>)

add_module(softgpu_shader
    SOURCES atomics.c buffer_format.c code_cache.c decode.c global_wave_sync.c host_trap.c
            memory.c program_control.c scalar_alu.c scalar_memory.c unimplemented.c wave.c
            workgroup.c ${lane_sources}
    USES Threads::Threads m)
target_compile_options(softgpu_shader PRIVATE ${options})

# Instrumented loops are not vectorised, so a sanitizer would only double the time of the build.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND NOT ROCPROFILER_SANITIZE)
    add_library(softgpu_shader_avx2 OBJECT ${lane_sources})
    target_include_directories(softgpu_shader_avx2 PRIVATE
        $<TARGET_PROPERTY:softgpu_shader,INTERFACE_INCLUDE_DIRECTORIES>)
    target_compile_definitions(softgpu_shader_avx2 PRIVATE SHADER_AVX2_BUILD)
    target_compile_options(softgpu_shader_avx2 PRIVATE ${options} -mavx2 -mfma -mbmi -mbmi2)
    target_sources(softgpu_shader PRIVATE $<TARGET_OBJECTS:softgpu_shader_avx2>)
    target_compile_definitions(softgpu_shader PRIVATE SHADER_HAS_AVX2_BUILD)
endif()
