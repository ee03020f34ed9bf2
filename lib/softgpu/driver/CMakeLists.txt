add_module(softgpu_driver
    SOURCES buffers.c device_file.c events.c kfd.c pc_sampling.c queues.c residency.c shares.c
            smi.c svm.c topology.c
    USES softgpu_command)
