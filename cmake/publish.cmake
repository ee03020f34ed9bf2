# The CMake packages and pkg-config files of the libraries that programs link. Every path in them is
# relative to the file itself, so an installed tree can be moved.

include(CMakePackageConfigHelpers)

# publish_library(NAME DESCRIPTION)
#
# Versions and installs a shared library. Its package brings in the published ones that it links.
function(publish_library name description)
    set_target_properties(${name} PROPERTIES VERSION ${PROJECT_VERSION}
                          SOVERSION ${PROJECT_VERSION_MAJOR} package_description "${description}")
    target_link_libraries(${name} INTERFACE public_headers)
    add_library(${name}::${name} ALIAS ${name})
    install(TARGETS ${name} LIBRARY DESTINATION lib)
    set_property(GLOBAL APPEND PROPERTY published_libraries ${name})
endfunction()

# Called once every part has been added, since the SDK's package names the commands that exist.
function(write_packages)
    set(templates ${PROJECT_SOURCE_DIR}/cmake/package)
    set(commands "")
    foreach(command rocprofv3 rocprofv3-avail softgpu-run)
        if(TARGET ${command})
            list(APPEND commands ${command})
        endif()
    endforeach()

    get_property(libraries GLOBAL PROPERTY published_libraries)
    foreach(name IN LISTS libraries)
        get_target_property(description ${name} package_description)
        get_target_property(linked ${name} LINK_LIBRARIES)
        set(requires "")
        foreach(other IN LISTS libraries)
            if(other IN_LIST linked)
                string(APPEND requires " ${other}")
            endif()
        endforeach()
        string(MAKE_C_IDENTIFIER ${name} identifier)
        set(package ${PROJECT_BINARY_DIR}/lib/cmake/${name})
        set(pc_file ${PROJECT_BINARY_DIR}/lib/pkgconfig/${name}.pc)
        set(pc_flags "")
        if(name STREQUAL rocprofiler-sdk)
            set(pc_flags " -idirafter\${rocm}/include -D__HIP_PLATFORM_AMD__=1")
            configure_file(${templates}/sdk.cmake.in ${package}/${name}-extras.cmake @ONLY)
            foreach(module Findlibdw.cmake rocprofiler-sdk-custom-compilation.cmake
                    rocprofiler-sdk-utilities.cmake swap-compiler)
                configure_file(${templates}/${module} ${package}/Modules/${module} COPYONLY)
            endforeach()
        endif()
        configure_file(${templates}/config.cmake.in ${package}/${name}-config.cmake @ONLY)
        write_basic_package_version_file(${package}/${name}-config-version.cmake
                                         COMPATIBILITY AnyNewerVersion)
        configure_file(${templates}/library.pc.in ${pc_file} @ONLY)
        install(DIRECTORY ${package} DESTINATION lib/cmake)
        install(FILES ${pc_file} DESTINATION lib/pkgconfig)
    endforeach()
endfunction()
