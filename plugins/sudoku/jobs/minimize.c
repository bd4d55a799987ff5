#include "minimize.h"

/* Any new solution must differ from the old one in a cell that was emptied. */
void minimize_try_removing(struct workshop *workshop, const struct rules *rules, uint8_t *puzzle,
                           const uint8_t *solution, const int cells[2], long patience)
{
    for (int i = 0; i < (cells[0] == cells[1] ? 1 : 2); i++) {
        puzzle[cells[i]] = 0;
        const struct general_query query = {.rules = rules,
                                            .grid = puzzle,
                                            .limit = 1,
                                            .similar = solution,
                                            .barred_cell = cells[i],
                                            .barred_digit = solution[cells[i]],
                                            .patience = patience};
        if (workshop_search(workshop, query) != 0) {
            puzzle[cells[0]] = solution[cells[0]];
            puzzle[cells[1]] = solution[cells[1]];
            return;
        }
    }
}

void minimize_puzzles(struct workshop *workshop, struct batch *batch)
{
    const uint64_t count = workshop->task->count;
    const int cells = rules_cells(&batch->rules);
    uint8_t *grids = workshop_alloc(workshop, count * (size_t)cells);
    if (!grids)
        return;
    for (uint64_t index = 0; index < count; index++) {
        uint8_t puzzle[RULES_MAX_CELLS];
        batch->findings[index].rewritten = memcpy(
            grids + index * (size_t)cells, batch_puzzle(batch, index, puzzle), (size_t)cells);
    }
    if (rules_are_classic(&batch->rules)) {
        workshop_check_classic(
            workshop, sudoku_make_minimal(workshop->classic, grids, count, batch->verdicts));
        return;
    }
    for (int cell = 0; cell < cells && batch->verdicts[0] == SUDOKU_VERDICT_ONE; cell++)
        if (grids[cell])
            minimize_try_removing(workshop, &batch->rules, grids, batch->solutions,
                                  (const int[]){cell, cell}, 0);
}
