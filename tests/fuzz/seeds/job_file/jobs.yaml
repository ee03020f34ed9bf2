shared: &shared {output_format: [csv, json], truncate_kernels: true}
jobs:
  - {<<: *shared, runtime_trace: true, kernel_include_regex: "a.*"}
  - <<: *shared
    pmc_groups: [[SQ_WAVES, GRBM_COUNT], [SQ_INSTS_VALU]]
    pmc_group_interval: 2
    kernel_iteration_range: "[1, 3-4]"
    collection_period: ["1:2:3"]
