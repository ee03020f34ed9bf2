add_unit_test(softgpu_page_table SOURCES page_table.c USES softgpu_device)
add_unit_test(softgpu_events SOURCES events.c USES softgpu_driver)
add_unit_test(softgpu_sdma SOURCES sdma.c USES softgpu_command)
add_unit_test(softgpu_pc_sampling SOURCES pc_sampling.c USES softgpu_driver)
