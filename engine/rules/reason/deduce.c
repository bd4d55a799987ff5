#include "deduce.h"

/* By level: the rounds within which a trial must end. */
static const int32_t most_rounds[] = {
    [GR_LEVEL_EASY] = 2, [GR_LEVEL_MEDIUM] = 5, [GR_LEVEL_HARD] = 8};

/* Seeing that a long path would close, or a large region be cut off, is no easy step either. */
enum {
    EASY_SIGHT = 3
};

Deduction deduction_new(Model *model, const int32_t *answer)
{
    Deduction deduction = {.model = model,
                           .trials = ALLOCATE(model->workspace, Trial, model->mark_atoms),
                           .harmless_at =
                               ALLOCATE_ZEROS(model->workspace, int32_t, 2 * model->solver->atoms)};
    for (int32_t mark = 0; mark < model->puzzle->marks; mark++) {
        const Variable variable = model->variables.items[mark];
        const int32_t first = variable.lowest + (variable.highest - variable.lowest <= 1);
        for (int32_t value = first; value <= variable.highest; value++)
            deduction.trials[deduction.trial_count++] =
                (Trial){variable_is(variable, value) ^ (value == answer[mark]), mark};
    }
    solver_set_sight(model->solver, EASY_SIGHT);
    return deduction;
}

static bool is_enough(const Deduction *deduction)
{
    return deduction->is_enough && deduction->is_enough(deduction->context);
}

static bool is_refuted(Deduction *deduction, Literal literal, int32_t level)
{
    Solver *solver = deduction->model->solver;
    const int32_t start = solver->trail_count;
    deduction->trials_made++;
    solver_begin_level(solver);
    solver_suppose(solver, literal);
    const bool harmless = level < GR_LEVEL_EXPERT
                              ? solver_propagate_rounds(solver, most_rounds[level])
                              : solver_propagate(solver);
    /* If it ran out of consequences, a trial of one of them could find no more. */
    const int32_t end = solver->propagated == solver->trail_count ? solver->trail_count : start + 1;
    for (int32_t i = start; harmless && i < end; i++)
        deduction->harmless_at[solver->trail[i]] = deduction->moment;
    solver_backtrack(solver, solver->levels.count - 1);
    return !harmless;
}

bool deduce_without_trials(Deduction *deduction, int32_t level)
{
    if (level > GR_LEVEL_EASY)
        solver_set_sight(deduction->model->solver, FULL_SIGHT);
    return solver_propagate(deduction->model->solver);
}

/* Makes the trials from place `first` on, and moves those that are refuted to that place. Returns
 * the place after them. */
static int32_t make_trials(Deduction *deduction, int32_t level, int32_t first)
{
    Solver *solver = deduction->model->solver;
    Trial *trials = deduction->trials;
    const int32_t start = deduction->moment;
    workspace_poll(solver->workspace);
    solver->hasty = true;
    for (int32_t i = first; i < deduction->trial_count; i++) {
        const Trial trial = trials[i];
        const bool is_new = i >= deduction->useful_count;
        if (!is_open(solver, trial.literal) || deduction->harmless_at[trial.literal] >= start ||
            (is_new && deduction->may_try && !deduction->may_try[trial.mark]) ||
            !is_refuted(deduction, trial.literal, level))
            continue;
        memmove(trials + first + 1, trials + first, (size_t)(i - first) * sizeof *trials);
        trials[first++] = trial;
        deduction->useful_count += is_new;
        deduction->moment++;
        solver_suppose(solver, negate(trial.literal));
        if (!solver_propagate(solver) || is_enough(deduction))
            break;
    }
    solver->hasty = false;
    if (deduction->moment > start)
        solver_look_again(solver);
    return first;
}

void deduce(Deduction *deduction, int32_t level)
{
    const Solver *solver = deduction->model->solver;
    deduction->moment++;
    for (int32_t before = -1, refuted = 0; before < refuted;) {
        const int32_t known = solver->trail_count;
        if (!deduce_without_trials(deduction, level) || is_enough(deduction) || level == NO_TRIALS)
            return;
        deduction->moment += solver->trail_count > known;
        before = refuted;
        refuted = make_trials(deduction, level, refuted);
    }
}

bool deduction_is_complete(const Deduction *deduction)
{
    const Model *model = deduction->model;
    return !memchr(model->solver->values, 0, 2 * (size_t)model->mark_atoms);
}
