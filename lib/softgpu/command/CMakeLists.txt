add_module(softgpu_command
    SOURCES aql.c bus.c code_origin.c dispatch.c kernel_name.c placement.c pm4.c processor.c
            queue.c sdma.c transfer.c
    USES softgpu_device softgpu_shader third_party::libiberty ${CMAKE_DL_LIBS})
