rocprofiler-sdk:
  counters-schema-version: 1
  counters:
  - name: WAVES
    description: "Waves that started"
    properties: []
    definitions:
    - architectures: &gpus [gfx90a, gfx942]
      block: SQ
      event: 4
  - name: HALF
    definitions:
    - {architectures: *gpus, expression: "reduce(WAVES, sum) / 2"}
