add_module(sdk_pc_sampling
    SOURCES attach.c attribution.c code_map.c drain.c driver.c extension.c names.c parser.c
            plugs.c request.c service.c session.c
    USES sdk_hsa)
