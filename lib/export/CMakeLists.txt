add_module(export
    SOURCES absences.c account.c annotation.c counter_table.c counters.c csv.c csv_statistics.c
            csv_table.c cut.c decoder.c export.c feed.c formats.c groups.c hosts.c output.c passes.c
            pattern.c period_log.c prefixes.c progress.c reading.c report.c round.c sites.c slice.c
            sources.c statistics.c stochastic.c summary.c tables.c text.c trace.c
    USES journal third_party::pcre2 m ${CMAKE_DL_LIBS})

# Each folder adds its sources and libraries. One that can be left out defines HAS_<NAME>_EXPORTER
# when it is not; formats.c has the names.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
