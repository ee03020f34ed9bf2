# Compiler settings, the shape of the build tree, and the functions that declare a folder of lib/.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes
                    $<$<BOOL:${ROCPROFILER_WERROR}>:-Werror>)

# The build tree has the shape of an installed one, so commands find their libraries the same way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_INSTALL_RPATH "$ORIGIN;$ORIGIN/..;$ORIGIN/../lib;$ORIGIN/../lib/rocprofiler-sdk")
# Otherwise CMake pads a built file's run path with colons, and each means the working directory.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)

find_package(Threads REQUIRED)

# add_module(NAME SOURCES file... [USES target...])
#
# Declares the current folder as a static library. Its headers are spelled by their path below lib/
# ("sdk/core/buffer.h"), and only targets that use the module can find them: each module publishes
# an include directory that holds a link to its own folder and nothing else.
function(add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/lib ${CMAKE_CURRENT_SOURCE_DIR})
    set(view ${PROJECT_BINARY_DIR}/modules/${name})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${view}/${parent})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/${folder} SYMBOLIC)

    add_library(${name} STATIC ${arg_SOURCES})
    list(FILTER arg_SOURCES INCLUDE REGEX "_wrappers\\.c$")
    if(arg_SOURCES AND ROCPROFILER_SANITIZE)
        set_property(SOURCE ${arg_SOURCES} APPEND PROPERTY COMPILE_OPTIONS ${QUICK_INSTRUMENTATION})
    endif()
    target_include_directories(${name} PUBLIC ${view})
    target_link_libraries(${name} PUBLIC ${arg_USES})
endfunction()

# add_shared_library(NAME EXPORTS version-script MODULES module...)
#
# Links every object of the modules into a shared library that exports what the script lists.
function(add_shared_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXPORTS" "MODULES")
    cmake_path(ABSOLUTE_PATH arg_EXPORTS)
    add_library(${name} SHARED)
    foreach(module IN LISTS arg_MODULES)
        target_sources(${name} PRIVATE $<TARGET_OBJECTS:${module}>)
    endforeach()
    target_link_libraries(${name} PRIVATE ${arg_MODULES})
    # Runtimes keep pointers into these libraries until the process ends, so they never unload.
    target_link_options(${name} PRIVATE LINKER:--version-script=${arg_EXPORTS} LINKER:-z,defs
                        LINKER:-z,nodelete)
    set_target_properties(${name} PROPERTIES LINK_DEPENDS ${arg_EXPORTS})
endfunction()
