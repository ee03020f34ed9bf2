// The OpenMP runtime's tool interface.
#pragma once

// Called once, as the library loads.
void ompt_source_init(void);
