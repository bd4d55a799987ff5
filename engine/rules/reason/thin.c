#include "thin.h"

#include "deduce.h"
#include "draft.h"

typedef struct Thinner {
    Model *model;
    int32_t level;
    Deduction deduction; /* below expert */
    gr_list untried;     /* clues, of which the last is tried next */
    int32_t *twins;      /* by clue: its twin, or itself */
} Thinner;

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
            ADD_CLAUSE(model->solver, given(thinner, i));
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
    const Model *model = thinner->model;
    const int32_t marks = model->puzzle->marks;
    Literal *clause = ALLOCATE(model->workspace, Literal, marks);
    for (int32_t mark = 0; mark < marks; mark++)
        clause[mark] = negate(model_is(model, mark, model->puzzle->answer[mark]));
    solver_add_clause(model->solver, clause, marks);
    model_search(thinner->model);
}

/* Is the puzzle solved by the clues that were kept and the first `count` untried ones? */
static bool suffice(Thinner *thinner, int32_t count)
{
    Solver *solver = thinner->model->solver;
    Search *search = thinner->model->search;
    if (!search) {
        solver_propagate(solver);
        solver_begin_level(solver);
    }
    for (int32_t i = 0; i < 2 * thinner->untried.count; i++) {
        const int32_t clue = thinner->untried.items[i / 2];
        const Literal literal =
            given(thinner, i % 2 ? thinner->twins[clue] : clue) ^ (i / 2 >= count);
        if (search)
            search_assume(search, literal);
        else
            solver_suppose(solver, literal);
    }
    if (search) {
        const bool unique = search_solve(search, NO_BUDGET) == REFUTED;
        search_retract(search, 0);
        return unique;
    }
    const bool solved =
        deduce(&thinner->deduction, thinner->level) && deduction_is_complete(&thinner->deduction);
    solver_backtrack(solver, 0);
    return solved;
}

/* Keeps the last untried clue for good, or leaves it out. */
static void decide_last(Thinner *thinner, gr_puzzle *puzzle, bool keep)
{
    const int32_t last = thinner->untried.items[--thinner->untried.count];
    const int32_t pair[2] = {last, thinner->twins[last]};
    for (int32_t i = 0; i < 2; i++) {
        ADD_CLAUSE(thinner->model->solver, given(thinner, pair[i]) ^ !keep);
        if (!keep)
            leave_out(puzzle, &thinner->model->clues.items[pair[i]].shown);
    }
}

void thin_clues(Workspace *workspace, gr_puzzle *puzzle, int32_t level, gr_random *random)
{
    Thinner thinner = {.model =
                           model_new(workspace, puzzle, puzzle->genre->rules, CLUES_SWITCHABLE),
                       .level = level};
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
    if (level == GR_LEVEL_EXPERT)
        demand_another_solution(&thinner);
    else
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
}
