// Calls the SDK and the marker library.
#include <rocprofiler-sdk-roctx/roctx.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <stdio.h>

#ifdef WITHOUT_SDK_LIBRARY
#define rocprofiler_get_status_name(status) #status
#endif

int main(void)
{
    roctxRangePush("outer");
    printf("%s at depth %d\n", rocprofiler_get_status_name(ROCPROFILER_STATUS_SUCCESS),
           roctxRangePush("inner"));
    return 0;
}
