// rocprofv3 dump: copies a run's journals as they are now into a new folder, and converts those.
#include "base/directory.h"
#include "cli/live/telling.h"
#include "cli/variables.h"
#include "export/text.h"
#include "journal/placeholders.h"
#include "journal/process.h"
#include "journal/settings.h"
#include "journal/snapshot.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// Hidden, so that a later `convert` of the run's directory does not find each process twice.
#define COPIES_FOLDER ".journals"
#define HANG_REPORT "hang.txt"

// What is removed at exit, however that comes. The folder stays unless it is empty.
static struct {
    char *folder, *copies;
    bool keeps_copies;
} made;

static void tidy_up(void)
{
    if (made.copies && !made.keeps_copies)
        directory_remove_tree(AT_FDCWD, made.copies);
    if (made.folder)
        rmdir(made.folder);
}

static char *path_of(const char *directory, const char *name)
{
    char *path;
    bool needs_slash = *directory && *name && directory[strlen(directory) - 1] != '/';
    require_memory(asprintf(&path, "%s%s%s", directory, needs_slash ? "/" : "", name) >= 0);
    return path;
}

static void set_option(struct options *options, enum option_id id, const char *word)
{
    struct option_value value = {.is_given = true, .is_true = true};
    if (value_add(&value, &option_table[id], word) != VALUE_ADDED)
        fatal_error("--%s cannot be \"%s\"", option_table[id].name, word);
    value_clear(&options->values[id]);
    options->values[id] = value;
}

static const char *word_or_variable(const struct options *options, enum option_id id)
{
    const char *word = options_word(options, id);
    return word ? word : setting_text(option_table[id].variable);
}

// Where it goes

// Returns false if it is there already. Only its owner can read what it will hold.
static bool make_folder(const char *path)
{
    int parent = directory_open_parent(path);
    int error = parent < 0 || mkdirat(parent, basename(path), S_IRWXU) ? errno : 0;
    if (parent >= 0)
        close(parent);
    if (error && error != EEXIST)
        fatal_error("cannot make %s: %s; choose another place with -d", path,
                    directory_strerror(error));
    return !error;
}

static bool is_empty_or_absent(const char *path)
{
    DIR *directory = opendir(path);
    if (!directory)
        return errno == ENOENT;
    bool is_empty = true;
    for (const struct dirent *entry; is_empty && (entry = readdir(directory));)
        is_empty = !strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..");
    closedir(directory);
    return is_empty;
}

// Of several dumps that race for a folder, one makes this in it.
static bool claim(const char *folder)
{
    char *copies = path_of(folder, COPIES_FOLDER);
    if (make_folder(copies))
        made.copies = copies;
    else
        free(copies);
    return made.copies;
}

static void claim_numbered_folder(const char *parent, const char *stem)
{
    for (unsigned number = 1; !made.folder; number++) {
        char name[TEXT_NUMBER_MAX];
        snprintf(name, sizeof name, "%s_%u", stem, number);
        char *folder = path_of(parent, name);
        if (make_folder(folder) && claim(folder))
            made.folder = folder;
        else
            free(folder);
    }
}

// The directory that a run was given, from one that may lie inside it.
static char *output_directory_of(const char *path)
{
    struct stat status;
    char *full = realpath(path, NULL);
    if (!full || stat(full, &status))
        fatal_error("cannot read %s: %m", path);
    char *hidden = strstr(full, "/" JOURNAL_PARENT_DIRECTORY);
    if (hidden || !S_ISDIR(status.st_mode)) {
        (hidden ? hidden : strrchr(full, '/'))[1] = '\0';
        return full;
    }
    free(full);
    return path_of(path, "");
}

// An absolute name ignores the directory, and so is made into one.
static void split_absolute_name(struct options *options)
{
    const char *name = word_or_variable(options, OPTION_OUTPUT_FILE);
    if (!name || *name != '/')
        return;
    char *whole = path_of(name, ""), *slash = strrchr(whole, '/');
    set_option(options, OPTION_OUTPUT_FILE, slash[1] ? slash + 1 : "%pid%");
    slash[1] = '\0';
    set_option(options, OPTION_OUTPUT_DIRECTORY, whole);
    free(whole);
}

// With its journals elsewhere, a run's own directory is empty until it ends.
static bool may_be_run_directory(const struct processes *processes)
{
    return process_variable(processes->list.items[0].source->process, TMPDIR_VARIABLE);
}

static void choose_folder(struct options *options, const struct processes *processes, bool is_hang)
{
    split_absolute_name(options);
    const char *wanted = is_hang ? NULL : word_or_variable(options, OPTION_OUTPUT_DIRECTORY);
    bool is_stream = wanted && setting_names_stream(wanted);
    bool is_named = wanted && !is_stream;
    size_t fixed = is_named ? strcspn(wanted, "%{$") : 0; // up to the first placeholder
    if (is_named && !wanted[fixed] && !may_be_run_directory(processes) &&
        is_empty_or_absent(wanted) && claim(wanted))
        return;
    while (is_named && wanted[fixed] && fixed && wanted[fixed - 1] != '/')
        fixed--;
    char *parent = is_named ? strndup(wanted, fixed) : output_directory_of(processes->path);
    require_memory(parent);
    claim_numbered_folder(parent, is_hang ? "hang" : "dump");
    char *directory = path_of(made.folder, is_named ? wanted + fixed : "");
    if (!is_stream)
        set_option(options, OPTION_OUTPUT_DIRECTORY, directory);
    free(directory);
    free(parent);
}

// What goes there

// Returns the copy's path; or NULL, having said why.
static char *copy_journal(const struct live_process *process, size_t index)
{
    const char *path = process->source->path;
    if (process->fate == FATE_ELSEWHERE && process->header.spool_path[0])
        warning("%s keeps its newest records on that host; run dump there for them",
                process->label);
    char *copy;
    require_memory(asprintf(&copy, "%s/%zu-%s", made.copies, index, basename(path)) >= 0);
    int fd = open(copy, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    int error = fd < 0 ? errno : journal_snapshot(path, fd, SNAPSHOT_WHOLE);
    if (fd >= 0 && close(fd) && !error)
        error = errno;
    if (!error)
        return copy;
    warning("cannot copy %s to %s: %s", path, copy, strerror(error));
    unlink(copy);
    free(copy);
    return NULL;
}

// To the program's stderr in one piece, and to a file, since that stream may be lost.
static void report_hang(const struct live_process *process, const char *copy, const char *id)
{
    struct journal *journal = journal_open(copy);
    if (!journal)
        return;
    char *text = NULL, *path = path_of(made.folder, HANG_REPORT);
    size_t size;
    FILE *out = open_memstream(&text, &size);
    require_memory(out);
    tell_hang(out, process, journal, strtoull(id, NULL, 10));
    fprintf(out, "  its records are dumped in %s\n", made.folder);
    require_memory(!fclose(out));
    journal_close(journal);
    FILE *file = fopen(path, "wxe");
    if (!file || (fputs(text, file) < 0) + (fclose(file) != 0))
        warning("cannot write %s: %s", path, strerror(errno));
    fputs(text, stderr);
    free(text);
    free(path);
}

static bool keeps_journals(const struct options *options)
{
    const struct option_value *value = &options->values[OPTION_KEEP_JOURNAL];
    return value->is_given ? value->is_true : setting_is_true(KEEP_JOURNAL_VARIABLE);
}

static int run(struct options *options)
{
    static struct processes processes;
    const char *hang = options_word(options, OPTION_HANG);
    if (hang) { // the recorder is the caller, with the run's variables
        const char *run_formats = setting_text(OUTPUT_FORMAT_VARIABLE);
        set_option(options, OPTION_OUTPUT_FORMAT, run_formats ? run_formats : "pftrace");
        signal(SIGPIPE, SIG_IGN);
    }
    variables_withdraw_outer();
    processes_find(&processes, options);
    require_memory(!atexit(tidy_up));
    choose_folder(options, &processes, hang);

    size_t copied = 0;
    for (size_t i = 0; i < processes.list.count; i++) {
        char *copy = copy_journal(&processes.list.items[i], i);
        if (copy && hang)
            report_hang(&processes.list.items[i], copy, hang);
        copied += copy != NULL;
        free(copy);
    }
    bool is_whole = copied == processes.list.count && !processes.is_incomplete;
    processes_free(&processes);
    if (!copied)
        fatal_error("nothing could be dumped");
    options->operands.items[0] = made.copies;
    int status = convert_subcommand.run(options);
    made.keeps_copies = keeps_journals(options) || status;
    if (made.keeps_copies)
        fprintf(stderr, "rocprofv3: the dump's journals are kept, for rocprofv3 convert, in %s\n",
                made.copies);
    return is_whole ? status : EXIT_FAILURE;
}

const struct subcommand dump_subcommand = {
    .name = "dump",
    .synopsis = "DIR [OPTIONS]",
    .help =
        "Exports what a run has recorded so far, as convert does, while it goes on. The files "
        "go into a new folder, DIR/dump_N, or into the directory of -d if that is new or empty.",
    .operands_max = 1,
    .sections = SECTION_BIT(SECTION_OUTPUT) | SECTION_BIT(SECTION_TOTALS) |
                SECTION_BIT(SECTION_CUT) | SECTION_BIT(SECTION_INERT),
    .extra = (const enum option_id[]){OPTION_HANG, OPTION_COUNT},
    .run = run,
};
