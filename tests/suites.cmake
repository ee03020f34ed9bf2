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
    "^unit/sdk_(buffers|callbacks|contexts|storage|.*propert)"
    "^integration/(sanitizers|sdk_scenarios|hard_queues|.*propert.*|counting|graphs|thread_trace)$"
    "^integration/(pc_sampling|rocprofv3_recording|rocprofv3_rocpd)$")

# These open our libraries in pytest's own process, which must then use the sanitizer's heap.
set(in_process "^integration/(codeobj|rocpd_schema)$")

foreach(patterns never_sanitized concurrent in_process)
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
        if(name MATCHES ${in_process})
            list(PREPEND command env LD_PRELOAD=${SANITIZER_RUNTIME})
        endif()
        list(PREPEND command ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/tests/integration/sanitizers.py)
    endif()
    add_test(NAME ${name} COMMAND ${command})
    set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout} ENVIRONMENT
        "BUILD_DIR=${PROJECT_BINARY_DIR};ROCM_PATH=${ROCM_PATH};PYTHONDONTWRITEBYTECODE=1")
endfunction()
