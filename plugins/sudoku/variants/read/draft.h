/* The clues that have been read for a puzzle whose size may not be known yet. */
#ifndef SUDOKU_VARIANTS_READ_DRAFT_H
#define SUDOKU_VARIANTS_READ_DRAFT_H

#include "../../read/item.h"
#include "../clue.h"

/* Until draft_finish, a clue's cells are places: DRAFT_ROW * row + column, both as written. */
enum {
    DRAFT_ROW = 1000,
    DRAFT_MOST_NUMBER = 99999
};

/* Start with zeros and the task. */
struct draft {
    gr_task *task;
    struct clue *first, *last;
    int count, cell_count;
    /* The first fault. It waits for the puzzle, which must not be solved without the rule. */
    const char *fault_at;
    char fault[200];
};

static inline bool draft_is_empty(const struct draft *draft)
{
    return !draft->first && !draft->fault[0];
}

/* Takes `r1c2`, in either case, off the front of the text. Returns its place, or -1. */
int draft_take_place(gr_text *rest);

/* Returns false. */
GR_PRINTF(3, 4) bool draft_fail(struct draft *draft, const char *at, const char *format, ...);

/* Copies the clue to the task's memory. A kind that takes one cell gets a clue for each. */
void draft_add(struct draft *draft, const struct clue *clue);

/* Adds the cells that have this label as a region. */
void draft_add_region(struct draft *draft, int side, const int32_t *labels, int label,
                      const char *at);

/* The size to read the puzzle with. Regions give it away, and allow a size that has no boxes. */
struct rules draft_box(const struct draft *draft, struct rules chosen);

/* Gives the clues to the item, which is a puzzle, or makes it a mistake. */
void draft_finish(struct draft *draft, struct item *item);

#endif
