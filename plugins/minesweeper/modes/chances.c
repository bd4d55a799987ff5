/* The default for a position: each covered cell's chance of a mine. */
#include "mode.h"

static gr_status solve_chances(gr_task *task)
{
    if (task->run->output == GR_OUTPUT_DRAWING) /* the heat map also shows the best move */
        return mode_moves.solve(task);

    Work *work = work_of(task);
    Odds *odds = scratch_odds(task);
    double *chances = gr_alloc_raw(task, position_cells(&work->input.position), sizeof *chances);

    if (!odds || !chances)
        return GR_ERROR;
    work->move.chances = chances;
    return report_odds_status(task, odds_solve(odds, &work->input.position, chances));
}

const Mode mode_chances = {
    .reads = CASE_POSITION,
    .solve = solve_chances,
    .print = print_chances,
    .describe = describe_chances,
    .draw = draw_position,
};
