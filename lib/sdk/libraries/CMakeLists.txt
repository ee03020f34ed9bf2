add_module(sdk_libraries
    SOURCES attach.c ${GENERATED_DIR}/rccl_wrappers.c ${GENERATED_DIR}/rocdecode_wrappers.c
            ${GENERATED_DIR}/rocjpeg_wrappers.c
    USES sdk_core)
