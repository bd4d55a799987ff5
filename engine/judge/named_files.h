/* --files: the temporary folder in which a program finds its input file and leaves its output. */
#ifndef ENGINE_JUDGE_NAMED_FILES_H
#define ENGINE_JUDGE_NAMED_FILES_H

#include "submission.h"

typedef struct NamedFiles {
    char *top;    /* all that there is to remove */
    char *folder; /* where the program runs, under `top` */
} NamedFiles;

/* Makes the folder, with the input in it. The files that the command names by relative paths can be
 * reached from there by the same paths. */
bool named_files_prepare(NamedFiles *files, const Submission *submission, gr_text input,
                         GError **error);
/* Puts the output file in place of the standard output, or else changes the ending. */
void named_files_collect(const NamedFiles *files, const Submission *submission,
                         Execution *execution);
/* Removes the folder. */
void named_files_clear(NamedFiles *files);

#endif
