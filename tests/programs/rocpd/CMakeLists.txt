add_library(refuse_locks MODULE refuse_locks.c)
set_target_properties(refuse_locks PROPERTIES C_VISIBILITY_PRESET default)
add_dependencies(test-programs refuse_locks)
