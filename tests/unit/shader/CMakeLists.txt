add_unit_test(shader_workgroup SOURCES workgroup.c USES bare_device m)
