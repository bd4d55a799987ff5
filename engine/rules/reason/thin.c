#include "thin.h"

#include "deduce.h"
#include "draft.h"

typedef struct Thinner {
    Model *model;
    /* A model with the same literals that has every solution but the puzzle's answer, or NULL.
     * Where marks are numbers, it shows that a clue is needed much sooner than deduction, which has
     * many trials to make before it is stuck. */
    Model *others;
    Trial *former_trials; /* room for a copy of the deduction's, if there are `others` */
    Numbers facts;        /* the switches of the clues that have been tried */
    int32_t level;
    Deduction deduction;
    bool *is_near;   /* by mark: to a clue that is to go */
    gr_list untried; /* clues, of which the last is tried next */
    int32_t *twins;  /* by clue: its twin, or itself */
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

static void add_fact(Thinner *thinner, Literal literal)
{
    ADD_CLAUSE(thinner->model->solver, literal);
    VECTOR_PUSH(thinner->model->workspace, thinner->facts, literal);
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

static Model *model_other_solutions(Workspace *workspace, const gr_puzzle *puzzle)
{
    Model *model = model_new(workspace, puzzle, puzzle->genre->rules, CLUES_SWITCHABLE);
    const int32_t marks = model->puzzle->marks;
    Literal *clause = ALLOCATE(model->workspace, Literal, marks);
    for (int32_t mark = 0; mark < marks; mark++)
        clause[mark] = negate(model_is(model, mark, model->puzzle->answer[mark]));
    solver_add_clause(model->solver, clause, marks);
    model_search(model);
    return model;
}

/* Each untried clue has two places in a walk over them all: its own and its twin's. */
static int32_t clue_at(const Thinner *thinner, int32_t place)
{
    const int32_t clue = thinner->untried.items[place / 2];
    return place % 2 ? thinner->twins[clue] : clue;
}

/* The untried clues are assumed first, so that the search can keep their levels from call to call.
 */
static bool finds_another_with(Thinner *thinner, int32_t count)
{
    enum {
        BUDGET = 100 /* conflicts, after which it is left to deduction */
    };
    Search *search = thinner->others->search;
    search_retract(search, MIN(search->assumptions.count, 2 * count));
    for (int32_t place = search->assumptions.count; place < 2 * thinner->untried.count; place++)
        search_assume(search, given(thinner, clue_at(thinner, place)) ^ (place >= 2 * count));
    for (int32_t i = 0; i < thinner->facts.count; i++)
        search_assume(search, thinner->facts.items[i]);
    model_prefer(thinner->others, thinner->model->puzzle->answer);
    const Outcome outcome = search_solve(search, BUDGET);
    search_retract(search, 2 * count);
    return outcome == SOLVED;
}

/* Near a clue are the marks of its cells, and those beside it if it has only one. */
static void note_near(Thinner *thinner, gr_list cells)
{
    const gr_puzzle *puzzle = thinner->model->puzzle;
    for (int32_t i = 0; i < cells.count; i++) {
        thinner->is_near[cells.items[i]] = true;
        for (int32_t way = 0; way < 4 && (cells.count == 1 || puzzle->genre->edges); way++) {
            const int32_t mark =
                (puzzle->genre->edges ? gr_side : gr_beside)(puzzle, cells.items[i], way);
            if (mark != GR_NOWHERE)
                thinner->is_near[mark] = true;
        }
    }
}

/* New trials are made only near the clues that are to go. That keeps a few which could have gone,
 * but is much quicker where a clue is needed. */
static bool is_deduced_with(Thinner *thinner, int32_t count)
{
    const Model *model = thinner->model;
    deduce_without_trials(&thinner->deduction, thinner->level);
    solver_begin_level(model->solver);
    memset(thinner->is_near, 0, (size_t)model->puzzle->marks);
    for (int32_t place = 0; place < 2 * thinner->untried.count; place++) {
        const Clue *clue = &model->clues.items[clue_at(thinner, place)];
        solver_suppose(model->solver, clue->given ^ (place >= 2 * count));
        if (place >= 2 * count)
            note_near(thinner, clue->shown.cells);
    }
    deduce(&thinner->deduction, thinner->level);
    const bool complete = deduction_is_complete(&thinner->deduction);
    solver_backtrack(model->solver, 0);
    return complete;
}

/* Is the puzzle solved by the clues that were kept and the first `count` untried ones? */
static bool suffice(Thinner *thinner, int32_t count)
{
    if (!thinner->others)
        return is_deduced_with(thinner, count);
    if (finds_another_with(thinner, count))
        return false;
    /* A deduction that fails must leave no trace, since the search might have forestalled it, and a
     * seed's puzzle must not depend on how quick the search is. */
    Deduction *deduction = &thinner->deduction;
    const Deduction former = *deduction;
    const size_t size = (size_t)former.trial_count * sizeof *former.trials;
    memcpy(thinner->former_trials, deduction->trials, size);
    if (is_deduced_with(thinner, count))
        return true;
    memcpy(deduction->trials, thinner->former_trials, size);
    deduction->useful_count = former.useful_count;
    deduction->trials_made = former.trials_made;
    return false;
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
    thinner.is_near = ALLOCATE(workspace, bool, puzzle->marks);
    is_deduced_with(&thinner, thinner.untried.count); /* This finds the useful trials. */
    thinner.deduction.may_try = thinner.is_near;
    if (puzzle->highest > 1) {
        thinner.others = model_other_solutions(workspace, puzzle);
        thinner.former_trials = ALLOCATE(workspace, Trial, thinner.deduction.trial_count);
    }
    /* At first nearly every clue can go, so many are tried at once, and fewer as that fails. */
    for (int32_t at_once = thinner.untried.count / 8 + 1; thinner.untried.count > 0;) {
        at_once = MIN(at_once, thinner.untried.count);
        const bool can_go = suffice(&thinner, thinner.untried.count - at_once);
        for (int32_t i = 0; i < at_once && (can_go || at_once == 1); i++)
            decide_last(&thinner, puzzle, !can_go);
        at_once = can_go ? at_once : (at_once + 1) / 2;
    }
    return thinner.deduction.trials_made +
           (int64_t)thinner.model->clues.count * thinner.model->mark_atoms;
}
