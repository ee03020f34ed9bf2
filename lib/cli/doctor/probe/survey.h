// Describes the driver, the libraries and the GPUs, as a program would find them.
#pragma once

// Tells of the driver's devices. Returns the remedy if no program could use a GPU, or NULL.
const char *survey_driver(void);

// Tells of that and of all the rest.
void survey(void);
