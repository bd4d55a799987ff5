/* Making a puzzle of another size, or a variant: a random full grid, emptied in random order.
 * The SAT service is never asked, so a seed gives the same puzzle with and without it. */
#include "generate.h"

#include "../variants/model.h"

#include <limits.h>

enum {
    DEAD_ENDS_FOR_A_REMOVAL = 50, /* a given stays if it takes longer to prove it needless */
    /* The attempts at a number of givens are this over the square of the cells, which is about how
     * the time of one grows. */
    ATTEMPT_BUDGET = 2000000,
    MORE_ATTEMPTS_AT_A_LEVEL = 8 /* times as many, since a hard puzzle is rare on a small grid */
};

/* Any new solution must differ from the old one in a cell that was emptied. */
void generate_try_removing(Scratch *scratch, const Work *work, uint8_t *puzzle, const int cells[2],
                           long most_dead_ends)
{
    const uint8_t *solution = work->solutions;
    for (int i = 0; i < (cells[0] == cells[1] ? 1 : 2); i++) {
        puzzle[cells[i]] = 0;
        const struct general_query query = {.rules = &work->rules,
                                            .grid = puzzle,
                                            .limit = 1,
                                            .similar = solution,
                                            .barred_cell = cells[i],
                                            .barred_digit = solution[cells[i]],
                                            .most_dead_ends = most_dead_ends};
        if (scratch_count(scratch, query) != 0) {
            puzzle[cells[0]] = solution[cells[0]];
            puzzle[cells[1]] = solution[cells[1]];
            return;
        }
    }
}

/* Removes givens until none can go, or until the wanted number is left. Returns how many are left.
 * An easy puzzle keeps half of its cells, as one for children does. */
static int remove_givens(Scratch *scratch, const Work *work, uint8_t *puzzle, gr_random *random)
{
    const State *state = state_of(scratch->task);
    const int side = work->rules.side;
    int givens = side * side;
    const bool keeps_half = work->level == 0 && !state->givens && !work->rules.cages;
    const int fewest = keeps_half ? givens / 2 : state->givens;
    int untried[RULES_MAX_CELLS];
    uint32_t count = 0;
    for (int cell = 0; cell < side * side; cell++)
        if (cell <= sudoku_partner(state->symmetry, side, cell))
            untried[count++] = cell;
    while (count > 0 && !scratch->has_failed) {
        const int cell = generate_draw(random, untried, &count);
        const int pair[] = {cell, sudoku_partner(state->symmetry, side, cell)};
        const int size = pair[0] == pair[1] ? 1 : 2;
        if (givens - size >= fewest)
            generate_try_removing(scratch, work, puzzle, pair, DEAD_ENDS_FOR_A_REMOVAL);
        givens -= puzzle[cell] ? 0 : size;
    }
    return givens;
}

/* Whether the puzzle has the wanted level. One that is too hard gets givens back, if it may. */
static bool reach_level(Scratch *scratch, const Work *work, uint8_t *puzzle, gr_random *random)
{
    const State *state = state_of(scratch->task);
    int level = model_level(scratch, &work->rules, puzzle);
    while (level > work->level && !state->givens) {
        const int cell = (int)gr_random_below(random, (uint32_t)rules_cells(&work->rules));
        const int partner = sudoku_partner(state->symmetry, work->rules.side, cell);
        if (puzzle[cell])
            continue;
        puzzle[cell] = work->solutions[cell];
        puzzle[partner] = work->solutions[partner];
        level = model_level(scratch, &work->rules, puzzle);
    }
    return level == work->level;
}

/* A variant's regions and cages, in the task's memory. */
struct layout_room {
    uint8_t regions[RULES_MAX_CELLS];
    struct cages cages;
};

/* Makes a puzzle of the work's solution. Returns whether it is as the options ask. */
static bool attempt(Scratch *scratch, Work *work, uint8_t *puzzle, struct layout_room *room,
                    gr_random *random)
{
    const State *state = state_of(scratch->task);
    if (state->variant == VARIANT_JIGSAW) {
        const bool is_irregular =
            generate_regions(&work->rules, work->solutions, room->regions, random);
        work->rules.regions = room->regions;
        work->rules.box_rows = work->rules.box_columns = 0;
        if (!is_irregular)
            return false;
    } else if (state->variant == VARIANT_KILLER) {
        generate_single_cages(work, &room->cages);
        work->rules.cages = &room->cages;
    }
    memcpy(puzzle, work->solutions, (size_t)rules_cells(&work->rules));
    const int givens = remove_givens(scratch, work, puzzle, random);
    if (state->givens && givens != state->givens)
        return false;
    if (state->variant == VARIANT_KILLER)
        generate_merge_cages(scratch, work, &room->cages, random);
    return work->level < 0 || reach_level(scratch, work, puzzle, random);
}

void generate_general(Scratch *scratch, Work *work, uint8_t *puzzle)
{
    gr_task *task = scratch->task;
    const struct rules boxed = work->rules;
    const size_t cells = (size_t)rules_cells(&boxed);
    uint64_t attempts = ATTEMPT_BUDGET / (cells * cells);
    if (work->level >= 0 && cells <= CLASSIC_CELLS && boxed.side > RULES_MIN_SIDE &&
        state_of(task)->variant != VARIANT_KILLER)
        attempts *= MORE_ATTEMPTS_AT_A_LEVEL;
    struct layout_room *room = scratch_alloc(scratch, sizeof *room);
    gr_random random = gr_random_stream(task->run->seed, work->first_number);
    for (uint64_t made = 0; made < attempts && !scratch->has_failed; made++) {
        work->rules = boxed;
        const struct general_query query = {.rules = &work->rules,
                                            .grid = memset(puzzle, 0, cells),
                                            .limit = 1,
                                            .seed = gr_random_next(&random),
                                            .most_dead_ends = LONG_MAX,
                                            .solutions = work->solutions};
        if (scratch_count(scratch, query) != 1) {
            if (!scratch->has_failed)
                gr_error(task, NULL, "no grid fits these rules");
            return;
        }
        if (attempt(scratch, work, puzzle, room, &random)) {
            work->verdicts[0] = SUDOKU_VERDICT_ONE;
            work->findings[0].level = work->level < 0 ? NULL : &levels[work->level];
            return;
        }
    }
    if (!scratch->has_failed)
        generate_report_unmet(task, attempts);
}
