# rocprofiler_sdk_custom_compilation(COMPILER program TARGET target...)
#
# Compiles and links the C++ of some targets with another compiler, such as one that offloads OpenMP.
function(rocprofiler_sdk_custom_compilation)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "COMPILER" "TARGET")
    if(NOT arg_COMPILER OR NOT arg_TARGET OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "rocprofiler_sdk_custom_compilation takes COMPILER and TARGET")
    endif()
    set(launcher "sh '${CMAKE_CURRENT_FUNCTION_LIST_DIR}/swap-compiler'")
    foreach(rule RULE_LAUNCH_COMPILE RULE_LAUNCH_LINK)
        set_property(TARGET ${arg_TARGET} PROPERTY ${rule}
                     "${launcher} '${CMAKE_CXX_COMPILER}' '${arg_COMPILER}'")
    endforeach()
endfunction()
