// The parser of the driver's lines. Each is "TYPE TIME -PID " and then one of these, where the
// time, process, cause, error and count are decimal, and the rest is hexadecimal:
//
//   migration start    @PAGE(PAGES) FROM->TO PREFETCH:PREFERRED CAUSE
//   migration end      @PAGE(PAGES) FROM->TO CAUSE [ERROR]
//   fault start, end   @PAGE(GPU) LETTER
//   eviction           GPU CAUSE
//   restore            GPU [LETTER]
//   unmap              @PAGE(PAGES) GPU CAUSE
//   drop               COUNT
//
// The driver has added fields at the end without a change of version, so more may follow.
#include "sdk/kfd/line.h"

#include <rocprofiler/kfd/kfd_id.h>

#include <string.h>

enum {
    PAGE_SHIFT = 12,
    DECIMAL = 10,
    HEXADECIMAL = 16,
    // AMD's driver gave drops this number until the start of a process took it. We never ask for
    // that event, and drops come unasked.
    EARLIER_DROPPED_EVENT = 12,
};

#define LAST_PAGE (UINT64_MAX >> PAGE_SHIFT)

// After a mistake the functions below go on harmlessly, so it is checked for once.
struct cursor {
    const char *at, *end;
    bool is_malformed, is_unknown;
};

static bool accept(struct cursor *cursor, char wanted)
{
    bool is_next = cursor->at < cursor->end && *cursor->at == wanted;
    cursor->at += is_next;
    return is_next;
}

static void expect(struct cursor *cursor, const char *text)
{
    for (; *text; text++)
        cursor->is_malformed |= !accept(cursor, *text);
}

static unsigned digit_value(char digit)
{
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    return digit >= 'a' && digit <= 'f' ? digit - 'a' + DECIMAL : HEXADECIMAL;
}

// Reads the text `before`, then a number of at most `largest`.
static uint64_t number(struct cursor *cursor, const char *before, unsigned base, uint64_t largest)
{
    expect(cursor, before);
    const char *first = cursor->at;
    uint64_t value = 0;
    for (unsigned digit; cursor->at < cursor->end && (digit = digit_value(*cursor->at)) < base;
         cursor->at++)
        cursor->is_malformed |= __builtin_mul_overflow(value, base, &value) ||
                                __builtin_add_overflow(value, digit, &value);
    cursor->is_malformed |= cursor->at == first || value > largest;
    return value;
}

static uint32_t location(struct cursor *cursor, const char *before)
{
    return number(cursor, before, HEXADECIMAL, UINT32_MAX);
}

static uint32_t trigger(struct cursor *cursor, unsigned known)
{
    uint32_t value = number(cursor, " ", DECIMAL, INT32_MAX);
    cursor->is_unknown |= value >= known;
    return value;
}

static int32_t error_code(struct cursor *cursor)
{
    int64_t sign = accept(cursor, '-') ? -1 : 1;
    return (int32_t)(sign * (int32_t)number(cursor, "", DECIMAL, INT32_MAX));
}

// Reads one letter, and returns whether it is `yes`. It is unknown unless that or one of `others`.
static bool letter(struct cursor *cursor, char yes, const char *others, size_t other_count)
{
    if (cursor->at == cursor->end) {
        cursor->is_malformed = true;
        return false;
    }
    char found = *cursor->at++;
    cursor->is_unknown |= found != yes && !memchr(others, found, other_count);
    return found == yes;
}

static void pages(struct cursor *cursor, struct driver_event *event)
{
    uint64_t first = number(cursor, " @", HEXADECIMAL, LAST_PAGE);
    uint64_t count = number(cursor, "(", HEXADECIMAL, LAST_PAGE - first);
    expect(cursor, ")");
    event->start = first << PAGE_SHIFT;
    event->end = (first + count) << PAGE_SHIFT;
}

static void migration(struct cursor *cursor, struct driver_event *event)
{
    pages(cursor, event);
    event->from = location(cursor, " ");
    event->to = location(cursor, "->");
    if (event->type == KFD_SMI_EVENT_MIGRATE_START) {
        event->prefetch_location = location(cursor, " ");
        event->preferred_location = location(cursor, ":");
    }
    event->trigger = trigger(cursor, ROCPROFILER_KFD_PAGE_MIGRATE_LAST);
    if (event->type == KFD_SMI_EVENT_MIGRATE_END && accept(cursor, ' '))
        event->error_code = error_code(cursor);
}

static void fault(struct cursor *cursor, struct driver_event *event)
{
    event->start = number(cursor, " @", HEXADECIMAL, LAST_PAGE) << PAGE_SHIFT;
    event->gpu = location(cursor, "(");
    expect(cursor, ") ");
    if (event->type == KFD_SMI_EVENT_PAGE_FAULT_START)
        event->is_write = letter(cursor, 'W', "R", 1);
    else
        event->is_migrated = letter(cursor, 'M', "U", 1);
}

// By its version, the driver marks a restore that has happened with nothing, a zero byte or a 0.
static void restore(struct cursor *cursor, struct driver_event *event)
{
    static const char restored[] = {'\0', '0'};
    event->gpu = location(cursor, " ");
    event->is_rescheduled = accept(cursor, ' ') && letter(cursor, 'R', restored, sizeof restored);
}

static void details(struct cursor *cursor, struct driver_event *event)
{
    switch (event->type) {
    case KFD_SMI_EVENT_MIGRATE_START:
    case KFD_SMI_EVENT_MIGRATE_END:
        migration(cursor, event);
        break;
    case KFD_SMI_EVENT_PAGE_FAULT_START:
    case KFD_SMI_EVENT_PAGE_FAULT_END:
        fault(cursor, event);
        break;
    case KFD_SMI_EVENT_QUEUE_EVICTION:
        event->gpu = location(cursor, " ");
        event->trigger = trigger(cursor, ROCPROFILER_KFD_QUEUE_LAST);
        break;
    case KFD_SMI_EVENT_QUEUE_RESTORE:
        restore(cursor, event);
        break;
    case KFD_SMI_EVENT_UNMAP_FROM_GPU:
        pages(cursor, event);
        event->gpu = location(cursor, " ");
        event->trigger = trigger(cursor, ROCPROFILER_KFD_EVENT_UNMAP_FROM_GPU_LAST);
        break;
    case KFD_SMI_EVENT_DROPPED_EVENT:
        event->dropped = number(cursor, " ", DECIMAL, UINT32_MAX);
        break;
    }
}

enum line_verdict line_parse(const char *text, size_t length, struct driver_event *event)
{
    struct cursor cursor = {.at = text, .end = text + length};
    *event = (struct driver_event){0};
    uint64_t type = number(&cursor, "", HEXADECIMAL, UINT32_MAX);
    expect(&cursor, " ");
    if (cursor.is_malformed)
        return LINE_MALFORMED;
    if (type == EARLIER_DROPPED_EVENT)
        type = KFD_SMI_EVENT_DROPPED_EVENT;
    if (type != KFD_SMI_EVENT_DROPPED_EVENT &&
        (type < KFD_SMI_EVENT_MIGRATE_START || type > KFD_SMI_EVENT_UNMAP_FROM_GPU))
        return LINE_UNKNOWN;

    event->type = (enum kfd_smi_event)type;
    event->timestamp = number(&cursor, "", DECIMAL, INT64_MAX);
    event->pid = number(&cursor, " -", DECIMAL, INT32_MAX);
    details(&cursor, event);
    if (cursor.is_malformed || (cursor.at < cursor.end && !accept(&cursor, ' ')))
        return LINE_MALFORMED;
    return cursor.is_unknown ? LINE_UNKNOWN : LINE_EVENT;
}

void lines_feed(struct partial_line *partial, const char *bytes, size_t size, line_handler *handler,
                void *data)
{
    for (const char *end = bytes + size; bytes < end;) {
        const char *newline = memchr(bytes, '\n', end - bytes);
        size_t length = (newline ? newline : end) - bytes;
        partial->is_too_long |= length > sizeof partial->text - partial->length;
        if (!partial->is_too_long) {
            memcpy(partial->text + partial->length, bytes, length);
            partial->length += length;
        }
        if (!newline)
            return;
        struct driver_event event = {0};
        enum line_verdict verdict = partial->is_too_long
                                        ? LINE_MALFORMED
                                        : line_parse(partial->text, partial->length, &event);
        partial->length = 0;
        partial->is_too_long = false;
        handler(verdict, &event, data);
        bytes = newline + 1;
    }
}
