// The packets that tell a queue whether its waves are to be counted.
#include "softgpu/aqlprofile/commands.h"
#include "softgpu/device/pm4_format.h"

#include <string.h>

enum status hsa_ven_amd_aqlprofile_get_info(struct v1_profile *profile, enum v1_attribute attribute,
                                            struct pm4_packet *packet)
{
    if (!profile)
        return STATUS_ERROR;
    if (attribute != INFO_ENABLE_CMD && attribute != INFO_DISABLE_CMD)
        return STATUS_INVALID_ARGUMENT;
    struct commands commands = {0};
    commands_set_register(&commands, COMPUTE_PERFCOUNT_ENABLE, attribute == INFO_ENABLE_CMD);
    size_t size = commands.dwords.count * sizeof *commands.dwords.items;

    enum status status = STATUS_SUCCESS;
    if (commands.is_incomplete) {
        status = STATUS_OUT_OF_RESOURCES;
    } else if (!profile->commands.memory) {
        profile->commands.size = size;
    } else if (profile->commands.size != size || !packet) {
        status = STATUS_ERROR;
    } else {
        memcpy(profile->commands.memory, commands.dwords.items, size);
        packet_jump_to(packet, profile->commands.memory, commands.dwords.count);
    }
    array_free(&commands.dwords);
    return status;
}
