# CTest over cmocka (unit/) and pytest (integration/). The target test-programs builds what they
# run, and the target bench builds and runs the benchmarks.

find_library(CMOCKA_LIBRARY cmocka)
find_program(PYTEST NAMES pytest-3 pytest)
find_library(HSA_LIBRARY hsa-runtime64 HINTS ${ROCM_PATH}/lib)
find_program(HIPCC hipcc HINTS ${ROCM_PATH}/bin)
get_property(a_part_is_left_out GLOBAL PROPERTY a_part_is_left_out)
set(missing "")
set(found_tools ${CMOCKA_LIBRARY} ${PYTEST} ${HSA_LIBRARY} ${HIPCC})
set(tool_names cmocka pytest "the HSA runtime" hipcc)
foreach(found name IN ZIP_LISTS found_tools tool_names)
    if(NOT found)
        list(APPEND missing ${name})
    endif()
endforeach()
if(a_part_is_left_out)
    list(APPEND missing "every part")
endif()
if(missing)
    list(JOIN missing " and " missing)
    message(NOTICE "Leaving out the tests: they need ${missing}")
    return()
endif()

set(CMAKE_BUILD_WITH_INSTALL_RPATH OFF) # nothing here is installed
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(test-programs)
add_custom_target(hip-objects)
add_custom_target(bench)

set(ROCPROFILER_HIP_OBJECTS_FROM "" CACHE PATH
    "A tree with the same HIP compiler and its target hip-objects built, to take those from")
include(suites.cmake)

# The real HSA runtime. Its own dependencies are resolved when it is loaded, from its own prefix.
add_library(hsa_runtime INTERFACE)
target_link_libraries(hsa_runtime INTERFACE ${HSA_LIBRARY} rocm_headers)
target_link_options(hsa_runtime INTERFACE LINKER:--allow-shlib-undefined)

# add_test_program(NAME SOURCES file... [USES target...]): a C program in tests/bin.
function(add_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_USES} Threads::Threads)
    # Unit tests fork by the hundred among busy threads, which allocate nothing by then.
    if(ROCPROFILER_SANITIZE STREQUAL address AND NOT CMAKE_CURRENT_SOURCE_DIR MATCHES "/tests/unit/")
        target_link_libraries(${name} PRIVATE quiet_fork)
    endif()
    add_dependencies(test-programs ${name})
endfunction()

# add_unit_test(NAME SOURCES file... [USES target...]): a cmocka program that CTest runs.
function(add_unit_test name)
    add_test_program(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE ${CMOCKA_LIBRARY})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/unit)
    add_suite(unit/${name} 300 $<TARGET_FILE:${name}>)
endfunction()

# add_hip_program(NAME SOURCE file [OPTIONS flag...] [USES shared-library...] [DEPENDS file...]):
# a HIP program in tests/bin, for gfx90a.
function(add_hip_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SOURCE" "OPTIONS;USES;DEPENDS")
    cmake_path(ABSOLUTE_PATH arg_SOURCE)
    set(hipcc ${CMAKE_COMMAND} -E env ROCM_PATH=${ROCM_PATH} ${PROJECT_SOURCE_DIR}/cmake/hipcc)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
    set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name})
    set(prerequisites ${arg_USES})
    set(libraries "")
    if(ROCPROFILER_SANITIZE) # not instrumented, but its heap and threads must be the sanitizer's
        set(libraries -Wl,${SANITIZER_RUNTIME})
    endif()
    foreach(library IN LISTS arg_USES)
        list(APPEND libraries -Wl,$<TARGET_FILE:${library}> -Wl,-rpath,$<TARGET_FILE_DIR:${library}>)
    endforeach()
    file(RELATIVE_PATH place ${PROJECT_BINARY_DIR} ${object})
    if(ROCPROFILER_HIP_OBJECTS_FROM AND EXISTS ${ROCPROFILER_HIP_OBJECTS_FROM}/${place})
        set(object ${ROCPROFILER_HIP_OBJECTS_FROM}/${place})
    else()
        add_custom_command(OUTPUT ${object}
            COMMAND ${hipcc} -std=c++17 -O2 -Wall -I${PROJECT_BINARY_DIR}/include ${arg_OPTIONS}
                    -c ${arg_SOURCE} -o ${object}
            DEPENDS ${arg_SOURCE} ${arg_DEPENDS} COMMENT "Compiling HIP program ${name}" VERBATIM)
        add_custom_target(hip-${name}-object DEPENDS ${object})
        add_dependencies(hip-objects hip-${name}-object)
        list(APPEND prerequisites hip-${name}-object)
    endif()
    add_custom_command(OUTPUT ${program}
        COMMAND ${hipcc} ${object} ${libraries} -pthread -o ${program}
        DEPENDS ${object} ${arg_USES} COMMENT "Linking HIP program ${name}" VERBATIM)
    add_custom_target(hip-${name} DEPENDS ${program})
    if(prerequisites)
        add_dependencies(hip-${name} ${prerequisites})
    endif()
    add_dependencies(test-programs hip-${name})
endfunction()

# add_benchmark(NAME COMMAND word... DEPENDS target...): run by the target bench, one at a time.
function(add_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMMAND;DEPENDS")
    add_custom_target(bench-${name} COMMAND ${arg_COMMAND} USES_TERMINAL VERBATIM)
    add_dependencies(bench-${name} ${arg_DEPENDS})
    add_dependencies(bench bench-${name})
endfunction()

file(GLOB parts CONFIGURE_DEPENDS unit/*/CMakeLists.txt programs/*/CMakeLists.txt
     benchmark/*/CMakeLists.txt)
foreach(part IN LISTS parts)
    cmake_path(GET part PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

# ROCr looks for HSA_AMD_TOOL_PRIORITY among whole strings. If ASan's __odr_asan.NAME is exported
# too, the linker stores NAME as the tail of that.
if(ROCPROFILER_SANITIZE STREQUAL address)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/hide_odr.map)
    file(CONFIGURE OUTPUT ${script} CONTENT "{ local: __odr_asan.*; };\n")
    target_link_options(sdk_with_refusals PRIVATE LINKER:--version-script=${script})
endif()

# A sanitizer's dlopen hides its caller, and so that caller's RUNPATH; the program's RPATH counts.
if(ROCPROFILER_SANITIZE)
    target_link_options(marker_script PRIVATE LINKER:--disable-new-dtags)
endif()

add_subdirectory(fuzz)

file(GLOB scripts CONFIGURE_DEPENDS integration/test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    string(REGEX REPLACE "^test_" "integration/" name ${name})
    add_suite(${name} 900 ${PYTEST} ${script})
endforeach()

# Tests build consumer/ as a project of its own. This target tells the linter how it is compiled.
add_library(consumer_sources OBJECT consumer/consumer.c)
target_link_libraries(consumer_sources PRIVATE public_headers)
