/* --canonical: the minlex form, which equivalent puzzles share. The puzzle is not solved. */
#include "mode.h"

#include "../grid/minlex.h"

static const char *refuse(const struct rules *rules)
{
    if (rules->diagonal || rules->regions || rules->cages)
        return "a diagonal, jigsaw or killer sudoku has no canonical form";
    if (rules->clues)
        return "a sudoku with further rules has no canonical form";
    return rules->candidates ? "a grid of pencil marks has no canonical form" : NULL;
}

static void find_form(Scratch *scratch, Work *work)
{
    gr_task *task = scratch->task;
    uint8_t puzzle[RULES_MAX_CELLS];
    uint8_t *least = scratch_alloc(scratch, (size_t)rules_cells(&work->rules));
    findings_of(task)->grid = least;
    work->verdicts[task->index] = SUDOKU_VERDICT_ONE;
    if (least && !minlex_form(&work->rules, puzzle_of(task, puzzle), least))
        gr_error(task, NULL, "this grid is too large and too full for a canonical form");
}

static void describe_form(gr_task *task, const gr_record *record)
{
    fields_puzzle(task, record);
    fields_grid(task, record, "canonical", findings_of(task)->grid);
}

const Mode mode_canonical = {
    .batch_size = 128,
    .refuse = refuse,
    .solve_case = find_form,
    .print = print_new_puzzle,
    .columns = COLUMNS("canonical"),
    .describe = describe_form,
    .draw = picture_draw_new_puzzle,
};
