// Edit distance, in which a swap of two neighbours is one edit and letter case is none.
#include "recorder/counter_plan/spelling.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/param.h>

enum {
    COMPARED_MAX = 128,    // longer names are near nothing
    LETTERS_PER_EDIT = 3,  // a name that needs more edits is another name
    SHORTEST_FRAGMENT = 3, // that suggests the names which hold it
};

static bool is_same(char one, char other)
{
    return toupper((unsigned char)one) == toupper((unsigned char)other);
}

static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t rows[3][COMPARED_MAX + 1] = {0};
    size_t *older = rows[0], *above = rows[1], *row = rows[2];
    for (size_t j = 0; j <= b_length; j++)
        row[j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *spare = older;
        older = above;
        above = row;
        row = spare;
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] =
                MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + !is_same(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && is_same(a[i - 1], b[j - 2]) && is_same(a[i - 2], b[j - 1]))
                row[j] = MIN(row[j], older[j - 2] + 1);
        }
    }
    return row[b_length];
}

void nearest_consider(struct nearest *nearest, const char *name)
{
    size_t length = strlen(nearest->misspelt);
    if (length > COMPARED_MAX || strlen(name) > COMPARED_MAX)
        return;
    size_t distance = edit_distance(nearest->misspelt, length, name, strlen(name));
    if (distance > length / LETTERS_PER_EDIT &&
        (length < SHORTEST_FRAGMENT || !strcasestr(name, nearest->misspelt)))
        return;
    size_t place = nearest->count;
    for (; place && nearest->best[place - 1].distance > distance; place--)
        if (place < NEAREST_MAX)
            nearest->best[place] = nearest->best[place - 1];
    if (place < NEAREST_MAX)
        nearest->best[place] = (struct suggestion){name, distance};
    nearest->count = MIN(nearest->count + 1, NEAREST_MAX);
}
