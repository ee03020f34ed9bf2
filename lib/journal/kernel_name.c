// Demangles and shortens kernels' symbols.
#include "journal/kernel_name.h"

#include "base/demangler.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

// Takes over `name`, which may be NULL.
static char *made_valid(char *name)
{
    char *repaired = NULL;
    if (!name || utf8_repair(name, &repaired) == name)
        return name;
    free(name);
    return repaired;
}

char *kernel_displayed_name(const char *symbol)
{
    size_t length = strlen(symbol), suffix = strlen(".kd");
    if (length >= suffix && !strcmp(symbol + length - suffix, ".kd"))
        length -= suffix;
    char *name = strndup(symbol, length);
    if (!name)
        return NULL;
    char *demangled = demangle(name);
    if (demangled) {
        free(name);
        name = demangled;
    }
    return made_valid(name);
}

// Where the group that `close` ends begins, or NULL. Angle brackets may be operators inside the
// parentheses of a template's argument, so they do not count there.
static const char *group_start(const char *name, const char *close)
{
    char opening = *close == ')' ? '(' : *close == ']' ? '[' : '<';
    size_t depth = 0, parentheses = 0;
    for (const char *at = close + 1; at-- > name;) {
        if (opening == '<' && (*at == ')' || (*at == '(' && parentheses)))
            parentheses += *at == ')' ? 1 : -1;
        else if (!parentheses && *at == *close)
            depth++;
        else if (!parentheses && *at == opening && !--depth)
            return at;
    }
    return NULL;
}

char *kernel_truncated_name(const char *demangled)
{
    const char *end = demangled + strlen(demangled);
    while (end > demangled && strchr(" )]>", end[-1])) {
        const char *before = end[-1] == ' ' ? end - 1 : group_start(demangled, end - 1);
        if (!before)
            break;
        end = before;
    }
    const char *start = end;
    while (start > demangled && !strchr(" :", start[-1]))
        start--;
    return start < end ? strndup(start, end - start) : strdup(demangled);
}

char *kernel_chosen_name(const char *symbol, bool is_mangled, bool is_truncated)
{
    if (is_mangled && !is_truncated)
        return made_valid(strdup(symbol));
    char *demangled = kernel_displayed_name(symbol);
    if (!demangled || !is_truncated)
        return demangled;
    char *truncated = kernel_truncated_name(demangled);
    free(demangled);
    return truncated;
}
