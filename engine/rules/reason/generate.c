/* Makes a puzzle: draws an answer, derives its clues, changes them until they pin the answer down
 * at the level that is wanted, and leaves out those that are not needed. */
#include "deduce.h"
#include "draft.h"
#include "puzzle.h"
#include "reason.h"
#include "solve.h"
#include "thin.h"

enum {
    /* It starts afresh after so many changes for each cell, if none brought a new best. */
    PATIENCE = 10,
    BROKEN = G_MAXINT32 /* the cost of a puzzle whose answer is no solution */
};

/* A puzzle, and how far it is from what is wanted. */
typedef struct Candidate {
    gr_puzzle *puzzle;
    gr_list open; /* the cells that it leaves open */
    int32_t cost; /* 0 if it is what is wanted */
} Candidate;

typedef struct Generator {
    gr_puzzle *result;
    gr_random *random;
    int32_t easiest, hardest; /* the levels that will do */
    bool may_be_easier;       /* for now, since leaving out clues will make it harder */
    int64_t work_left;
    int32_t sound_starts, broken_starts; /* how often the first clues fitted their answer, or not */

    gr_puzzle *board; /* as laid out */
    Model *drafter;
    gr_list marks;
    Candidate best, next;
} Generator;

static bool is_open_cell(const gr_puzzle *puzzle, const int32_t *known, int32_t cell)
{
    bool open = known[cell] == GR_OPEN;
    for (int32_t way = 0; way < 4 && puzzle->genre->edges; way++)
        open |= known[gr_side(puzzle, cell, way)] == GR_OPEN;
    return open;
}

static int32_t list_open_cells(Candidate *candidate, const int32_t *known)
{
    candidate->open.count = 0;
    for (int32_t cell = 0; cell < candidate->puzzle->cells; cell++) {
        if (is_open_cell(candidate->puzzle, known, cell))
            gr_add(&candidate->open, cell);
    }
    return candidate->open.count;
}

static bool is_solution(Model *model, const int32_t *answer)
{
    Solver *solver = model->solver;
    bool fits = solver_propagate(solver);
    solver_begin_level(solver);
    solver_set_sight(solver, FULL_SIGHT);
    for (int32_t mark = 0; fits && mark < model->puzzle->marks; mark++)
        fits = solver_suppose(solver, model_is(model, mark, answer[mark]));
    fits = fits && solver_propagate(solver);
    solver_backtrack(solver, 0);
    return fits;
}

static int32_t count_open_atoms(const Model *model)
{
    int32_t open = 0;
    for (int32_t atom = 0; atom < model->mark_atoms; atom++)
        open += is_open(model->solver, 2 * atom);
    return open;
}

/* A puzzle that is too easy costs less the more the levels below leave open. Any that is not solved
 * costs more than that, and the more the more is open. */
static int32_t find_cost(Generator *generator, Deduction *deduction)
{
    Model *model = deduction->model;
    const gr_puzzle *puzzle = model->puzzle;
    const int32_t unsolved = GR_LEVEL_EXPERT * model->mark_atoms;
    int32_t too_easy = 0;
    for (int32_t level = NO_TRIALS; level < generator->easiest &&
                                    generator->easiest > GR_LEVEL_EASY && !generator->may_be_easier;
         level++) {
        deduce(deduction, level);
        too_easy += model->mark_atoms - count_open_atoms(model);
    }
    too_easy = deduction_is_complete(deduction) ? too_easy : 0;
    deduce(deduction, generator->hardest);

    int32_t *known = ALLOCATE(model->workspace, int32_t, puzzle->marks);
    model_read(model, known);
    if (list_open_cells(&generator->next, known))
        return unsolved + count_open_atoms(model);
    /* Propagation alone may miss a broken rule: one in a check, or on free variables. */
    return too_easy || solve_all(model, 1, NULL, NULL) ? too_easy : BROKEN;
}

static gr_status assess(Workspace *workspace, void *context)
{
    Generator *generator = context;
    const gr_puzzle *puzzle = generator->next.puzzle;
    Model *model = model_new(workspace, puzzle, puzzle->genre->rules, CLUES_FIXED);
    Deduction deduction = deduction_new(model, puzzle->answer);
    generator->next.cost =
        is_solution(model, puzzle->answer) ? find_cost(generator, &deduction) : BROKEN;
    generator->work_left -= puzzle->cells + deduction.trials_made;
    return GR_OK;
}

static void assess_next(Workspace *workspace, Generator *generator)
{
    workspace_run_inside(workspace, assess, generator);
}

static void accept_next(Generator *generator)
{
    const Candidate beaten = generator->best;
    generator->best = generator->next;
    generator->next = beaten;
}

/* Draws the listed marks of the next candidate anew, and derives all of its clues. */
static bool redraw(Generator *generator, const int32_t *answer)
{
    gr_puzzle *puzzle = generator->next.puzzle;
    puzzle_copy(puzzle, generator->board);
    memcpy(puzzle->answer, answer, (size_t)puzzle->marks * sizeof *answer);
    if (!draft_marks(generator->drafter, puzzle->answer, generator->marks, generator->random) ||
        !puzzle->genre->derive(puzzle, generator->random))
        return false;
    if (puzzle->genre->flags & GR_CLUES_ARE_OPTIONAL)
        thin_to_symmetry(puzzle);
    return true;
}

/* Lists the marks of the cells within a distance, but not the sides that lead out of them. */
static void list_marks_near(Generator *generator, int32_t middle, int32_t distance)
{
    const gr_puzzle *board = generator->board;
    generator->marks.count = 0;
    for (int32_t down = -distance; down <= distance; down++) {
        for (int32_t right = -distance; right <= distance; right++) {
            const int32_t cell = gr_offset(board, middle, down, right);
            if (cell == GR_NOWHERE)
                continue;
            gr_add(&generator->marks, cell);
            for (int32_t way = 0; way < 4 && board->genre->edges; way++) {
                const bool inner = way == GR_EAST    ? right < distance
                                   : way == GR_SOUTH ? down < distance
                                                     : false;
                if (inner || gr_beside(board, cell, way) == GR_NOWHERE)
                    gr_add(&generator->marks, gr_side(board, cell, way));
            }
        }
    }
}

/* Makes the next candidate from the best one. It gets bolder while no change helps. */
static bool change(Generator *generator, int32_t failures)
{
    const Candidate *best = &generator->best;
    gr_random *random = generator->random;
    const int32_t cell = best->open.count
                             ? best->open.items[gr_random_below(random, (uint32_t)best->open.count)]
                             : (int32_t)gr_random_below(random, (uint32_t)best->puzzle->cells);
    if (best->puzzle->genre->change) {
        puzzle_copy(generator->next.puzzle, best->puzzle);
        return best->puzzle->genre->change(generator->next.puzzle, cell, random);
    }
    list_marks_near(generator, cell, gr_random_from(random, 1, MIN(2 + failures / 50, 4)));
    return redraw(generator, best->puzzle->answer);
}

/* Keeps each change that is no worse, and now and then one that is slightly worse. */
static bool improve(Workspace *workspace, Generator *generator)
{
    const int32_t patience = PATIENCE * MAX(generator->board->cells, 64);
    for (int32_t record = BROKEN, waited = 0, steps = 0; generator->best.cost > 0;
         waited++, steps++) {
        /* Few starts are too easy for medium, so one that came quickly is soon given up. */
        const bool is_stale = generator->easiest == GR_LEVEL_MEDIUM &&
                              !generator->best.open.count &&
                              waited > PATIENCE * (steps - waited + 1);
        if (waited > patience || is_stale || generator->work_left < 0)
            return false;
        if (!change(generator, waited))
            continue;
        assess_next(workspace, generator);
        const int32_t allowance = gr_random_below(generator->random, 8) == 0 ? 2 : 0;
        if (generator->next.cost - allowance <= generator->best.cost)
            accept_next(generator);
        if (generator->best.cost < record) {
            record = generator->best.cost;
            waited = 0;
        }
    }
    return true;
}

static Candidate new_candidate(Workspace *workspace, const gr_puzzle *board)
{
    return (Candidate){
        puzzle_clone(workspace, board), {ALLOCATE(workspace, int32_t, board->cells), 0}, BROKEN};
}

/* Starts from a new board and answer. GR_OK if that led to a puzzle, which is then the result. */
static gr_status attempt(Workspace *workspace, void *context)
{
    Generator *generator = context;
    const gr_genre *genre = generator->result->genre;
    gr_puzzle *board = generator->board = puzzle_clone(workspace, generator->result);
    if (genre->lay_out)
        genre->lay_out(board, generator->random);
    generator->drafter =
        model_new(workspace, board, genre->draft ? genre->draft : genre->rules, CLUES_FIXED);
    generator->best = new_candidate(workspace, board);
    generator->next = new_candidate(workspace, board);
    generator->may_be_easier = genre->flags & GR_CLUES_ARE_OPTIONAL;
    generator->marks = (gr_list){ALLOCATE(workspace, int32_t, board->marks), 0};
    for (int32_t mark = 0; mark < board->marks; mark++)
        gr_add(&generator->marks, mark);

    generator->work_left -= 10 * MAX(board->cells, 100); /* about what a draft costs */
    if (!redraw(generator, board->answer))
        return GR_UNSOLVABLE;
    assess_next(workspace, generator);
    accept_next(generator);
    *(generator->best.cost == BROKEN ? &generator->broken_starts : &generator->sound_starts) += 1;
    if (generator->best.cost == BROKEN || !improve(workspace, generator))
        return GR_UNSOLVABLE;
    if (generator->may_be_easier) {
        puzzle_copy(generator->next.puzzle, generator->best.puzzle);
        generator->work_left -=
            thin_clues(workspace, generator->next.puzzle, generator->hardest, generator->random);
        generator->may_be_easier = false;
        assess_next(workspace, generator);
        accept_next(generator);
    }
    if (generator->best.cost > 0)
        return GR_UNSOLVABLE;
    puzzle_copy(generator->result, generator->best.puzzle);
    return GR_OK;
}

/* The work after which it gives up. A trial is one unit, and so is each cell of a puzzle that is
 * tried. The usual boards get most for their size, so that a whole book of them seldom fails. */
static int64_t most_work(int32_t cells)
{
    return INT64_C(100000) * MAX(cells, CLAMP(3 * cells, 100, 300));
}

gr_status reason_generate(gr_task *task, gr_puzzle *puzzle, int32_t level, gr_random *random)
{
    if (!puzzle->genre->derive)
        return gr_report(task, GR_BAD_USAGE, NULL, "this plugin cannot generate puzzles");
    Generator generator = {.result = puzzle,
                           .random = random,
                           .easiest = level ? level : GR_LEVEL_EASY,
                           .hardest = level ? level : GR_LEVEL_MEDIUM,
                           .work_left = most_work(puzzle->cells)};
    gr_status status = GR_UNSOLVABLE;
    while (status == GR_UNSOLVABLE && generator.work_left > 0)
        status = workspace_run(task, attempt, &generator);
    if (status == GR_UNSOLVABLE && generator.broken_starts && !generator.sound_starts)
        return gr_report(task, GR_FAILURE, NULL,
                         "the plugin's `derive` sets clues that their own answer does not obey");
    return status;
}
