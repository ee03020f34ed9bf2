add_module(spelling SOURCES spelling.c) # apart, since the launcher uses it and loads no SDK
add_module(counter_plan SOURCES gpus.c passes.c request.c USES journal rocprofiler-sdk spelling)
