// The tables of RCCL, rocDecode and rocJPEG.
#pragma once

// Called once, as the library loads.
void libraries_source_init(void);
