# What HSA runtimes after ROCm 7.0 do, put on top of the real one at hand.

add_library(later_additions SHARED additions.c)
set_target_properties(later_additions PROPERTIES C_VISIBILITY_PRESET default)
target_link_libraries(later_additions PRIVATE public_headers hsa_runtime)

add_test_program(later_runtime SOURCES scenarios.c USES later_additions observer softgpu_rig)
target_include_directories(later_runtime PRIVATE ../sdk)
