/* What the parts of the program share. */
#ifndef ENGINE_CLI_PROGRAM_H
#define ENGINE_CLI_PROGRAM_H

#include "arguments.h"
#include "progress.h"

#include "engine/judge/judge.h"

typedef struct Program {
    gridrun *handle;
    Reporter reporter; /* prints to standard error */
    Arguments arguments;
    GArray *inputs; /* a gridrun_input for each of the arguments' words */
    ProgressBar *bar;
    Judge judge; /* of a contest command */
} Program;

/* choose.c: reads the command line, loads the plugin that it names or implies, and finds the
 * inputs. */
gridrun_result program_prepare(Program *program, char **argv);
/* After an error in a puzzle among `inputs` that might have been meant as a file, says so. */
void program_note_puzzles(const Program *program, const GArray *inputs);

/* solve.c: answers the inputs, which is what the program does unless a command is given. */
gridrun_result program_solve(Program *program);

/* commands.c: does what the command line asks for. */
gridrun_result program_execute(Program *program);
/* Is the command one that runs a plugin? */
bool program_needs_plugin(const Arguments *arguments);

/* main.c: reports bad usage. */
G_GNUC_PRINTF(2, 3) gridrun_result program_refuse(const Program *program, const char *format, ...);

#endif
