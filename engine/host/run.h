/* What the tasks of one input share, from the plugin's start to its finish. */
#ifndef ENGINE_HOST_RUN_H
#define ENGINE_HOST_RUN_H

#include "task.h"

#include "engine/base/draft.h"
#include "engine/base/options.h"
#include "engine/input/reader.h"

/* An input has a source, and a reader once its text is wanted. A created file has a draft. */
struct gr_file {
    char *option; /* the option that names it, or NULL */
    Source *source;
    Reader *reader;
    Draft *draft;
    char draft_path[32]; /* by which the plugin may open it */
};

struct Run {
    gr_run shared; /* what the plugin sees */
    const Plugin *plugin;
    const Options *options;
    const RulesGenres *genres; /* or NULL */
    void *state;
    bool strict, keep_going;
    bool keeps_stray_output;         /* what any slot writes lands in order, in plain text */
    const char *const *paths_in_use; /* as in Request */
    ReaderSetup reading;

    gr_file input; /* its source is borrowed, and NULL if the run reads nothing */
    GMutex files_lock;
    GPtrArray *files; /* those that the plugin has opened or created */

    /* The rest is for the thread that parses. */
    gr_file *selected;
    bool has_data;  /* has any task read more than titles and white space? */
    bool rows_left; /* did a failure leave a grid unread? */
};

/* Does nothing come after this task, because it has failed? */
static inline bool task_ends_run(const Task *task)
{
    return task->fatal || (task->shared.status == GR_ERROR && !task->run->keep_going);
}

/* Readies a run whose other fields are set, and frees what it owns once its jobs are gone. */
void run_open(Run *run, Source *source);
void run_close(Run *run);

/* Moves the drafts of the files that the plugin created for options to `drafts`. */
void run_take_drafts(Run *run, GPtrArray *drafts);

#endif
