# The arguments' types are read from the runtimes' headers as this compiler sees them.
set(preprocessed ${CMAKE_CURRENT_BINARY_DIR}/headers.i)
add_custom_command(OUTPUT ${GENERATED_DIR}/types.c
    COMMAND ${CMAKE_C_COMPILER} -std=gnu17 -D_GNU_SOURCE -E -P -x c -isystem ${ROCM_INCLUDE_DIR}
            -MD -MT ${GENERATED_DIR}/types.c -MF ${preprocessed}.d
            -include ${HEADER_DIR}/rocprofiler/rocprofiler.h /dev/null -o ${preprocessed}
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/describe_types.py ${preprocessed}
            ${GENERATED_DIR}/types.c
    DEPENDS c_types.py describe_types.py ${GENERATED_DIR}/tables.c
    DEPFILE ${preprocessed}.d COMMENT "Describing the types of arguments" VERBATIM)

add_module(model
    SOURCES domains.c records.c signatures.c signatures_text.c values.c
            ${GENERATED_DIR}/tables.c ${GENERATED_DIR}/types.c
    USES base public_headers)
target_include_directories(model PUBLIC ${GENERATED_DIR}/include)
