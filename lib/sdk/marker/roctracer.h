// Markers of programs that use roctracer's libroctx64.
#pragma once

// Has that library report to us, if it is in the process and does not yet.
void roctracer_markers_look(void);

void roctracer_markers_after_fork(void);
