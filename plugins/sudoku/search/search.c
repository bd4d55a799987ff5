/* Shares the work between the two searches.
 *
 * The bit-sliced search is many times faster, but only with hundreds of nodes at hand, and its way
 * of branching can stall on a sparse grid. So the plain search tries first when there are only a
 * few puzzles, and finishes any that the sliced one abandons. The answer is the same from either,
 * because a count and a least solution depend only on the puzzle.
 */
#include "search.h"

#include "sliced/kernel.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    FEW_PUZZLES = 8,
    FIRST_TRY_LEAVES = 12,
    FEWEST_TO_WALK = 48,
    SLICE_PUZZLES = 16384, /* a longer batch is cut up, which bounds the memory */
};

struct sudoku_search {
    const sliced_kernel *kernel;
    sliced_memory *memory; /* NULL until it is needed */
    search_watch watch;
    search_result results[SLICE_PUZZLES];
    uint32_t members[SLICE_PUZZLES];
};

sudoku_search *sudoku_search_new(int level)
{
    /* The arrays are left untouched, so that their pages cost nothing until they are used. */
    sudoku_search *search = malloc(sizeof *search);
    if (search) {
        search->kernel = GR_SIMD_CHOOSE(level, sliced);
        search->memory = NULL;
        search->watch = (search_watch){0};
    }
    return search;
}

void sudoku_search_free(sudoku_search *search)
{
    if (search && search->memory)
        search->kernel->free_memory(search->memory);
    free(search);
}

void sudoku_search_watch(sudoku_search *search, bool (*is_cancelled)(void *context), void *context)
{
    search->watch = (search_watch){is_cancelled, context};
}

/* Gives the plain search the request's abandoned puzzles, or with `first_try` all of them. */
static sudoku_search_status run_plain(const search_request *request, bool first_try)
{
    sudoku_search_status status = SUDOKU_SEARCH_DONE;
    for (size_t i = 0; i < request->member_count && status == SUDOKU_SEARCH_DONE; i++)
        if (first_try || request->results[request->members[i]].abandoned)
            status = plain_search(request, request->members[i],
                                  first_try ? FIRST_TRY_LEAVES : UINT64_MAX);
    return status;
}

/* Points the request at the first `count` of the search's members. */
static void assign(sudoku_search *search, search_request *request, size_t count)
{
    request->watch = search->watch;
    request->results = search->results;
    request->members = search->members;
    request->member_count = count;
}

/* Answers the request for the first `count` of the search's members, whose results must be clear.
 */
static sudoku_search_status run(sudoku_search *search, search_request request, size_t count)
{
    assign(search, &request, count);
    if (count <= FEW_PUZZLES) {
        const sudoku_search_status status = run_plain(&request, true);
        request.member_count = 0;
        for (size_t i = 0; i < count; i++) {
            const uint32_t puzzle = search->members[i];
            if (search->results[puzzle].abandoned) {
                search->results[puzzle] = (search_result){0};
                search->members[request.member_count++] = puzzle;
            }
        }
        if (status != SUDOKU_SEARCH_DONE || request.member_count == 0)
            return status;
    }
    if (!search->memory && !(search->memory = search->kernel->new_memory()))
        return SUDOKU_SEARCH_NO_MEMORY;
    const sudoku_search_status status = search->kernel->search(search->memory, &request);
    return status == SUDOKU_SEARCH_DONE ? run_plain(&request, false) : status;
}

static sudoku_search_status run_all(sudoku_search *search, search_request request, size_t count)
{
    memset(search->results, 0, count * sizeof *search->results);
    for (uint32_t puzzle = 0; puzzle < count; puzzle++)
        search->members[puzzle] = puzzle;
    return run(search, request, count);
}

/* The least solution takes a search in row order, which is slow to prove that there is no other. So
 * it comes second, for the puzzles that have several; but where nearly all do, the first search
 * skips the rest, and this one gives their verdicts too. */
static sudoku_search_status find_least(sudoku_search *search, search_request request, size_t count)
{
    size_t members = 0;
    for (uint32_t puzzle = 0; puzzle < count; puzzle++) {
        search_result *result = &search->results[puzzle];
        if (result->found == request.limit || result->untouched) {
            /* Where several are certain, any one more solution reaches the limit. */
            *result = (search_result){.found = result->untouched ? 0 : request.limit - 1};
            search->members[members++] = puzzle;
        }
    }
    request.least = true;
    request.may_skip = false;
    if (members < FEWEST_TO_WALK)
        return run(search, request, members);

    assign(search, &request, members);
    const sudoku_search_status status = search->kernel->walk_in_order(&request);
    size_t left = 0;
    for (size_t i = 0; i < members; i++) {
        search_result *result = &search->results[search->members[i]];
        if (result->untouched)
            search->members[left++] = search->members[i];
        result->untouched = false;
    }
    return status == SUDOKU_SEARCH_DONE ? run(search, request, left) : status;
}

static sudoku_search_status solve_slice(sudoku_search *search, const sudoku_search_batch *batch,
                                        size_t first, size_t count)
{
    search_request request = {
        .puzzles = batch->puzzles + first * batch->puzzle_stride,
        .puzzle_stride = batch->puzzle_stride,
        .solution_stride = batch->solution_stride,
        .zero = batch->zero,
        .limit = batch->goal == SUDOKU_GOAL_ANY ? 1 : 2,
    };
    if (batch->goal != SUDOKU_GOAL_VERDICT)
        request.solutions = batch->solutions + first * batch->solution_stride;
    request.may_skip = batch->goal == SUDOKU_GOAL_UNIQUE;
    sudoku_search_status status = run_all(search, request, count);
    if (status == SUDOKU_SEARCH_DONE && batch->goal == SUDOKU_GOAL_UNIQUE)
        status = find_least(search, request, count);

    const search_result *results = search->results;
    uint8_t *verdicts = batch->verdicts + first;
    for (size_t puzzle = 0; puzzle < count; puzzle++)
        verdicts[puzzle] = (uint8_t)results[puzzle].found;
    return status;
}

sudoku_search_status sudoku_search_solve(sudoku_search *search, const sudoku_search_batch *batch)
{
    sudoku_search_status status = SUDOKU_SEARCH_DONE;
    for (size_t first = 0; first < batch->count && status == SUDOKU_SEARCH_DONE;
         first += SLICE_PUZZLES)
        status = solve_slice(search, batch, first, lesser(batch->count - first, SLICE_PUZZLES));
    return status;
}

sudoku_search_status sudoku_search_count(sudoku_search *search, const uint8_t *puzzles,
                                         size_t puzzle_stride, size_t puzzle_count, uint64_t limit,
                                         uint64_t *counts)
{
    sudoku_search_status status = SUDOKU_SEARCH_DONE;
    for (size_t first = 0; first < puzzle_count && status == SUDOKU_SEARCH_DONE;
         first += SLICE_PUZZLES) {
        const size_t count = lesser(puzzle_count - first, SLICE_PUZZLES);
        const search_request request = {.puzzles = puzzles + first * puzzle_stride,
                                        .puzzle_stride = puzzle_stride,
                                        .limit = limit};
        if (limit > 0)
            status = run_all(search, request, count);
        for (size_t puzzle = 0; puzzle < count; puzzle++)
            counts[first + puzzle] = limit > 0 ? search->results[puzzle].found : 0;
    }
    return status;
}

typedef struct shared_count {
    const sudoku_search *search;
    search_watch watch; /* the caller's */
    size_t part_count;
    uint64_t limit;
    _Atomic uint64_t *progress;
    uint64_t added; /* to the progress, by this thread */
    bool has_reached_limit;
} shared_count;

/* Brings the progress up to date. It never passes the true count, but it falls when a part is
 * abandoned and counted again, which the unsigned sum takes as a wrap. */
static bool is_count_over(void *context)
{
    shared_count *shared = context;
    uint64_t found = 0;
    for (size_t part = 0; part < shared->part_count; part++)
        if (!shared->search->results[part].abandoned)
            found += shared->search->results[part].found;
    const uint64_t gain = found - shared->added;
    shared->has_reached_limit |= atomic_fetch_add(shared->progress, gain) + gain >= shared->limit;
    shared->added = found;
    return shared->has_reached_limit || search_is_cancelled(&shared->watch);
}

sudoku_search_status sudoku_search_count_parts(sudoku_search *search, const uint8_t *parts,
                                               size_t part_count, uint64_t limit,
                                               _Atomic uint64_t *progress, uint64_t *count)
{
    shared_count shared = {.search = search,
                           .watch = search->watch,
                           .part_count = part_count,
                           .limit = limit,
                           .progress = progress};
    const search_request request = {.puzzles = parts, .puzzle_stride = CELLS, .limit = limit};
    search->watch = (search_watch){is_count_over, &shared};
    const sudoku_search_status status = run_all(search, request, part_count);
    search->watch = shared.watch;
    is_count_over(&shared);
    *count = shared.has_reached_limit ? limit : shared.added;
    return shared.has_reached_limit ? SUDOKU_SEARCH_DONE : status;
}

sudoku_search_status sudoku_search_list(sudoku_search *search, const uint8_t *puzzle,
                                        sudoku_search_visitor *visit, void *context)
{
    return plain_list(puzzle, &search->watch, visit, context);
}

size_t sudoku_search_clean_lines(int level, const char *text, size_t size)
{
    return GR_SIMD_CHOOSE(level, sliced)->clean_lines(text, size);
}
