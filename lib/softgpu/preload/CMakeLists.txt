add_module(softgpu_preload SOURCES file_tree.c libc_files.c libc_process.c libc_stat.c libdrm.c
    USES softgpu_driver third_party::libdrm ${CMAKE_DL_LIBS})
# Fortified headers define the very functions that are interposed.
target_compile_options(softgpu_preload PRIVATE -U_FORTIFY_SOURCE -U_FILE_OFFSET_BITS -U_TIME_BITS
                       -fno-delete-null-pointer-checks)
