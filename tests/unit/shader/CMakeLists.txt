add_unit_test(shader_workgroup SOURCES workgroup.c USES bare_device m)
add_unit_test(shader_host_trap SOURCES host_trap.c USES bare_device m)
