/* The exercise's answer: the number of blocks, their wall, and the block with the most wall. */
#include <inttypes.h>

#include "state.h"

Text wall_text(const Result *answer, const Block *measured)
{
    Text text;
    if (answer->is_exact)
        snprintf(text.bytes, sizeof text.bytes, "%" PRIu64, 2 * measured->rises.whole);
    else
        snprintf(text.bytes, sizeof text.bytes, "%.2f", block_wall(measured, &answer->plan));
    return text;
}

Text answer_text(const Result *answer, uint64_t largest_number)
{
    Text text;
    snprintf(text.bytes, sizeof text.bytes, "%" PRIu64 "\n%.40s\n%" PRIu64 " %.40s\n",
             answer->totals.count, wall_text(answer, &answer->totals.sum).bytes, largest_number,
             wall_text(answer, &answer->largest).bytes);
    return text;
}

void print(gr_task *task)
{
    const Result *const answer = result_of(task);
    if (answer)
        gr_printf(task, "%s", answer_text(answer, answer->largest_number).bytes);
}
