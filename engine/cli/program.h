/* What the program's commands share. */
#ifndef ENGINE_CLI_PROGRAM_H
#define ENGINE_CLI_PROGRAM_H

#include "arguments.h"
#include "progress.h"

typedef struct Program {
    gridrun *handle;
    Arguments arguments;
    GPtrArray *sources;
    GPtrArray *chosen; /* if content chose the plugin: a plugin's path for each source */
    Sink sink;
    ProgressBar *bar;
} Program;

/* choose.c: reads the command line, loads the plugin that it names or implies, and finds the
 * inputs. */
gridrun_result program_prepare(Program *program, char **argv);

/* commands.c: does what the command line asks for, writing to `sink`. */
gridrun_result program_execute(Program *program);
/* Is the command one that runs a plugin? */
bool program_needs_plugin(const Arguments *arguments);

/* Reports bad usage. */
G_GNUC_PRINTF(2, 3) gridrun_result program_refuse(const Program *program, const char *format, ...);

#endif
