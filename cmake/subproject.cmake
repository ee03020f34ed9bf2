# What add_subdirectory and FetchContent get. The SDK is configured as a project of its own, and the
# parent imports its packages from that build tree. So the parent sees what find_package would give
# it, and no flag, target name, test or install rule passes either way.

set(tree ${CMAKE_CURRENT_BINARY_DIR}/tree)

set(ROCPROFILER_BUILD_SAMPLES OFF)
set(ROCPROFILER_BUILD_TESTS OFF)
set(ROCPROFILER_IS_SUBPROJECT ON)
set(settings "")
foreach(variable CMAKE_BUILD_TYPE CMAKE_C_COMPILER CMAKE_C_COMPILER_LAUNCHER CMAKE_MAKE_PROGRAM
        CMAKE_PREFIX_PATH CMAKE_SYSROOT CMAKE_TOOLCHAIN_FILE ROCM_PATH ROCPROFILER_BUILD_SAMPLES
        ROCPROFILER_BUILD_TESTS ROCPROFILER_IS_SUBPROJECT ROCPROFILER_REQUIRE_ALL ROCPROFILER_WITHOUT)
    if(NOT "${${variable}}" STREQUAL "")
        string(APPEND settings "set(${variable} [==[${${variable}}]==] CACHE STRING \"\" FORCE)\n")
    endif()
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/settings.cmake "${settings}")
string(REPLACE " Multi-Config" "" generator "${CMAKE_GENERATOR}")
execute_process(COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_SOURCE_DIR} -B ${tree} -G ${generator}
                        -C ${CMAKE_CURRENT_BINARY_DIR}/settings.cmake
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

# Nothing is built until the parent uses it. The lock keeps two builds out of the one tree.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
function(_rocprofiler_sdk_build_on_demand target inner_target)
    get_target_property(file ${target} IMPORTED_LOCATION)
    cmake_path(GET file FILENAME file_name)
    set(builder rocprofiler-sdk-build-${file_name})
    if(NOT TARGET ${builder})
        add_custom_target(${builder} BYPRODUCTS ${file} VERBATIM
            COMMAND flock ${tree} ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS --unset=MAKELEVEL
                    ${CMAKE_COMMAND} --build ${tree} --parallel ${cores} --target ${inner_target})
    endif()
    add_dependencies(${target} ${builder})
endfunction()

file(GLOB packages RELATIVE ${tree}/lib/cmake ${tree}/lib/cmake/*)
foreach(package IN LISTS packages)
    set(${package}_DIR ${tree}/lib/cmake/${package} CACHE PATH "The package ${package}" FORCE)
    include(${tree}/lib/cmake/${package}/${package}-config.cmake)
    set(${package}_FOUND TRUE)
    foreach(variable FOUND VERSION ROOT_DIR INCLUDE_DIR LIB_DIR LIBRARIES)
        set(${package}_${variable} "${${package}_${variable}}" PARENT_SCOPE)
    endforeach()
    # With OVERRIDE_FIND_PACKAGE, find_package reads this file in place of ours.
    if(CMAKE_FIND_PACKAGE_REDIRECTS_DIR)
        file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-extra.cmake
             "include([==[${tree}/lib/cmake/${package}/${package}-config.cmake]==])\n")
    endif()
endforeach()

get_directory_property(targets IMPORTED_TARGETS)
foreach(target IN LISTS targets)
    set_property(TARGET ${target} PROPERTY IMPORTED_GLOBAL TRUE)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "SHARED_LIBRARY")
        string(REGEX REPLACE "::.*" "" library ${target})
        _rocprofiler_sdk_build_on_demand(${target} ${library})
    elseif(type STREQUAL "EXECUTABLE")
        _rocprofiler_sdk_build_on_demand(${target} all) # the commands load most of the libraries
    endif()
endforeach()
