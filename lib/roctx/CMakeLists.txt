add_module(roctx SOURCES roctx.c USES base public_headers)
target_compile_options(roctx PRIVATE "-DROCPROFILER_NONNULL(...)=")
add_shared_library(rocprofiler-sdk-roctx EXPORTS exports.map MODULES roctx)
publish_library(rocprofiler-sdk-roctx "ROCTx marks and ranges")
