// The counters that a user names, before they are looked up.
#pragma once

#include "base/array.h"

enum {
    EVERY_DEVICE = -1,
};

struct wanted_counter {
    char *name;
    int device;   // a GPU's logical_node_type_id, or EVERY_DEVICE
    size_t group; // from 0
};

// Zeroed, it is empty.
struct counter_request {
    ARRAY_OF(struct wanted_counter) counters;
    size_t group_count;
};

// Hears what is wrong with a request, as a sentence without its full stop.
typedef void complaint_function(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Adds the words NAME and NAME:device=N[,device=M] of `text`, in which "pmc:" means nothing and #
// starts a comment. They make one group, or one for each line if `by_line`. Returns false, having
// complained, at a malformed word.
bool request_add(struct counter_request *request, const char *text, bool by_line,
                 complaint_function *complain);

// The same for whichever variable of the environment names counters.
bool request_add_settings(struct counter_request *request, complaint_function *complain);

void request_free(struct counter_request *request);
