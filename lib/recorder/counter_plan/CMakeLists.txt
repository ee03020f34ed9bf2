add_module(counter_plan SOURCES gpus.c passes.c request.c spelling.c USES journal rocprofiler-sdk)
