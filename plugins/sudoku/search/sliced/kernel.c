/* The bit-sliced search: each search node has one bit, its lane, of every vector.
 *
 * There is a vector, or plane, for each of the 729 candidates, so a rule of sudoku is plain Boolean
 * logic on LANES nodes at once, with no shift, table or jump. The nodes may come from any puzzles.
 * They wait on one stack, and a step takes the top ones, transposes them to planes, chooses a cell
 * in each, and then for either child applies the rules and pushes the lanes that stay undecided.
 * When the stack runs low, a step fills the lanes with new puzzles instead. One hard puzzle fills
 * them with its own subtrees.
 *
 * This file is compiled once for each vector path; only vector.h knows how they differ.
 */
#include "kernel.h"

#include "branch.h"
#include "grids.h"
#include "stack.h"
#include "text.h"
#include "walk.h"

/* Steps that a puzzle may hold the top of the stack with no solution; the hardest take about 30. */
enum {
    IDLE_STEPS_ALLOWED = 128
};

static const pass_effort root_effort = {
    .passes = 7, .least_gain = LANES / 16, .full_lines_pass = 5};
static const pass_effort child_effort = {
    .passes = 3, .least_gain = LANES / 6, .full_lines_pass = 2};
/* Where nodes seldom die, a third pass seldom finds anything. */
static const pass_effort light_effort = {.passes = 2, .least_gain = LANES / 8};

struct sliced_memory {
    lane_boards boards;
    union { /* never needed at the same time */
        box_summary summaries[9];
        packed_grids grids;
    };
    candidates parents;
    branch_choice choice;
    lane_tags tags;
    uint32_t parent_ranks[LANES];
    node_stack stack;
    const search_request *request;
    size_t finished; /* puzzles that have reached the limit, and may have left unwanted nodes */
    bool few_died;   /* hardly a node died in the last round */
};

static sliced_memory *new_memory(void)
{
    sliced_memory *memory = aligned_alloc(_Alignof(sliced_memory), sizeof *memory);
    if (memory)
        memset(memory, 0, sizeof *memory);
    return memory;
}

static void free_memory(sliced_memory *memory)
{
    free(memory->stack.words);
    free(memory);
}

INLINE bool is_wanted(const search_result *result, uint64_t limit, uint32_t rank)
{
    return (result->found < limit) | (rank > result->floor);
}

static void abandon(sliced_memory *memory, search_result *result)
{
    *result =
        (search_result){.found = memory->request->limit, .floor = UINT32_MAX, .abandoned = true};
    memory->finished++;
}

/* Counts a solution. Returns whether it is the one to write. */
INLINE bool count_solution(sliced_memory *memory, const search_request *request,
                           search_result *result, uint32_t rank)
{
    if (result->found < request->limit)
        memory->finished += ++result->found == request->limit;
    result->idle_steps = 0;
    /* A lesser solution ranks higher. Where any will do, the first outranks all. */
    if (!request->least)
        rank = UINT32_MAX;
    else if (rank & 1)
        abandon(memory, result); /* the tree is too deep for ranks to tell */
    if (rank <= result->floor)
        return false;
    result->floor = rank;
    return true;
}

static void take_solutions(sliced_memory *memory, vector solved)
{
    const search_request request = *memory->request;
    bool is_packed = false;
    for (int row = 0; row < ROWS; row++) {
        const uint32_t *puzzles = memory->tags.puzzles + row * COLUMNS;
        const uint32_t *ranks = memory->tags.ranks + row * COLUMNS;
        unsigned written = 0;
        for (unsigned columns = row_of(solved, row); columns; columns &= columns - 1) {
            const int column = __builtin_ctz(columns);
            if (count_solution(memory, &request, &request.results[puzzles[column]], ranks[column]))
                written |= 1U << column;
        }
        if (!written || !request.solutions)
            continue;
        if (!is_packed)
            write_grids(&memory->boards.candidates, &memory->grids);
        is_packed = true;
        unpack_row(&memory->grids, row, written, &request, puzzles);
    }
}

/* Packing grids costs as much for one lane as for all. So while the lanes are full of proofs that
 * must go on anyway, a few solved nodes stay on the stack, each as its own first child. */
static bool can_wait(const sliced_memory *memory, vector lanes, vector solved)
{
    return memory->request->solutions && memory->finished == 0 && memory->request->limit > 1 &&
           count_lanes(lanes) == LANES && count_lanes(solved) < LANES / 24;
}

/* Works on the nodes in these lanes, takes their solutions and pushes the undecided ones. */
static void settle(sliced_memory *memory, vector lanes, pass_effort effort)
{
    lane_boards *boards = &memory->boards;
    boards->alive = lanes;
    propagate(boards, effort);
    memory->few_died = count_lanes(lanes & ~boards->alive) < count_lanes(lanes) / 6;

    vector kept = boards->alive;
    const vector solved = boards->alive & ~boards->open;
    if (!can_wait(memory, lanes, solved)) {
        take_solutions(memory, solved);
        kept &= ~solved;
    }
    if (!is_clear(kept))
        stack_push(&memory->stack, &boards->candidates, &memory->tags, kept);
}

static void load_puzzles(sliced_memory *memory, const uint32_t *members, size_t count)
{
    lane_tags *tags = &memory->tags;
    memcpy(tags->puzzles, members, count * sizeof *members);
    for (size_t lane = count; lane % COLUMNS != 0; lane++)
        tags->puzzles[lane] = members[0];
    const search_request request = *memory->request;
    for (int row = 0; (size_t)row * COLUMNS < count; row++) {
        store(tags->ranks + row * COLUMNS, splat(ROOT_RANK));
        pack_row(&memory->grids, row, &request, tags->puzzles + row * COLUMNS);
    }
    read_grids(&memory->grids, &memory->boards);
    settle(memory, first_lanes(count), root_effort);
}

/* Makes the first children in the rows whose bits are set, and second children in the others. */
static void branch_rows(sliced_memory *memory, uint32_t first_rows)
{
    for (int row = 0; row < ROWS; row++) {
        const vector ranks = load(memory->parent_ranks + row * COLUMNS);
        const vector apart = (ranks & -ranks) >> 1;
        store(memory->tags.ranks + row * COLUMNS,
              first_rows >> row & 1 ? ranks + apart : ranks - apart);
    }
    make_children(&memory->parents, &memory->choice, splat(first_rows), &memory->boards);
}

/* First children are pushed last, so that each puzzle is searched depth first as far as the lanes
 * allow. */
static void branch_on_top(sliced_memory *memory)
{
    const size_t count = lesser(memory->stack.count, LANES);
    const bool both_fit = count <= LANES / 2;
    stack_pop(&memory->stack, count, both_fit ? ROWS / 2 : ROWS, &memory->parents, &memory->tags);
    memcpy(memory->parent_ranks, memory->tags.ranks, sizeof memory->parent_ranks);
    const vector lanes = first_lanes(count);
    const bool has_plenty = memory->few_died && memory->request->limit > 2;
    if (memory->request->least)
        choose_first(&memory->parents, &memory->choice);
    else if (!has_plenty || !choose_any_pair(&memory->parents, lanes, &memory->choice))
        choose_best(&memory->parents, memory->summaries, &memory->choice);

    const pass_effort effort = memory->few_died ? light_effort : child_effort;
    if (both_fit) {
        branch_rows(memory, UINT32_MAX << ROWS / 2);
        settle(memory, lanes | lanes << ROWS / 2, effort);
        return;
    }
    /* Among plenty of solutions, of which few are wanted, second children are seldom needed. */
    branch_rows(memory, 0);
    if (memory->few_died && memory->finished > 0 && memory->request->limit <= 2)
        stack_push(&memory->stack, &memory->boards.candidates, &memory->tags, lanes);
    else
        settle(memory, lanes, effort);
    branch_rows(memory, UINT32_MAX);
    settle(memory, lanes, effort);
}

/* Which of the COLUMNS nodes from `from` on are on the stack and still wanted. */
static unsigned wanted_columns(const sliced_memory *memory, size_t from)
{
    const search_request *request = memory->request;
    const uint32_t *puzzles = stack_array(&memory->stack, PUZZLE_WORD);
    const uint32_t *ranks = stack_array(&memory->stack, RANK_WORD);
    unsigned columns = 0;
    for (size_t at = lesser(from + COLUMNS, memory->stack.count); at-- > from;)
        columns =
            2 * columns + is_wanted(&request->results[puzzles[at]], request->limit, ranks[at]);
    return columns;
}

/* Clears the nodes that are no longer wanted from the next step's share of the stack. */
static void drop_unwanted(sliced_memory *memory)
{
    enum {
        MOST_GROUPS = 8 * ROWS
    };
    node_stack *stack = &memory->stack;
    for (size_t from = SIZE_MAX, wanted = 0; from > 0 && wanted < LANES;) {
        unsigned kept[MOST_GROUPS];
        size_t groups = 0;
        from = (stack->count + COLUMNS - 1) / COLUMNS * COLUMNS;
        for (wanted = 0; from > 0 && wanted < LANES && groups < MOST_GROUPS; groups++) {
            from -= COLUMNS;
            kept[groups] = wanted_columns(memory, from);
            wanted += (size_t)__builtin_popcount(kept[groups]);
        }
        if (from + wanted < stack->count)
            stack_filter(stack, from, kept, groups);
    }
}

/* Abandons the puzzle on top if it has stalled. The plain search will count from the start, so a
 * puzzle with many solutions found is given longer. */
static void count_idle_step(sliced_memory *memory)
{
    const uint32_t puzzle = stack_array(&memory->stack, PUZZLE_WORD)[memory->stack.count - 1];
    search_result *result = &memory->request->results[puzzle];
    if (++result->idle_steps > IDLE_STEPS_ALLOWED * (512 / LANES) + result->found / 16)
        abandon(memory, result);
}

static sudoku_search_status search(sliced_memory *memory, const search_request *request)
{
    memory->request = request;
    memory->finished = 0;
    memory->few_died = false;
    memory->stack.count = 0;
    for (size_t loaded = 0;;) {
        if (search_is_cancelled(&request->watch))
            return SUDOKU_SEARCH_CANCELLED;
        if (!stack_reserve(&memory->stack))
            return SUDOKU_SEARCH_NO_MEMORY;
        if (memory->finished > 0)
            drop_unwanted(memory);

        if (request->may_skip && memory->finished > loaded / 2)
            for (; loaded < request->member_count; loaded++)
                request->results[request->members[loaded]].untouched = true;

        const size_t waiting = request->member_count - loaded;
        if (waiting > 0 && memory->stack.count < LANES) {
            const size_t count = lesser(waiting, LANES);
            load_puzzles(memory, request->members + loaded, count);
            loaded += count;
        } else if (memory->stack.count > 0) {
            count_idle_step(memory);
            branch_on_top(memory);
        } else {
            return SUDOKU_SEARCH_DONE;
        }
    }
}

const sliced_kernel GR_SIMD_NAME(sliced) = {
    .new_memory = new_memory,
    .free_memory = free_memory,
    .search = search,
    .walk_in_order = walk_in_order,
    .clean_lines = clean_lines,
};
