add_module(model SOURCES domains.c records.c ${GENERATED_DIR}/tables.c USES base public_headers)
target_include_directories(model PUBLIC ${GENERATED_DIR}/include)
