// Run by the build: writes one of the files that describe rocprofv3.
#include "base/array.h"
#include "cli/describe/describe.h"
#include "cli/errors.h"

#include <stdio.h>
#include <string.h>

int main(int count, char **words)
{
    static const struct {
        const char *name;
        void (*print)(void);
    } kinds[] = {
        {"man", print_man_page}, {"completion", print_completion}, {"schema", print_schema}};
    errors_init("describe-rocprofv3", "usage: describe-rocprofv3 man|completion|schema FILE\n");
    for (size_t i = 0; count == 3 && i < COUNT_OF(kinds); i++) {
        if (strcmp(words[1], kinds[i].name) != 0)
            continue;
        if (!freopen(words[2], "w", stdout))
            fatal_error("cannot write %s: %m", words[2]);
        kinds[i].print();
        if (fflush(stdout) || ferror(stdout))
            fatal_error("cannot write %s: %m", words[2]);
        return EXIT_SUCCESS;
    }
    usage_error("name a kind and a file");
}
