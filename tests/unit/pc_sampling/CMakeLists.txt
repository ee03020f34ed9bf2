add_unit_test(pc_sampling_parser SOURCES parser.c USES sdk_pc_sampling)
add_unit_test(pc_sampling_staging SOURCES staging.c USES sdk_pc_sampling)
add_unit_test(pc_sampling_revisions SOURCES revisions.c USES sdk_pc_sampling)
