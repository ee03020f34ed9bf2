# Optional parts: whatever needs a library that is missing is left out, and the build says so.
#
#   find_third_party(jansson HEADER jansson.h LIBRARY jansson PACKAGE libjansson-dev)
#   add_part(lib/json DESCRIPTION "the JSON library" NEEDS rocprofiler-sdk third_party::jansson)

option(ROCPROFILER_REQUIRE_ALL "Fail, rather than leave out a part whose library is missing" OFF)
set(ROCPROFILER_WITHOUT "" CACHE STRING "Third-party libraries to do without, even if present")

# find_third_party(NAME HEADER file [LIBRARY name...] [PATH_SUFFIXES folder...] [HINTS prefix...]
#                  PACKAGE debian-package)
#
# Defines the target third_party::NAME if the header and one of the libraries are there.
function(find_third_party name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;PACKAGE" "LIBRARY;PATH_SUFFIXES;HINTS")
    if(name IN_LIST ROCPROFILER_WITHOUT)
        explain_absence(third_party::${name} "${name}, which ROCPROFILER_WITHOUT names")
        return()
    endif()
    find_path(${name}_INCLUDE_DIR ${arg_HEADER} HINTS ${arg_HINTS}
              PATH_SUFFIXES ${arg_PATH_SUFFIXES})
    if(arg_LIBRARY)
        find_library(${name}_LIBRARY NAMES ${arg_LIBRARY} HINTS ${arg_HINTS} PATH_SUFFIXES lib)
    endif()
    if(NOT ${name}_INCLUDE_DIR OR (arg_LIBRARY AND NOT ${name}_LIBRARY))
        explain_absence(third_party::${name} "${name} (${arg_PACKAGE})")
        return()
    endif()
    add_library(third_party::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(third_party::${name} INTERFACE ${${name}_INCLUDE_DIR})
    target_link_libraries(third_party::${name} INTERFACE ${${name}_LIBRARY})
endfunction()

# explain_absence(TARGET TEXT): what the messages call a target that does not exist.
function(explain_absence target text)
    set_property(GLOBAL PROPERTY absent-${target} "${text}")
endfunction()

# check_part(RESULT DESCRIPTION NEEDS target...)
#
# Sets RESULT to whether all the targets exist. For a part that is smaller than a folder.
function(check_part result description)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "NEEDS")
    set(missing "")
    foreach(target IN LISTS arg_NEEDS)
        if(NOT TARGET ${target})
            get_property(text GLOBAL PROPERTY absent-${target})
            if(NOT text)
                set(text ${target})
            endif()
            list(APPEND missing "${text}")
        endif()
    endforeach()
    if(NOT missing)
        set(${result} TRUE PARENT_SCOPE)
        return()
    endif()

    set(${result} FALSE PARENT_SCOPE)
    list(JOIN missing " and " missing)
    if(ROCPROFILER_REQUIRE_ALL)
        message(SEND_ERROR "Cannot build ${description}: it needs ${missing}")
    else()
        message(NOTICE "Leaving out ${description}: it needs ${missing}")
        set_property(GLOBAL PROPERTY a_part_is_left_out TRUE)
    endif()
endfunction()

# add_part(FOLDER... DESCRIPTION text NEEDS target...): adds the folders if all the targets exist.
function(add_part)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "DESCRIPTION" "NEEDS")
    check_part(possible "${arg_DESCRIPTION}" NEEDS ${arg_NEEDS})
    if(possible)
        foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
            add_subdirectory(${folder})
        endforeach()
    endif()
endfunction()
