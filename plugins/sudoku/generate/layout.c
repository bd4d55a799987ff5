/* The regions of a new jigsaw and the cages of a new killer, both fitted to a full grid. */
#include "generate.h"

#include "../variants/model.h"

enum {
    SWAPS_TRIED_A_CELL = 200,
    DEAD_ENDS_FOR_A_MERGE = 200 /* two cages stay apart if the proof takes longer */
};

/* The neighbour that way, from 0 to 3, or else the cell itself. */
static int neighbour(int side, int cell, int way)
{
    const int row = cell / side + (way == 0) - (way == 1);
    const int column = cell % side + (way == 2) - (way == 3);
    return row >= 0 && row < side && column >= 0 && column < side ? row * side + column : cell;
}

/* ---- Regions ---- */

static bool is_in_one_piece(int side, const uint8_t *regions, int start)
{
    bool is_seen[RULES_MAX_CELLS] = {false};
    int found[RULES_MAX_SIDE] = {start};
    int count = 1;
    is_seen[start] = true;
    for (int i = 0; i < 4 * count; i++) {
        const int next = neighbour(side, found[i / 4], i % 4);
        if (!is_seen[next] && regions[next] == regions[start])
            is_seen[found[count++] = next] = true;
    }
    return count == side;
}

/* Two regions trade cells that hold the same digit, so the grid stays a solution. */
bool generate_regions(const struct rules *boxed, const uint8_t *solution, uint8_t *regions,
                      gr_random *random)
{
    const int cells = rules_cells(boxed);
    for (int cell = 0; cell < cells; cell++)
        regions[cell] = (uint8_t)rules_region(boxed, cell);
    for (int tries = 0; tries < SWAPS_TRIED_A_CELL * cells; tries++) {
        const int cell = (int)gr_random_below(random, (uint32_t)cells);
        const uint8_t ours = regions[cell];
        const uint8_t theirs =
            regions[neighbour(boxed->side, cell, (int)gr_random_below(random, 4))];
        if (ours == theirs)
            continue;
        int other = 0;
        while (regions[other] != theirs || solution[other] != solution[cell])
            other++;
        regions[cell] = theirs;
        regions[other] = ours;
        if (!is_in_one_piece(boxed->side, regions, cell) ||
            !is_in_one_piece(boxed->side, regions, other)) {
            regions[cell] = ours;
            regions[other] = theirs;
        }
    }
    int moved = 0;
    for (int cell = 0; cell < cells; cell++)
        moved += regions[cell] != rules_region(boxed, cell);
    return moved >= boxed->side;
}

/* ---- Cages ---- */

/* A cage of up to `joining` cells is merged with another, if they have up to `largest` together. */
struct cage_sizes {
    int joining, largest;
};

/* Only a harder puzzle needs more than its single cells to go. */
static struct cage_sizes cage_sizes_for(int level)
{
    static const struct cage_sizes by_level[LEVEL_COUNT] = {{1, 3}, {2, 5}, {2, 5}, {3, 7}};
    return level < 0 ? (struct cage_sizes){1, 5} : by_level[level];
}

void generate_single_cages(const Work *work, struct cages *cages)
{
    cages->count = rules_cells(&work->rules);
    for (int cell = 0; cell < cages->count; cell++) {
        cages->of_cell[cell] = (uint16_t)cell;
        cages->sum[cell] = work->solutions[cell];
    }
}

/* The cages stay numbered in the order of their first cells. */
static void merge_pair(struct cages *cages, int cells, int first, int second)
{
    cages->sum[first] += cages->sum[second];
    cages->count--;
    memmove(cages->sum + second, cages->sum + second + 1,
            (size_t)(cages->count - second) * sizeof *cages->sum);
    for (int cell = 0; cell < cells; cell++) {
        const int cage = cages->of_cell[cell];
        cages->of_cell[cell] = (uint16_t)(cage == second ? first : cage - (cage > second));
    }
}

/* Merges the cages of two cells if the first is no larger than `small`, and the puzzle keeps its
 * one solution and gets no harder than is wanted. */
static void try_merging(Scratch *scratch, const Work *work, struct cages *cages, const int pair[2],
                        int small)
{
    const int cells = rules_cells(&work->rules);
    const int one = cages->of_cell[pair[0]];
    const int other = cages->of_cell[pair[1]];
    uint32_t digits = 0;
    int sizes[2] = {0, 0};
    for (int cell = 0; cell < cells; cell++)
        if (cages->of_cell[cell] == one || cages->of_cell[cell] == other) {
            sizes[cages->of_cell[cell] != one]++;
            digits |= UINT32_C(1) << work->solutions[cell];
        }
    const int size = sizes[0] + sizes[1];
    if (one == other || sizes[0] > small || __builtin_popcount(digits) < size ||
        size > cage_sizes_for(work->level).largest)
        return;
    const struct cages before = *cages;
    merge_pair(cages, cells, one < other ? one : other, one < other ? other : one);
    const struct general_query query = {.rules = &work->rules,
                                        .grid = work->puzzles,
                                        .limit = 2,
                                        .similar = work->solutions,
                                        .most_dead_ends = DEAD_ENDS_FOR_A_MERGE};
    /* The general search gives up on just the merges that an expert's puzzle needs. */
    const bool is_expert = work->level == LEVEL_COUNT - 1;
    const uint64_t count = is_expert ? model_count(scratch, &query) : scratch_count(scratch, query);
    if (count != 1 || (work->level >= 0 && !is_expert &&
                       model_level(scratch, &work->rules, work->puzzles) > work->level))
        *cages = before;
}

/* Single cells go first, as they give the most away. */
void generate_merge_cages(Scratch *scratch, const Work *work, struct cages *cages,
                          gr_random *random)
{
    const int side = work->rules.side;
    for (int small = 1; small <= cage_sizes_for(work->level).joining; small++) {
        int untried[4 * RULES_MAX_CELLS];
        uint32_t count = 0;
        for (int border = 0; border < 4 * side * side; border++)
            untried[count++] = border;
        while (count > 0 && !scratch->has_failed) {
            const int border = generate_draw(random, untried, &count);
            const int pair[] = {border / 4, neighbour(side, border / 4, border % 4)};
            try_merging(scratch, work, cages, pair, small);
        }
    }
}
