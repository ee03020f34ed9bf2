// A program that is linked with libroctx64 alone.
#include <rocprofiler-sdk-roctx/roctx.h>

#include <stdio.h>

uint32_t roctx_version_major(void);

int main(void)
{
    roctx_range_id_t first = roctxRangeStartA("first"), second = roctxRangeStartA("second");
    int outer = roctxRangePushA("outer"), inner = roctxRangePushA("inner");
    roctxMarkA("mark");
    roctxRangeStop(first);
    int popped_inner = roctxRangePop(), popped_outer = roctxRangePop(), extra = roctxRangePop();
    roctxRangeStop(second);
    printf("program\tresults=%u %d %d %d %d %d\n", roctx_version_major(), outer, inner,
           popped_inner, popped_outer, extra);
    return 0;
}
