# Finds the ROCm to build against. The libraries need only its headers; tests link its runtimes.

if(DEFINED ENV{ROCM_PATH})
    set(rocm_default $ENV{ROCM_PATH})
elseif(EXISTS /opt/rocm)
    set(rocm_default /opt/rocm)
else()
    set(rocm_default /usr)
endif()
set(ROCM_PATH ${rocm_default} CACHE PATH "The ROCm installation to build against")

# A conda prefix also holds headers of unrelated libraries, which must not shadow the system's.
set(ROCM_INCLUDE_DIR ${PROJECT_BINARY_DIR}/rocm-include)
file(REMOVE_RECURSE ${ROCM_INCLUDE_DIR})
file(MAKE_DIRECTORY ${ROCM_INCLUDE_DIR})
foreach(folder hsa hsakmt hip)
    if(EXISTS ${ROCM_PATH}/include/${folder})
        file(CREATE_LINK ${ROCM_PATH}/include/${folder} ${ROCM_INCLUDE_DIR}/${folder} SYMBOLIC)
    endif()
endforeach()
add_library(rocm_headers INTERFACE)
target_include_directories(rocm_headers SYSTEM INTERFACE ${ROCM_INCLUDE_DIR})

if(EXISTS ${ROCM_INCLUDE_DIR}/hsa/hsa.h)
    add_library(third_party::hsa ALIAS rocm_headers)
else()
    explain_absence(third_party::hsa "HSA's headers in ROCM_PATH, which is ${ROCM_PATH}")
endif()
# These may be the system's, since conda-forge's runtimes come without them.
find_third_party(hip HEADER hip/hip_version.h HINTS ${ROCM_INCLUDE_DIR} PACKAGE libamdhip64-dev)
find_third_party(hsakmt HEADER hsakmttypes.h HINTS ${ROCM_INCLUDE_DIR} PATH_SUFFIXES hsakmt
                 PACKAGE libhsakmt-dev)

# Wherever they were found, ROCM_INCLUDE_DIR is then all that a compiler must be told.
foreach(path ${hip_INCLUDE_DIR}/hip ${hsakmt_INCLUDE_DIR}/hsakmttypes.h)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET path FILENAME name)
    cmake_path(IS_PREFIX ROCM_INCLUDE_DIR ${path} is_inside)
    if(EXISTS ${path} AND NOT is_inside AND NOT folder IN_LIST CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES)
        file(CREATE_LINK ${path} ${ROCM_INCLUDE_DIR}/${name} SYMBOLIC)
    endif()
endforeach()
