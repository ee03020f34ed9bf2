// Two threads race into the first hsa_init. Each of two runs of the runtime then has two kernels
// and a copy, and ends with its queue still there.
#include "rig.h"

#include <pthread.h>

static void *initialise(void *unused)
{
    HSA(hsa_init());
    return unused;
}

static void launch_and_finish(hsa_queue_t *queue)
{
    finish(launch(queue, "count", 1, 64, (struct kernel_arguments){.out = new_shared(4)}));
}

int main(void)
{
    for (int run = 0; run < 2; run++) {
        pthread_t other;
        CHECK_EQUAL(pthread_create(&other, NULL, initialise, NULL), 0);
        rig_start();
        pthread_join(other, NULL);

        hsa_queue_t *queue = new_queue(0);
        launch_and_finish(queue);
        HSA(hsa_shut_down());
        launch_and_finish(queue);
        hsa_signal_t done = new_signal(1);
        HSA(hsa_amd_memory_async_copy(new_vram(0, 4096), rig.gpus[0].agent, new_shared(4096),
                                      rig.host, 4096, 0, NULL, done));
        finish(done);
        HSA(hsa_shut_down());
        CHECK_EQUAL(hsa_shut_down(), HSA_STATUS_ERROR_NOT_INITIALIZED);
    }
    return 0;
}
