# A fuzzer for each of our parsers. The target fuzz-NAME runs one for ten minutes, and keeps its
# corpus, and any input that fails, in this folder of the build tree.
#
# The parser itself is compiled by clang, with libFuzzer's coverage, ASan and UBSan. What it calls
# comes from the tree's own modules. So the tree with those sanitizers is the one to fuzz in, and
# there CTest runs each briefly from a fixed seed.

if(ROCPROFILER_SANITIZE STREQUAL thread)
    return()
endif()
find_program(FUZZING_COMPILER NAMES clang-15 clang)
if(FUZZING_COMPILER)
    execute_process(COMMAND ${FUZZING_COMPILER}
                            -print-file-name=libclang_rt.fuzzer-${CMAKE_SYSTEM_PROCESSOR}.a
                    OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(NOT EXISTS "${libfuzzer}")
    message(NOTICE "Leaving out the fuzzers: they need clang and its libFuzzer")
    return()
endif()

# add_fuzzer(NAME USES module... CODE file... RUNS count [SEEDS folder] [DEPENDS file...]
#            [OPTIONS flag...])
#
# NAME.c defines LLVMFuzzerTestOneInput. CODE lists the files, below lib/, whose coverage guides it.
# RUNS is how many inputs CTest tries. SEEDS is seeds/NAME, if that exists. OPTIONS are libFuzzer's.
function(add_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SEEDS;RUNS" "USES;CODE;DEPENDS;OPTIONS")
    set(program fuzz_${name})
    add_executable(${program} ${name}.c ${arg_DEPENDS})
    target_link_libraries(${program} PRIVATE ${arg_USES} ${libfuzzer} stdc++ m Threads::Threads)
    target_link_options(${program} PRIVATE -fsanitize=address,undefined)
    target_compile_options(${program} PRIVATE -UNDEBUG)

    set(includes $<TARGET_PROPERTY:${program},INCLUDE_DIRECTORIES>)
    set(definitions $<TARGET_PROPERTY:${program},COMPILE_DEFINITIONS>)
    foreach(file IN LISTS arg_CODE)
        string(MAKE_C_IDENTIFIER ${name}_${file} object)
        set(object ${CMAKE_CURRENT_BINARY_DIR}/${object}.o)
        set(source ${PROJECT_SOURCE_DIR}/lib/${file})
        add_custom_command(OUTPUT ${object} DEPENDS ${source} ${arg_USES} DEPFILE ${object}.d
            COMMAND ${FUZZING_COMPILER} -std=gnu17 -O1 -gline-tables-only -fPIC
                    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
                    "-I$<JOIN:${includes},;-I>" "-D$<JOIN:${definitions},;-D>"
                    -MD -MF ${object}.d -c ${source} -o ${object}
            COMMENT "Compiling ${file} for fuzzing" COMMAND_EXPAND_LISTS VERBATIM)
        target_sources(${program} PRIVATE ${object}) # which go before the modules' own
    endforeach()

    if(NOT arg_SEEDS AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
        set(arg_SEEDS ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
    endif()
    # libFuzzer adds what it finds to the first folder that it is given, so that is never SEEDS.
    set(run ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:${program}>)
    if(ROCPROFILER_SANITIZE)
        add_dependencies(test-programs ${program})
        add_test(NAME fuzz/${name}
                 COMMAND ${run} - -seed=1 -runs=${arg_RUNS} ${arg_OPTIONS} ${arg_SEEDS})
        set_tests_properties(fuzz/${name} PROPERTIES TIMEOUT 300)
    endif()
    add_custom_target(fuzz-${name} USES_TERMINAL VERBATIM
        COMMAND ${run} ${name}-corpus -max_total_time=600 ${arg_OPTIONS} ${arg_SEEDS})
    add_dependencies(fuzz-${name} ${program})
endfunction()

get_target_property(code trace_decoder SOURCES)
list(TRANSFORM code PREPEND trace_decoder/)
add_fuzzer(trace_decoder USES trace_decoder CODE ${code} RUNS 5000)

add_fuzzer(driver_events USES sdk_kfd CODE sdk/kfd/line.c sdk/kfd/pairing.c RUNS 50000)
add_fuzzer(topology USES sdk_agent CODE sdk/agent/topology.c sdk/agent/visibility.c RUNS 2000)
add_fuzzer(job_file USES cli RUNS 10000
           CODE cli/values.c cli/jobs/document.c cli/jobs/json.c cli/jobs/keys.c cli/jobs/text.c
                cli/jobs/yaml.c)
add_fuzzer(counter_definitions USES sdk_counter_model CODE sdk/counter_model/definition_file.c
           RUNS 10000)
add_fuzzer(counter_expression USES sdk_counter_model RUNS 20000
           CODE sdk/counter_model/binding.c sdk/counter_model/expression.c
                sdk/counter_model/program.c sdk/counter_model/shape.c)
target_link_options(fuzz_counter_expression PRIVATE LINKER:--wrap=all_agents
                    LINKER:--wrap=agent_with_id)
add_fuzzer(results USES export RUNS 5000 OPTIONS -close_fd_mask=1
           CODE export/comparison/changes.c export/comparison/printing.c
                export/comparison/read_csv.c export/comparison/read_perfetto.c)

set(seed ${CMAKE_CURRENT_BINARY_DIR}/code_object-seeds/kernels)
add_custom_command(OUTPUT ${seed} DEPENDS seeds/kernels.cl seeds/place.txt VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory code_object-seeds
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/seeds/place.txt code_object-seeds
    COMMAND ${FUZZING_COMPILER} --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -cl-no-stdinc -O2
            -g ${CMAKE_CURRENT_SOURCE_DIR}/seeds/kernels.cl -o ${seed})
add_fuzzer(code_object USES codeobj RUNS 5000 DEPENDS ${seed}
           SEEDS ${CMAKE_CURRENT_BINARY_DIR}/code_object-seeds
           CODE codeobj/functions.c codeobj/instructions.c codeobj/object.c codeobj/source.c
                codeobj/uri.c)

set(stored ${CMAKE_CURRENT_BINARY_DIR}/stored-journals)
foreach(archive journals-1.0.0 flight-1.0.0)
    file(ARCHIVE_EXTRACT INPUT ${PROJECT_SOURCE_DIR}/tests/data/${archive}.tar.xz DESTINATION ${stored})
endforeach()
add_fuzzer(journal USES cli RUNS 300 OPTIONS -close_fd_mask=3 -max_len=256 -len_control=0
           CODE journal/reader.c journal/snapshot.c journal/structs.c journal/window.c
                model/signatures.c model/signatures_text.c model/values.c export/trace.c
                cli/live/present.c cli/live/telling.c)
target_sources(fuzz_journal PRIVATE journal_pieces.c)
target_compile_definitions(fuzz_journal PRIVATE STORED_JOURNALS="${stored}")
set_target_properties(fuzz_journal PROPERTIES BUILD_RPATH ${PROJECT_BINARY_DIR}/lib)
add_dependencies(fuzz_journal rocprofiler-sdk-codeobj) # which an export opens for samples
