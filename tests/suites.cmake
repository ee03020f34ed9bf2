# Which suites a tree runs, and how. One with no sanitizer runs them all.

# A sanitizer has nothing to find in headers, packages and documents, and spoils counts of
# instructions and allocations.
set(never_sanitized
    "^integration/(abi|call_costs|cxx_headers|dispatch_costs|docs|install|packaging)$"
    "^unit/sdk_warm_path$")

# What ThreadSanitizer runs. It cannot follow a program that is not linked to it, such as Python,
# nor a thread that starts in the child of a fork.
set(concurrent
    "^unit/(journal_|pc_sampling_|softgpu_)"
    "^unit/sdk_(buffers|callbacks|contexts|newest|properties|storage)$"
    "^integration/(sanitizers|sdk_scenarios|counting|graphs|pc_sampling|thread_trace)$"
    "^integration/(flight_commands|flight_hangs|flight_recorder|hard_device|hard_tools)$"
    "^integration/(rocprofv3_recording|rocprofv3_rocpd|short_lived_threads)$")
# Each process with a GPU costs it two seconds, so of these it runs the cases that pytest's -k picks.
set(concurrent_in_integration/counting "get_exact_values or streams_that_wait or each_gpu_counts or asynchronous")
set(concurrent_in_integration/rocprofv3_recording "(period or thread or region) and not alive")
set(concurrent_in_integration/graphs "threads or small_queue")
set(concurrent_in_integration/pc_sampling "concurrent or wraps or flush or unasked")
set(concurrent_in_integration/thread_trace "hip or at_once or device")
set(concurrent_in_integration/hard_device "later_packet or never or fill or few_events or signals_that")
set(concurrent_in_integration/hard_tools "test_callbacks or test_endings")
set(concurrent_in_integration/flight_recorder "threads or counters_are_kept")
set(concurrent_in_integration/flight_hangs "ten_thousandth or status_shows")
# Not the one whose program must end with its last thread, since TSan has a thread of its own.
set(concurrent_in_integration/flight_commands "(lapping and dump) or pause or resume")

# These open our libraries in pytest's own process, which must then use the sanitizer's heap. LSan
# cannot see the pointers that Python holds.
set(in_process "^integration/(codeobj|rocpd_schema)$")

# These get the label any_rocm: the runtime plays next to no part in them, and nothing in them is
# left out under ASan. So CI runs them only there.
set(any_rocm
    "^integration/(codeobj_cxx|counter_definitions|ctf|diff|findings|json|page|perfetto)$"
    "^integration/(export_.*|shader_decoder|trace_decoder)$")

foreach(patterns never_sanitized concurrent in_process any_rocm)
    list(JOIN ${patterns} "|" ${patterns})
endforeach()

# add_suite(NAME SECONDS word...): a command that CTest runs, and ends after that long.
function(add_suite name timeout)
    set(command ${ARGN})
    if(ROCPROFILER_SANITIZE)
        if(name MATCHES ${never_sanitized} OR
           (ROCPROFILER_SANITIZE STREQUAL thread AND NOT name MATCHES ${concurrent}))
            return()
        endif()
        if(ROCPROFILER_SANITIZE STREQUAL thread AND DEFINED concurrent_in_${name})
            list(APPEND command -k ${concurrent_in_${name}})
        endif()
        if(name MATCHES ${in_process})
            list(PREPEND command env LD_PRELOAD=${SANITIZER_RUNTIME} LSAN_OPTIONS=detect_leaks=0)
        endif()
        list(PREPEND command ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/tests/integration/sanitizers.py)
    endif()
    add_test(NAME ${name} COMMAND ${command})
    set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout} ENVIRONMENT
        "BUILD_DIR=${PROJECT_BINARY_DIR};ROCM_PATH=${ROCM_PATH};PYTHONDONTWRITEBYTECODE=1")
    if(name MATCHES ${any_rocm})
        set_tests_properties(${name} PROPERTIES LABELS any_rocm)
    endif()
endfunction()

# test_hard_tools.py judges this scenario by its memory, and so skips it under a sanitizer.
if(ROCPROFILER_SANITIZE)
    add_suite(integration/short_lived_threads 300 $<TARGET_FILE:tool_endings>
              a_thousand_short_lived_threads_take_no_more_memory_than_a_hundred)
endif()
