/* Cases in JSON and JSON Lines. The host offers this since 1.1: gr_host_extension.
 *
 * The plugin says which values are cases, and the host finds them at any depth:
 *
 *     gr_skip_titles(task);
 *     const gr_json_value *value = json->next(task, is_case);
 *     if (value || task->status != GR_OK)
 *         return value ? convert(task, value) : task->status;
 *     ... read the plain form ...
 *
 * The host passes over a member named like `solution` or `expected` that stands beside a case. One
 * of gridrun's own records is a case as a whole or is refused, as is the record of another plugin.
 * A document with no case gets a warning. After an error in JSON, --keep-going needs no `recover`.
 */
#ifndef GRIDRUN_EXT_JSON_H
#define GRIDRUN_EXT_JSON_H

#include "../scan.h"

#define GR_JSON_ID "gridrun.json/1"

enum {
    GR_JSON_NULL = 0,
    GR_JSON_BOOLEAN = 1,
    GR_JSON_NUMBER = 2,
    GR_JSON_STRING = 3,
    GR_JSON_LIST = 4,
    GR_JSON_OBJECT = 5
};

/* Only the host makes these. */
typedef struct gr_json_value {
    uint64_t size;
    int32_t type;   /* GR_JSON_... */
    double number;  /* also a boolean's 0 or 1 */
    gr_text text;   /* a string's content, or a number as it is written; else empty */
    gr_text key;    /* of an object's member; else empty */
    const char *at; /* its start in the input, for gr_report and gr_case */
    uint64_t count; /* of a list's or an object's values, which are linked from `first` by `next` */
    const struct gr_json_value *first, *next, *previous, *parent;
} gr_json_value;

/* Is this value meant as one case? If not, the host asks about the values in it. Say yes to a
 * damaged case too, and report the damage when it is read, or it would be passed over. It may be
 * asked more than once, and outside any run. */
typedef int32_t (*gr_json_test)(const gr_json_value *value);

/* How a string is cut into cells. */
enum {
    GR_JSON_CHARACTERS = 0, /* each byte is a cell, even a space */
    GR_JSON_WORDS = 1       /* at spaces, tabs and bars if any row has them, or else as above */
};

/* It has no size, and cannot grow. */
typedef struct gr_json_grid {
    uint64_t rows, columns;
    const gr_text *cells; /* in row order; null is empty, and a boolean is 0 or 1 */
} gr_json_grid;

typedef struct gr_json {
    uint64_t size;

    /* In parse: takes the next case out of the JSON that starts at the reader, or that the last
     * case came from. NULL if something else comes next, which stays unread, or on failure. The
     * document's values last until the next call of `next` or `peek`, so copy the text that you
     * keep; `at` lasts as long as the task. */
    const gr_json_value *(*next)(gr_task *task, gr_json_test is_case);
    /* For filling a batch: what `next` will give, or NULL also if it would wait or report. */
    const gr_json_value *(*peek)(gr_task *task, gr_json_test is_case);

    /* In any slot: parses a text that the plugin holds, into the task's memory. `at` stands for it
     * in messages and in its values. NULL on failure, which has been reported. */
    const gr_json_value *(*parse)(gr_task *task, gr_text text, const char *at);

    /* In any slot: the cells of a list of rows, each a list or a string, or of one string with a
     * row a line. They are in the task's memory, and point into the input where they can. NULL if
     * it is no rectangle, which has been reported. */
    const gr_json_grid *(*grid)(gr_task *task, const gr_json_value *value, int32_t cut);
} gr_json;

/* An object's member, or NULL. Write `key` in lower case; it matches in any case. */
static inline const gr_json_value *gr_json_member(const gr_json_value *object, const char *key)
{
    const gr_json_value *member = object && object->type == GR_JSON_OBJECT ? object->first : NULL;
    while (member && !gr_text_is_word(member->key, key))
        member = member->next;
    return member;
}

#endif
