/* Plays a known field by logic alone, to learn how far logic goes.
 *
 * It draws only conclusions that a player could draw: from one number, from two numbers that share
 * cells, and from the count of mines left.
 */
#ifndef MINESWEEPER_GENERATE_SWEEP_H
#define MINESWEEPER_GENERATE_SWEEP_H

#include <stdbool.h>
#include <stdint.h>

typedef enum SweepStatus {
    SWEEP_OUTSIDE,
    SWEEP_COVERED,
    SWEEP_OPEN,
    SWEEP_FLAGGED,
} SweepStatus;

typedef struct SweepCell {
    uint8_t status; /* a SweepStatus */
    bool mine;
    uint8_t covered;  /* bit k is set if the neighbour at around[k] is covered */
    uint8_t hidden;   /* the mines among those: an open cell's number, less its flags */
    bool found_alone; /* it was settled as a number's only covered neighbour */
    uint8_t waiting;  /* the stacks that hold the cell */
} SweepCell;

typedef struct SweepStack {
    int32_t *cells;
    int32_t count;
} SweepStack;

enum {
    SWEEP_NEIGHBOURS = 8,
    SWEEP_BORDER = 2, /* the cells outside each edge: two numbers this far apart can share cells */
};

typedef struct Sweep {
    int32_t rows, columns;
    int32_t stride, size; /* of `cells`, with the border */
    int32_t around[SWEEP_NEIGHBOURS];
    int32_t safe_left, mines_left; /* among the covered cells */
    SweepCell *cells;
    SweepStack singles, pairs; /* the numbers to look at again, for each rule */
    const int32_t *cancel;     /* NULL, or a flag that makes deducing and generating give up */
} Sweep;

/* NULL if memory is short. */
Sweep *sweep_new(int32_t rows, int32_t columns);
void sweep_free(Sweep *sweep);

static inline int32_t sweep_index(const Sweep *sweep, int32_t row, int32_t column)
{
    return (row + SWEEP_BORDER) * sweep->stride + column + SWEEP_BORDER;
}

static inline bool sweep_is_cancelled(const Sweep *sweep)
{
    return sweep->cancel && __atomic_load_n(sweep->cancel, __ATOMIC_RELAXED);
}

/* Covers every cell and lays the mines of `text`, which is rows of '.' and '*' with their '\n'. */
void sweep_load(Sweep *sweep, const char *text);

/* The reverse: writes the mines as they now lie. */
void sweep_store(const Sweep *sweep, char *text);

/* Opens or flags a covered cell, according to what it holds. */
void sweep_reveal(Sweep *sweep, int32_t index);

/* Goes on until logic gives no more. True if no covered cell is left in doubt. */
bool sweep_deduce(Sweep *sweep);

/* Loads a field, opens the safe cell `start` and deduces. */
bool sweep_finishes(Sweep *sweep, const char *text, int32_t start);

/* Lays a mine in a cell, or lifts the one that is there. What is known stays known, though it may
 * no longer follow: only a new sweep can tell. */
void sweep_toggle(Sweep *sweep, int32_t index);

#endif
