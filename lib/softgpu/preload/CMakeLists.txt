find_path(LIBDRM_INCLUDE_DIR amdgpu.h PATH_SUFFIXES libdrm REQUIRED)
add_module(softgpu_preload SOURCES file_tree.c libc_files.c libc_process.c libdrm.c
    USES softgpu_driver ${CMAKE_DL_LIBS})
target_include_directories(softgpu_preload SYSTEM PRIVATE ${LIBDRM_INCLUDE_DIR})
# Fortified headers define the very functions that are interposed.
target_compile_options(softgpu_preload PRIVATE -U_FORTIFY_SOURCE -U_FILE_OFFSET_BITS -U_TIME_BITS
                       -fno-delete-null-pointer-checks)
