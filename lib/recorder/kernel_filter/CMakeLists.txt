add_module(kernel_filter SOURCES filter.c USES journal third_party::pcre2)
