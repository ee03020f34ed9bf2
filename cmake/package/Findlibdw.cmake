# find_package(libdw) defines libdw::libdw. Tools expect the SDK's package to bring this module.

find_path(libdw_INCLUDE_DIR elfutils/libdw.h)
find_library(libdw_LIBRARY dw)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(libdw REQUIRED_VARS libdw_LIBRARY libdw_INCLUDE_DIR)

if(libdw_FOUND)
    set(libdw_INCLUDE_DIRS "${libdw_INCLUDE_DIR}")
    set(libdw_LIBRARIES "${libdw_LIBRARY}")
    if(NOT TARGET libdw::libdw)
        add_library(libdw::libdw UNKNOWN IMPORTED)
        set_target_properties(libdw::libdw PROPERTIES IMPORTED_LOCATION "${libdw_LIBRARY}"
                              INTERFACE_INCLUDE_DIRECTORIES "${libdw_INCLUDE_DIR}")
    endif()
endif()
