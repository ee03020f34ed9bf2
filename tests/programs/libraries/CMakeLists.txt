# Programs for the tests of OpenMP, RCCL, rocDecode, rocJPEG and libroctx64, and the tool that
# prints their events.

add_library(printing_tool SHARED printing_tool.c)
target_link_libraries(printing_tool PRIVATE rocprofiler-sdk)
add_dependencies(test-programs printing_tool)

add_library(registering_libraries SHARED registering_libraries.c)
target_link_libraries(registering_libraries PUBLIC public_headers ${CMAKE_DL_LIBS})
add_test_program(library_calls SOURCES library_calls.c USES registering_libraries)
add_hip_program(library_kernel SOURCE library_kernel.hip DEPENDS registering_libraries.h
                USES registering_libraries)

add_library(roctx64 SHARED roctx64.c)
set_target_properties(roctx64 PROPERTIES SOVERSION 4)
target_link_options(roctx64 PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/roctx64.map)
add_test_program(roctx64_markers SOURCES roctx64_markers.c USES roctx64 public_headers)

add_test_program(openmp_offload SOURCES openmp_offload.c USES rocprofiler-sdk)
add_library(openmp_rival SHARED openmp_rival.c)
target_link_libraries(openmp_rival PRIVATE public_headers)
add_dependencies(test-programs openmp_rival)
set_target_properties(registering_libraries roctx64 openmp_rival PROPERTIES
                      C_VISIBILITY_PRESET default)

# LLVM's runtime, under code from both compilers. Without these, test_openmp.py fails.
find_library(OPENMP_LIBRARY NAMES omp5 omp)
find_program(OPENMP_CLANG clang)
find_program(OPENMP_GCC gcc)
if(NOT OPENMP_LIBRARY OR NOT OPENMP_CLANG OR NOT OPENMP_GCC)
    message(NOTICE "Leaving out the OpenMP test programs: they need clang, gcc and libomp")
    return()
endif()
foreach(compiler clang gcc)
    string(TOUPPER ${compiler} upper)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/openmp.c)
    add_custom_command(OUTPUT openmp_${compiler}.o
        COMMAND ${OPENMP_${upper}} -fopenmp -D_GNU_SOURCE -fPIC -Wall -I${PROJECT_BINARY_DIR}/include
                -c ${source} -o openmp_${compiler}.o
        DEPENDS ${source} VERBATIM)
    add_test_program(openmp_${compiler} SOURCES openmp_${compiler}.o
                     USES ${OPENMP_LIBRARY} rocprofiler-sdk-roctx ${CMAKE_DL_LIBS})
    set_target_properties(openmp_${compiler} PROPERTIES LINKER_LANGUAGE C)
endforeach()
# Never built: it gives the linter the program's flags.
add_library(openmp_flags OBJECT openmp.c)
target_compile_options(openmp_flags PRIVATE -fopenmp)
target_link_libraries(openmp_flags PRIVATE public_headers)
