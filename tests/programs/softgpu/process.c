// The life of a process that has a GPU: restarts, forks, signals and limits.
#include "rig.h"

#include <dirent.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

static void use_every_gpu(void)
{
    for (unsigned gpu = 0; gpu < rig.gpu_count; gpu++) {
        uint32_t *vram = new_vram(gpu, 4096), result = 0, mark = getpid() + gpu;
        hsa_queue_t *queue = new_queue(gpu);
        hsa_kernel_dispatch_packet_t packet =
            new_dispatch(gpu, "store", 1, 1, (struct kernel_arguments){NULL, vram, mark});
        submit(queue, &packet);
        finish(packet.completion_signal);
        HSA(hsa_memory_copy(&result, vram, sizeof result));
        CHECK_EQUAL(result, mark);
        HSA(hsa_signal_destroy(packet.completion_signal));
        HSA(hsa_amd_memory_pool_free(packet.kernarg_address));
        HSA(hsa_amd_memory_pool_free(vram));
        HSA(hsa_queue_destroy(queue));
    }
}

static unsigned count_threads(void)
{
    unsigned count = 0;
    DIR *directory = opendir("/proc/self/task");
    CHECK(directory);
    for (const struct dirent *entry; (entry = readdir(directory));)
        count += entry->d_name[0] != '.';
    closedir(directory);
    return count;
}

static int status_of(pid_t child)
{
    int status;
    CHECK_EQUAL(waitpid(child, &status, 0), child);
    return status;
}

static void the_runtime_restarts_and_leaves_no_thread(void)
{
    for (int round = 0; round < 4; round++) {
        rig_start();
        use_every_gpu();
        rig_stop();
        AWAIT(count_threads() == 1);
    }
}

static void children_forked_before_initialisation_have_their_own_gpus(void)
{
    pid_t first = fork(), second = first ? fork() : 0;
    rig_start();
    use_every_gpu();
    if (!second)
        _exit(0);
    CHECK_EQUAL(status_of(first), 0);
    CHECK_EQUAL(status_of(second), 0);
}

static void a_child_forked_after_shutdown_has_its_own_gpus(void)
{
    rig_start();
    use_every_gpu();
    rig_stop();
    pid_t child = fork();
    rig_start();
    use_every_gpu();
    if (!child)
        _exit(0);
    CHECK_EQUAL(status_of(child), 0);
}

static void a_child_neither_runs_nor_disturbs_the_parents_kernel(void)
{
    rig_start();
    uint32_t *flag = new_shared(4096), *out = new_shared(4096);
    hsa_signal_t done =
        launch(new_queue(0), "spin", 8, 64, (struct kernel_arguments){flag, out, 0});
    AWAIT(peek(out) == 8);
    for (int i = 0; i < 20; i++) {
        pid_t child = fork();
        if (!child) {
            CHECK_EQUAL(count_threads(), 1);
            if (i % 2)
                execlp("true", "true", NULL);
            _exit(0);
        }
        CHECK_EQUAL(status_of(child), 0);
    }
    CHECK(is_pending(done));
    poke(flag, 1);
    finish(done);
    use_every_gpu();
}

static sigjmp_buf recovery;
static void *volatile fault_address;

static void recover(int number, siginfo_t *info, void *context)
{
    (void)number, (void)context;
    fault_address = info->si_addr;
    siglongjmp(recovery, 1);
}

static void the_host_faults_on_vram_and_its_own_handler_runs(void)
{
    rig_start();
    use_every_gpu();
    struct sigaction mine = {.sa_sigaction = recover, .sa_flags = SA_SIGINFO}, seen;
    CHECK(!sigaction(SIGSEGV, &mine, &seen) && seen.sa_handler == SIG_DFL);
    CHECK(!sigaction(SIGSEGV, NULL, &seen) && seen.sa_sigaction == recover);

    volatile char *vram = new_vram(0, 4096);
    if (!sigsetjmp(recovery, true))
        (void)*vram;
    CHECK(fault_address == vram);
    use_every_gpu();
}

static void a_sent_sigsegv_kills(void)
{
    rig_start();
    use_every_gpu();
    kill(getpid(), SIGSEGV);
    sleep(60);
}

static void a_limit_on_file_size_does_not_limit_vram(void)
{
    CHECK(!setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 20, 1 << 20}));
    rig_start();
    new_vram(0, 1 << 30);
    use_every_gpu();
}

static void a_gpu_has_room_for_127_queues(void)
{
    enum {
        ROOM = 127,
        MOST_OF_THE_RUNTIMES = 4
    };
    rig_start();
    hsa_queue_t *last = NULL, *next;
    int count = 0;
    for (; count <= ROOM && hsa_queue_create(rig.gpus[0].agent, 64, HSA_QUEUE_TYPE_MULTI, NULL,
                                             NULL, 0, 0, &next) == HSA_STATUS_SUCCESS;
         count++)
        last = next;
    CHECK(count <= ROOM && count >= ROOM - MOST_OF_THE_RUNTIMES);
    new_queue(1);
    HSA(hsa_queue_destroy(last));
    new_queue(0);
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(the_runtime_restarts_and_leaves_no_thread),
        SCENARIO(children_forked_before_initialisation_have_their_own_gpus),
        SCENARIO(a_child_forked_after_shutdown_has_its_own_gpus),
        SCENARIO(a_child_neither_runs_nor_disturbs_the_parents_kernel),
        SCENARIO(the_host_faults_on_vram_and_its_own_handler_runs),
        SCENARIO(a_sent_sigsegv_kills),
        SCENARIO(a_gpu_has_room_for_127_queues),
        SCENARIO(a_limit_on_file_size_does_not_limit_vram),
    };
    (void)argc;
    return RUN_SCENARIO(scenarios, argv);
}
