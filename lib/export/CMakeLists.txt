# input/ aligns, joins and cuts what journals hold, analysis/ finds what cost time, comparison/ reads
# two runs back, and terminal/ has what is printed for people. Each format has a folder. What is here
# drives an export, or is shared by the folders.
add_module(export
    SOURCES annotation.c counters.c csv_table.c decoder.c export.c feed.c formats.c groups.c
            output.c pattern.c period_log.c prefixes.c round.c sites.c sources.c statistics.c
            stochastic.c text.c trace.c
    USES journal third_party::pcre2 m ${CMAKE_DL_LIBS})

# Each folder adds its sources and libraries. One that can be left out defines HAS_<NAME>_EXPORTER
# when it is not; formats.c has the names.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
