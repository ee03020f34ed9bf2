// LDS has 32 banks, each a dword wide, and takes together as many neighbouring lanes as could fill
// them. Each bank serves one of its dwords in a cycle, to any number of lanes but for atomics.
#include "softgpu/perf/lds_banks.h"

#include <sys/param.h>

enum {
    BANKS = 32,
    BANK_BYTES = 4,
};

static void add_group(struct lds_cycles *cycles, const struct memory_access *access, uint64_t lanes,
                      bool is_atomic)
{
    // A lane's dwords are neighbours, so it uses a bank only once.
    uint32_t dwords[BANKS][BANKS];
    uint8_t distinct[BANKS] = {0}, uses[BANKS] = {0};
    unsigned most_distinct = 0, most_uses = 0;
    while (lanes) {
        uint64_t address = access->addresses[take_lane(&lanes)];
        uint32_t last = (address + access->size - 1) / BANK_BYTES;
        for (uint32_t dword = address / BANK_BYTES; dword <= last; dword++) {
            unsigned bank = dword % BANKS, i = 0;
            while (i < distinct[bank] && dwords[bank][i] != dword)
                i++;
            if (i == distinct[bank])
                dwords[bank][distinct[bank]++] = dword;
            uses[bank]++;
            most_distinct = MAX(most_distinct, distinct[bank]);
            most_uses = MAX(most_uses, uses[bank]);
        }
    }
    unsigned repeats = is_atomic ? most_uses - most_distinct : 0;
    cycles->total += most_distinct + repeats;
    cycles->bank_conflicts += most_distinct ? most_distinct - 1 : 0;
    cycles->address_conflicts += repeats;
}

struct lds_cycles lds_cycles_of(const struct memory_access *access, bool is_atomic)
{
    unsigned group_size = BANKS;
    while (group_size * access->size > BANKS * BANK_BYTES)
        group_size /= 2;
    struct lds_cycles cycles = {0};
    for (unsigned first = 0; first < WAVE_LANES; first += group_size)
        add_group(&cycles, access, access->lanes & low_bits(group_size) << first, is_atomic);
    return cycles;
}
