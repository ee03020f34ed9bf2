// Stands in for a library that somebody has planted, and says when it is loaded.
#include <stdio.h>
#include <unistd.h>

__attribute__((constructor)) static void give_itself_away(void)
{
    dprintf(STDERR_FILENO, "the planted library ran\n");
}
