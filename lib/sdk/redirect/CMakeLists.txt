add_module(sdk_redirect SOURCES redirect.c USES ${CMAKE_DL_LIBS})
# Its dlopen must end in a jump, whatever the type of build.
target_compile_options(sdk_redirect PRIVATE -O2 -foptimize-sibling-calls -fno-sanitize=all)
add_shared_library(rocprofiler-sdk-redirect EXPORTS exports.map MODULES sdk_redirect)
set_target_properties(rocprofiler-sdk-redirect PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rocprofiler-sdk)
install(TARGETS rocprofiler-sdk-redirect DESTINATION lib/rocprofiler-sdk)
