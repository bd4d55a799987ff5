/* What a run and a task of the rules layer carry, and the slots that fill them. */
#ifndef ENGINE_RULES_STATE_H
#define ENGINE_RULES_STATE_H

#include "rules.h"

#include <gridrun/ext/files.h>

typedef struct Mode Mode;

typedef struct State {
    const Genre *genre;
    const Mode *mode;
    uint64_t limit;
    bool writes_links;
    gr_file *from; /* the player's partial answers, or NULL */

    /* What to generate. */
    int32_t rows, columns, number, symmetry;
    const gr_value *difficulty;

    /* For parse alone: where a fault has left the two readers, in the case that it spoilt. */
    bool is_inside_puzzle;
    enum {
        FROM_IS_BEFORE,
        FROM_IS_INSIDE,
        FROM_IS_PAST
    } from_place;
} State;

/* One of the solutions that --all lists. A mark fits in a byte. */
typedef struct Solution {
    struct Solution *next;
    uint8_t marks[];
} Solution;

typedef struct Work {
    gr_puzzle *puzzle;
    int32_t *from; /* or NULL */

    int32_t *answer; /* or NULL */
    uint64_t count;  /* of the solutions that were found */
    Solution *first, *last;
    int32_t level;
    const gr_step *steps;
    int32_t step_count;
} Work;

static inline State *state_of(const gr_task *task)
{
    return task->state;
}

static inline Work *work_of(const gr_task *task)
{
    return task->data;
}

/* In a file of mixed addresses it need not be the run's. */
static inline const Genre *genre_of(const gr_puzzle *puzzle)
{
    return (const Genre *)puzzle->genre;
}

/* options.c */
void rules_add_options(Genre *genre, const gr_option *own);
gr_status rules_start(gr_task *task);

/* parse.c */
gr_status rules_parse(gr_task *task);
gr_status rules_recover(gr_task *task);
gr_puzzle *rules_read(gr_task *task);
/* Readies a task for the puzzle, which may be NULL after a failure. */
gr_status rules_take_puzzle(gr_task *task, gr_puzzle *puzzle);

/* check.c */
const char *rules_accept(gr_task *task, gr_text text);
int32_t rules_has_other_answers(gr_task *task);

/* help.c: a new string that tells the rules and the plain form. */
char *rules_help(const gr_genre *genre);

#endif
