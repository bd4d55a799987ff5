/* Each open candidate of an undecided cell is a variable, and each undecided group an exactly-one.
 */
#include "clauses.h"

static int32_t variable_of(const struct board *board, const int32_t *first_variables,
                           struct candidate candidate)
{
    const uint32_t lower = board->open[candidate.cell] & ((UINT32_C(1) << candidate.digit) - 1);
    return first_variables[candidate.cell] + __builtin_popcount(lower);
}

gr_status clauses_solve(gr_task *task, const gr_sat *sat, const struct board *board,
                        uint8_t *solution)
{
    gr_formula *formula = sat->create(task);
    if (!formula)
        return GR_ERROR;
    int32_t first_variables[RULES_MAX_CELLS] = {0};
    for (int cell = 0; cell < board->cell_count; cell++)
        if (board->size[cell] > 1)
            first_variables[cell] = sat->variables(formula, board->size[cell]);

    for (int group = 0; group < board->group_count; group++) {
        if (board->size[group] == 1)
            continue;
        int32_t literals[RULES_MAX_SIDE];
        uint64_t count = 0;
        for (uint32_t members = board->open[group]; members; members &= members - 1)
            literals[count++] = variable_of(board, first_variables,
                                            board_member(board, group, __builtin_ctz(members)));
        sat->exactly_one(formula, literals, count);
    }

    const gr_status status = sat->solve(formula);
    for (int cell = 0; status == GR_OK && cell < board->cell_count; cell++) {
        uint32_t digits = board->open[cell];
        for (int32_t variable = first_variables[cell];
             (digits & (digits - 1)) && !sat->value(formula, variable); variable++)
            digits &= digits - 1;
        solution[cell] = (uint8_t)(__builtin_ctz(digits) + 1);
    }
    sat->destroy(formula);
    return status;
}
