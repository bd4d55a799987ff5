/* The program runs in TOP/CURRENT-FOLDER, so that a link at TOP/PATH to any absolute PATH lies at
 * the same relative path from there as PATH does from the user's folder, even through `..`. */
#include "named_files.h"

#include "folder.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The user's own copies of the input and output files must be neither read nor overwritten. */
static void link_to(const NamedFiles *files, const Submission *submission, const char *word)
{
    g_autofree char *name = g_path_get_basename(word);
    if (g_path_is_absolute(word) || !g_file_test(word, G_FILE_TEST_EXISTS) ||
        g_strv_contains((const char *const *)submission->files, name))
        return;
    g_autofree char *target = g_canonicalize_filename(word, files->folder + strlen(files->top));
    g_autofree char *link = g_build_filename(files->top, target, NULL);
    g_autofree char *parent = g_path_get_dirname(link);
    (void)g_mkdir_with_parents(parent, 0700);
    if (symlink(target, link) != 0)
        return; /* it can be reached already, or else the program will say what it lacks */
}

/* A name may be a whole word of the command, or a part of one, as in `./solve<A.inp`. */
static void link_named_files(const NamedFiles *files, const Submission *submission)
{
    g_auto(GStrv) words = NULL;
    g_shell_parse_argv(submission->command, NULL, &words, NULL);
    for (GStrv word = words; word && *word; word++) {
        g_auto(GStrv) parts = g_strsplit_set(*word, "<>|&;()=", -1);
        link_to(files, submission, *word);
        for (GStrv part = parts; *part; part++)
            link_to(files, submission, *part);
    }
}

bool named_files_prepare(NamedFiles *files, const Submission *submission, gr_text input,
                         GError **error)
{
    g_autoptr(GError) failure = NULL;
    files->top = g_dir_make_tmp("gridrun-XXXXXX", &failure);
    if (!files->top)
        return error_set(error, GRIDRUN_PLUGIN_FAILED, "%s", failure->message);
    /* Not $PWD, which may lead through a link, and then has another `..`. */
    g_autofree char *current = realpath(".", NULL);
    if (!current)
        return error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot find the current folder: %s",
                         g_strerror(errno));
    files->folder = g_build_filename(files->top, current, NULL);

    Folder folder = {.path = files->folder};
    folder_add(&folder, submission->files[0], input);
    link_named_files(files, submission);
    return folder_end(&folder, error);
}

void named_files_collect(const NamedFiles *files, const Submission *submission,
                         Execution *execution)
{
    g_autofree char *path = g_build_filename(files->folder, submission->files[1], NULL);
    GStatBuf status;
    const bool is_file = g_stat(path, &status) == 0 && S_ISREG(status.st_mode);
    g_autofree char *contents = NULL;
    gsize length = 0;
    if (is_file && status.st_size > (off_t)SUBMISSION_MOST_OUTPUT_MIB << 20) {
        execution->ending = ENDING_OUTPUT_LIMIT;
    } else if (is_file && g_file_get_contents(path, &contents, &length, NULL)) {
        execution->output.length = 0;
        buffer_append(&execution->output, contents, length);
    } else if (execution->ending == ENDING_CLEAN) {
        execution->ending = ENDING_NO_FILE;
    }
}

void named_files_clear(NamedFiles *files)
{
    if (files->top)
        folder_remove(files->top);
    g_free(files->top);
    g_free(files->folder);
}
