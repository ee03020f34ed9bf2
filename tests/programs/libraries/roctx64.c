// Stands in for roctracer's libroctx64.so.4: its symbols, their version, and its one callback.
#include <stddef.h>
#include <stdint.h>

enum operation {
    MARK,
    PUSH,
    POP,
    START,
    STOP
};

enum {
    ACTIVITY_DOMAIN_ROCTX = 5
};

static int (*tracer)(uint32_t domain, uint32_t operation, void *data);
static __thread int depth;
static uint64_t last_id = 500; // unlike those of the newer library

static void report(enum operation operation, const char *message, uint64_t id)
{
    struct {
        const char *message;
        uint64_t id;
    } data = {message, id};
    if (tracer)
        tracer(ACTIVITY_DOMAIN_ROCTX, operation, &data);
}

void roctxRegisterTracerCallback(int (*callback)(uint32_t, uint32_t, void *))
{
    tracer = callback;
}

uint32_t roctx_version_major(void)
{
    return 4;
}

void roctxMarkA(const char *message)
{
    report(MARK, message, 0);
}

int roctxRangePushA(const char *message)
{
    report(PUSH, message, 0);
    return depth++;
}

int roctxRangePop(void)
{
    report(POP, NULL, 0);
    return depth ? --depth : -1;
}

uint64_t roctxRangeStartA(const char *message)
{
    report(START, message, ++last_id);
    return last_id;
}

void roctxRangeStop(uint64_t id)
{
    report(STOP, NULL, id);
}
