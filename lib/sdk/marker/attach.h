// Taking over the marker library's tables.
#pragma once

// Finds a marker library that was in use before this library was loaded. Any other comes to us.
void marker_source_init(void);
