/* What the host can work out from a puzzle's rules. A genre gets all of it with no code. A plugin
 * with its own reader and printer asks for this table: gr_host_extension. Since 1.1.
 *
 * Call these in solve. Each returns GR_ERROR once the task is cancelled or it has reported a
 * failure. What they hand back is in the task's memory, and the same on every machine.
 */
#ifndef GRIDRUN_EXT_REASON_H
#define GRIDRUN_EXT_REASON_H

#include "model.h"

#define GR_REASON_ID "gridrun.reason/1"

/* How far ahead one must look. A trial supposes one mark, and follows it to a broken rule. In each
 * round of a trial, every rule draws its conclusions from the rounds before. */
enum {
    GR_LEVEL_ANY = 0,
    GR_LEVEL_EASY = 1,   /* no trials, or those of up to 2 rounds */
    GR_LEVEL_MEDIUM = 2, /* trials of up to 5 rounds */
    GR_LEVEL_HARD = 3,   /* trials of up to 8 rounds */
    GR_LEVEL_EXPERT = 4  /* longer trials, or trials within trials */
};

/* The kinds of step. Any but the first is the last of its list. */
enum {
    GR_STEP_FORCED = 0,   /* the clues, with the marks so far, force the cells */
    GR_STEP_WRONG = 1,    /* the marks in the cells are not all right, and the clues show it */
    GR_STEP_CLASH = 2,    /* there is no solution: the clues cannot all hold */
    GR_STEP_AMBIGUOUS = 3 /* there are several: `answer` and `other` differ in the cells */
};

/* It has no size, and cannot grow. */
typedef struct gr_step {
    int32_t kind;  /* GR_STEP_... */
    int32_t level; /* GR_LEVEL_..., of a forced step */
    gr_list cells;
    const gr_clue *clues; /* none of them can be left out */
    int32_t clue_count;
    const int32_t *answer; /* a solution, which has the marks of forced cells; NULL for a clash */
    const int32_t *other;  /* a second solution, or NULL */
} gr_step;

/* Takes a solution, which lives until it returns. */
typedef void (*gr_solution_fn)(void *context, const int32_t *answer);

typedef struct gr_reason {
    uint64_t size;

    /* A board with no clues and one room, in any slot. NULL on failure. */
    gr_puzzle *(*new_puzzle)(gr_task *task, const gr_genre *genre, int32_t rows, int32_t columns);

    /* Finds solutions, up to `limit`, hands each to `take` unless that is NULL, and sets `count`.
     * GR_UNSOLVABLE if there is none. */
    gr_status (*solve)(gr_task *task, const gr_puzzle *puzzle, uint64_t limit, gr_solution_fn take,
                       void *context, uint64_t *count);
    /* Fills `answer` with the marks that all solutions share, and GR_OPEN elsewhere. */
    gr_status (*forced)(gr_task *task, const gr_puzzle *puzzle, int32_t *answer);
    /* Sets the level of the hardest step; GR_LEVEL_ANY if the puzzle has several solutions. */
    gr_status (*rate)(gr_task *task, const gr_puzzle *puzzle, int32_t *level);
    /* The next steps, at most `most`, from a partial answer with GR_OPEN for what is not known, or
     * from NULL. A step settles whole cells, with their sides if the loop runs through them. There
     * is none once the answer is complete. */
    gr_status (*explain)(gr_task *task, const gr_puzzle *puzzle, const int32_t *from, int32_t most,
                         const gr_step **steps, int32_t *count);
} gr_reason;

#endif
