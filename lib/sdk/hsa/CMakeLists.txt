add_module(sdk_hsa
    SOURCES activity.c allocation.c announce.c attach.c bound.c code_object.c collector.c
            completion.c copy.c device_clock.c dispatch.c earlier_queues.c enqueue.c fault.c
            forwarder.c handlers.c host_memory.c jobs.c kernel.c later_runtimes.c lifetime.c
            overlap.c pending.c placement.c queue.c ring_room.c root.c runtime.c scratch.c
            signal_times.c skipping.c turns.c unfinished.c ${GENERATED_DIR}/hsa_wrappers.c
    USES sdk_core sdk_agent sdk_aqlprofile)
