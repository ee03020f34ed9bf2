// The parser, on lines made with the format strings of the kernel's kfd_ioctl.h.
#include "sdk/kfd/line.h"
#include "cmocka_all.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TIME 18203445217186LL
#define PID 323990
#define GPU 0xb1e5U
#define FIRST_PAGE 0x7f65da600UL
#define ADDRESS 0x7f65da600000UL

// From memory of exactly that size, so that a sanitizer sees any read beyond it.
static enum line_verdict parse(const char *text, size_t length, struct driver_event *event)
{
    char *copy = malloc(length + !length);
    enum line_verdict verdict = line_parse(memcpy(copy, text, length), length, event);
    free(copy);
    return verdict;
}

__attribute__((format(printf, 2, 3))) static struct driver_event parsed(unsigned type,
                                                                        const char *format, ...)
{
    char line[KFD_SMI_EVENT_MSG_SIZE];
    int length = snprintf(line, sizeof line, "%x %lld -%d ", type, TIME, PID);
    va_list arguments;
    va_start(arguments, format);
    length += vsnprintf(line + length, sizeof line - length, format, arguments);
    va_end(arguments);
    struct driver_event event;
    assert_int_equal(parse(line, length, &event), LINE_EVENT);
    assert_int_equal(event.timestamp, TIME);
    assert_int_equal(event.pid, PID);
    return event;
}

static void a_migration_has_its_bytes_and_places(void **state)
{
    (void)state;
    struct driver_event start =
        parsed(5, "@%lx(%lx) %x->%x %x:%x %d", FIRST_PAGE, 0x200UL, 0, GPU, GPU + 1, ~0U, 3);
    assert_int_equal(start.type, KFD_SMI_EVENT_MIGRATE_START);
    assert_int_equal(start.start, ADDRESS);
    assert_int_equal(start.end, ADDRESS + (2 << 20));
    assert_true(start.from == KFD_LOCATION_HOST && start.to == GPU && start.trigger == 3);
    assert_int_equal(start.prefetch_location, GPU + 1);
    assert_int_equal(start.preferred_location, KFD_LOCATION_UNDEFINED);
}

static void a_migrations_end_may_have_an_error(void **state)
{
    (void)state;
    struct driver_event old = parsed(6, "@%lx(%lx) %x->%x %d", FIRST_PAGE, 1UL, GPU, 0, 2);
    assert_true(old.from == GPU && old.to == 0 && old.trigger == 2 && old.error_code == 0);
    assert_int_equal(parsed(6, "@%lx(%lx) %x->%x %d %d", 1UL, 1UL, GPU, 0, 2, -12).error_code, -12);
    assert_int_equal(parsed(6, "@%lx(%lx) %x->%x %d %d", 1UL, 1UL, GPU, 0, 2, 0).error_code, 0);
}

static void a_fault_has_its_letters(void **state)
{
    (void)state;
    struct driver_event fault = parsed(7, "@%lx(%x) %c", FIRST_PAGE, GPU, 'W');
    assert_true(fault.start == ADDRESS && fault.gpu == GPU && fault.is_write);
    assert_false(parsed(7, "@%lx(%x) %c", FIRST_PAGE, GPU, 'R').is_write);
    assert_true(parsed(8, "@%lx(%x) %c", FIRST_PAGE, GPU, 'M').is_migrated);
    assert_false(parsed(8, "@%lx(%x) %c", FIRST_PAGE, GPU, 'U').is_migrated);
}

static void a_restore_is_read_in_each_drivers_spelling(void **state)
{
    (void)state;
    assert_int_equal(parsed(9, "%x %d", GPU, 5).trigger, 5);
    assert_int_equal(parsed(10, "%x", GPU).gpu, GPU);
    assert_false(parsed(10, "%x", GPU).is_rescheduled);
    assert_false(parsed(10, "%x %c", GPU, 0).is_rescheduled);
    assert_false(parsed(10, "%x %c", GPU, '0').is_rescheduled);
    assert_true(parsed(10, "%x %c", GPU, 'R').is_rescheduled);
}

static void a_drop_has_two_numbers(void **state)
{
    (void)state;
    for (unsigned type = 12; type <= 14; type += 2) {
        struct driver_event drop = parsed(type, "%d", 77);
        assert_true(drop.type == KFD_SMI_EVENT_DROPPED_EVENT && drop.dropped == 77);
    }
}

static void fields_added_at_the_end_are_passed_over(void **state)
{
    (void)state;
    struct driver_event unmap = parsed(11, "@%lx(%lx) %x %d new 5", FIRST_PAGE, 3UL, GPU, 2);
    assert_true(unmap.end == ADDRESS + 3 * 4096UL && unmap.gpu == GPU && unmap.trigger == 2);
}

static void expect_all(enum line_verdict verdict, const char *const *lines)
{
    struct driver_event event;
    for (; *lines; lines++)
        if (parse(*lines, strlen(*lines), &event) != verdict)
            fail_msg("\"%s\" has another verdict than %d", *lines, verdict);
}

static void other_events_and_causes_are_unknown(void **state)
{
    (void)state;
    expect_all(LINE_UNKNOWN,
               (const char *[]){"1 4f196:python", "d 4f196 python", "40 1 -1 1",
                                "5 1 -1 @1(1) 0->1 1:1 4", "9 1 -1 1 6", "b 1 -1 @1(1) 1 3",
                                "7 1 -1 @1(1) M", "8 1 -1 @1(1) W", "a 1 -1 1 X", NULL});
}

static void bad_numbers_and_punctuation_are_malformed(void **state)
{
    (void)state;
    expect_all(LINE_MALFORMED,
               (const char *[]){"", " ", "x 1 -1 1", "9 -1 -1 1 0", "9 1 1 1 0", "9 1 -1 1 0x",
                                "9 1a -1 1 0", "9 99999999999999999999 -1 1 0",
                                "9 1 -1 100000000 0", "7 1 -1 @10000000000000(1) R",
                                "b 1 -1 @fffffffffffff(1) 1 0", "e 1 -1 4294967296",
                                "6 1 -1 @1(1) 0->1 0 -", "7 1 -1 @1(1) RW", NULL});
}

static void a_line_cut_anywhere_is_malformed(void **state)
{
    (void)state;
    static const char *const lines[] = {"5 123 -45 @7f65(200) 0->b1e5 b1e5:ffffffff 0",
                                        "7 123 -45 @7f65(b1e5) W", "9 123 -45 b1e5 1",
                                        "b 123 -45 @7f65(2) b1e5 2"};
    struct driver_event event;
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        for (size_t length = 0; length <= strlen(lines[i]); length++)
            assert_int_equal(parse(lines[i], length, &event),
                             lines[i][length] ? LINE_MALFORMED : LINE_EVENT);
}

static void note_line(enum line_verdict verdict, const struct driver_event *event, void *notes)
{
    char *end = strchr(notes, '\0');
    *end = (char)(verdict == LINE_EVENT     ? '0' + event->dropped
                  : verdict == LINE_UNKNOWN ? '?'
                                            : '!');
}

static void reads_may_end_anywhere_and_a_long_line_costs_only_itself(void **state)
{
    (void)state;
    char bytes[1024];
    size_t size =
        snprintf(bytes, sizeof bytes, "e 1 -1 3\n2 ff:1\ne 1 -1 4 %0300d\n\ne 1 -1 5\ne 1", 0);
    for (size_t step = 1; step <= size; step++) {
        struct partial_line partial = {0};
        char notes[8] = "";
        for (size_t at = 0; at < size; at += step)
            lines_feed(&partial, bytes + at, step < size - at ? step : size - at, note_line, notes);
        assert_string_equal(notes, "3?!!5");
        assert_int_equal(partial.length, strlen("e 1"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_migration_has_its_bytes_and_places),
        cmocka_unit_test(a_migrations_end_may_have_an_error),
        cmocka_unit_test(a_fault_has_its_letters),
        cmocka_unit_test(a_restore_is_read_in_each_drivers_spelling),
        cmocka_unit_test(a_drop_has_two_numbers),
        cmocka_unit_test(fields_added_at_the_end_are_passed_over),
        cmocka_unit_test(other_events_and_causes_are_unknown),
        cmocka_unit_test(bad_numbers_and_punctuation_are_malformed),
        cmocka_unit_test(a_line_cut_anywhere_is_malformed),
        cmocka_unit_test(reads_may_end_anywhere_and_a_long_line_costs_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
