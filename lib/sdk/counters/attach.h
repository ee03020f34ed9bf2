// The counting services, by dispatch and by device.
#pragma once

// Called once, as the library loads.
void counters_source_init(void);
