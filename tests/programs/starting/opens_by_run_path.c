// Opens a library by a name that only this program's own run path resolves.
#include <dlfcn.h>
#include <stddef.h>

int main(void)
{
    return dlopen("libforeign_sdk.so", RTLD_LAZY) == NULL;
}
