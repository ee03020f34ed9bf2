add_unit_test(sorter SOURCES sorter.c USES export)
