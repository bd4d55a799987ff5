/* The statement has no rule for ties, so any block with the most wall is a right answer. */
#include <gridrun/scan.h>

#include "../state.h"
#include "contest.h"

const char *contest_accept(gr_task *task, gr_text answer)
{
    const Result *const result = result_of(task);
    if (!result)
        return answer.bytes;
    gr_text rest = answer;
    int64_t number;
    gr_take_until(&rest, '\n');
    gr_take_until(&rest, '\n');
    gr_take_number(&rest, INT64_MAX, &number);
    uint64_t named = result->largest_number;
    for (size_t index = 0; index < result->tie_count; index++)
        named = result->ties[index] == (uint64_t)number ? result->ties[index] : named;

    const Text right = answer_text(result, named);
    for (const char *wanted = right.bytes; *wanted && gr_take(&answer, *wanted); wanted++)
        continue;
    return answer.length > 0 ? answer.bytes : NULL;
}

int32_t contest_has_other_answers(gr_task *task)
{
    return result_of(task) && result_of(task)->tie_count > 1;
}
