# Finds the ROCm to build against. The libraries need only its headers; tests link its runtimes.

if(DEFINED ENV{ROCM_PATH})
    set(rocm_default $ENV{ROCM_PATH})
elseif(EXISTS /opt/rocm)
    set(rocm_default /opt/rocm)
else()
    set(rocm_default /usr)
endif()
set(ROCM_PATH ${rocm_default} CACHE PATH "The ROCm installation to build against")

if(NOT EXISTS ${ROCM_PATH}/include/hsa/hsa.h)
    message(FATAL_ERROR "${ROCM_PATH} has no include/hsa/hsa.h. Set ROCM_PATH to a ROCm "
                        "installation, or run ./dev build, which installs one.")
endif()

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
