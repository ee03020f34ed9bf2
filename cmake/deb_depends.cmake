# Run by CPack on the staged tree: sets the .deb's Depends from what its binaries need.
# CPack's own way takes far longer, as it starts two processes for each file of the package.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
file(GLOB binaries ${usr}/bin/* ${usr}/lib/*.so ${usr}/lib/rocprofiler-sdk/*.so)

# dpkg-shlibdeps expects to be in a source package, and knows the tree's root by its DEBIAN folder.
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/debian/control "")
file(MAKE_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY}/DEBIAN)
execute_process(
    COMMAND dpkg-shlibdeps -O --warnings=0 --ignore-missing-info -x${CPACK_DEBIAN_PACKAGE_NAME}
            ${binaries}
    WORKING_DIRECTORY ${CPACK_TOPLEVEL_DIRECTORY} OUTPUT_VARIABLE depends
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${CPACK_TEMPORARY_DIRECTORY}/DEBIAN)
string(REPLACE "shlibs:Depends=" "" CPACK_DEBIAN_PACKAGE_DEPENDS "${depends}")
