// The driver's events.
#pragma once

// Called once, as the library loads.
void kfd_source_init(void);
