// Reads the text form, in which each line "pmc: A B" is a job, as the tree that it stands for.
#include "cli/jobs/document.h"

#include <ctype.h>
#include <string.h>

#define SPACES " \t\f\v"
#define KEY "pmc"

// Returns what follows "pmc:", or NULL.
static char *names_in(char *line)
{
    for (char *key = line; (key = strcasestr(key, KEY)); key++) {
        char *colon = key + strlen(KEY) + strspn(key + strlen(KEY), SPACES);
        if (*colon == ':' && (key == line || !isalnum((unsigned char)key[-1])))
            return colon + 1;
    }
    return NULL;
}

static bool add_child(struct document *document, struct node *parent, enum node_kind kind,
                      const char *text, size_t length)
{
    struct node *child = document_add(document, kind, parent->line, text, length);
    return child && document_append(document, parent, child, parent->line);
}

static bool read_line(struct document *document, struct node *jobs, char *line, unsigned number)
{
    char quoted[QUOTED_MAX];
    line[strcspn(line, "#")] = '\0';
    line += strspn(line, SPACES);
    char *names = names_in(line);
    if (!names) {
        if (*line)
            report_warning(document->report, number, "\"%s\" is ignored, since it has no \"pmc:\"",
                           report_quote(quoted, line));
        return true;
    }
    names += strspn(names, SPACES);
    if (!*names)
        return report_error(document->report, number, "no counter follows \"pmc:\"");
    size_t length = strlen(names);
    while (strchr(SPACES, names[length - 1]))
        length--;
    struct node *job = document_add(document, NODE_MAP, number, NULL, 0);
    return job && add_child(document, job, NODE_STRING, KEY, strlen(KEY)) &&
           add_child(document, job, NODE_STRING, names, length) &&
           document_append(document, jobs, job, number);
}

bool document_read_text(struct document *document, char *text)
{
    struct node *root = document_add(document, NODE_MAP, 1, NULL, 0);
    struct node *jobs = document_add(document, NODE_LIST, 1, NULL, 0);
    bool ok = root && jobs;
    unsigned number = 1;
    for (char *line; ok && (line = strsep(&text, "\n")); number++)
        ok = read_line(document, jobs, line, number);
    document->root = root;
    return ok && add_child(document, root, NODE_STRING, "jobs", strlen("jobs")) &&
           document_append(document, root, jobs, 1);
}
