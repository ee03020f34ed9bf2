add_unit_test(clock SOURCES clock.c USES base)
add_unit_test(containers SOURCES containers.c USES base)
add_unit_test(peek SOURCES peek.c USES base)
