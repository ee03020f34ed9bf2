// Saying why device work is missing: a runtime that never registered, or two copies of one.
#pragma once

void runtimes_source_init(void);
