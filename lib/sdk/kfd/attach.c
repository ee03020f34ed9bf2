#include "sdk/kfd/attach.h"

void kfd_source_init(void)
{
}
