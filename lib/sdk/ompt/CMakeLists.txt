add_module(sdk_ompt SOURCES attach.c events.c tasks.c ${GENERATED_DIR}/ompt_wrappers.c
           USES sdk_core)
