# barectf is used as a Python module, which need not belong to the Python that the rest of the build
# uses. Its command's first line names one that has it.
if(NOT BARECTF_PYTHON AND NOT barectf IN_LIST ROCPROFILER_WITHOUT)
    find_program(BARECTF barectf)
    set(interpreters ${Python3_EXECUTABLE})
    if(BARECTF)
        file(STRINGS ${BARECTF} first_line LIMIT_COUNT 1 REGEX "^#!.*python")
        string(REGEX MATCH "[^#! ]*python[^ ]*" interpreter "${first_line}")
        list(APPEND interpreters ${interpreter})
    endif()
    foreach(interpreter IN LISTS interpreters)
        execute_process(COMMAND ${interpreter} -B -c "from barectf import DataStreamType; \
import barectf; assert (barectf.__major_version__, barectf.__minor_version__) >= (3, 1)"
                        RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
        if(status EQUAL 0)
            set(BARECTF_PYTHON ${interpreter} CACHE FILEPATH "A Python that has barectf" FORCE)
            break()
        endif()
    endforeach()
endif()
if(barectf IN_LIST ROCPROFILER_WITHOUT)
    explain_absence(third_party::barectf "barectf, which ROCPROFILER_WITHOUT names")
elseif(BARECTF_PYTHON)
    add_library(third_party::barectf INTERFACE IMPORTED)
else()
    explain_absence(third_party::barectf "barectf 3.1 (python3-barectf)")
endif()
check_part(possible "rocprofv3's CTF output" NEEDS third_party::barectf)
if(NOT possible)
    return()
endif()

set(tracer ${GENERATED_DIR}/ctf)
set(model ${PROJECT_SOURCE_DIR}/lib/model)
add_custom_command(OUTPUT ${tracer}/barectf.c ${tracer}/barectf.h ${tracer}/event_types.c
    COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${model} ${BARECTF_PYTHON} -B
            ${CMAKE_CURRENT_SOURCE_DIR}/generate_tracer.py ${PROJECT_BINARY_DIR}/lib/model/headers.i
            ${PROJECT_VERSION} ${tracer}
    DEPENDS generate_tracer.py ${model}/fields.py ${GENERATED_DIR}/types.c
    COMMENT "Generating the CTF tracer with barectf" VERBATIM)

# Optimising it would double the time that it takes to compile, and gain little.
add_library(ctf_tracer STATIC ${tracer}/barectf.c ${tracer}/event_types.c)
add_dependencies(ctf_tracer model)
target_include_directories(ctf_tracer SYSTEM PUBLIC ${tracer})
target_include_directories(ctf_tracer PRIVATE .)
target_compile_options(ctf_tracer PRIVATE -O0 -g0 -w -U_FORTIFY_SOURCE)
if(ROCPROFILER_SANITIZE) # the code is barectf's, but the memory that it writes is ours
    target_compile_options(ctf_tracer PRIVATE -fno-sanitize=undefined ${QUICK_INSTRUMENTATION})
endif()

target_sources(export PRIVATE calls.c directory.c events.c exporter.c)
target_link_libraries(export PRIVATE ctf_tracer)
target_compile_definitions(export PRIVATE HAS_CTF_EXPORTER)
