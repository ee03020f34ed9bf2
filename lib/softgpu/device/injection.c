// Parses the list of faults, and counts the occasions that each concerns.
#include "softgpu/device/injection.h"

#include "base/array.h"
#include "base/log.h"
#include "softgpu/device/gfx90a.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    MAX_RULES = 16,
    TEXT_CAPACITY = 2048,
    BITS_PER_SIZE_SUFFIX = 10,
};

enum key {
    KEY_KERNEL,
    KEY_NAME,
    KEY_ERRNO,
    KEY_BYTES,
    KEY_EVENTS,
    KEY_GPU,
    KEY_FROM,
    KEY_COUNT,
    KEYS,
};

enum {
    OCCASION_KEYS = 1 << KEY_FROM | 1 << KEY_COUNT,
    DISPATCH_KEYS = OCCASION_KEYS | 1 << KEY_GPU | 1 << KEY_KERNEL,
};

// Something that the user may write, and what it stands for.
struct word {
    const char *text;
    unsigned value;
};

static const struct word key_words[] = {
    {"kernel", KEY_KERNEL}, {"name", KEY_NAME}, {"errno", KEY_ERRNO}, {"bytes", KEY_BYTES},
    {"events", KEY_EVENTS}, {"gpu", KEY_GPU},   {"from", KEY_FROM},   {"count", KEY_COUNT},
};

static const struct word ioctl_words[] = {
#define KFD_IOCTL(name, number) {#name, number},
#include "softgpu/device/kfd_ioctls.def"
};

// libhsakmt repeats a call for as long as it gets EINTR or EAGAIN.
static const struct word errno_words[] = {
    {"EACCES", EACCES}, {"EAGAIN", EAGAIN},         {"EBADF", EBADF},   {"EBUSY", EBUSY},
    {"EEXIST", EEXIST}, {"EFAULT", EFAULT},         {"EINTR", EINTR},   {"EINVAL", EINVAL},
    {"EIO", EIO},       {"ENODEV", ENODEV},         {"ENOMEM", ENOMEM}, {"ENOSPC", ENOSPC},
    {"ENOTTY", ENOTTY}, {"EOPNOTSUPP", EOPNOTSUPP}, {"EPERM", EPERM},   {"ESRCH", ESRCH},
    {"ETIME", ETIME},
};

// Each with the keys that it takes.
static const struct word fault_words[] = {
    [INJECT_MEMORY_FAULT] = {"memory-fault", DISPATCH_KEYS},
    [INJECT_ILLEGAL_INSTRUCTION] = {"illegal-instruction", DISPATCH_KEYS},
    [INJECT_HANG] = {"hang", DISPATCH_KEYS},
    [INJECT_RESET] = {"reset", DISPATCH_KEYS},
    [INJECT_ZERO_TIMES] = {"zero-times", DISPATCH_KEYS},
    [INJECT_BACKWARD_TIMES] = {"backward-times", DISPATCH_KEYS},
    [INJECT_OVERLAPPING_TIMES] = {"overlapping-times", DISPATCH_KEYS},
    [INJECT_NESTED_TIMES] = {"nested-times", DISPATCH_KEYS},
    [INJECT_COPY_HANG] = {"copy-hang", OCCASION_KEYS | 1 << KEY_GPU},
    [INJECT_COMMAND_HANG] = {"command-hang", OCCASION_KEYS | 1 << KEY_GPU},
    [INJECT_IOCTL] = {"ioctl", OCCASION_KEYS | 1 << KEY_NAME | 1 << KEY_ERRNO},
    [INJECT_MEMORY_LIMIT] = {"memory-limit", 1 << KEY_BYTES | 1 << KEY_GPU},
    [INJECT_EVENT_LIMIT] = {"event-limit", 1 << KEY_EVENTS},
    [INJECT_ZERO_COUNTERS] = {"zero-counters", 1 << KEY_GPU},
    [INJECT_UNKNOWN_MODEL] = {"unknown-model", 1 << KEY_GPU},
    [INJECT_NO_TOPOLOGY] = {"no-topology", 0},
    [INJECT_SHORT_TOPOLOGY] = {"short-topology", 0},
    [INJECT_NO_PERMISSION] = {"no-permission", 0},
    [INJECT_NO_DRIVER] = {"no-driver", 0},
};

// A fault that takes one of these needs it.
static const enum key required_keys[] = {KEY_NAME, KEY_BYTES, KEY_EVENTS};

struct rule {
    enum injected_fault fault;
    unsigned given_keys;
    const char *kernel;
    unsigned ioctl, error;
    uint64_t gpu, from, count, limit;
    _Atomic uint64_t occasions;
};

struct rules {
    char text[TEXT_CAPACITY]; // cut into the pieces that the rules point to
    struct rule items[MAX_RULES];
    unsigned count, gpu_count;
    uint32_t faults;
    char complaint[INJECTION_COMPLAINT_CAPACITY];
};

static struct rules active;

// Adds to the complaint, and returns false.
__attribute__((format(printf, 2, 3))) static bool complain(struct rules *rules, const char *format,
                                                           ...)
{
    size_t length = strlen(rules->complaint);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rules->complaint + length, sizeof rules->complaint - length, format, arguments);
    va_end(arguments);
    return false;
}

// Looks among the words whose bit is set in `offered`.
static const struct word *choose(struct rules *rules, const char *what, const char *text,
                                 const struct word *words, size_t count, uint64_t offered)
{
    for (size_t i = 0; i < count; i++)
        if (offered >> i & 1 && !strcmp(words[i].text, text))
            return &words[i];
    complain(rules, "unknown %s \"%.64s\"; there are%s", what, text, offered ? ":" : " none");
    for (size_t i = 0; i < count; i++)
        if (offered >> i & 1)
            complain(rules, " %s", words[i].text);
    return NULL;
}

static bool parse_word(struct rules *rules, const char *what, const char *text,
                       const struct word *words, size_t count, unsigned *value)
{
    const struct word *word = choose(rules, what, text, words, count, UINT64_MAX);
    if (word)
        *value = word->value;
    return word;
}

static bool parse_number(struct rules *rules, enum key key, const char *text, uint64_t least,
                         uint64_t most, uint64_t *value)
{
    static const char suffixes[] = "KMG";
    char *end;
    *value = strtoull(text, &end, 10);
    const char *suffix = key == KEY_BYTES && *end ? strchr(suffixes, *end) : NULL;
    unsigned shift = suffix ? (suffix - suffixes + 1) * BITS_PER_SIZE_SUFFIX : 0;
    if (!isdigit((unsigned char)*text) || end[suffix != NULL] || *value < least ||
        *value > most >> shift)
        return complain(rules, "%s must be a number from %" PRIu64 " to %" PRIu64 "%s, not \"%s\"",
                        key_words[key].text, least, most,
                        key == KEY_BYTES ? ", which may end in K, M or G" : "", text);
    *value <<= shift;
    return true;
}

static bool parse_value(struct rules *rules, struct rule *rule, enum key key, const char *text)
{
    switch (key) {
    case KEY_KERNEL:
        rule->kernel = text;
        return true;
    case KEY_NAME:
        return parse_word(rules, "ioctl", text, ioctl_words, COUNT_OF(ioctl_words), &rule->ioctl);
    case KEY_ERRNO:
        return parse_word(rules, "errno", text, errno_words, COUNT_OF(errno_words), &rule->error);
    case KEY_BYTES:
        return parse_number(rules, key, text, 0, VRAM_BYTES, &rule->limit);
    case KEY_EVENTS:
        return parse_number(rules, key, text, 0, UINT32_MAX, &rule->limit);
    case KEY_GPU:
        return parse_number(rules, key, text, 0, rules->gpu_count - 1, &rule->gpu);
    default:
        return parse_number(rules, key, text, 1, UINT32_MAX,
                            key == KEY_FROM ? &rule->from : &rule->count);
    }
}

// Like strsep at a colon, but the "::" of a C++ name stays whole.
static char *take_part(char **rest)
{
    char *part = *rest, *colon = strchr(part, ':');
    while (colon && colon[1] == ':')
        colon = strchr(colon + 2, ':');
    *rest = colon ? colon + 1 : NULL;
    if (colon)
        *colon = '\0';
    return part;
}

static bool parse_rule(struct rules *rules, char *text)
{
    const struct word *fault =
        choose(rules, "fault", take_part(&text), fault_words, COUNT_OF(fault_words), UINT64_MAX);
    if (!fault)
        return false;
    if (rules->count == MAX_RULES)
        return complain(rules, "there are more than %d faults", MAX_RULES);
    struct rule *rule = &rules->items[rules->count++];
    *rule = (struct rule){fault - fault_words, .error = EINVAL, .from = 1, .count = UINT64_MAX};
    rules->faults |= UINT32_C(1) << rule->fault;

    complain(rules, "%s: ", fault->text);
    while (text) {
        char *value = take_part(&text);
        const struct word *key =
            choose(rules, "key", strsep(&value, "="), key_words, KEYS, fault->value);
        if (!key)
            return false;
        if (!value || !*value)
            return complain(rules, "%s needs a value", key->text);
        if (rule->given_keys >> key->value & 1)
            return complain(rules, "%s is given twice", key->text);
        rule->given_keys |= 1U << key->value;
        if (!parse_value(rules, rule, key->value, value))
            return false;
    }
    for (size_t i = 0; i < COUNT_OF(required_keys); i++)
        if ((fault->value & ~rule->given_keys) >> required_keys[i] & 1)
            return complain(rules, "%s=VALUE is missing", key_words[required_keys[i]].text);
    rules->complaint[0] = '\0';
    return true;
}

static bool parse_rules(struct rules *rules, const char *text)
{
    if (snprintf(rules->text, sizeof rules->text, "%s", text) >= (int)sizeof rules->text)
        return complain(rules, "the faults have more than %zu characters", sizeof rules->text - 1);
    for (char *rest = rules->text, *rule; (rule = strsep(&rest, ","));)
        if (*rule && !parse_rule(rules, rule))
            return false;
    return true;
}

bool injection_check(const char *text, unsigned gpu_count,
                     char complaint[INJECTION_COMPLAINT_CAPACITY])
{
    struct rules rules = {.gpu_count = gpu_count};
    bool is_valid = parse_rules(&rules, text);
    memcpy(complaint, rules.complaint, sizeof rules.complaint);
    return is_valid;
}

static void read_environment(void)
{
    const char *text = getenv(FAULTS_VARIABLE);
    int saved_errno = errno;
    active.gpu_count = MAX_GPUS;
    if (text && !parse_rules(&active, text)) {
        log_error(FAULTS_VARIABLE " is ignored: %s", active.complaint);
        active.faults = active.count = 0;
    }
    errno = saved_errno;
}

uint32_t injection_wanted(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_environment);
    return active.faults;
}

static unsigned rule_count(void)
{
    return injection_wanted() ? active.count : 0;
}

static bool concerns(const struct rule *rule, enum injected_fault fault, unsigned gpu)
{
    return rule->fault == fault && (!(rule->given_keys >> KEY_GPU & 1) || rule->gpu == gpu);
}

static bool count_occasion(struct rule *rule)
{
    uint64_t occasion = ++rule->occasions;
    return occasion >= rule->from && occasion - rule->from < rule->count;
}

bool injection_affects(enum injected_fault fault, unsigned gpu)
{
    for (unsigned i = 0; i < rule_count(); i++)
        if (concerns(&active.items[i], fault, gpu))
            return true;
    return false;
}

uint64_t injection_limit(enum injected_fault fault, unsigned gpu, uint64_t otherwise)
{
    for (unsigned i = 0; i < rule_count(); i++)
        if (concerns(&active.items[i], fault, gpu))
            otherwise = MIN(otherwise, active.items[i].limit);
    return otherwise;
}

uint32_t injection_count_dispatch(unsigned gpu, const char *kernel, bool is_runtimes_own)
{
    uint32_t faults = 0;
    for (unsigned i = 0; i < rule_count(); i++) {
        struct rule *rule = &active.items[i];
        if (fault_words[rule->fault].value == DISPATCH_KEYS && concerns(rule, rule->fault, gpu) &&
            (rule->kernel ? strstr(kernel, rule->kernel) != NULL : !is_runtimes_own))
            faults |= (uint32_t)count_occasion(rule) << rule->fault;
    }
    return faults;
}

bool injection_count_hang(enum injected_fault fault, unsigned gpu)
{
    bool hangs = false;
    for (unsigned i = 0; i < rule_count(); i++)
        if (concerns(&active.items[i], fault, gpu))
            hangs |= count_occasion(&active.items[i]);
    return hangs;
}

int injection_count_ioctl(unsigned number)
{
    int error = 0;
    for (unsigned i = 0; i < rule_count(); i++) {
        struct rule *rule = &active.items[i];
        if (rule->fault == INJECT_IOCTL && rule->ioctl == number && count_occasion(rule))
            error = (int)rule->error;
    }
    return error;
}

void injection_reset_after_fork(void)
{
    for (unsigned i = 0; i < active.count; i++)
        active.items[i].occasions = 0;
}
