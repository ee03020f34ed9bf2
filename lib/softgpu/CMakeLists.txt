# The software GPU, from the silicon up. Each folder uses only those before it.
add_subdirectory(shader)
add_subdirectory(device)
add_subdirectory(perf)
add_subdirectory(trace)
add_subdirectory(command)
add_subdirectory(driver)
add_subdirectory(preload)

add_shared_library(softgpu EXPORTS preload/exports.map MODULES softgpu_preload)
set_target_properties(softgpu PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/rocprofiler-sdk)
install(TARGETS softgpu DESTINATION lib/rocprofiler-sdk)

add_subdirectory(aqlprofile)
add_subdirectory(tools)
