/* What was found in a grid, and the three ways to show it. */
#ifndef BUILDINGS_WRITE_RESULT_H
#define BUILDINGS_WRITE_RESULT_H

#include <gridrun/ext/describe.h>
#include <gridrun/ext/draw.h>

#include "../measure/survey.h"
#include "../read/frame.h"
#include "../read/number.h"

typedef struct result {
    frame frame;
    scan_plan plan;
    bool is_exact; /* the exercise's whole numbers, with no unit */
    block_totals totals;
    block largest;           /* the one with the most wall; all zeros if there is none */
    uint64_t largest_number; /* or 0 */
    const survey *survey;    /* if the plan keeps or traces blocks */
} result;

/* The wall of a block, as the text output has it. */
number_text result_wall_text(const result *answer, const block *measured);

void result_print(gr_task *task, const result *answer);

const char *const *result_columns(gr_task *task);
void result_describe(gr_task *task, const result *answer, const gr_record *record);

void result_draw(gr_task *task, const result *answer, const gr_canvas *canvas);

#endif
