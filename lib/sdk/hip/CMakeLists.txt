add_module(sdk_hip SOURCES attach.c graphs.c locate.c registration.c streams.c
                   ${GENERATED_DIR}/hip_wrappers.c
           USES sdk_core sdk_agent)
