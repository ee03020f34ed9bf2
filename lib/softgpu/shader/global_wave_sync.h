// The scheduler's side of global wave sync.
#pragma once

#include "softgpu/shader/wave.h"

// Whether a wave in WAVE_AT_GWS may go on. If it waited for a semaphore, it now holds it.
bool global_wave_sync_poll(struct wave *wave);
