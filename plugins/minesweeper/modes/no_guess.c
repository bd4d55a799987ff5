/* --no-guess or --start on fields that are read: can each be won from the start without a guess? */
#include "mode.h"

/* Writes what a player sees at this point of the sweep. */
static void write_position(const Sweep *sweep, uint8_t *cells)
{
    for (int32_t row = 0; row < sweep->rows; row++) {
        for (int32_t column = 0; column < sweep->columns; column++, cells++) {
            const SweepCell *cell = &sweep->cells[sweep_index(sweep, row, column)];

            *cells = 0;
            if (cell->status != SWEEP_OPEN)
                *cells = cell->status == SWEEP_FLAGGED ? POSITION_FLAG : POSITION_COVERED;
            for (int k = 0; k < SWEEP_NEIGHBOURS && cell->status == SWEEP_OPEN; k++)
                *cells += cell[sweep->around[k]].mine;
        }
    }
}

/* Returns whether there were any. */
static bool reveal_certain_cells(Sweep *sweep, const Position *position, const double *chances)
{
    bool found = false;

    for (int32_t cell = 0; cell < position_cells(position); cell++) {
        if (position->cells[cell] == POSITION_COVERED &&
            (chances[cell] == 0 || chances[cell] == 1)) {
            sweep_reveal(sweep, sweep_index(sweep, cell / sweep->columns, cell % sweep->columns));
            found = true;
        }
    }
    return found;
}

/* The sweep's few rules are quick, and settle most cells. Where they stop, the exact chances show
 * whatever else is certain, so a field fails only if no reasoning at all could go on. */
static gr_status play_by_logic(gr_task *task, Sweep *sweep, Verdict *verdict)
{
    const Position position = {sweep->rows, sweep->columns, verdict->mines, verdict->cells};
    double *chances = gr_alloc_raw(task, position_cells(&position), sizeof *chances);
    Odds *odds = scratch_odds(task);

    if (!chances || !odds)
        return GR_ERROR;
    while (!sweep_deduce(sweep) && !gr_cancelled(task)) {
        write_position(sweep, verdict->cells);
        verdict->safe_left = sweep->safe_left;

        const OddsStatus status = odds_solve(odds, &position, chances);

        if (status != ODDS_OK)
            return report_odds_status(task, status);
        if (!reveal_certain_cells(sweep, &position, chances))
            return GR_OK;
    }
    verdict->safe_left = 0;
    return GR_OK;
}

static gr_status judge_field(gr_task *task)
{
    Field *field = &work_of(task)->input.field;
    Verdict *verdict = &work_of(task)->verdict;
    const int32_t rows = (int32_t)field->rows;
    const int32_t columns = (int32_t)field->band.columns;

    if (options_place_start(task, field) != GR_OK || solve_hints(task) != GR_OK)
        return GR_ERROR;
    if (field->start.row == 0)
        field->start = (Cell){(rows + 1) / 2, (columns + 1) / 2};

    Sweep *sweep = scratch_sweep(task, rows, columns);

    verdict->cells = gr_alloc_raw(task, (uint64_t)rows, (uint64_t)columns);
    if (!sweep || !verdict->cells)
        return GR_ERROR;

    const int32_t first = sweep_index(sweep, field->start.row - 1, field->start.column - 1);

    sweep_load(sweep, field->band.text);
    verdict->mines = sweep->mines_left;
    verdict->safe_left = sweep->safe_left;
    verdict->starts_on_mine = sweep->cells[first].mine;
    write_position(sweep, verdict->cells);
    if (verdict->starts_on_mine)
        return GR_OK;
    sweep_reveal(sweep, first);
    return play_by_logic(task, sweep, verdict);
}

const Mode mode_no_guess = {
    .asked_by = {"no-guess", "start"},
    .reads = CASE_FIELD,
    .refusal = "--no-guess and --start need a field, with its mines in view; this is a position",
    .needs_whole_fields = true,
    .solve = judge_field,
    .print = print_verdict,
    .describe = describe_verdict,
    .draw = draw_verdict,
    .columns = {"rows", "columns", "field", "mines", "openings", "3bv", "start_row", "start_column",
                "no_guess", "safe_cells_left"},
};
