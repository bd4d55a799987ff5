/* Runs someone's program on an input, as a judge does. */
#ifndef ENGINE_JUDGE_SOLVER_H
#define ENGINE_JUDGE_SOLVER_H

#include "document.h"

#define SOLVER_MOST_OUTPUT_MIB 64

typedef enum Ending {
    ENDING_CLEAN,
    ENDING_STATUS, /* it exited with another status than 0 */
    ENDING_SIGNAL,
    ENDING_TIMEOUT,
    ENDING_FLOOD /* it was stopped for writing too much */
} Ending;

typedef struct Outcome {
    Ending ending;
    int number; /* the status or the signal */
    Buffer output;
    Buffer errors; /* the last of its standard error */
} Outcome;

/* The shell command for a file that can be run, or for what already is a command. */
char *solver_command(const char *program, GError **error);

/* Fills an empty outcome. When this returns, or a signal ends gridrun, the command's process group
 * has been killed. */
bool solver_run(const char *command, gr_text input, double seconds, Outcome *outcome,
                GError **error);

void solver_clear_outcome(Outcome *outcome);

#endif
