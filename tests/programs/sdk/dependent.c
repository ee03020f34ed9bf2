// A library whose constructor counts on that of early.c having finished.
#include <stdlib.h>

extern int early_is_constructed;

__attribute__((constructor)) static void use_early(void)
{
    if (!early_is_constructed)
        abort();
}
