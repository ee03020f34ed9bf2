# What the services that program a GPU share.
add_module(sdk_programming SOURCES own_queue.c readback.c tenure.c USES sdk_hsa sdk_aqlprofile)
