// OpenMP constructs whose events do not depend on timing. The argument names which.
#include <rocprofiler-sdk-roctx/roctx.h>

#include <dlfcn.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void tell_tool(const char *function)
{
    void (*found)(void) = dlsym(RTLD_DEFAULT, function);
    found();
}

static void team(void)
{
    int sum = 0;
#pragma omp parallel num_threads(2)
    {
#pragma omp for schedule(static) nowait
        for (int i = 0; i < 10; i++)
            __atomic_fetch_add(&sum, i, __ATOMIC_RELAXED);
#pragma omp master
        roctxMarkA("master");
#pragma omp barrier
    }
    printf("program\tsum=%d\n", sum);
}

static void locks(void)
{
    omp_nest_lock_t lock;
    omp_init_nest_lock(&lock);
    omp_set_nest_lock(&lock);
    omp_set_nest_lock(&lock);
    omp_unset_nest_lock(&lock);
    omp_unset_nest_lock(&lock);
    omp_destroy_nest_lock(&lock);
}

static void reduce_and_cancel(void)
{
    int sum = 0;
#pragma omp parallel num_threads(1) reduction(+ : sum)
    sum++;
#pragma omp parallel num_threads(1)
    {
#pragma omp cancel parallel
    } printf("program\tsum=%d\n", sum);
}

// The first task cannot end before the second has been made to depend on it.
static void tasks(void)
{
    int both_exist = 0;
#pragma omp parallel num_threads(2)
#pragma omp master
    {
#pragma omp task depend(out : both_exist)
        {
            while (!__atomic_load_n(&both_exist, __ATOMIC_ACQUIRE)) {
                usleep(100);
            }
            roctxMarkA("first");
        }
#pragma omp task depend(in : both_exist)
        {
            roctxRangePushA("second");
#pragma omp flush
            roctxRangePop();
        }
        __atomic_store_n(&both_exist, 1, __ATOMIC_RELEASE);
        roctxRangePushA("waiting");
#pragma omp taskwait
        roctxRangePop();
    }
}

// Each is suspended, and goes on in whichever thread takes it.
static void untied(void)
{
#pragma omp parallel num_threads(3)
#pragma omp master
    for (int i = 0; i < 100; i++) {
#pragma omp task untied
        {
#pragma omp taskyield
            roctxMarkA("resumed");
        }
    }
}

static void singles(void)
{
#pragma omp parallel num_threads(1)
    for (int i = 0; i < 3; i++) {
#pragma omp single nowait
        roctxMarkA("single");
    }
}

static void late(void)
{
#pragma omp parallel num_threads(1)
#pragma omp master
    {
        tell_tool("printing_tool_begin");
#pragma omp taskgroup
        {
            tell_tool("printing_tool_pause");
#pragma omp taskgroup
            tell_tool("printing_tool_begin");
            roctxMarkA("in the outer group");
        }
    }
}

static omp_nest_lock_t lasting_lock;
static int is_lock_made;

static void use_lasting_lock(void)
{
    if (!is_lock_made)
        return;
    printf("program\tdepth=%d\n", omp_test_nest_lock(&lasting_lock));
    omp_unset_nest_lock(&lasting_lock);
    omp_destroy_nest_lock(&lasting_lock);
}

// Before the tools start, so that the handler runs after they have been finished.
__attribute__((constructor)) static void register_handler(void)
{
    atexit(use_lasting_lock);
}

static void lock_at_exit(void)
{
    omp_init_nest_lock(&lasting_lock);
    is_lock_made = 1;
#pragma omp parallel num_threads(4)
    roctxMarkA("working");
}

static void exit_in_region(void)
{
#pragma omp parallel num_threads(2)
    {
#pragma omp barrier
#pragma omp master
        exit(0);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"team", team},
                 {"locks", locks},
                 {"reduce_and_cancel", reduce_and_cancel},
                 {"tasks", tasks},
                 {"untied", untied},
                 {"singles", singles},
                 {"late", late},
                 {"lock_at_exit", lock_at_exit},
                 {"exit_in_region", exit_in_region}};
    for (size_t i = 0; argc == 2 && i < sizeof parts / sizeof *parts; i++) {
        if (!strcmp(argv[1], parts[i].name)) {
            parts[i].run();
            return 0;
        }
    }
    return 1;
}
