/* The walk: one puzzle in each lane, searched depth first in row order, so that its solutions come
 * from the least upwards.
 *
 * A sparse grid's least solution lies some forty choices deep, with few dead ends on the way. The
 * stack would fill the lanes with other branches, nearly all in vain. The walk needs no stack and
 * transposes no node: every cell before a choice is filled, so the node to go back to is those
 * cells, the choice's untried digits, and the puzzle itself in the cells that follow.
 */
#ifndef SUDOKU_SEARCH_SLICED_WALK_H
#define SUDOKU_SEARCH_SLICED_WALK_H

#include "grids.h"

#include <stdlib.h>

enum {
    /* Row order is slow to refute a node, so the walk gives a puzzle up after this many steps. */
    MOST_WALK_STEPS = 160,
    /* Changing puzzles costs about a step, however many lanes change, so it waits for this many. */
    LEAST_LANES_CHANGED = LANES / 6,
    /* At the end of a batch, this many puzzles are not worth the steps of all the lanes. */
    MOST_LANES_LEFT = LANES / 32
};

static const pass_effort walk_effort = {.passes = 2, .least_gain = LANES};

typedef struct lane_walk {
    lane_boards boards;
    candidates puzzles; /* as they were given */
    candidates path;    /* the last node that was alive */
    candidates untried; /* in the cells that have a choice */
    vector has_choice[CELLS];
    vector busy;       /* the lane has a puzzle that is not finished */
    vector is_new;     /* it has yet to take its first step */
    vector has_chosen; /* the last step made a choice, in the node that is now `path` */
    uint32_t members[LANES];
    size_t first_steps[LANES];
    size_t steps, loaded;
    lane_boards incoming;
    packed_grids grids;
} lane_walk;

/* Finds each dead lane's last choice, and takes it off the list. Returns the lanes that have none.
 */
INLINE vector undo_choices(lane_walk *walk, vector dead, vector is_undone[CELLS],
                           vector is_after[CELLS])
{
    vector looking = dead;
    for (int index = CELLS - 1; index >= 0; index--) {
        is_undone[index] = looking & walk->has_choice[index];
        walk->has_choice[index] ^= is_undone[index];
        is_after[index] = looking ^= is_undone[index];
    }
    return looking;
}

/* A lane that is alive gives its first open cell the lowest digit, and a dead one goes back. A lane
 * that holds a solution stays as it is. */
static void take_step(lane_walk *walk)
{
    lane_boards *boards = &walk->boards;
    const vector alive = boards->alive;
    vector is_undone[CELLS], is_after[CELLS];
    walk->busy &= walk->is_new | ~undo_choices(walk, ~alive, is_undone, is_after);
    walk->is_new = splat(0);

    vector waiting = alive;
    for (int index = 0; index < CELLS; index++) {
        const int box = index / 27 * 3 + index % 9 / 3, cell = index / 9 % 3 * 3 + index % 3;
        vector digits[9], any, lower = {0};
        hold_cell(boards->candidates.at[box], cell, digits);
        const vector chosen = waiting & several_of(digits, &any);
        waiting &= ~chosen;
        walk->has_choice[index] |= chosen;
        /* Straight after a choice, its parent is at hand and knows more than the puzzle. */
        const vector restarts = is_after[index] & ~walk->has_chosen;
        ROLLED
        for (int digit = 0; digit < 9; digit++) {
            vector *now = &boards->candidates.at[box][digit][cell];
            vector *path = &walk->path.at[box][digit][cell];
            vector *untried = &walk->untried.at[box][digit][cell];
            vector next = *path = pick(alive, *now, *path);
            next = pick(restarts, walk->puzzles.at[box][digit][cell], next);
            next = pick(is_undone[index], *untried, next);
            const vector put_off = next & lower;
            lower = or_both(lower, next, chosen);
            *untried = pick(chosen, put_off, *untried);
            *now = next ^ put_off;
        }
    }
    walk->has_chosen = alive & ~waiting;

    for (int box = 0; box < 9; box++)
        for (int digit = 0; digit < 9; digit++)
            boards->shadows[box][digit] = shadow_of(boards->candidates.at[box][digit]);
    boards->alive = walk->busy;
    propagate(boards, walk_effort);
    walk->steps++;
}

/* Counts the solutions that the lanes hold, and writes each puzzle's first. Puzzles that have had
 * more than `most_steps` are left `untouched`. */
static void collect_lanes(lane_walk *walk, const search_request *request, size_t most_steps)
{
    const vector solved = walk->boards.alive & ~walk->boards.open;
    write_grids(&walk->boards.candidates, &walk->grids);
    for (int row = 0; row < ROWS; row++) {
        const unsigned solved_columns = row_of(solved, row);
        unsigned written = 0;
        for (unsigned columns = row_of(walk->busy, row); columns; columns &= columns - 1) {
            const int column = __builtin_ctz(columns), lane = row * COLUMNS + column;
            search_result *result = &request->results[walk->members[lane]];
            if (solved_columns >> column & 1) {
                written |= (unsigned)!result->floor << column;
                result->floor = UINT32_MAX;
                if (++result->found < request->limit)
                    continue;
            } else if (walk->steps - walk->first_steps[lane] > most_steps) {
                *result =
                    (search_result){.found = result->floor ? 0 : result->found, .untouched = true};
            } else {
                continue;
            }
            walk->busy[column] &= ~(1U << row);
        }
        if (written)
            unpack_row(&walk->grids, row, written, request, walk->members + row * COLUMNS);
    }
    /* A solution that is not the last one wanted is a dead end. */
    walk->boards.alive &= walk->busy & ~solved;
    walk->has_chosen &= walk->busy & ~solved;
}

/* Gives the free lanes new puzzles. They start as dead lanes with no choice to undo, which go back
 * to the puzzle in every cell. */
static void fill_lanes(lane_walk *walk, const search_request *request)
{
    for (int row = 0; row < ROWS; row++) {
        unsigned columns = row_of(~walk->busy, row);
        if (!columns)
            continue;
        for (; columns && walk->loaded < request->member_count; columns &= columns - 1) {
            const int column = __builtin_ctz(columns), lane = row * COLUMNS + column;
            walk->members[lane] = request->members[walk->loaded++];
            walk->first_steps[lane] = walk->steps;
            walk->is_new[column] |= 1U << row;
        }
        pack_row(&walk->grids, row, request, walk->members + row * COLUMNS);
    }
    read_grids(&walk->grids, &walk->incoming);

    const vector is_new = walk->is_new;
    for (int word = 0; word < NODE_WORDS; word++)
        for (int row = 0; row < ROWS; row++)
            walk->puzzles.words[word][row] = pick(
                is_new, walk->incoming.candidates.words[word][row], walk->puzzles.words[word][row]);
    for (int index = 0; index < CELLS; index++)
        walk->has_choice[index] &= ~is_new;
    walk->busy |= is_new;
}

static sudoku_search_status run_walk(lane_walk *walk, const search_request *request)
{
    while (walk->loaded < request->member_count || count_lanes(walk->busy) > MOST_LANES_LEFT) {
        if (walk->loaded < request->member_count)
            fill_lanes(walk, request);
        const int lanes = count_lanes(walk->busy);
        const size_t last_step = walk->steps + MOST_WALK_STEPS / 8;
        int undecided;
        do {
            if (search_is_cancelled(&request->watch))
                return SUDOKU_SEARCH_CANCELLED;
            take_step(walk);
            undecided = count_lanes(walk->busy & (walk->boards.open | ~walk->boards.alive));
        } while (undecided > 0 && lanes - undecided < LEAST_LANES_CHANGED &&
                 walk->steps < last_step);
        collect_lanes(walk, request, MOST_WALK_STEPS);
    }
    collect_lanes(walk, request, 0);
    return SUDOKU_SEARCH_DONE;
}

static sudoku_search_status walk_in_order(const search_request *request)
{
    lane_walk *walk = aligned_alloc(_Alignof(lane_walk), sizeof *walk);
    if (!walk)
        return SUDOKU_SEARCH_NO_MEMORY;
    memset(walk, 0, sizeof *walk);
    const sudoku_search_status status = run_walk(walk, request);
    free(walk);
    return status;
}

#endif
