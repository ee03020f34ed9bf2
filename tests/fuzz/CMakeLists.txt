# Fuzzers, built by clang with libFuzzer, ASan and UBSan whatever the project's compiler is. CTest
# runs each briefly from a fixed seed. The target fuzz-NAME runs one for ten minutes, and keeps its
# corpus, and any input that fails, in this folder of the build tree.

find_program(FUZZING_COMPILER NAMES clang-15 clang)
if(NOT FUZZING_COMPILER)
    message(NOTICE "Leaving out the fuzzers: they need clang")
    return()
endif()

# add_fuzzer(NAME SOURCE file USES module... CODE file... [LIBRARIES flag...] [SEEDS folder]
#            RUNS count)
#
# SOURCE defines LLVMFuzzerTestOneInput. CODE lists all the files, below lib/, that it needs
# compiled; USES gives them their include paths and definitions. RUNS is how many inputs CTest tries.
function(add_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SOURCE;SEEDS;RUNS" "USES;CODE;LIBRARIES")
    # This target is never built. It also tells the linter how the source is compiled.
    add_library(${name}_fuzzer_source OBJECT ${arg_SOURCE})
    target_link_libraries(${name}_fuzzer_source PRIVATE ${arg_USES})
    set(includes $<TARGET_PROPERTY:${name}_fuzzer_source,INCLUDE_DIRECTORIES>)
    set(definitions $<TARGET_PROPERTY:${name}_fuzzer_source,COMPILE_DEFINITIONS>)
    set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

    cmake_path(ABSOLUTE_PATH arg_SOURCE)
    list(TRANSFORM arg_CODE PREPEND ${PROJECT_SOURCE_DIR}/lib/)
    set(objects "")
    foreach(source IN LISTS arg_SOURCE arg_CODE)
        file(RELATIVE_PATH object ${PROJECT_SOURCE_DIR} ${source})
        string(MAKE_C_IDENTIFIER ${name}_${object} object)
        set(object ${CMAKE_CURRENT_BINARY_DIR}/${object}.o)
        add_custom_command(OUTPUT ${object} DEPENDS ${source} DEPFILE ${object}.d
            COMMAND ${FUZZING_COMPILER} -std=gnu17 -O1 -g ${sanitizers} "-I$<JOIN:${includes},;-I>"
                    "-D$<JOIN:${definitions},;-D>" -MD -MF ${object}.d -c ${source} -o ${object}
            COMMENT "Compiling ${source} for fuzzing" COMMAND_EXPAND_LISTS VERBATIM)
        list(APPEND objects ${object})
    endforeach()
    set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fuzz_${name})
    add_custom_command(OUTPUT ${program} DEPENDS ${objects} VERBATIM
        COMMAND ${FUZZING_COMPILER} ${sanitizers} ${objects} ${arg_LIBRARIES} -o ${program}
        COMMENT "Linking the fuzzer ${name}")
    add_custom_target(${name}_fuzzer DEPENDS ${program})
    add_dependencies(test-programs ${name}_fuzzer)

    # libFuzzer adds what it finds to the first folder that it is given, so that is never SEEDS.
    set(corpus ${CMAKE_CURRENT_BINARY_DIR}/${name}-corpus)
    if(arg_SEEDS)
        cmake_path(ABSOLUTE_PATH arg_SEEDS)
    endif()
    add_test(NAME fuzz/${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/fuzz/run ${program} -
             -seed=1 -runs=${arg_RUNS} ${arg_SEEDS})
    set_tests_properties(fuzz/${name} PROPERTIES TIMEOUT 300)
    add_custom_target(fuzz-${name} USES_TERMINAL VERBATIM
        COMMAND ${PROJECT_SOURCE_DIR}/tests/fuzz/run ${program} ${corpus} -max_total_time=600
                ${arg_SEEDS})
    add_dependencies(fuzz-${name} ${name}_fuzzer)
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
