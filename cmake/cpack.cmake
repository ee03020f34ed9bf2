# The .deb, which depends on the distribution's libraries, and the tarball, which carries its own.

if(PORTABLE_PREFIX)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${Python3_EXECUTABLE}\" -B
                  \"${PROJECT_SOURCE_DIR}/cmake/bundle.py\"
                  \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" \"${PORTABLE_PREFIX}\")")
else()
    set(CPACK_GENERATOR DEB)
endif()

# The demangler and PCRE2 are linked statically.
set(static_libraries libiberty pcre2)
set(static_packages libiberty-dev libpcre2-dev)
if(otf2_LIBRARY MATCHES "\\.a$") # as in the tarball
    list(APPEND static_libraries otf2)
    list(APPEND static_packages libopen-trace-format2-dev)
endif()
foreach(library package IN ZIP_LISTS static_libraries static_packages)
    if(TARGET third_party::${library} AND EXISTS /usr/share/doc/${package}/copyright)
        install(FILES /usr/share/doc/${package}/copyright
                DESTINATION share/doc/rocprofiler-sdk/licenses/${library})
    endif()
endforeach()

set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Profiling SDK for ROCm, with rocprofv3 and a software GPU")
set(CPACK_PACKAGE_CONTACT "The rocprofiler-sdk project")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "^${PROJECT_SOURCE_DIR}/(build|[.]git)(/|$)")
set(CPACK_VERBATIM_VARIABLES ON)

# AMD's package is called rocprofiler-sdk. Under that name, either would replace the other.
set(CPACK_DEBIAN_PACKAGE_NAME independent-rocprofiler-sdk)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "An implementation of the interface of AMD's ROCprofiler-SDK, independent of AMD.")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/deb_depends.cmake)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libamdhip64-dev, libhsa-runtime-dev, libhsakmt-dev")

# CPack's own shlibs file comes with a warning for each private library.
set(control ${PROJECT_BINARY_DIR}/debian)
get_property(libraries GLOBAL PROPERTY published_libraries)
list(TRANSFORM libraries REPLACE ".+"
     "lib\\0 ${PROJECT_VERSION_MAJOR} ${CPACK_DEBIAN_PACKAGE_NAME} (>= ${PROJECT_VERSION})\n")
file(WRITE ${control}/shlibs ${libraries})
file(WRITE ${control}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${control}/shlibs ${control}/triggers)

include(CPack)
