# Questions about this machine's GPUs, which projects ask to choose their tests.

# rocprofiler_sdk_get_gfx_architectures(RESULT [ECHO]): the distinct names (gfx90a) that rocminfo
# lists. With no GPU or no rocminfo, there are none.
function(rocprofiler_sdk_get_gfx_architectures result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "ECHO" "" "")
    find_program(rocminfo_EXECUTABLE rocminfo HINTS "${ROCM_PATH}" ENV ROCM_PATH /opt/rocm
                 PATH_SUFFIXES bin)
    set(listing "")
    if(rocminfo_EXECUTABLE)
        execute_process(COMMAND "${rocminfo_EXECUTABLE}" OUTPUT_VARIABLE listing ERROR_QUIET)
    endif()
    string(REGEX MATCHALL "Name: +gfx[0-9a-f]+" names "${listing}")
    string(REGEX REPLACE "Name: +" "" names "${names}")
    list(REMOVE_DUPLICATES names)
    if(arg_ECHO)
        message(STATUS "GPUs in this machine: ${names}")
    endif()
    set(${result} "${names}" PARENT_SCOPE)
endfunction()

function(_rocprofiler_sdk_first_gpu_differs result pattern)
    rocprofiler_sdk_get_gfx_architectures(names)
    if(names MATCHES "^(${pattern})(;|$)")
        set(${result} FALSE PARENT_SCOPE)
    else()
        set(${result} TRUE PARENT_SCOPE)
    endif()
endfunction()

# Each sets RESULT to whether the first GPU lacks the hardware for that kind of PC sampling.
macro(rocprofiler_sdk_pc_sampling_disabled result)
    _rocprofiler_sdk_first_gpu_differs(${result} "gfx90a|gfx9[45][0-9]")
endmacro()

macro(rocprofiler_sdk_pc_sampling_stochastic_disabled result)
    _rocprofiler_sdk_first_gpu_differs(${result} "gfx9[45][0-9]")
endmacro()
