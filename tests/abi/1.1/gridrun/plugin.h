/* The gridrun plugin ABI. This header is all that a plugin needs; it links to nothing.
 *
 * A plugin is a shared library that exports one constant, `gridrun_plugin`. The host cuts the input
 * into tasks and takes each through the plugin's slots:
 *
 *     parse    one task at a time, in input order
 *     solve    on any thread, many tasks at once
 *     merge    only for a case in pieces: one piece at a time, in input order
 *     print    into a buffer; the host writes the buffers in input order
 *
 * A task is one case unless parse says otherwise: it may make it a batch of many cases (gr_batch),
 * or one piece of a case too large for memory (gr_task.more).
 *
 * Structs with a `size` grow at their end in later minor versions. The small value types without
 * one, such as gr_text and gr_case, never change. Later versions also add constants: either side
 * ignores a flag that it does not know. Strings are UTF-8.
 *
 * Every slot runs in the C locale, whatever locale the program has set, so printf and strtod use a
 * decimal point. That does not extend to threads that the plugin starts itself.
 */
#ifndef GRIDRUN_PLUGIN_H
#define GRIDRUN_PLUGIN_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define GR_ABI_MAJOR 1
#define GR_ABI_MINOR 1
/* Since 1.1. With this id in `required`, an older host refuses the plugin, which may then use all
 * of 1.1 without GR_HAS. */
#define GR_ABI_1_1_ID "gridrun.abi/1.1"

#if defined(__GNUC__)
#define GR_EXPORT __attribute__((visibility("default")))
#define GR_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define GR_EXPORT
#define GR_PRINTF(text, first)
#endif

/* Does a host's table of an earlier minor version reach as far as this member? */
#define GR_HAS(table, member)                                                                      \
    ((uint64_t)((const char *)(&(table)->member + 1) - (const char *)(table)) <= (table)->size)

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Values ---- */

typedef int32_t gr_status;
enum {
    GR_OK = 0,
    GR_END = 1,        /* from parse: the input holds no more cases */
    GR_UNSOLVABLE = 2, /* from solve or merge: an answer, not an error; the case is printed */
    GR_ERROR = 3       /* report the cause first; the case is not printed */
};

/* Bytes that are not ended by a NUL. */
typedef struct gr_text {
    const char *bytes;
    uint64_t length;
} gr_text;

/* What a message is. The last three fail the case, and decide the exit code. No kind has
 * the value of a status, so the host notices when one is given for the other. */
enum {
    GR_NOTE = 16,
    GR_WARNING = 17,   /* of warnings with equal text, the host shows the first few and a total */
    GR_BAD_INPUT = 18, /* exit 1; also for a request that cannot be met */
    GR_BAD_USAGE = 19, /* exit 2: options that make no sense */
    GR_FAILURE = 20    /* exit 3: memory ran out, or a needed library is missing */
};

/* Vector levels. The x86-64 levels are those of `-march=x86-64-v3` and `-march=x86-64-v4`. */
enum {
    GR_SIMD_PORTABLE = 0,
    GR_SIMD_AVX2 = 1,
    GR_SIMD_AVX512 = 2
};

/* What the results will become, so that solve can skip work that nobody will see. */
enum {
    GR_OUTPUT_TEXT = 0,   /* print is called */
    GR_OUTPUT_RECORD = 1, /* JSON: ext/describe.h */
    GR_OUTPUT_TABLE = 2,  /* CSV: ext/describe.h */
    GR_OUTPUT_DRAWING = 3 /* pretty, SVG, PNG and PDF: ext/draw.h */
};

/* ---- Options ---- */

enum {
    GR_OPTION_FLAG = 0,
    GR_OPTION_INTEGER = 1,
    GR_OPTION_REAL = 2,
    GR_OPTION_TEXT = 3,
    GR_OPTION_CHOICE = 4, /* one of the words in `argument`, which reads "easy|medium|hard" */
    GR_OPTION_FILE = 5,   /* a path, for ext/files.h */
    GR_OPTION_TRIALS = 6  /* an integer that starts a run without input: see ext/generate.h */
};

/* A row of the table from which the host makes flags, help, completion and range checks. */
typedef struct gr_option {
    const char *name;          /* without dashes in front: "min-height"; NULL ends the table */
    int32_t type;              /* GR_OPTION_...; a host that does not know it takes it for text */
    const char *argument;      /* the value's name in the help: "N" */
    const char *help;          /* one short sentence */
    const char *default_value; /* the default as a user would type it, or NULL */
    double min, max;           /* a number's range; both 0 for any */
} gr_option;

/* An option's value, or else its default, or else zeros. It lives as long as the run. */
typedef struct gr_value {
    uint64_t size;
    int32_t given;   /* did the user set it? */
    int64_t integer; /* also a flag's 0 or 1, and a choice's index */
    double real;
    const char *text; /* as typed */
} gr_value;

/* ---- Runs and tasks ---- */

/* What stays the same from start to finish. Each input file is a run of its own. */
typedef struct gr_run {
    uint64_t size;
    int32_t simd;      /* GR_SIMD_...: the highest level to use; compare it with >= */
    int32_t output;    /* GR_OUTPUT_...; one that you do not know may call any slot */
    uint64_t generate; /* the N of `--generate N`, else 0 */
    uint64_t seed;     /* for generating and for trials */
} gr_run;

/* One case of a task. */
typedef struct gr_case {
    const char *at;   /* where it starts in the text; the host derives its line from this */
    gr_status status; /* solve sets GR_UNSOLVABLE here for a case of a batch */
} gr_case;

typedef struct gr_host gr_host;

/* The argument of every slot and service. The host owns it. A task, its memory and all the text
 * that it read live until it has been printed. Only the thread in the slot may use it. */
typedef struct gr_task {
    uint64_t size;
    const gr_host *host;
    const gr_run *run;
    const int32_t *cancel; /* becomes non-zero when the result is no longer wanted: gr_cancelled */

    void *state;   /* the plugin's, for the run: start sets it, and every later task carries it */
    void *scratch; /* the plugin's, for this thread: what new_scratch made; in solve only */
    void *data;    /* the plugin's, for this task: `data_size` zeroed bytes, unless parse sets it */

    uint64_t number; /* of the task's first case, from 1 */
    uint64_t most;   /* the most cases that parse may put in a batch; at least 1 */
    uint64_t count;  /* the cases in `cases`: 1, unless parse called gr_batch */
    gr_case *cases;
    uint64_t index; /* the case to print; in a batch's solve, set it before you report */

    uint64_t piece; /* how many pieces of this case came before this task */
    int32_t more;   /* parse sets it when further pieces of this case follow */

    /* Put a blank line between this case and its neighbours. Parse may change it; it starts as the
     * last task left it, and at first as GR_BLANK_LINES says. */
    int32_t blank_lines;

    /* GR_OK until a reader meets the end or anything fails. From then on the readers do nothing,
     * so parse can read a whole case and return this. In print it is the case's status. */
    gr_status status;
} gr_task;

/* ---- What the host gives ---- */

/* Use the gr_ functions below, which document these. */
struct gr_host {
    uint64_t size;
    const void *(*extension)(gr_task *task, const char *id);
    const gr_value *(*option)(gr_task *task, const char *name);
    void *(*allocate)(gr_task *task, uint64_t count, uint64_t size);
    gr_case *(*batch)(gr_task *task, uint64_t count);
    void (*report)(gr_task *task, int32_t kind, const char *at, const char *message);
    void (*write)(gr_task *task, const char *bytes, uint64_t length);
    void (*write_uncopied)(gr_task *task, const char *bytes, uint64_t length);

    gr_text (*read_line)(gr_task *task);
    gr_text (*peek_line)(gr_task *task);
    int64_t (*read_integer)(gr_task *task, const char *what, int64_t min, int64_t max);
    char *(*read_grid)(gr_task *task, uint64_t rows, uint64_t columns, const char *symbols);
    int64_t *(*read_numbers)(gr_task *task, uint64_t rows, uint64_t columns, const char *what,
                             int64_t min, int64_t max);
    void (*skip_titles)(gr_task *task);
    gr_text (*peek)(gr_task *task, uint64_t length);
    void (*advance)(gr_task *task, const char *to);

    int32_t (*lacks_last_newline)(gr_task *task); /* since 1.1 */
};

/* ---- What the plugin gives ---- */

/* An optional part of the ABI, such as {"gridrun.draw/1", &drawing}. See ext/. */
typedef struct gr_extension {
    const char *id; /* NULL ends the table */
    const void *table;
} gr_extension;

enum {
    /* The thread model. With this flag, solve and print run on many threads at once, while parse
     * reads later tasks and merge joins earlier ones. Without it, one thread takes each task
     * through every slot before the next is parsed. */
    GR_PARALLEL = 1,
    GR_BLANK_LINES = 2, /* a blank line stands between the answers to two cases */
    GR_HASH_IS_DATA = 4 /* `#` is a symbol of this puzzle, and starts no comment */
};

typedef struct gr_abi {
    uint32_t major, minor;
    uint64_t size;        /* of gr_plugin */
    uint64_t option_size; /* of gr_option */
} gr_abi;

/* The descriptor. Only `abi`, `name`, `parse`, `solve` and `print` are required. A case fails if a
 * slot returns GR_ERROR or reports an error for it, and then goes to no later slot. */
typedef struct gr_plugin {
    gr_abi abi;       /* = GR_ABI */
    const char *name; /* the file is NAME.so; lower-case letters, digits, `-` and `_` */
    const char *version;
    const char *summary; /* one line, for --list */
    const char *help;    /* the input format, for --help */
    const char *sample_input, *sample_output;
    uint64_t flags;     /* GR_PARALLEL and the like */
    uint64_t data_size; /* of gr_task.data */

    /* Reads the next task, or returns GR_END. It must not read past the task's end: on a pipe, that
     * would wait for input before answering. It may leave the text for solve to convert. */
    gr_status (*parse)(gr_task *task);
    /* Returns GR_OK, GR_UNSOLVABLE or GR_ERROR. A batch instead marks or reports each case that has
     * no answer, goes on with the rest and returns GR_OK. */
    gr_status (*solve)(gr_task *task);
    /* Writes the answer to case `index`, with its last newline. Pieces are printed one at a time,
     * in order, each right after its merge. */
    void (*print)(gr_task *task);

    const gr_option *options;
    const gr_extension *extensions;
    const char *const *required; /* ids of host extensions without which it must not run; to NULL */

    /* Before a run, alone: checks the options and sets `state`. If it fails, it cleans up. */
    gr_status (*start)(gr_task *task);
    /* After a run that started, alone, whether or not it went well: frees `state`. */
    void (*finish)(gr_task *task);
    /* Before a thread's first solve of a run; NULL means out of memory. Freed before finish. */
    void *(*new_scratch)(gr_task *task);
    void (*free_scratch)(void *scratch);
    /* Joins a solved piece to those before it. A case may be dropped after any piece, so begin
     * afresh where `piece` is 0. The last piece's status is the case's. */
    gr_status (*merge)(gr_task *task);
    /* Under --keep-going, after parse failed: moves the reader to the next case, or returns GR_END
     * if there is none to be found. Without this slot, the rest of the line is skipped. */
    gr_status (*recover)(gr_task *task);
} gr_plugin;

/* clang-format off */
#define GR_ABI {GR_ABI_MAJOR, GR_ABI_MINOR, sizeof(gr_plugin), sizeof(gr_option)}
/* clang-format on */

/* The one symbol that a plugin exports. */
GR_EXPORT extern const gr_plugin gridrun_plugin;

/* ---- Services for every slot ---- */

/* The host's table for an extension id, or NULL. */
static inline const void *gr_host_extension(gr_task *task, const char *id)
{
    return task->host->extension(task, id);
}

/* The value of one of the plugin's options; never NULL. It is a search: do it in start. */
static inline const gr_value *gr_option_value(gr_task *task, const char *name)
{
    return task->host->option(task, name);
}

/* Poll this in long loops, and return anything once it is true. */
static inline int gr_cancelled(const gr_task *task)
{
#if defined(__GNUC__)
    return __atomic_load_n(task->cancel, __ATOMIC_RELAXED);
#else
    return *(const volatile int32_t *)task->cancel;
#endif
}

/* Memory for `count` items that lives as long as the task (from start: as long as the run). It is
 * not cleared. It is aligned to 16 bytes, and to 64 from 256 bytes on. NULL means that memory ran
 * out, which has been reported. */
static inline void *gr_alloc_raw(gr_task *task, uint64_t count, uint64_t size)
{
    return task->host->allocate(task, count, size);
}

/* The same, zeroed. */
static inline void *gr_alloc(gr_task *task, uint64_t count, uint64_t size)
{
    void *memory = gr_alloc_raw(task, count, size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

/* Reports on case `index`. `at` points into text that this task read, and becomes the file, line,
 * column and caret. NULL stands for the last thing read, or after parse for the case's start, as
 * does any other pointer. Write
 * the cause in lower case with no full stop; the host escapes what is not printable. Returns
 * GR_ERROR for the kinds that fail the case, else GR_OK. */
GR_PRINTF(4, 5)
static inline gr_status gr_report(gr_task *task, int32_t kind, const char *at, const char *format,
                                  ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    task->host->report(task, kind, at, message);
    return kind == GR_NOTE || kind == GR_WARNING ? GR_OK : GR_ERROR;
}

#define gr_error(task, at, ...) gr_report(task, GR_BAD_INPUT, at, __VA_ARGS__)
#define gr_warn(task, at, ...) gr_report(task, GR_WARNING, at, __VA_ARGS__)

/* For when an allocation of the plugin's own has failed. It adds nothing to an error that the task
 * has already. Returns GR_ERROR. */
static inline gr_status gr_out_of_memory(gr_task *task)
{
    return task->status == GR_ERROR ? GR_ERROR : gr_report(task, GR_FAILURE, NULL, "out of memory");
}

/* ---- Services for parse and recover ----
 *
 * The text is UTF-8 in whole lines, each ended by `\n`, whatever the file's encoding and line ends.
 * Odd spaces, ellipses, dashes, box-drawing characters and full-width forms have become ASCII.
 * Comments are gone: a line that starts with `#` is blank, and one with ` # ` ends there.
 *
 * A reader that meets the end of the input sets `status` to GR_END if the task has read nothing
 * yet, and otherwise reports that the input is cut off.
 */

/* The next line that is not blank, or the rest of a line that was begun, without the white space
 * around it. Empty only if `status` is not GR_OK. Where a blank line is data, use gr_peek. */
static inline gr_text gr_read_line(gr_task *task)
{
    return task->host->read_line(task);
}

/* The same, but the line stays unread, and the reader stands at its start. At the end of the input
 * it is {NULL, 0}, which is no error and leaves `status` alone. */
static inline gr_text gr_peek_line(gr_task *task)
{
    return task->host->peek_line(task);
}

/* The next integer, past white space, commas, semicolons, bars and quotes. `what` names it:
 * "the number of rows". As a case's first reader it skips titles. On failure it returns `min`. */
static inline int64_t gr_read_integer(gr_task *task, const char *what, int64_t min, int64_t max)
{
    return task->host->read_integer(task, what, min, max);
}

/* `rows` lines of `columns` characters out of the ASCII `symbols`, with or without separators
 * between them, as one row-major array in the task's memory. NULL on failure. */
static inline char *gr_read_grid(gr_task *task, uint64_t rows, uint64_t columns,
                                 const char *symbols)
{
    return task->host->read_grid(task, rows, columns, symbols);
}

/* `rows` times `columns` integers, each `what` ("a height"), in any layout. NULL on failure. */
static inline int64_t *gr_read_numbers(gr_task *task, uint64_t rows, uint64_t columns,
                                       const char *what, int64_t min, int64_t max)
{
    return task->host->read_numbers(task, rows, columns, what, min, max);
}

/* Skips blank lines, titles ("Sample Input", "Puzzle 17") and a label ("Input:"), with a warning
 * for a line that might have been data. It stops at the first character that is no white space. At
 * the end of the input it does nothing. */
static inline void gr_skip_titles(gr_task *task)
{
    task->host->skip_titles(task);
}

/* The unread text that is at hand, in whole lines, without consuming it: some hundred kilobytes
 * from a file. If that is under `length` bytes it waits for more, and returns less only at the end
 * of the input or on failure. So 0 never waits, and 1 waits for a line. The 64 bytes before and
 * after the text can be read too, and hold anything. */
static inline gr_text gr_peek(gr_task *task, uint64_t length)
{
    return task->host->peek(task, length);
}

/* Makes `to`, which lies in the text of the latest gr_peek or at its end, the next byte to read. */
static inline void gr_advance(gr_task *task, const char *to)
{
    task->host->advance(task, to);
}

/* Has the line that is being read come to its end? For lists: `while (!gr_line_ends(task))`. It is
 * also true once `status` is not GR_OK. */
static inline int gr_line_ends(gr_task *task)
{
    const gr_text text = gr_peek(task, 0);
    return !text.length || text.bytes[strspn(text.bytes, " \t")] == '\n';
}

/* Does the input end with the text at hand, in a line whose end the host had to supply? A file that
 * was cut off does, and so do some that are whole. Since 1.1. */
static inline int gr_lacks_last_newline(gr_task *task)
{
    return GR_HAS(task->host, lacks_last_newline) && task->host->lacks_last_newline(task);
}

/* Makes the task a batch of `count` cases, from 1 to `most`. Set the `at` of each in the array that
 * comes back; NULL means that memory ran out. End a batch before a case that parse finds bad, so
 * that the next task reports it, and before gr_peek would have to wait. */
static inline gr_case *gr_batch(gr_task *task, uint64_t count)
{
    return task->host->batch(task, count);
}

/* ---- Services for print ---- */

static inline void gr_write(gr_task *task, const char *bytes, uint64_t length)
{
    task->host->write(task, bytes, length);
}

/* The same without a copy, for long stretches that stay unchanged as long as the task lives. */
static inline void gr_write_uncopied(gr_task *task, const char *bytes, uint64_t length)
{
    task->host->write_uncopied(task, bytes, length);
}

GR_PRINTF(2, 3) static inline void gr_printf(gr_task *task, const char *format, ...)
{
    char brief[256];
    char *text = brief;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(brief, sizeof brief, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof brief) {
        text = (char *)gr_alloc_raw(task, (uint64_t)length + 1, 1);
        if (!text)
            return;
        va_start(arguments, format);
        (void)vsnprintf(text, (size_t)length + 1, format, arguments);
        va_end(arguments);
    }
    if (length > 0)
        gr_write(task, text, (uint64_t)length);
}

#ifdef __cplusplus
}
#endif

#endif
