#include "sdk/ompt/attach.h"

void ompt_source_init(void)
{
}
