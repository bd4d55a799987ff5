/* A puzzle's level is the lowest at which deduction completes it. */
#include "deduce.h"
#include "reason.h"
#include "solve.h"

typedef struct Rating {
    const gr_puzzle *puzzle;
    int32_t level;
} Rating;

static gr_status rate(Workspace *workspace, void *context)
{
    Rating *rating = context;
    const gr_puzzle *puzzle = rating->puzzle;
    int32_t *answers = ALLOCATE(workspace, int32_t, 2 * puzzle->marks);
    TwoSolutions two = {{answers, answers + puzzle->marks}, puzzle->marks, 0};
    Model *model = model_new(workspace, puzzle, puzzle->genre->rules, CLUES_FIXED);
    model_search_after_trials(model);
    solve_all(model, 2, solve_keep_two, &two);
    if (two.count != 1)
        return two.count ? GR_OK : GR_UNSOLVABLE;

    Deduction deduction =
        deduction_new(model_new(workspace, puzzle, puzzle->genre->rules, CLUES_FIXED), answers);
    for (rating->level = GR_LEVEL_EASY; rating->level < GR_LEVEL_EXPERT; rating->level++) {
        deduce(&deduction, rating->level);
        if (deduction_is_complete(&deduction))
            break;
    }
    return GR_OK;
}

gr_status reason_rate(gr_task *task, const gr_puzzle *puzzle, int32_t *level)
{
    Rating rating = {puzzle, GR_LEVEL_ANY};
    const gr_status status = workspace_run(task, rate, &rating);
    *level = rating.level;
    return status;
}
