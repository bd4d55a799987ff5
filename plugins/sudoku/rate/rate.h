/* Rates and explains a classic 9x9 sudoku by solving it as a player would, easiest technique first.
 * The scale and the order of the techniques are Sudoku Explainer's: see docs/sudoku-rating.md.
 *
 * A grid is 81 bytes in row order, each a digit from 1 to 9, or 0 for an empty cell. Every call
 * takes a puzzle together with its solution, which the caller has proved to be the only one: some
 * techniques are sound only then. The solution never justifies a step. It only spares the search
 * for chains from trying to prove what is false.
 *
 * `candidates` is NULL, or a player's pencil marks: for each cell a mask with bit d - 1 for digit
 * d. An empty cell then starts with only those of its marks that no filled cell rules out, and the
 * solution need only be unique among those that fit the marks. */
#ifndef SUDOKU_RATE_RATE_H
#define SUDOKU_RATE_RATE_H

#include <stdbool.h>
#include <stdint.h>

/* Scratch memory, for one thread at a time and any number of puzzles. */
struct sudoku_rater;

/* Returns NULL when out of memory. */
struct sudoku_rater *sudoku_rater_new(void);
void sudoku_rater_free(struct sudoku_rater *rater);

/* From now on, a call gives up within milliseconds once `*cancel` is not zero. It may be NULL. */
void sudoku_rater_watch(struct sudoku_rater *rater, const volatile int *cancel);

enum sudoku_rate_status {
    SUDOKU_RATE_OK,
    SUDOKU_RATE_FINISHED,  /* sudoku_explain_next: the grid is full, so there is no step */
    SUDOKU_RATE_TOO_HARD,  /* sudoku_rate: the rating is above the ceiling */
    SUDOKU_RATE_CANCELLED, /* the cancel flag was raised */
};

struct sudoku_rating {
    int tenths;            /* 72 for 7.2; 0 for a grid that is already full */
    bool is_lower_bound;   /* the true rating is this or more: print a `+` after it */
    const char *technique; /* such as "hidden pair" or "XY-wing"; plain ASCII, lives for ever */
};

/* For printf: a rating's number, such as `4.2` or `9.5+`. */
#define RATING_FORMAT "%d.%d%s"
#define RATING_ARGUMENTS(rating)                                                                   \
    (rating).tenths / 10, (rating).tenths % 10, (rating).is_lower_bound ? "+" : ""

enum {
    SUDOKU_RATE_NO_CEILING = 1000
};

/* Rates a puzzle by its hardest step. `ceiling` is in tenths: techniques above it are never tried,
 * so a low one turns hard puzzles away cheaply. `rating` holds only after SUDOKU_RATE_OK. */
enum sudoku_rate_status sudoku_rate(struct sudoku_rater *rater, const uint8_t puzzle[81],
                                    const uint32_t *candidates, const uint8_t solution[81],
                                    int ceiling, struct sudoku_rating *rating);

/* A digit in a cell. All three count from 1. */
struct sudoku_candidate {
    uint8_t row, column, digit;
};

/* One step of a solution: it places a digit or removes candidates. What it points to belongs to the
 * rater, and lasts until the next call on that rater. */
struct sudoku_step {
    struct sudoku_rating rating;
    const char *sentence;           /* one line of plain ASCII: full sentences, with no newline */
    struct sudoku_candidate placed; /* its digit is 0 when the step places nothing */
    const struct sudoku_candidate *removed;
    int removed_count;
};

/* The position before a step, and the step's reasons and results in it, for a picture. */
struct sudoku_diagram {
    struct sudoku_diagram_cell {
        uint16_t candidates;
        uint16_t marked, removed; /* those that the reasoning turns on, and those that it removes */
        bool is_reason;           /* the cell is part of the reasoning */
        bool is_in_house;         /* it lies in a row, column or box that the reasoning looks at */
    } cells[81];
};

/* Starts on a puzzle, to be stepped through by sudoku_explain_next. All three arrays are copied. */
void sudoku_explain_start(struct sudoku_rater *rater, const uint8_t puzzle[81],
                          const uint32_t *candidates, const uint8_t solution[81]);

/* Takes the easiest step and describes it; the first one is the hint. The hardest step has the
 * rating that sudoku_rate gives, unless that is a lower bound. Where no technique applies, the step
 * reveals one cell of the solution and says so, so the steps always fill the grid. `diagram` may be
 * NULL. */
enum sudoku_rate_status sudoku_explain_next(struct sudoku_rater *rater, struct sudoku_step *step,
                                            struct sudoku_diagram *diagram);

#endif
