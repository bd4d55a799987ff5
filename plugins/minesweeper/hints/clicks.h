/* How much work a field is: its openings, and its 3BV, the least number of clicks that clears it.
 *
 * Rows of hints are fed in order, and the memory grows with the width alone.
 */
#ifndef MINESWEEPER_HINTS_CLICKS_H
#define MINESWEEPER_HINTS_CLICKS_H

#include <stddef.h>
#include <stdint.h>

typedef struct ClickTotals {
    uint64_t mines;
    uint64_t openings; /* regions of zeros, joined by sides or corners */
    uint64_t clicks;   /* the openings, and the safe cells that touch no zero */
} ClickTotals;

typedef struct ClickCounter ClickCounter;

/* A counter for one field, to be released with free(). NULL if memory is short. */
ClickCounter *click_counter_new(size_t columns);

/* Adds the next row: `columns` of '0' to '8' or '*'. */
void click_counter_add_row(ClickCounter *counter, const char *hints);

/* The totals of a field that ends with the last row added. */
ClickTotals click_counter_totals(const ClickCounter *counter);

#endif
