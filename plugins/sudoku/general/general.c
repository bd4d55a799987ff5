/* Depth-first search that branches on the group that is smallest for the number of dead ends it has
 * caused (Boussemart and others' dom/wdeg), and tries the digits of the last solution first.
 *
 * On a large grid such a search can stall below one wrong early choice. So when it has met
 * many dead ends and no solution, it goes back to the *floor*, the highest node that it has been at
 * since its last solution. Nothing below the floor has been reported, so it is free to start that
 * subtree afresh. It first makes the costly deductions of matching.h, and then asks the oracle,
 * which either rules the subtree out or gives a solution to follow. With no oracle it is a restart,
 * which profits from the dead ends counted. Each is longer than the last, so the search is
 * complete.
 */
#include "general.h"

#include "matching.h"
#include "sums.h"

#include <gridrun/random.h>

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_RESTART_LENGTH = 20
};

struct decision {
    struct candidate candidate;
    int trail_length, undecided_count; /* as they were before it */
};

struct general {
    struct general_hooks hooks;
    gr_random random;
    int depth, floor;
    long dead_ends, restart_length;
    int undecided_count; /* the groups past this many in `undecided` have one member left */
    uint16_t undecided[BOARD_MAX_GROUPS];
    struct decision decisions[RULES_MAX_CELLS];
    uint8_t guide[RULES_MAX_CELLS];
    struct board board;
};

struct general *general_new(struct general_hooks hooks)
{
    struct general *search = malloc(sizeof *search);
    if (search)
        search->hooks = hooks;
    return search;
}

static bool place_givens(struct board *board, const struct general_query *query)
{
    if (query->barred_digit &&
        !board_remove(board, query->barred_cell, UINT32_C(1) << (query->barred_digit - 1)))
        return false;
    for (int cell = 0; query->rules->candidates && cell < board->cell_count; cell++)
        if (!board_remove(board, cell, ~query->rules->candidates[cell]))
            return false;
    for (int cell = 0; cell < board->cell_count; cell++)
        if (query->grid[cell] &&
            !board_place(board, (struct candidate){(uint16_t)cell, query->grid[cell] - 1}))
            return false;
    return sums_deduce(board);
}

static void start(struct general *search, const struct general_query *query)
{
    board_reset(&search->board, query->rules);
    if (query->rules->cages)
        sums_attach(&search->board, query->rules->cages);
    search->random = gr_random_stream(query->seed, 0);
    search->depth = search->floor = 0;
    search->dead_ends = 0;
    search->restart_length = FIRST_RESTART_LENGTH;
    search->undecided_count = search->board.group_count;
    for (int group = 0; group < search->board.group_count; group++)
        search->undecided[group] = (uint16_t)group;
    if (query->similar)
        memcpy(search->guide, query->similar, (size_t)search->board.cell_count);
    else
        memset(search->guide, 0, sizeof search->guide);
}

/* The group to branch on, or -1 if the grid is full. */
static int choose_group(struct general *search)
{
    const struct board *board = &search->board;
    int best = -1;
    uint64_t best_failures = 0;
    uint64_t best_size = 1;
    int count = search->undecided_count;
    for (int i = count - 1; i >= 0; i--) {
        const uint16_t group = search->undecided[i];
        const uint64_t size = board->size[group];
        if (size == 1) {
            search->undecided[i] = search->undecided[--count];
            search->undecided[count] = group;
        } else if (board->failures[group] * best_size >= best_failures * size) {
            best = group;
            best_failures = board->failures[group];
            best_size = size;
        }
    }
    search->undecided_count = count;
    return best;
}

static struct candidate choose_member(struct general *search, int group)
{
    const struct board *board = &search->board;
    const uint32_t drawn = gr_random_below(&search->random, board->size[group]);
    struct candidate chosen = {0};
    uint32_t members = board->open[group];
    for (uint32_t i = 0; members; members &= members - 1, i++) {
        const struct candidate member = board_member(board, group, __builtin_ctz(members));
        if (search->guide[member.cell] == member.digit + 1)
            return member;
        if (i == drawn)
            chosen = member;
    }
    return chosen;
}

/* Makes choices until the grid is full (true) or contradicts itself (false). */
static bool descend(struct general *search)
{
    struct board *board = &search->board;
    for (int group = choose_group(search); group >= 0; group = choose_group(search)) {
        const struct candidate candidate = choose_member(search, group);
        search->decisions[search->depth++] =
            (struct decision){candidate, board->trail_length, search->undecided_count};
        if (!board_place(board, candidate) || !sums_deduce(board))
            return false;
    }
    return true;
}

static void return_to(struct general *search, int depth)
{
    search->depth = depth;
    search->undecided_count = search->decisions[depth].undecided_count;
    board_undo(&search->board, search->decisions[depth].trail_length);
}

/* Takes back choices until the opposite of one is consistent; false when none is left. */
static bool backtrack(struct general *search)
{
    while (search->depth > 0) {
        return_to(search, search->depth - 1);
        if (search->floor > search->depth)
            search->floor = search->depth;
        const struct candidate tried = search->decisions[search->depth].candidate;
        if (board_remove(&search->board, tried.cell, UINT32_C(1) << tried.digit) &&
            sums_deduce(&search->board))
            return true;
    }
    return false;
}

/* Goes back to the floor; false if it turns out to have no solution below it. */
static bool restart(struct general *search, bool may_ask)
{
    const struct general_hooks *hooks = &search->hooks;
    return_to(search, search->floor);
    search->dead_ends = 0;
    if (!matching_narrow(&search->board))
        return false;
    if (may_ask && hooks->ask_oracle && search->restart_length >= hooks->oracle_cost) {
        const enum oracle_answer answer =
            hooks->ask_oracle(hooks->context, &search->board, search->guide);
        if (answer != ORACLE_UNKNOWN)
            return answer == ORACLE_SOLVABLE;
    }
    search->restart_length += search->restart_length / 4;
    return true;
}

static bool report_solution(struct general *search, const struct general_query *query,
                            uint64_t index)
{
    for (int cell = 0; cell < search->board.cell_count; cell++)
        search->guide[cell] = (uint8_t)(__builtin_ctz(search->board.open[cell]) + 1);
    const size_t cells = (size_t)search->board.cell_count;
    if (query->solutions)
        memcpy(query->solutions + index * cells, search->guide, cells);
    search->floor = search->depth;
    search->dead_ends = 0;
    return !query->visit || query->visit(query->context, search->guide);
}

enum general_status general_search(struct general *search, const struct general_query *query,
                                   uint64_t *count)
{
    const struct general_hooks *hooks = &search->hooks;
    long all_dead_ends = 0;
    *count = 0;
    start(search, query);
    for (bool is_open = place_givens(&search->board, query); is_open;) {
        if (hooks->is_cancelled && hooks->is_cancelled(hooks->context))
            return GENERAL_CANCELLED;
        if (descend(search)) {
            is_open = report_solution(search, query, (*count)++) && *count < query->limit &&
                      backtrack(search);
        } else if (++all_dead_ends == query->most_dead_ends) {
            return GENERAL_GAVE_UP;
        } else {
            const bool is_stalled = ++search->dead_ends >= search->restart_length;
            is_open = (is_stalled && restart(search, !query->most_dead_ends)) || backtrack(search);
        }
    }
    return GENERAL_DONE;
}
