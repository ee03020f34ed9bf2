// Opens the tool argv[1], and with it the SDK, when the runtime has been at work. With a second
// argument it also forces the tool. Then it uses the old queue and a new one, and restarts HSA.
#include "rig.h"

#include <dlfcn.h>

enum {
    COPY_BYTES = 4096
};

static void count_on(hsa_queue_t *queue, uint32_t workgroups)
{
    finish(launch(queue, "count", workgroups, 64, (struct kernel_arguments){.out = new_shared(4)}));
}

int main(int count, char **words)
{
    rig_start();
    hsa_executable_t destroyed, unfrozen;
    HSA(hsa_executable_create_alt(HSA_PROFILE_BASE, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, NULL,
                                  &destroyed));
    HSA(hsa_executable_create_alt(HSA_PROFILE_BASE, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, NULL,
                                  &unfrozen));
    HSA(hsa_executable_destroy(destroyed));
    HSA(hsa_init());
    hsa_queue_t *old = new_queue(0);
    count_on(old, 1);

    void *tool = dlopen(words[1], RTLD_NOW | RTLD_LOCAL);
    CHECK_EQUAL(tool != NULL, true);
    int (*force)(void *configure) = dlsym(tool, "rocprofiler_force_configure");
    if (count > 2)
        CHECK_EQUAL(force(dlsym(tool, "rocprofiler_configure")), 0);

    count_on(old, 2);
    count_on(old, 2);
    HSA(hsa_queue_destroy(old));
    hsa_queue_t *fresh = new_queue(0);
    count_on(fresh, 3);
    HSA(hsa_shut_down()); // undoes the second hsa_init, which the SDK never saw
    count_on(fresh, 4);
    hsa_signal_t done = new_signal(1);
    HSA(hsa_amd_memory_async_copy(new_vram(0, COPY_BYTES), rig.gpus[0].agent,
                                  new_shared(COPY_BYTES), rig.host, COPY_BYTES, 0, NULL, done));
    finish(done);
    rig_stop();
    CHECK_EQUAL(hsa_shut_down(), HSA_STATUS_ERROR_NOT_INITIALIZED);

    rig_start();
    count_on(new_queue(0), 5);
    rig_stop();
    return 0;
}
