# A program whose kernels fault or hang, and libraries that refuse what the SDK asks for.

add_test_program(mishaps SOURCES mishaps.c services.c USES rocprofiler-sdk softgpu_rig)
target_link_options(mishaps PRIVATE LINKER:--export-dynamic-symbol=runtime_may_refuse)

foreach(refuser runtime system)
    add_library(refusing_${refuser} SHARED refusing_${refuser}.c refusals.c)
    target_link_libraries(refusing_${refuser} PRIVATE public_headers ${CMAKE_DL_LIBS})
    add_dependencies(mishaps refusing_${refuser})
endforeach()
