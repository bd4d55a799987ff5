/* The exercise's three lines. */
#include <inttypes.h>

#include "result.h"

number_text result_wall_text(const result *answer, const block *measured)
{
    if (!answer->is_exact)
        return number_format(block_wall(measured, &answer->plan), 'f', 2);
    number_text text;
    snprintf(text.digits, sizeof text.digits, "%" PRIu64, 2 * measured->rises.whole);
    return text;
}

void result_print(gr_task *task, const result *answer)
{
    gr_printf(task, "%" PRIu64 "\n%s\n%" PRIu64 " %s\n", answer->totals.count,
              result_wall_text(answer, &answer->totals.sum).digits, answer->largest_number,
              result_wall_text(answer, &answer->largest).digits);
}
