/* What was found in a grid, and the ways to show it. */
#ifndef BUILDINGS_SHOW_RESULT_H
#define BUILDINGS_SHOW_RESULT_H

#include <gridrun/ext/describe.h>
#include <gridrun/ext/draw.h>
#include <inttypes.h>

#include "../kernel/samples.h"
#include "../measure/city.h"
#include "../read/frame.h"
#include "fields.h"

struct Result {
    Frame frame;
    Plan plan;
    bool is_plain; /* is the surface in the exercise's format? */
    bool is_exact; /* the exercise's whole numbers, with no unit */
    CellCounts counts;
    BlockTotals totals;
    Block largest;           /* the one with the most wall; all zeros if there is none */
    uint64_t largest_number; /* or 0 */
    const City *city;        /* if the plan keeps or traces blocks */
};

typedef struct NumberText {
    char digits[48];
} NumberText;

/* The wall of a block, as the text output has it. */
static inline NumberText wall_text(const Result *answer, const Block *measured)
{
    NumberText text;
    if (answer->is_exact)
        snprintf(text.digits, sizeof text.digits, "%" PRIu64, 2 * measured->rises.whole);
    else
        snprintf(text.digits, sizeof text.digits, "%.2f", block_wall(measured, &answer->plan));
    return text;
}

/* Warns of the usual mistakes in the choice of files. */
void result_warn(gr_task *task, const Result *answer, bool has_ground, bool is_filled,
                 bool has_mask);

const char *const *result_columns(gr_task *task);
void result_describe(gr_task *task, const Result *answer, const gr_record *record);

void result_draw(gr_task *task, const Result *answer, const gr_canvas *canvas);

#endif
