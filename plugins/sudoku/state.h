/* What the stages share: the state of a run, and the puzzles and answers of one task. */
#ifndef SUDOKU_STATE_H
#define SUDOKU_STATE_H

#include "generate/classic.h"
#include "grid/notation.h"
#include "rate/rate.h"
#include "read/opensudoku.h"
#include "read/reader.h"

#include <gridrun/ext/describe.h>
#include <gridrun/ext/draw.h>

#define NO_SOLUTION_TEXT "Could not complete this grid."
#define SEVERAL_SOLUTIONS_TEXT "This grid has several solutions."

typedef struct Mode Mode;       /* modes/mode.h */
typedef struct Scratch Scratch; /* modes/scratch.h */

enum layout {
    LAYOUT_LINE,
    LAYOUT_GRID,
    LAYOUT_AS_GIVEN
};

/* What --variant asks for. */
enum variant {
    VARIANT_KILLER,
    VARIANT_JIGSAW,
    VARIANT_DIAGONAL,
    VARIANT_NONE
};

/* A range of ratings, in tenths and with its ends. */
struct ratings {
    int lowest, highest;
};

/* The levels of --difficulty and of books, easiest first. */
enum {
    LEVEL_COUNT = 4
};
extern const struct level {
    const char *name;
    struct ratings ratings; /* of a classic 9x9 */
    const char *technique;  /* of any other sudoku, as the rules layer solves it */
} levels[LEVEL_COUNT];

typedef struct State {
    const Mode *mode;
    enum layout layout;
    struct rules box; /* from --box, or zeros if the input decides */
    bool diagonal;
    bool first;
    uint64_t limit;

    enum variant variant;
    sudoku_symmetry symmetry;
    int givens; /* from --givens, or 0 */
    bool wants_rating;
    const gr_value *difficulty;
    struct ratings ratings; /* from --rating */

    /* Only parse uses these. */
    struct reader reader;
    struct opensudoku *xml; /* NULL outside XML */
    bool has_broken_xml;
    bool follows_rules; /* the latest item was a puzzle with typed rules */

    struct pieces *pieces; /* NULL until modes/pieces.c needs it */
} State;

/* Classic grids are spaced like lines of text, so that a file's own lines can be a batch's puzzles
 * and its solutions can be printed without conversion. */
enum {
    CLASSIC_STRIDE = CLASSIC_CELLS + 1
};

struct solution_list {
    struct solution_list *next;
    uint8_t grid[];
};

/* The steps of an explanation. A grid that has no steps gets one entry with only a sentence. */
struct step_list {
    struct step_list *next;
    struct sudoku_step step;
    const struct sudoku_diagram *diagram; /* NULL unless it will be drawn */

    /* A step from variants/hints.c has these, and no rating or diagram. */
    const struct level *level;
    const bool *is_reason; /* for each cell */
};

/* What is known of a puzzle beyond its verdict and a solution. Each mode fills in its own part. */
struct findings {
    uint64_t count; /* of solutions, up to the limit */
    struct solution_list *solutions;
    struct sudoku_rating rating; /* its technique is NULL if there is none */
    const struct level *level;   /* in a book, or in place of a rating; else NULL */
    struct step_list *steps;
    uint8_t *mistakes; /* a grid of the wrong entries, or else of digits that the marks lack */
    uint8_t *grid;     /* the answer of a mode that turns the puzzle into another grid */
    bool *is_blamed;   /* for each cell, whether it is among the givens that rule out a solution */
};

/* Any number of classic puzzles in one notation, or one puzzle of another kind. */
typedef struct Work {
    struct rules rules;
    struct notation notation;
    struct game_id game_id;
    bool has_drafted_rules; /* they were typed, or came from JSON or f-puzzles */
    const gr_text *ids;     /* or NULL */
    const uint8_t *puzzles;
    const uint8_t *entries; /* the digits that a player has entered in the one puzzle, or NULL */
    struct piece *piece;    /* the task's share of one long count, or NULL */

    /* Of a batch that is to be generated. */
    uint64_t first_number;
    int level; /* an index into `levels`, or -1 for any */
    struct ratings ratings;

    uint8_t *verdicts; /* a SUDOKU_VERDICT_* for each puzzle */
    uint8_t *solutions;
    struct findings *findings; /* NULL where solutions are only printed */
} Work;

static inline const State *state_of(const gr_task *task)
{
    return task->state;
}

static inline Work *work_of(const gr_task *task)
{
    return task->data;
}

/* The findings on the case that is being solved or shown. */
static inline struct findings *findings_of(const gr_task *task)
{
    return &work_of(task)->findings[task->index];
}

static inline int verdict_of(const gr_task *task)
{
    return work_of(task)->verdicts[task->index];
}

/* Gives the task's work its rules, and settles how its answers are laid out. */
void work_start(gr_task *task, struct rules rules, struct notation notation);

/* These copy the current case's puzzle or solution as numbers, 0 for an empty cell, and return
 * `grid`. */
uint8_t *puzzle_of(const gr_task *task, uint8_t grid[RULES_MAX_CELLS]);
uint8_t *solution_of(const gr_task *task, uint8_t grid[RULES_MAX_CELLS]);

/* The same for the grid that a player reasons from: the puzzle, and the entries if they come with
 * pencil marks or the mode uses progress. */
uint8_t *position_of(const gr_task *task, uint8_t grid[RULES_MAX_CELLS]);

/* The slots of the same names. */
extern const gr_option options[];
gr_status start(gr_task *task);
void finish(gr_task *task);
gr_status parse(gr_task *task);
gr_status recover(gr_task *task);
int32_t recognise(gr_text bytes, gr_text text);
uint64_t plan(gr_task *task, uint64_t first);
gr_status solve(gr_task *task);
gr_status merge(gr_task *task);
void print(gr_task *task);
const char *const *csv_columns(gr_task *task);
void describe(gr_task *task, const gr_record *record);
void draw(gr_task *task, const gr_canvas *canvas);

#endif
