/* What passes between the stages: the state of a run, and the puzzles and answers of a task. */
#ifndef SUDOKU_BATCH_H
#define SUDOKU_BATCH_H

#include "grid/notation.h"
#include "rate/rate.h"
#include "read/reader.h"
#include "settings.h"

#define NO_SOLUTION_TEXT "Could not complete this grid."
#define SEVERAL_SOLUTIONS_TEXT "This grid has several solutions."

struct run_state {
    struct settings settings;
    struct reader reader; /* parse's alone */
};

/* Classic grids lie as lines of text would, so that a file's own lines can be a batch's puzzles and
 * its solutions can be printed as they are. */
enum {
    CLASSIC_STRIDE = CLASSIC_CELLS + 1
};

struct solution_list {
    struct solution_list *next;
    uint8_t grid[];
};

/* A step of an explanation. A remark on a grid that has none has only a sentence. */
struct step_list {
    struct step_list *next;
    struct sudoku_step step;
};

/* What is known of a puzzle beyond its verdict and a solution. Each mode fills in its own part. */
struct findings {
    uint64_t count; /* of solutions, up to the limit */
    struct solution_list *solutions;
    struct sudoku_rating rating; /* its technique is NULL if there is none */
    struct step_list *steps;
    uint8_t *rewritten; /* the minimal or the canonical form */
    bool *is_blamed;    /* for each cell, whether it is among the givens that rule out a solution */
};

/* Any number of classic puzzles in one notation, or one puzzle of another kind. */
struct batch {
    struct rules rules;
    struct notation notation;
    struct game_id game_id;
    const gr_text *ids; /* or NULL */
    const uint8_t *puzzles;
    uint64_t first_number; /* of a batch that is to be generated */

    uint8_t *verdicts; /* a SUDOKU_VERDICT_* for each */
    uint8_t *solutions;
    struct findings *findings; /* NULL where solutions are only printed */
};

static inline const struct settings *settings_of(const gr_task *task)
{
    return &((const struct run_state *)task->state)->settings;
}

/* Gives the task's batch its rules, and settles how its answers are laid out. */
void batch_describe(gr_task *task, struct rules rules, struct notation notation);

/* Allocates the verdicts, the solutions and, if the run needs them, the findings. */
bool batch_make_room(gr_task *task);

/* Copy a puzzle or its solution out as numbers, 0 for an empty cell, and return `grid`. */
uint8_t *batch_puzzle(const struct batch *batch, uint64_t index, uint8_t grid[RULES_MAX_CELLS]);
uint8_t *batch_solution(const struct batch *batch, uint64_t index, uint8_t grid[RULES_MAX_CELLS]);

#endif
