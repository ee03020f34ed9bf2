# test_json.py compiles samples.cpp, with code that it generates.
add_library(json_tool MODULE json_tool.c)
target_link_libraries(json_tool PRIVATE rocprofiler-sdk-json rocprofiler-sdk)
add_dependencies(test-programs json_tool)
