cmake_minimum_required(VERSION 3.21)
project(rocprofiler-sdk VERSION 1.0.0 LANGUAGES C)

option(ROCPROFILER_WERROR "Treat compiler warnings as errors" OFF)
option(ROCPROFILER_BUILD_TESTS "Configure the tests (built by the target test-programs)"
       ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

include(cmake/modules.cmake)
include(cmake/rocm.cmake)
include(cmake/headers.cmake)

add_subdirectory(lib/base)
add_subdirectory(lib/softgpu)
add_subdirectory(lib/model)
add_subdirectory(lib/sdk)
add_subdirectory(lib/roctx)
add_subdirectory(lib/hip_shim)
add_subdirectory(lib/journal)
add_subdirectory(lib/recorder)
add_subdirectory(lib/export)
add_subdirectory(lib/cli)

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(samples)
endif()
install(DIRECTORY samples DESTINATION share/rocprofiler-sdk)
install(DIRECTORY docs DESTINATION share/doc/rocprofiler-sdk)
install(FILES LICENSE DESTINATION share/doc/rocprofiler-sdk)

if(ROCPROFILER_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
