#include "sdk/libraries/attach.h"

void libraries_source_init(void)
{
}
