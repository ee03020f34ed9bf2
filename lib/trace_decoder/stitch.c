// A record must fit its instruction. Where one does not, and no small repair makes it and those
// after it fit, the wave is lost until the trace gives an address: a wrong one is worse than none.
#include "trace_decoder/stitch.h"

#include <sys/param.h>

enum {
    MOST_PASSED_OVER = 4,
};

#define ONLY(name) (1u << CATEGORY(name))

// The categories that the hardware may report for each class. No capture shows what it says of
// some rare instructions, so those are given the benefit of the doubt.
static const uint16_t categories_of[CLASS_COUNT] = {
    [CLASS_SCALAR] = ONLY(SALU),
    [CLASS_VECTOR] = ONLY(VALU),
    [CLASS_SCALAR_MEMORY] = ONLY(SMEM) | ONLY(IMMED),
    [CLASS_BUFFER] = ONLY(VMEM) | ONLY(FLAT),
    [CLASS_GLOBAL] = ONLY(VMEM) | ONLY(FLAT),
    [CLASS_FLAT] = ONLY(VMEM) | ONLY(FLAT),
    [CLASS_DATA_SHARE] = ONLY(LDS),
    [CLASS_EXPORT] = ONLY(MESSAGE),
    [CLASS_BRANCH] = ONLY(JUMP) | ONLY(NEXT),
    [CLASS_JUMP] = ONLY(JUMP) | ONLY(NEXT) | ONLY(SALU),
    [CLASS_INDIRECT] = ONLY(JUMP) | ONLY(SALU),
    [CLASS_WAITCNT] = ONLY(IMMED),
    [CLASS_BARRIER] = ONLY(IMMED) | ONLY(MESSAGE),
    [CLASS_MESSAGE] = ONLY(IMMED) | ONLY(MESSAGE),
    [CLASS_CONTROL] = ONLY(IMMED) | ONLY(MESSAGE) | ONLY(SALU),
    [CLASS_END] = ONLY(IMMED) | ONLY(MESSAGE),
};

static bool fits(struct encoding encoding, const decoded_instruction *record)
{
    return categories_of[encoding.class] >> record->category & 1;
}

static struct encoding next_encoding(const struct stitcher *stitcher)
{
    if (!stitcher->address || !stitcher->place.image)
        return (struct encoding){.class = CLASS_INVALID};
    return code_image_encoding(stitcher->place.image, stitcher->address - stitcher->place.delta);
}

// Moves past the next instruction, which `record` fits, as far as the code tells where to.
static inline void step(struct stitcher *stitcher, struct encoding encoding,
                        const decoded_instruction *record)
{
    if (encoding.class == CLASS_BARRIER && record->category == CATEGORY(MESSAGE))
        stitcher->barrier = stitcher->address;
    if (encoding.class == CLASS_JUMP ||
        (encoding.class == CLASS_BRANCH && record->category == CATEGORY(JUMP)))
        stitcher->address = encoding_target(encoding, stitcher->address);
    else if (encoding.class == CLASS_INDIRECT || encoding.class == CLASS_END)
        stitcher->address = 0;
    else
        stitcher->address += encoding.size;
}

// A barrier may leave two records: a message as the wave arrives, and an immediate as it goes on.
// Returns the barrier's address for the second, and otherwise 0.
static inline uint64_t leave_barrier(struct stitcher *stitcher, const decoded_instruction *record)
{
    uint64_t barrier = record->category == CATEGORY(IMMED) ? stitcher->barrier : 0;
    stitcher->barrier = 0;
    return barrier;
}

// Whether the next few records fit without repair, up to any address that the trace gives.
static bool fits_ahead(struct stitcher trial, const decoded_instruction *records, size_t available)
{
    for (size_t i = 0; i < MIN(available, STITCH_LOOK_AHEAD); i++) {
        if (records[i].category == CATEGORY(CONTEXT))
            return true;
        if (leave_barrier(&trial, &records[i]))
            continue;
        struct encoding encoding = next_encoding(&trial);
        if (!fits(encoding, &records[i]))
            return false;
        if (stitch_successor(&records[i]))
            return true;
        step(&trial, encoding, &records[i]);
    }
    return true;
}

// Units answer with different delays, so two INST tokens may come in the other order than their
// issues. The times then stay where they are. An immediate has times of its own, and moves whole.
static void exchange(decoded_instruction *pair)
{
    decoded_instruction first = pair[0], second = pair[1];
    if (first.category == CATEGORY(IMMED) || second.category == CATEGORY(IMMED)) {
        pair[0] = second;
        pair[1] = first;
        return;
    }
    pair[0].category = second.category;
    pair[0].pc = second.pc;
    pair[1].category = first.category;
    pair[1].pc = first.pc;
}

static bool can_be_passed_over(struct encoding encoding)
{
    return encoding.class == CLASS_SCALAR || encoding.class == CLASS_VECTOR ||
           encoding.class == CLASS_BUFFER || encoding.class == CLASS_GLOBAL ||
           encoding.class == CLASS_CONTROL;
}

// Returns whether the first record now fits the next instruction.
static bool repair(struct stitcher *stitcher, decoded_instruction *records, size_t available,
                   struct decoder_report *report)
{
    if (available > 1 && records[1].category != CATEGORY(CONTEXT)) {
        exchange(records);
        if (fits_ahead(*stitcher, records, available))
            return true;
        exchange(records);
    }
    struct stitcher trial = *stitcher;
    for (unsigned passed = 1; passed <= MOST_PASSED_OVER; passed++) {
        struct encoding encoding = next_encoding(&trial);
        if (!can_be_passed_over(encoding))
            break;
        trial.address += encoding.size;
        if (fits_ahead(trial, records, available)) {
            *stitcher = trial;
            report->passed_over += passed;
            return true;
        }
    }
    return false;
}

// Returns the first record's address in memory, or 0.
static uint64_t place_record(struct stitcher *stitcher, decoded_instruction *records,
                             size_t available, struct decoder_report *report)
{
    uint64_t address = leave_barrier(stitcher, records);
    if (address || !stitcher->address)
        return address;
    struct encoding encoding = next_encoding(stitcher);
    if (!fits(encoding, records)) {
        if (!repair(stitcher, records, available, report))
            return stitcher->address = 0;
        encoding = next_encoding(stitcher);
    }
    address = stitcher->address;
    step(stitcher, encoding, records);
    return address;
}

void stitch(struct stitcher *stitcher, decoded_instruction *records, size_t count, size_t available,
            const struct markers *markers, struct decoder_report *report)
{
    if (stitcher->address && !stitcher->place.image)
        stitcher->place = markers_place(markers, stitcher->address);
    for (size_t i = 0; i < count; i++) {
        decoded_instruction *record = &records[i];
        uint64_t address = 0;
        if (record->category == CATEGORY(CONTEXT)) { // it stands for no instruction of the program
            *stitcher = (struct stitcher){0};
        } else {
            address = place_record(stitcher, record, available - i, report);
            report->instructions++;
            report->unplaced += !address;
        }
        uint64_t successor = stitch_successor(record);
        record->pc = address ? code_place_pc(&stitcher->place, address) : (decoded_pc){0};
        if (successor)
            *stitcher = (struct stitcher){successor, markers_place(markers, successor), 0};
    }
}
