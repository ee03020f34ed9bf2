// usage: run_code GROUPS WORK-ITEMS BUDGET
//
// Reads the bare device's code and then its data from stdin, runs the groups in turn for BUDGET
// instructions at a time, and writes the data to stdout. A fault goes to stderr, with status 1.
#include "bare_device.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_GROUPS = 8
};

int main(int argc, char **argv)
{
    if (argc != 4 || atoi(argv[1]) > MAX_GROUPS)
        return 2;
    int count = atoi(argv[1]);
    static struct bare_device *volatile device; // so that it is no leak after a fault
    device = bare_device_create(atoi(argv[2]));
    if (!fread(device->code, BARE_CODE_SIZE, 1, stdin) ||
        !fread(device->data, BARE_DATA_SIZE, 1, stdin))
        return 2;
    struct workgroup *groups[MAX_GROUPS];
    for (int id = 0; id < count; id++)
        bare_device_start(device, groups[id] = workgroup_create(), id);

    for (int done = 0, id = 0; done < count; id = (id + 1) % count) {
        int64_t budget = atoi(argv[3]);
        enum workgroup_state state = workgroup_run(groups[id], device->core, &budget);
        done = state == WORKGROUP_DONE ? done + 1 : 0;
        if (state == WORKGROUP_FAULTED) {
            const struct shader_fault *fault = workgroup_fault(groups[id]);
            fprintf(stderr, "%d %" PRIu64 " %" PRIu64 " %" PRIu32 " %s", fault->kind, fault->pc,
                    fault->address, fault->trap_id, fault->instruction);
            return 1;
        }
    }
    for (int id = 0; id < count; id++)
        workgroup_destroy(groups[id]);
    bool written = fwrite(device->data, BARE_DATA_SIZE, 1, stdout);
    bare_device_destroy(device);
    return written ? 0 : 2;
}
