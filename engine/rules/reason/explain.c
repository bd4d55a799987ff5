/* Finds the steps of a solution, and the clues behind each.
 *
 * It keeps two models in which every clue can be switched off. Deduction in the one finds the cells
 * that are easiest to settle next. Search in the other then finds clues that force such a cell, and
 * of which none can be left out.
 */
#include "deduce.h"
#include "reason.h"
#include "solve.h"

enum {
    MOST_CANDIDATES = 6, /* cells whose clues are compared, for one step */
    FEW_CELLS = 6,       /* a step settles no more, unless it has a clue on more cells */
    FEW_CLUES = 8,       /* they are not compared if the first needs more */
    BUDGET = 1000        /* conflicts; a clue is kept if it takes longer to show that it can go */
};

typedef struct Explainer {
    const gr_puzzle *puzzle;
    const int32_t *from;
    int32_t most;
    VECTOR(gr_step) steps;

    Workspace *workspace;
    Model *plain, *searched;
    Deduction deduction;
    TwoSolutions solutions;
    bool *settled;       /* by cell */
    int32_t *order;      /* by cell: how soon find_cells saw it become known */
    Numbers unsettled;   /* cells */
    Numbers cells;       /* what find_cells found */
    Numbers clues, best; /* indices into the models' clues */
    Numbers core;
    int32_t next_single; /* where the search for a step from one clue goes on */
} Explainer;

/* The literals that say what the solution, or a player, has in a cell. Returns how many. */
static int32_t cell_literals(const Explainer *explainer, const int32_t *answer, int32_t cell,
                             Literal literals[5])
{
    const gr_puzzle *puzzle = explainer->puzzle;
    const bool with_sides = puzzle->genre->edges && puzzle->genre->edges != GR_EDGES_ALONG;
    int32_t count = 0;
    for (int32_t way = -1; way < (with_sides ? 4 : 0); way++) {
        const int32_t mark = way < 0 ? cell : gr_side(puzzle, cell, way);
        if (answer[mark] != GR_OPEN)
            literals[count++] = model_is(explainer->plain, mark, answer[mark]);
    }
    return count;
}

/* Where on the plain model's trail a cell became known, or -1 if it is not. */
static int32_t known_since(const Explainer *explainer, int32_t cell)
{
    const Solver *solver = explainer->plain->solver;
    Literal literals[5];
    int32_t position = 0;
    for (int32_t i = cell_literals(explainer, explainer->solutions.answers[0], cell, literals);
         i-- > 0;) {
        if (!is_true(solver, literals[i]))
            return -1;
        position = MAX(position, position_of(solver, literals[i]));
    }
    return position;
}

/* Lists the cells that the plain model knows but that no step has settled. Are there any? */
static bool find_cells(void *context)
{
    Explainer *explainer = context;
    explainer->cells.count = 0;
    for (int32_t i = 0; i < explainer->unsettled.count; i++) {
        const int32_t cell = explainer->unsettled.items[i];
        explainer->order[cell] = known_since(explainer, cell);
        if (explainer->order[cell] >= 0)
            VECTOR_PUSH(explainer->workspace, explainer->cells, cell);
    }
    return explainer->cells.count > 0;
}

/* Finds the cells that these clues settle at this level; NULL stands for all of the clues. */
static bool find_cells_from(Explainer *explainer, const Numbers *clues, int32_t level)
{
    const Model *model = explainer->plain;
    solver_begin_level(model->solver);
    for (int32_t i = 0; i < (clues ? clues->count : model->clues.count); i++)
        solver_suppose(model->solver, model->clues.items[clues ? clues->items[i] : i].given);
    const int32_t before = model->solver->trail_count;
    explainer->cells.count = 0;
    deduce_without_trials(&explainer->deduction, level);
    if (level != NO_TRIALS || model->solver->trail_count > before)
        deduce(&explainer->deduction, level); /* This asks find_cells whether to go on. */
    solver_backtrack(model->solver, 0);
    return explainer->cells.count > 0;
}

static void add_fact(Explainer *explainer, Literal literal)
{
    search_restart(explainer->searched->search);
    ADD_CLAUSE(explainer->plain->solver, literal);
    ADD_CLAUSE(explainer->searched->solver, literal);
}

static void settle_cells(Explainer *explainer)
{
    for (int32_t i = 0; i < explainer->cells.count; i++) {
        Literal literals[5];
        const int32_t cell = explainer->cells.items[i];
        for (int32_t k = cell_literals(explainer, explainer->solutions.answers[0], cell, literals);
             k > 0; k--)
            add_fact(explainer, literals[k - 1]);
        explainer->settled[cell] = true;
    }
    solver_propagate(explainer->plain->solver);
    explainer->unsettled.count = 0;
    for (int32_t cell = 0; cell < explainer->puzzle->cells; cell++) {
        if (!explainer->settled[cell])
            VECTOR_PUSH(explainer->workspace, explainer->unsettled, cell);
    }
}

/* ---- The fewest clues ---- */

/* Do the listed clues, but for one, rule out what the search assumes? If so, the list keeps only
 * those that the proof used. */
static bool shrink_without(Explainer *explainer, int32_t left_out, int64_t budget)
{
    const Model *model = explainer->searched;
    Search *search = model->search;
    Numbers *clues = &explainer->clues;
    const int32_t base = search->assumptions.count;
    for (int32_t i = 0; i < model->clues.count; i++)
        search_prefer(search, negate(model->clues.items[i].given));
    if (explainer->solutions.count)
        model_prefer(model, explainer->solutions.answers[0]);
    for (int32_t i = 0; i < clues->count; i++) {
        if (i != left_out)
            search_assume(search, model->clues.items[clues->items[i]].given);
    }
    const bool refuted = search_solve(search, budget) == REFUTED;
    if (refuted) {
        search_find_core(search, &explainer->core);
        int32_t kept = 0;
        for (int32_t i = 0; i < clues->count; i++) {
            for (int32_t k = 0; k < explainer->core.count; k++) {
                if (explainer->core.items[k] == model->clues.items[clues->items[i]].given)
                    clues->items[kept++] = clues->items[i];
            }
        }
        clues->count = kept;
    }
    search_retract(search, base);
    return refuted;
}

static int32_t distance_to(const gr_puzzle *puzzle, const gr_clue *clue, int32_t cell)
{
    int32_t least = G_MAXINT32;
    for (int32_t i = 0; i < clue->cells.count; i++) {
        const int32_t down = abs(clue->cells.items[i] / puzzle->columns - cell / puzzle->columns);
        const int32_t across = abs(clue->cells.items[i] % puzzle->columns - cell % puzzle->columns);
        least = MIN(least, down + across);
    }
    return clue->cells.count ? least : 0;
}

static gint compare_by_key(gconstpointer a, gconstpointer b, gpointer context)
{
    const int32_t *keys = context;
    return keys[*(const int32_t *)a] - keys[*(const int32_t *)b];
}

/* Lists clues that rule out what the search assumes, and prefers those near a cell. It stops short,
 * and returns false, once it is clear that `too_many` are needed. */
static bool find_fewest_clues(Explainer *explainer, int32_t cell, int32_t too_many)
{
    const Model *model = explainer->searched;
    Numbers *clues = &explainer->clues, *distances = &explainer->core;
    clues->count = distances->count = 0;
    for (int32_t i = 0; i < model->clues.count; i++) {
        VECTOR_PUSH(explainer->workspace, *clues, i);
        VECTOR_PUSH(explainer->workspace, *distances,
                    distance_to(explainer->puzzle, &model->clues.items[i].shown, cell));
    }
    g_qsort_with_data(clues->items, clues->count, sizeof(int32_t), compare_by_key,
                      distances->items);
    /* Few clues make a proof that uses few, so begin with the nearest. */
    const int32_t all = clues->count;
    for (clues->count = MIN(4, all);
         !shrink_without(explainer, -1, clues->count < all ? BUDGET : NO_BUDGET) &&
         clues->count < all;)
        clues->count = MIN(2 * clues->count, all);
    /* The last ones have been shown to be needed. */
    for (int32_t needed = 0; needed < clues->count;) {
        if (!shrink_without(explainer, clues->count - 1 - needed, BUDGET) && ++needed >= too_many)
            return false;
    }
    return clues->count < too_many;
}

/* Chooses, of the cells that were found, the one that the fewest clues force. */
static int32_t choose_cell(Explainer *explainer)
{
    Model *model = explainer->searched;
    int32_t chosen = GR_NOWHERE, fewest = G_MAXINT32;
    const int32_t stride = (explainer->cells.count + MOST_CANDIDATES - 1) / MOST_CANDIDATES;
    for (int32_t i = 0; i < explainer->cells.count && fewest > 2 && (i == 0 || fewest <= FEW_CLUES);
         i += stride) {
        const int32_t cell = explainer->cells.items[i];
        Literal differs[6];
        const int32_t count =
            cell_literals(explainer, explainer->solutions.answers[0], cell, differs);
        search_restart(model->search);
        const Literal doubt = differs[count] = solver_new_atoms(model->solver, 1);
        for (int32_t k = 0; k <= count; k++)
            differs[k] = negate(differs[k]);
        solver_add_clause(model->solver, differs, count + 1);
        search_assume(model->search, doubt);
        if (find_fewest_clues(explainer, cell, fewest)) {
            const Numbers beaten = explainer->best;
            explainer->best = explainer->clues;
            explainer->clues = beaten;
            fewest = explainer->best.count;
            chosen = cell;
        }
        search_retract(model->search, 0);
        ADD_CLAUSE(model->solver, negate(doubt));
    }
    return chosen;
}

/* ---- Steps ---- */

static gr_list keep_list(Explainer *explainer, const int32_t *items, int32_t count)
{
    int32_t *kept = workspace_result(explainer->workspace, (size_t)count + 1, sizeof *kept);
    return (gr_list){count ? memcpy(kept, items, (size_t)count * sizeof *kept) : kept, count};
}

/* Adds a step for the cells that were found, with the best clues in the puzzle's order. */
static void add_step(Explainer *explainer, int32_t kind, int32_t level)
{
    const Model *model = explainer->plain;
    gr_clue *clues =
        workspace_result(explainer->workspace, (size_t)explainer->best.count + 1, sizeof *clues);
    for (int32_t i = 0; i < explainer->best.count; i++) {
        int32_t rank = 0;
        for (int32_t k = 0; k < explainer->best.count; k++)
            rank += explainer->best.items[k] < explainer->best.items[i];
        clues[rank] = model->clues.items[explainer->best.items[i]].shown;
        clues[rank].cells = keep_list(explainer, clues[rank].cells.items, clues[rank].cells.count);
    }
    const TwoSolutions *solutions = &explainer->solutions;
    const gr_step step = {.kind = kind,
                          .level = level,
                          .cells =
                              keep_list(explainer, explainer->cells.items, explainer->cells.count),
                          .clues = clues,
                          .clue_count = explainer->best.count,
                          .answer = solutions->count > 0 ? solutions->answers[0] : NULL,
                          .other = kind == GR_STEP_AMBIGUOUS ? solutions->answers[1] : NULL};
    VECTOR_PUSH(explainer->workspace, explainer->steps, step);
}

static bool find_step_from_one_clue(Explainer *explainer)
{
    const int32_t count = explainer->plain->clues.count;
    VECTOR_PUSH(explainer->workspace, explainer->best, 0);
    for (int32_t tried = 0; tried < count; tried++) {
        explainer->best.items[0] = (explainer->next_single + tried) % count;
        if (find_cells_from(explainer, &explainer->best, NO_TRIALS)) {
            explainer->next_single = explainer->best.items[0];
            return true;
        }
    }
    return false;
}

/* Keeps the cells that became known first, so that a step is short enough to follow. */
static void keep_first_cells(Explainer *explainer)
{
    Numbers *cells = &explainer->cells;
    int32_t most = FEW_CELLS;
    if (explainer->best.count == 1)
        most = MAX(most, explainer->plain->clues.items[explainer->best.items[0]].shown.cells.count);
    g_qsort_with_data(cells->items, cells->count, sizeof(int32_t), compare_by_key,
                      explainer->order);
    cells->count = MIN(cells->count, most);
    for (int32_t i = 0; i < cells->count; i++)
        explainer->order[cells->items[i]] = cells->items[i];
    g_qsort_with_data(cells->items, cells->count, sizeof(int32_t), compare_by_key,
                      explainer->order);
}

/* Finds the cells and the clues of the next step, and returns its level. */
static int32_t find_step(Explainer *explainer)
{
    explainer->best.count = 0;
    if (find_cells(explainer) || find_step_from_one_clue(explainer))
        return GR_LEVEL_EASY;
    int32_t level = NO_TRIALS;
    while (!find_cells_from(explainer, NULL, level) && level < GR_LEVEL_EXPERT)
        level++;
    /* If no single trial settles a cell, any is left to the search. */
    const bool is_stuck = explainer->cells.count == 0;
    for (int32_t i = 0; is_stuck && i < explainer->unsettled.count; i++)
        VECTOR_PUSH(explainer->workspace, explainer->cells, explainer->unsettled.items[i]);
    const int32_t cell = choose_cell(explainer);
    /* What these clues force directly joins the cell for which they are all needed. */
    if (!find_cells_from(explainer, &explainer->best, NO_TRIALS) || explainer->order[cell] < 0)
        VECTOR_PUSH(explainer->workspace, explainer->cells, cell);
    explainer->order[cell] = -1;
    return MAX(level, GR_LEVEL_EASY);
}

/* Settles what needs no saying: the player's cells, walls, and cells that their own clue fills. */
static void settle_start(Explainer *explainer)
{
    const gr_puzzle *puzzle = explainer->puzzle;
    const int32_t *answer = explainer->solutions.answers[0];
    solver_propagate(explainer->plain->solver);
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        Literal literals[5];
        const int32_t whole = cell_literals(explainer, answer, cell, literals);
        const int32_t marked =
            explainer->from ? cell_literals(explainer, explainer->from, cell, literals) : 0;
        const bool is_given =
            !puzzle->genre->letters && !puzzle->genre->edges && puzzle->clues[cell] == answer[cell];
        if (marked == whole || is_given ||
            (puzzle->clues[cell] != GR_EMPTY && known_since(explainer, cell) >= 0))
            VECTOR_PUSH(explainer->workspace, explainer->cells, cell);
        for (int32_t k = 0; k < marked; k++)
            add_fact(explainer, literals[k]);
    }
    settle_cells(explainer);
}

static void assume_cell(Explainer *explainer, Search *search, int32_t cell)
{
    Literal literals[5];
    for (int32_t k = cell_literals(explainer, explainer->from, cell, literals); k > 0; k--)
        search_assume(search, literals[k - 1]);
}

/* Adds a step for the first of the player's cells that no solution has along with those before. */
static bool find_wrong_mark(Explainer *explainer, Model *model)
{
    Search *search = explainer->searched->search;
    int32_t wrong = GR_NOWHERE;
    const int32_t cells = explainer->puzzle->cells;
    for (int32_t i = 0; explainer->from && i < 2 * cells; i++) {
        /* Open cells come last, so that none is blamed for a line that its neighbour draws. */
        const int32_t cell = i % cells;
        if ((explainer->from[cell] == GR_OPEN) != (i >= cells))
            continue;
        const int32_t before = model->search->assumptions.count;
        assume_cell(explainer, model->search, cell);
        if (model->search->assumptions.count == before ||
            search_solve(model->search, NO_BUDGET) == SOLVED) {
            assume_cell(explainer, search, cell);
            continue;
        }
        search_retract(model->search, before);
        wrong = wrong == GR_NOWHERE ? cell : wrong;
    }
    if (wrong == GR_NOWHERE) {
        search_retract(search, 0);
        return false;
    }
    assume_cell(explainer, search, wrong);
    find_fewest_clues(explainer, wrong, G_MAXINT32);
    explainer->best = explainer->clues;
    VECTOR_PUSH(explainer->workspace, explainer->cells, wrong);
    add_step(explainer, GR_STEP_WRONG, GR_LEVEL_ANY);
    return true;
}

static void add_ambiguity(Explainer *explainer)
{
    for (int32_t cell = 0; cell < explainer->puzzle->cells; cell++) {
        Literal literals[2][5] = {0};
        for (int32_t i = 0; i < 2; i++)
            cell_literals(explainer, explainer->solutions.answers[i], cell, literals[i]);
        if (memcmp(literals[0], literals[1], sizeof literals[0]) != 0)
            VECTOR_PUSH(explainer->workspace, explainer->cells, cell);
    }
    add_step(explainer, GR_STEP_AMBIGUOUS, GR_LEVEL_ANY);
}

static void find_steps(Explainer *explainer, Model *whole)
{
    if (explainer->solutions.count == 0) {
        find_fewest_clues(explainer, 0, G_MAXINT32);
        explainer->best = explainer->clues;
        add_step(explainer, GR_STEP_CLASH, GR_LEVEL_ANY);
        return;
    }
    if (find_wrong_mark(explainer, whole))
        return;
    if (explainer->solutions.count > 1) {
        add_ambiguity(explainer);
        return;
    }
    explainer->deduction = deduction_new(explainer->plain, explainer->solutions.answers[0]);
    explainer->deduction.is_enough = find_cells;
    explainer->deduction.context = explainer;
    for (settle_start(explainer);
         explainer->unsettled.count > 0 && explainer->steps.count < explainer->most;
         settle_cells(explainer)) {
        workspace_poll(explainer->workspace);
        const int32_t level = find_step(explainer);
        keep_first_cells(explainer);
        add_step(explainer, GR_STEP_FORCED, level);
    }
}

static gr_status explain(Workspace *workspace, void *context)
{
    Explainer *explainer = context;
    const gr_puzzle *puzzle = explainer->puzzle;
    int32_t *answers = workspace_result(workspace, 2 * (size_t)puzzle->marks, sizeof *answers);
    explainer->workspace = workspace;
    explainer->solutions = (TwoSolutions){{answers, answers + puzzle->marks}, puzzle->marks, 0};
    explainer->order = ALLOCATE(workspace, int32_t, puzzle->cells);
    explainer->settled = ALLOCATE_ZEROS(workspace, bool, puzzle->cells);
    /* The marks have the same literals in every model of a puzzle. */
    Model *whole = model_new(workspace, puzzle, puzzle->genre->rules, CLUES_FIXED);
    explainer->plain = model_new(workspace, puzzle, puzzle->genre->rules, CLUES_SWITCHABLE);
    explainer->searched = model_new(workspace, puzzle, puzzle->genre->rules, CLUES_SWITCHABLE);
    model_search(explainer->searched);
    model_search_after_trials(whole);
    solve_all(whole, 2, solve_keep_two, &explainer->solutions);
    find_steps(explainer, whole);

    const size_t count = (size_t)explainer->steps.count;
    gr_step *kept = workspace_result(workspace, count + 1, sizeof *kept);
    explainer->steps.items =
        count ? memcpy(kept, explainer->steps.items, count * sizeof *kept) : kept;
    return explainer->solutions.count ? GR_OK : GR_UNSOLVABLE;
}

gr_status reason_explain(gr_task *task, const gr_puzzle *puzzle, const int32_t *from, int32_t most,
                         const gr_step **steps, int32_t *count)
{
    Explainer explainer = {.puzzle = puzzle, .from = from, .most = most};
    const gr_status status = workspace_run(task, explain, &explainer);
    *steps = status == GR_ERROR ? NULL : explainer.steps.items;
    *count = status == GR_ERROR ? 0 : explainer.steps.count;
    return status;
}
