// Starts the SDK, as a setuid program that links it would. Its argument is a tool of its own.
#include <rocprofiler/registration.h>
#include <rocprofiler/roctx/roctx.h>

#include <dlfcn.h>
#include <stdio.h>
#include <sys/auxv.h>

int main(int count, char **words)
{
    printf("%lu\n", getauxval(AT_SECURE));
    if (count > 1 && !dlopen(words[1], RTLD_NOW | RTLD_GLOBAL))
        return 1;
    rocprofiler_force_configure(NULL);
    roctxMarkA("mark");
    return 0;
}
