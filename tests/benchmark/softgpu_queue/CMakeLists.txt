add_test_program(softgpu_queue_benchmark SOURCES queue.c USES softgpu_rig)
add_benchmark(softgpu-queue COMMAND softgpu-run $<TARGET_FILE:softgpu_queue_benchmark>
              DEPENDS softgpu-run softgpu_queue_benchmark)
