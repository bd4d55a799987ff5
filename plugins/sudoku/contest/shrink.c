/* Simpler forms of a test file: each grid alone, and then the file without each. */
#include "contest.h"

#include <inttypes.h>

enum {
    SIDE = CLASSIC_SIDE
};

gr_status contest_shrink(gr_task *task, uint64_t attempt)
{
    const uint64_t count =
        (uint64_t)gr_read_integer(task, "the number of grids", 1, CONTEST_MOST_CASES);
    if (task->status != GR_OK)
        return GR_ERROR;
    if (count == 1 || attempt >= 2 * count)
        return GR_END;
    const bool keeps_one = attempt < count;
    gr_printf(task, "%" PRIu64 "\n", keeps_one ? 1 : count - 1);
    for (uint64_t index = 0; index < count; index++) {
        const char *grid = gr_read_grid(task, SIDE, SIDE, "0123456789");
        if (!grid)
            return GR_ERROR;
        for (int row = 0; row < SIDE && (index == attempt % count) == keeps_one; row++)
            gr_printf(task, "%.9s\n", grid + row * SIDE);
    }
    return GR_OK;
}
