/* The exercise's answer: the number of blocks, their wall, and the block with the most wall. */
#include <inttypes.h>

#include "state.h"

void buildings_print(gr_task *task)
{
    const Result *const answer = result_of(task);
    if (answer)
        gr_printf(task, "%" PRIu64 "\n%s\n%" PRIu64 " %s\n", answer->totals.count,
                  wall_text(answer, &answer->totals.sum).digits, answer->largest_number,
                  wall_text(answer, &answer->largest).digits);
}
