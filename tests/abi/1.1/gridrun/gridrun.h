/* libgridrun: lists plugins, and runs one over a buffer, a stream or files.
 *
 * The library never prints, exits or installs a signal handler, so a plugin that crashes takes the
 * calling program with it. Use a handle from one thread at a time; handles are independent. During
 * a run, callbacks may come from the library's threads. No callback runs twice at once.
 */
#ifndef GRIDRUN_GRIDRUN_H
#define GRIDRUN_GRIDRUN_H

#include <stdint.h>

#if defined(__GNUC__)
#define GRIDRUN_API __attribute__((visibility("default")))
#else
#define GRIDRUN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What the functions return. These are also the program's exit codes. */
typedef enum gridrun_result {
    GRIDRUN_OK = 0,
    GRIDRUN_BAD_INPUT = 1,
    GRIDRUN_BAD_USAGE = 2,
    GRIDRUN_PLUGIN_FAILED = 3,
    GRIDRUN_OUTPUT_FAILED = 4
} gridrun_result;

typedef struct gridrun gridrun;
struct gr_option; /* in plugin.h */

/* The structs below grow at their end, and live until the callback returns. */

typedef struct gridrun_message {
    uint64_t size;
    const char *severity; /* "error", "warning" or "note" */
    const char *file;     /* or NULL */
    uint64_t line;        /* from 1, or 0 */
    uint64_t column;      /* in characters from 1, or 0 */
    const char *cause;
    const char *text; /* all of it as the program prints it, with the line and its caret */
} gridrun_message;

typedef struct gridrun_plugin_info {
    uint64_t size;
    const char *name, *version, *summary, *path;
    const char *const *hides; /* files of the same name in later folders, to NULL */

    /* Since 1.1. A text that the plugin lacks is NULL. */
    const char *help, *sample_input, *sample_output;
    const struct gr_option *options; /* up to a row with no name */
    uint64_t option_size;            /* the bytes from one row to the next */
    uint64_t recognises;             /* 1 if it can tell its input by the content, else 0 */
} gridrun_plugin_info;

typedef void (*gridrun_message_fn)(void *context, const gridrun_message *message);
typedef void (*gridrun_plugin_fn)(void *context, const gridrun_plugin_info *plugin);
/* Waits for some input and returns its length: 0 at the end, -1 on failure. */
typedef int64_t (*gridrun_read_fn)(void *context, char *bytes, uint64_t capacity);
/* Takes all of the bytes and returns 0, or anything else on failure. */
typedef int (*gridrun_write_fn)(void *context, const char *bytes, uint64_t length);

GRIDRUN_API const char *gridrun_version(void);

GRIDRUN_API gridrun *gridrun_new(void);
GRIDRUN_API void gridrun_free(gridrun *handle);

/* Where errors, warnings and notes go. Without this they are dropped. */
GRIDRUN_API void gridrun_on_message(gridrun *handle, gridrun_message_fn receive, void *context);
/* The text of the first error in the latest call, or "". It lives until the next call. */
GRIDRUN_API const char *gridrun_error(const gridrun *handle);

/* Searches this folder after those added before it, and before the usual ones. */
GRIDRUN_API void gridrun_add_plugin_dir(gridrun *handle, const char *folder);
/* Calls `receive` for each plugin in name order, and warns of those that do not load. Each is
 * tried in a child process first. */
GRIDRUN_API gridrun_result gridrun_list(gridrun *handle, gridrun_plugin_fn receive, void *context);
/* Chooses a plugin by name, or by path if there is a `/`, with its options at their defaults. */
GRIDRUN_API gridrun_result gridrun_use(gridrun *handle, const char *plugin);

/* Sets what the program's flag of this name sets: "format", "jobs", "keep-going", "timeout",
 * "shard", "generate", "seed", or another row of gridrun_settings. `value` is NULL for a flag that
 * takes none. */
GRIDRUN_API gridrun_result gridrun_set(gridrun *handle, const char *name, const char *value);
/* Sets an option of the chosen plugin in the same way. */
GRIDRUN_API gridrun_result gridrun_set_option(gridrun *handle, const char *name, const char *value);

/* Runs the chosen plugin. `*output` holds the answers, also those before an error, with a NUL after
 * them. It belongs to the handle, and lives until its next run. */
GRIDRUN_API gridrun_result gridrun_run_buffer(gridrun *handle, const char *input, uint64_t length,
                                              const char **output, uint64_t *output_length);
/* The same over a stream, which messages call `name`. Each case is answered before more is read. */
GRIDRUN_API gridrun_result gridrun_run_stream(gridrun *handle, const char *name,
                                              gridrun_read_fn read, gridrun_write_fn write,
                                              void *context);

/* ---- Since 1.1 ---- */

/* An input: the file `name`, where "-" is standard input; or, unless `bytes` is NULL, those bytes,
 * which messages call `name`. It has no size, and cannot grow. */
typedef struct gridrun_input {
    const char *name;
    const char *bytes;
    uint64_t length;
} gridrun_input;

/* Where answers go: to `path`, else through `write`, else to `descriptor`. Set its `size`. */
typedef struct gridrun_output {
    uint64_t size;
    const char *path; /* a file to replace after the run, as --output does; NULL or "-" for none */
    gridrun_write_fn write;
    void *context;
    int64_t descriptor; /* 1 for standard output, -1 for none. A terminal gets its own format. */
} gridrun_output;

/* How far a run has come. The caller sets `size`. */
typedef struct gridrun_progress {
    uint64_t size;
    uint64_t cases;   /* answered, or trials made */
    uint64_t done;    /* bytes of input, or cases where there is none */
    uint64_t total;   /* of the same, or 0 if it is not known */
    uint64_t threads; /* the most that were used; known once the run is over */
    const char *simd; /* the vector path, as GRIDRUN_SIMD names it */
} gridrun_progress;

/* The chosen plugin, or NULL. It lives until another is chosen. */
GRIDRUN_API const gridrun_plugin_info *gridrun_chosen(const gridrun *handle);
/* The table of what gridrun_set accepts, in the form of a plugin's options. */
GRIDRUN_API const struct gr_option *gridrun_settings(uint64_t *option_size);

/* Chooses the plugin that recognises the first of the inputs that can be read. With no input it
 * looks at standard input, and chooses none, without an error, if that is empty. Nothing is
 * consumed: the next gridrun_run_files finds all of a pipe's content under the same name. Until
 * gridrun_use is called, that function then gives each input to the plugin that recognises it. */
GRIDRUN_API gridrun_result gridrun_recognise(gridrun *handle, const gridrun_input *inputs,
                                             uint64_t count);
/* The name of the plugin that recognises a text or a file: the chosen one if it does, else the only
 * other that does, else NULL. It chooses nothing and reports nothing. The name is never freed. */
GRIDRUN_API const char *gridrun_identify(gridrun *handle, const gridrun_input *input);
/* Answers the inputs in turn, in one output. No input means standard input, unless the run
 * generates. Inputs for different plugins cannot share CSV, a shard or a plugin's options. */
GRIDRUN_API gridrun_result gridrun_run_files(gridrun *handle, const gridrun_input *inputs,
                                             uint64_t count, const gridrun_output *output);

/* Fills in the progress of the present or latest run. Any thread may call this at any time. */
GRIDRUN_API void gridrun_get_progress(const gridrun *handle, gridrun_progress *progress);
/* How many warnings the latest call gave, whether or not a callback received them. */
GRIDRUN_API uint64_t gridrun_warnings(const gridrun *handle);

#ifdef __cplusplus
}
#endif

#endif
