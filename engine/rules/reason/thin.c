#include "thin.h"

#include "deduce.h"
#include "draft.h"

typedef struct Thinner {
    Model *model;
    /* A model with the same literals that has every solution but the puzzle's answer, or NULL. It
     * decides for expert. Where marks are numbers, it also shows that a clue is needed much sooner
     * than deduction, which has many trials to make before it is stuck. */
    Model *other;
    int32_t level;
    Deduction deduction;
    gr_list untried; /* clues, of which the last is tried next */
    int32_t *twins;  /* by clue: its twin, or itself */
} Thinner;

enum {
    BUDGET = 100 /* conflicts, after which it is left to deduction */
};

static void clear_cell(gr_puzzle *puzzle, int32_t cell)
{
    puzzle->clues[cell] = gr_is_wall(puzzle, cell) ? GR_WALL : GR_EMPTY;
    puzzle->second[cell] = GR_EMPTY;
}

static void leave_out(gr_puzzle *puzzle, const gr_clue *clue)
{
    if (clue->kind == GR_CLUE_OUTSIDE)
        puzzle->outside[clue->position - 1].count = 0;
    else
        clear_cell(puzzle, clue->cell);
}

void thin_to_symmetry(gr_puzzle *puzzle)
{
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        if (puzzle->clues[gr_twin(puzzle, cell)] == GR_EMPTY)
            clear_cell(puzzle, cell);
    }
}

static Literal given(const Thinner *thinner, int32_t clue)
{
    return thinner->model->clues.items[clue].given;
}

static void add_fact(Thinner *thinner, Literal literal)
{
    ADD_CLAUSE(thinner->model->solver, literal);
    if (thinner->other)
        ADD_CLAUSE(thinner->other->solver, literal);
}

/* Lists the clues that may go, one of each pair of twins. The others hold for good. */
static void list_clues(Thinner *thinner)
{
    const Model *model = thinner->model;
    int32_t *clue_in = ALLOCATE_ZEROS(model->workspace, int32_t, model->puzzle->cells);
    thinner->untried = (gr_list){ALLOCATE(model->workspace, int32_t, model->clues.count), 0};
    thinner->twins = ALLOCATE(model->workspace, int32_t, model->clues.count);
    for (int32_t i = 0; i < model->clues.count; i++) {
        const gr_clue *clue = &model->clues.items[i].shown;
        thinner->twins[i] = i;
        if (clue->kind == GR_CLUE_OWN || clue->value == GR_EMPTY) {
            add_fact(thinner, given(thinner, i));
        } else if (clue->kind == GR_CLUE_CELL && clue_in[gr_twin(model->puzzle, clue->cell)]) {
            thinner->twins[clue_in[gr_twin(model->puzzle, clue->cell)] - 1] = i;
        } else {
            clue_in[clue->cell] = clue->kind == GR_CLUE_CELL ? i + 1 : clue_in[clue->cell];
            gr_add(&thinner->untried, i);
        }
    }
}

static void demand_another_solution(Thinner *thinner)
{
    const gr_puzzle *puzzle = thinner->model->puzzle;
    const Model *model = thinner->other =
        model_new(thinner->model->workspace, puzzle, puzzle->genre->rules, CLUES_SWITCHABLE);
    const int32_t marks = model->puzzle->marks;
    Literal *clause = ALLOCATE(model->workspace, Literal, marks);
    for (int32_t mark = 0; mark < marks; mark++)
        clause[mark] = negate(model_is(model, mark, model->puzzle->answer[mark]));
    solver_add_clause(model->solver, clause, marks);
    model_search(thinner->other);
}

/* Switch `i` of two for each untried clue, which is on for the first `count` of them. */
static Literal switch_of(const Thinner *thinner, int32_t i, int32_t count)
{
    const int32_t clue = thinner->untried.items[i / 2];
    return given(thinner, i % 2 ? thinner->twins[clue] : clue) ^ (i / 2 >= count);
}

/* Looks for a second solution, starting from the first. */
static Outcome find_another(Thinner *thinner, int32_t count)
{
    const Model *model = thinner->other;
    for (int32_t i = 0; i < 2 * thinner->untried.count; i++) {
        if (i % 2 == 0 || switch_of(thinner, i, count) != switch_of(thinner, i - 1, count))
            search_assume(model->search, switch_of(thinner, i, count));
    }
    model_prefer(model, model->puzzle->answer);
    const Outcome outcome =
        search_solve(model->search, thinner->level == GR_LEVEL_EXPERT ? NO_BUDGET : BUDGET);
    search_retract(model->search, 0);
    return outcome;
}

/* Is the puzzle solved by the clues that were kept and the first `count` untried ones? */
static bool suffice(Thinner *thinner, int32_t count)
{
    if (thinner->level == GR_LEVEL_EXPERT)
        return find_another(thinner, count) == REFUTED;
    Solver *solver = thinner->model->solver;
    Deduction *deduction = &thinner->deduction;
    deduce_without_trials(deduction, thinner->level);
    solver_begin_level(solver);
    for (int32_t i = 0; i < 2 * thinner->untried.count; i++)
        solver_suppose(solver, switch_of(thinner, i, count));
    deduce_again(deduction, thinner->level);
    if (!deduction_is_complete(deduction) &&
        (!thinner->other || find_another(thinner, count) != SOLVED))
        deduce(deduction, thinner->level);
    const bool solved = deduction_is_complete(deduction);
    solver_backtrack(solver, 0);
    return solved;
}

/* Keeps the last untried clue for good, or leaves it out. */
static void decide_last(Thinner *thinner, gr_puzzle *puzzle, bool keep)
{
    const int32_t last = thinner->untried.items[--thinner->untried.count];
    const int32_t pair[2] = {last, thinner->twins[last]};
    for (int32_t i = 0; i < 2; i++) {
        add_fact(thinner, given(thinner, pair[i]) ^ !keep);
        if (!keep)
            leave_out(puzzle, &thinner->model->clues.items[pair[i]].shown);
    }
}

int64_t thin_clues(Workspace *workspace, gr_puzzle *puzzle, int32_t level, gr_random *random)
{
    Thinner thinner = {.model =
                           model_new(workspace, puzzle, puzzle->genre->rules, CLUES_SWITCHABLE),
                       .level = level};
    if (level == GR_LEVEL_EXPERT || (level > GR_LEVEL_EASY && puzzle->highest > 1))
        demand_another_solution(&thinner);
    list_clues(&thinner);
    shuffle(thinner.untried, random);
    /* Where a genre has both, the clues in the cells give more away than those outside. */
    for (int32_t i = 0, outside = 0; i < thinner.untried.count; i++) {
        const int32_t clue = thinner.untried.items[i];
        if (thinner.model->clues.items[clue].shown.kind == GR_CLUE_OUTSIDE) {
            thinner.untried.items[i] = thinner.untried.items[outside];
            thinner.untried.items[outside++] = clue;
        }
    }
    thinner.deduction = deduction_new(thinner.model, puzzle->answer);
    /* At first nearly every clue can go, so after each success twice as many are tried at once. */
    for (int32_t at_once = 1, successes = 0; thinner.untried.count > 0;) {
        at_once = MIN(at_once, thinner.untried.count);
        const bool can_go = suffice(&thinner, thinner.untried.count - at_once);
        for (int32_t i = 0; i < at_once && (can_go || at_once == 1); i++)
            decide_last(&thinner, puzzle, !can_go);
        successes = can_go ? successes + 1 : 0;
        at_once = successes > 2 ? 2 * at_once : 1;
    }
    return thinner.deduction.trials_made +
           (int64_t)thinner.model->clues.count * thinner.model->mark_atoms;
}
