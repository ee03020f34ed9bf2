// Demangles C++ symbols of any origin, in bounded stack, memory and time.
#pragma once

// Returns the name, for the caller to free; or NULL if the symbol is not C++'s, if it or its name
// is too long, or when memory runs out. A thread with a small stack may call it.
char *demangle(const char *symbol);
