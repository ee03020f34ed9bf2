// Finding the dispatch tables of a HIP that does not hand them over. Nothing here starts HIP.
#pragma once

#include "model/domains.h"

// Makes HIP fill one of its tables, by calling a function through it to no effect. `hip` is the
// library's handle. Returns that function, or NULL for a HIP that has no tables.
void *locate_fill_table(void *hip, enum domain_id domain);

// For one thread at a time. Returns NULL if the table is not found, or is wrapped already.
void *locate_table(void *function, enum domain_id domain);
