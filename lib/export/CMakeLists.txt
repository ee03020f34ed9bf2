add_module(export SOURCES account.c annotation.c counter_table.c counters.c csv.c decoder.c export.c
           formats.c output.c passes.c sites.c sources.c statistics.c stochastic.c summary.c text.c
           trace.c USES journal m ${CMAKE_DL_LIBS})

# Each folder adds its sources and libraries. One that can be left out defines HAS_<NAME>_EXPORTER
# when it is not; formats.c has the names.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
