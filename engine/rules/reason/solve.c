#include "solve.h"

#include "reason.h"

/* Adds assumptions that fit a solution until they imply all of its marks. The search's own
 * decisions come first, as they are in place already. */
static void assume_solution(Model *model, const int32_t *answer)
{
    Search *search = model->search;
    const Solver *solver = model->solver;
    for (int32_t level = search->assumptions.count; level < solver->levels.count; level++) {
        const Literal decision = solver->trail[solver->levels.items[level].trail];
        if (atom_of(decision) >= model->mark_atoms)
            break;
        VECTOR_PUSH(model->workspace, search->assumptions, decision);
    }
    search_retract(search, search->assumptions.count);
    for (int32_t mark = 0; mark < model->puzzle->marks && solver->trail_count < solver->atoms;
         mark++) {
        if (is_open(solver, model_is(model, mark, answer[mark]))) {
            search_assume(search, model_is(model, mark, answer[mark]));
            search_propagate(search);
        }
    }
}

/* The assumptions are a path in a binary tree. Once all below an assumption has been searched it is
 * negated, and once that is done too it is dropped. So no solution needs a clause to exclude it. */
uint64_t solve_all(Model *model, uint64_t limit, gr_solution_fn take, void *context)
{
    Search *search = model_search(model);
    const int32_t base = search->assumptions.count;
    int32_t *answer = ALLOCATE(model->workspace, int32_t, model->puzzle->marks);
    Numbers negated = {0}; /* the depths of such assumptions */
    uint64_t count = 0;
    while (count < limit) {
        if (search_solve(search, NO_BUDGET) == SOLVED) {
            model_read(model, answer);
            if (take)
                take(context, answer);
            if (++count < limit)
                assume_solution(model, answer);
        }
        int32_t depth = search->assumptions.count - 1;
        for (; negated.count && negated.items[negated.count - 1] == depth; negated.count--)
            depth--;
        if (depth < base || model->solver->unsolvable)
            break;
        const Literal searched = search->assumptions.items[depth];
        search_retract(search, depth);
        search_assume(search, negate(searched));
        VECTOR_PUSH(model->workspace, negated, depth);
    }
    search_retract(search, base);
    return count;
}

void solve_keep_two(void *context, const int32_t *answer)
{
    TwoSolutions *two = context;
    memcpy(two->answers[two->count++], answer, (size_t)two->marks * sizeof *answer);
}

/* `answer` is a solution. Makes GR_OPEN of each mark that another solution has otherwise. */
static void keep_forced(Model *model, int32_t *answer)
{
    Search *search = model_search(model);
    const int32_t base = search->assumptions.count, marks = model->puzzle->marks;
    for (int32_t mark = 0; mark < marks; mark++) {
        if (answer[mark] == GR_OPEN)
            continue;
        search_assume(search, negate(model_is(model, mark, answer[mark])));
        const bool varies = search_solve(search, NO_BUDGET) == SOLVED;
        for (int32_t other = mark; varies && other < marks; other++) {
            if (model_value(model, other) != answer[other])
                answer[other] = GR_OPEN;
        }
        search_retract(search, base);
    }
}

typedef struct Request {
    const gr_puzzle *puzzle;
    uint64_t limit, count;
    gr_solution_fn take;
    void *context;
    int32_t *answer;
} Request;

static Model *prepare(Workspace *workspace, const gr_puzzle *puzzle)
{
    Model *model = model_new(workspace, puzzle, puzzle->genre->rules, CLUES_FIXED);
    model_search_after_trials(model);
    return model;
}

static gr_status solve(Workspace *workspace, void *context)
{
    Request *request = context;
    request->count = solve_all(prepare(workspace, request->puzzle), request->limit, request->take,
                               request->context);
    return request->count ? GR_OK : GR_UNSOLVABLE;
}

gr_status reason_solve(gr_task *task, const gr_puzzle *puzzle, uint64_t limit, gr_solution_fn take,
                       void *context, uint64_t *count)
{
    Request request = {.puzzle = puzzle, .limit = limit, .take = take, .context = context};
    const gr_status status = workspace_run(task, solve, &request);
    *count = request.count;
    return status;
}

static gr_status find_forced(Workspace *workspace, void *context)
{
    const Request *request = context;
    Model *model = prepare(workspace, request->puzzle);
    if (search_solve(model_search(model), NO_BUDGET) != SOLVED)
        return GR_UNSOLVABLE;
    model_read(model, request->answer);
    keep_forced(model, request->answer);
    return GR_OK;
}

gr_status reason_forced(gr_task *task, const gr_puzzle *puzzle, int32_t *answer)
{
    return workspace_run(task, find_forced, &(Request){.puzzle = puzzle, .answer = answer});
}
