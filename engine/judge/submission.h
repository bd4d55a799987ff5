/* Runs a contestant's program on an input, as a judge does. */
#ifndef ENGINE_JUDGE_SUBMISSION_H
#define ENGINE_JUDGE_SUBMISSION_H

#include "document.h"

#define SUBMISSION_MOST_OUTPUT_MIB 64

typedef struct Submission {
    char *command;  /* for the shell */
    GStrv files;    /* the names of its input and output; NULL if it uses the standard streams */
    double seconds; /* the time limit */
} Submission;

/* `program` is a file that can be run, or a shell command. `files` is "IN,OUT", or NULL. */
bool submission_init(Submission *submission, const char *program, const char *files,
                     GError **error);
void submission_clear(Submission *submission);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Submission, submission_clear)

typedef enum Ending {
    ENDING_CLEAN,
    ENDING_STATUS, /* it exited with another status than 0 */
    ENDING_SIGNAL,
    ENDING_TIMEOUT,
    ENDING_OUTPUT_LIMIT, /* it wrote too much */
    ENDING_NO_FILE       /* it did not write its output file */
} Ending;

/* What one run of the program gave. */
typedef struct Execution {
    Ending ending;
    int number; /* the status or the signal */
    Buffer output;
    Buffer errors; /* the last of its standard error */
} Execution;

/* Fills an empty `execution`. When this returns, or a signal ends gridrun, the command's process
 * group has been killed and its folder removed. */
bool submission_run(const Submission *submission, gr_text input, Execution *execution,
                    GError **error);
void execution_clear(Execution *execution);

#endif
