add_module(softgpu_command
    SOURCES aql.c bus.c code_origin.c dispatch.c kernel_name.c placement.c pm4.c processor.c
            queue.c registers.c sdma.c transfer.c
    USES softgpu_trace third_party::libiberty ${CMAKE_DL_LIBS})
