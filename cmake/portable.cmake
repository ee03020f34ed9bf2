# The toolchain of the tarball: a conda prefix with gcc_linux-64, sysroot_linux-64 and the
# third-party libraries. Of the host's files, only those named below can be found.

set(PORTABLE_PREFIX $ENV{PORTABLE_PREFIX} CACHE PATH "The conda prefix with the compiler")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES PORTABLE_PREFIX)
set(CMAKE_C_COMPILER ${PORTABLE_PREFIX}/bin/x86_64-conda-linux-gnu-gcc)
if(NOT EXISTS ${CMAKE_C_COMPILER})
    message(FATAL_ERROR "There is no ${CMAKE_C_COMPILER}. ./dev package installs one.")
endif()

# The host's headers, and static libraries that need nothing of a newer glibc.
set(borrowed ${CMAKE_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed}/include ${borrowed}/lib)
foreach(path include/hip include/hsakmttypes.h include/libiberty lib/x86_64-linux-gnu/libiberty.a
        include/pcre2.h lib/x86_64-linux-gnu/libpcre2-8.a
        include/otf2 lib/x86_64-linux-gnu/libopen-trace-format2.a)
    string(REPLACE x86_64-linux-gnu/ "" link ${path})
    if(EXISTS /usr/${path})
        file(CREATE_LINK /usr/${path} ${borrowed}/${link} SYMBOLIC)
    endif()
endforeach()
# The prefix has GNU libiconv, whose header would hide the C library's.
file(MAKE_DIRECTORY ${borrowed}/first)
file(CREATE_LINK ${PORTABLE_PREFIX}/x86_64-conda-linux-gnu/sysroot/usr/include/iconv.h
     ${borrowed}/first/iconv.h SYMBOLIC)
set(CMAKE_C_FLAGS_INIT -I${borrowed}/first)
set(CMAKE_PREFIX_PATH ${PORTABLE_PREFIX} ${borrowed})
set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)

# The compiler's installed specs put the prefix in every run path. Its built-in ones do not.
execute_process(COMMAND ${CMAKE_C_COMPILER} -dumpspecs OUTPUT_FILE ${borrowed}/specs
                COMMAND_ERROR_IS_FATAL ANY)
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT "-specs=${borrowed}/specs -Wl,--enable-new-dtags")
endforeach()
