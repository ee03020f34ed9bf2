// Checks the words of options' values, and gives each one spelling.
#include "cli/values.h"

#include "journal/flight_request.h"
#include "journal/settings.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    NUMBER_TEXT_MAX = 32,
};

static bool is_joiner(char character)
{
    return character == '-' || character == '_';
}

static bool spells(const char *word, const char *choice)
{
    for (; *word && *choice; word++, choice++)
        if (tolower((unsigned char)*word) != *choice && !(is_joiner(*word) && is_joiner(*choice)))
            return false;
    return !*word && !*choice;
}

static const char *choice_spelt(const struct option_row *option, const char *word)
{
    const char *const *choice = option->choices;
    while (*choice && !spells(word, *choice))
        choice++;
    return *choice;
}

static bool number_parse(const char *word, uint64_t *number)
{
    if (strncasecmp(word, "0x", strlen("0x")) != 0)
        return setting_parse_count(word, number);
    const char *digits = word + strlen("0x");
    errno = 0;
    *number = strtoull(digits, NULL, 16);
    return *digits && !digits[strspn(digits, DIGITS "abcdefABCDEF")] && !errno;
}

// Returns what follows the time and its colon, or NULL.
static const char *read_time(const char *text, long double *time)
{
    char *end;
    errno = 0;
    *time = strtold(text, &end);
    return strspn(text, DIGITS ".") && end != text && *end == ':' && !errno ? end + 1 : NULL;
}

bool period_parse(const char *text, struct period *period)
{
    return (text = read_time(text, &period->delay)) && (text = read_time(text, &period->length)) &&
           setting_parse_count(text, &period->repeats);
}

// Returns NULL if the word is wrong.
static const char *spelling_of(const struct option_row *option, const char *word,
                               char buffer[NUMBER_TEXT_MAX])
{
    uint64_t number;
    switch (option->type) {
    case VALUE_CHOICE:
        return choice_spelt(option, word);
    case VALUE_NUMBER:
        if (!number_parse(word, &number) || number < option->minimum ||
            (option->maximum && number > option->maximum))
            return NULL;
        snprintf(buffer, NUMBER_TEXT_MAX, "%" PRIu64, number);
        return buffer;
    case VALUE_RANKS:
        return setting_parse_ranks(word, -1, &(struct rank_choice){0}) ? word : NULL;
    case VALUE_PERIOD:
        return period_parse(word, &(struct period){0}) ? word : NULL;
    case VALUE_RING_SIZE:
        return ring_size_parse(word, &number) ? word : NULL;
    case VALUE_HANG_TIMEOUT:
        return hang_timeout_parse(word, &number) ? word : NULL;
    default:
        return word;
    }
}

static enum value_outcome add_one(struct option_value *value, const struct option_row *option,
                                  const char *word)
{
    char buffer[NUMBER_TEXT_MAX];
    const char *spelling = spelling_of(option, word, buffer);
    if (!spelling)
        return VALUE_WRONG;
    char *copy = strdup(spelling);
    if (copy && array_append(&value->words, copy))
        return VALUE_ADDED;
    free(copy);
    return VALUE_OUT_OF_MEMORY;
}

enum value_outcome value_add(struct option_value *value, const struct option_row *option,
                             const char *word)
{
    if (option->type != VALUE_CHOICE && option->type != VALUE_PERIOD &&
        option->type != VALUE_NUMBER)
        return add_one(value, option, word);
    const char *separators = option->form != FORM_LIST      ? " \t\r\n"
                             : option->type == VALUE_CHOICE ? " \t\r\n,;:"
                                                            : " \t\r\n;";
    char *copy = strdup(word);
    enum value_outcome outcome = copy ? VALUE_ADDED : VALUE_OUT_OF_MEMORY;
    size_t count = 0;
    for (char *rest = copy, *item; outcome == VALUE_ADDED && (item = strsep(&rest, separators));)
        if (*item)
            outcome =
                count++ && option->form != FORM_LIST ? VALUE_WRONG : add_one(value, option, item);
    free(copy);
    return outcome == VALUE_ADDED && !count ? VALUE_WRONG : outcome;
}

void value_clear(struct option_value *value)
{
    for (size_t i = 0; i < value->words.count; i++)
        free(value->words.items[i]);
    array_free(&value->words);
    *value = (struct option_value){0};
}

static bool has_words_of(const struct option_value *whole, const struct option_value *part)
{
    for (size_t i = 0; i < part->words.count; i++) {
        size_t at = 0;
        while (at < whole->words.count && strcmp(whole->words.items[at], part->words.items[i]) != 0)
            at++;
        if (at == whole->words.count)
            return false;
    }
    return true;
}

bool values_agree(const struct option_value *one, const struct option_value *other)
{
    return one->is_true == other->is_true && has_words_of(one, other) && has_words_of(other, one);
}

static void describe_choices(char *text, const char *const *choices)
{
    size_t length = 0;
    for (size_t i = 0; choices[i] && length < VALUE_DESCRIPTION_MAX; i++) {
        const char *before = !i ? "" : choices[i + 1] ? ", " : " or ";
        length +=
            snprintf(text + length, VALUE_DESCRIPTION_MAX - length, "%s%s", before, choices[i]);
    }
}

char *value_describe(char text[VALUE_DESCRIPTION_MAX], const struct option_row *option)
{
    static const char *const phrases[] = {
        [VALUE_TEXT] = "text",
        [VALUE_FILE] = "a file's name",
        [VALUE_DIRECTORY] = "a directory's name",
        [VALUE_NUMBERS] = "numbers, as in 1,3",
        [VALUE_RANKS] = "ranks, as in 0,2-3",
        [VALUE_PERIOD] = "DELAY:DURATION:REPEAT, as in 10:0.5:3",
        [VALUE_RING_SIZE] = RING_SIZE_FORM,
        [VALUE_HANG_TIMEOUT] = HANG_TIMEOUT_FORM,
        [VALUE_GROUP] = "lists of counters",
    };
    if (option->form == FORM_BOOL)
        snprintf(text, VALUE_DESCRIPTION_MAX, "true or false");
    else if (option->type == VALUE_CHOICE)
        describe_choices(text, option->choices);
    else if (option->type != VALUE_NUMBER)
        snprintf(text, VALUE_DESCRIPTION_MAX, "%s", phrases[option->type]);
    else if (option->maximum)
        snprintf(text, VALUE_DESCRIPTION_MAX, "a whole number from %" PRIu64 " to %" PRIu64,
                 option->minimum, option->maximum);
    else if (option->minimum)
        snprintf(text, VALUE_DESCRIPTION_MAX, "a whole number from %" PRIu64, option->minimum);
    else
        snprintf(text, VALUE_DESCRIPTION_MAX, "a whole number");
    return text;
}

char *option_key(char key[OPTION_KEY_MAX], const char *name)
{
    snprintf(key, OPTION_KEY_MAX, "%s", name);
    for (char *dash = key; (dash = strchr(dash, '-'));)
        *dash = '_';
    return key;
}
