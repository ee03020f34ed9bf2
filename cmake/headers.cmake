# Assembles the public headers in the build tree: links to those in include/, the generated ones,
# and forwarders under the names that tools for ROCprofiler-SDK use.

set(HEADER_DIR ${PROJECT_BINARY_DIR}/include)
set(GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)

set(source_headers ${PROJECT_SOURCE_DIR}/include/rocprofiler)
file(GLOB_RECURSE written CONFIGURE_DEPENDS RELATIVE ${source_headers} ${source_headers}/*.h
     ${source_headers}/*.hpp)
foreach(header IN LISTS written)
    cmake_path(GET header PARENT_PATH folder)
    file(MAKE_DIRECTORY ${HEADER_DIR}/rocprofiler/${folder})
    if(ROCPROFILER_IS_SUBPROJECT)
        # To the parent these are system headers, whose links GCC resolves before relative includes.
        configure_file(${source_headers}/${header} ${HEADER_DIR}/rocprofiler/${header} COPYONLY)
    else()
        file(CREATE_LINK ${source_headers}/${header} ${HEADER_DIR}/rocprofiler/${header} SYMBOLIC)
    endif()
endforeach()

math(EXPR version_number
     "(${PROJECT_VERSION_MAJOR} * 100 + ${PROJECT_VERSION_MINOR}) * 100 + ${PROJECT_VERSION_PATCH}")
# Read once for each build tree, since every file would be recompiled when they changed.
if(NOT DEFINED git_revision)
    execute_process(COMMAND git rev-parse HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                    OUTPUT_VARIABLE revision OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    execute_process(COMMAND git describe --always --tags WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                    OUTPUT_VARIABLE description OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    set(git_revision "${revision}" CACHE INTERNAL "")
    set(git_describe "${description}" CACHE INTERNAL "")
endif()
configure_file(${source_headers}/version.h.in ${HEADER_DIR}/rocprofiler/version.h @ONLY)

# The generator runs while configuring, so that whatever compiles can count on its output.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
file(GLOB model_files CONFIGURE_DEPENDS lib/model/*.py lib/model/api/*)
list(TRANSFORM written PREPEND ${source_headers}/)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${model_files} ${written})
file(GLOB generators lib/model/generate*.py)
foreach(generator IN LISTS generators)
    execute_process(COMMAND ${Python3_EXECUTABLE} -B ${generator} ${PROJECT_BINARY_DIR}
                    COMMAND_ERROR_IS_FATAL ANY)
endforeach()

file(GLOB_RECURSE public RELATIVE ${HEADER_DIR}/rocprofiler ${HEADER_DIR}/rocprofiler/*.h
     ${HEADER_DIR}/rocprofiler/*.hpp ${HEADER_DIR}/rocprofiler/*.inc)
foreach(header IN LISTS public)
    if(NOT EXISTS ${HEADER_DIR}/rocprofiler/${header}) # a link to a header that has been removed
        file(REMOVE ${HEADER_DIR}/rocprofiler/${header})
        continue()
    endif()
    file(REAL_PATH ${HEADER_DIR}/rocprofiler/${header} original)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${original} DESTINATION include/rocprofiler/${folder})
    if(header MATCHES "\\.inc$")
        continue()
    endif()

    string(REGEX REPLACE "^rocprofiler-sdk/(roctx|rocpd)/" "rocprofiler-sdk-\\1/" forwarder
           rocprofiler-sdk/${header})
    cmake_path(GET forwarder PARENT_PATH folder)
    file(RELATIVE_PATH path /${folder} /rocprofiler/${header})
    file(CONFIGURE OUTPUT ${HEADER_DIR}/${forwarder} CONTENT "#include \"${path}\"\n")
    install(FILES ${HEADER_DIR}/${forwarder} DESTINATION include/${folder})
endforeach()

add_library(public_headers INTERFACE)
target_include_directories(public_headers INTERFACE ${HEADER_DIR})
target_link_libraries(public_headers INTERFACE rocm_headers)
