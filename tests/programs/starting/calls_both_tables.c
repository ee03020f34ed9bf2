// Makes one call through each table of hip_with_register.c.
#include <rocprofiler-sdk/hip.h>

void **__hipRegisterFatBinary(const void *data);

int main(void)
{
    __hipRegisterFatBinary(NULL);
    return hipMalloc(NULL, 0);
}
