add_module(sdk_marker SOURCES attach.c ranges.c roctracer.c ${GENERATED_DIR}/marker_wrappers.c
           USES sdk_core sdk_agent)
