/* Runs a contestant's program on an input, as a judge does. */
#ifndef ENGINE_JUDGE_SUBMISSION_H
#define ENGINE_JUDGE_SUBMISSION_H

#include "document.h"

#define SUBMISSION_MOST_OUTPUT_MIB 64

typedef enum Ending {
    ENDING_CLEAN,
    ENDING_STATUS, /* it exited with another status than 0 */
    ENDING_SIGNAL,
    ENDING_TIMEOUT,
    ENDING_OUTPUT_LIMIT /* it was stopped for writing too much */
} Ending;

/* What one run of the program gave. */
typedef struct Submission {
    Ending ending;
    int number; /* the status or the signal */
    Buffer output;
    Buffer errors; /* the last of its standard error */
} Submission;

/* The shell command for a file that can be run, or for what already is a command. */
char *submission_command(const char *program, GError **error);

/* Fills an empty `submission`. When this returns, or a signal ends gridrun, the command's process
 * group has been killed. */
bool submission_run(const char *command, gr_text input, double seconds, Submission *submission,
                    GError **error);

void submission_clear(Submission *submission);

#endif
