# A project that uses the SDK: fetched from the git repository SDK_URL, or else an installed one.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)
enable_testing()

# The SDK's sources would not survive these, and it has targets with these names.
add_compile_options(-std=c11 -Werror=pedantic -Werror=declaration-after-statement)
foreach(name base model export cli test-programs)
    add_custom_target(${name})
endforeach()

if(SDK_URL)
    include(FetchContent)
    FetchContent_Declare(rocprofiler-sdk GIT_REPOSITORY ${SDK_URL} GIT_TAG main)
    FetchContent_MakeAvailable(rocprofiler-sdk)
else()
    find_package(rocprofiler-sdk 1.0 REQUIRED)
    find_package(rocprofiler-sdk-roctx REQUIRED)
endif()

add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE rocprofiler-sdk::rocprofiler-sdk
                      rocprofiler-sdk-roctx::rocprofiler-sdk-roctx Threads::Threads)

# The same headers without the SDK's library, which takes much longer to build.
add_executable(light_consumer consumer.c)
target_compile_definitions(light_consumer PRIVATE WITHOUT_SDK_LIBRARY)
target_link_libraries(light_consumer PRIVATE rocprofiler-sdk::rocprofiler-sdk-headers
                      rocprofiler-sdk-roctx::rocprofiler-sdk-roctx)
install(TARGETS light_consumer EXPORT consumer)
install(EXPORT consumer DESTINATION cmake)

set(facts "")
foreach(variable FOUND VERSION ROOT_DIR INCLUDE_DIR LIB_DIR LIBRARIES)
    string(APPEND facts "${variable}=${rocprofiler-sdk_${variable}}\n")
endforeach()
foreach(target rocprofiler-sdk::rocprofv3 rocprofiler-sdk::rocprofiler-sdk-shared-library
        rocprofiler-sdk-roctx::rocprofiler-sdk-roctx-shared-library)
    string(APPEND facts "${target}=$<TARGET_FILE:${target}>\n")
endforeach()
file(GENERATE OUTPUT facts CONTENT "${facts}")

# Projects ask again in each folder, sometimes for components.
find_package(rocprofiler-sdk REQUIRED COMPONENTS headers shared-library)
