add_hip_program(softgpu_saxpy SOURCE saxpy.hip)
add_benchmark(softgpu COMMAND softgpu-run ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/softgpu_saxpy
              DEPENDS softgpu-run hip-softgpu_saxpy)
