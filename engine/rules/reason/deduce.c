#include "deduce.h"

/* By level: the rounds within which a trial must end. */
static const int32_t most_rounds[] = {[GR_LEVEL_EASY] = 2, [GR_LEVEL_MEDIUM] = 5};

Deduction deduction_new(Model *model, const int32_t *answer)
{
    Deduction deduction = {.model = model,
                           .trials.items = ALLOCATE(model->workspace, Literal, model->mark_atoms),
                           .harmless_in =
                               ALLOCATE_ZEROS(model->workspace, int32_t, 2 * model->solver->atoms)};
    for (int32_t mark = 0; mark < model->puzzle->marks; mark++) {
        const Variable variable = model->variables.items[mark];
        const int32_t first = variable.lowest + (variable.highest - variable.lowest <= 1);
        for (int32_t value = first; value <= variable.highest; value++)
            deduction.trials.items[deduction.trials.count++] =
                variable_is(variable, value) ^ (value == answer[mark]);
    }
    return deduction;
}

static bool is_refuted(Deduction *deduction, Literal literal, int32_t level)
{
    Solver *solver = deduction->model->solver;
    const int32_t start = solver->trail_count;
    solver_begin_level(solver);
    solver_suppose(solver, literal);
    solver->in_trial = true;
    const bool harmless = level < GR_LEVEL_HARD
                              ? solver_propagate_rounds(solver, most_rounds[level])
                              : solver_propagate(solver);
    /* With no limit on its length, a trial of one of the consequences could find no more. */
    for (int32_t i = start; harmless && level > GR_LEVEL_MEDIUM && i < solver->trail_count; i++)
        deduction->harmless_in[solver->trail[i]] = deduction->pass;
    solver_backtrack(solver, solver->levels.count - 1);
    solver->in_trial = false;
    return !harmless;
}

bool deduce(Deduction *deduction, int32_t level)
{
    Solver *solver = deduction->model->solver;
    Literal *trials = deduction->trials.items;
    if (!solver_propagate(solver))
        return false;
    for (int32_t before = -1, refuted = 0; level != NO_TRIALS && before < refuted;) {
        workspace_poll(solver->workspace);
        before = refuted;
        deduction->pass++;
        for (int32_t i = refuted; i < deduction->trials.count; i++) {
            const Literal literal = trials[i];
            if (!is_open(solver, literal) || deduction->harmless_in[literal] == deduction->pass ||
                !is_refuted(deduction, literal, level))
                continue;
            memmove(trials + refuted + 1, trials + refuted, (size_t)(i - refuted) * sizeof *trials);
            trials[refuted++] = literal;
            solver_suppose(solver, negate(literal));
            if (!solver_propagate(solver))
                return false;
            if (deduction->is_enough && deduction->is_enough(deduction->context))
                return true;
        }
    }
    return true;
}

bool deduction_is_complete(const Deduction *deduction)
{
    const Model *model = deduction->model;
    return !memchr(model->solver->values, 0, 2 * (size_t)model->mark_atoms);
}
