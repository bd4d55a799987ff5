/* Shares the work between the two searches.
 *
 * The bit-sliced search is many times faster, but only with hundreds of nodes at hand, and its way
 * of branching can lose itself in a sparse grid. So the plain search has the first try at a few
 * puzzles, and the last word on any that the sliced one abandons. Which of them answers never
 * shows, because a count and a least solution belong to the puzzle alone.
 */
#include "search.h"

#include "plain.h"
#include "sliced/kernel.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEW_PUZZLES = 8,
    FIRST_TRY_PATIENCE = 12,
    SLICE_PUZZLES = 16384, /* a longer batch is cut up, which bounds the memory */
};

struct sudoku_search {
    const sliced_kernel *kernel;
    sliced_memory *memory; /* NULL until it is needed */
    search_watch watch;
    search_tally tallies[SLICE_PUZZLES];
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

/* Gives the plain search the job's abandoned puzzles, or with `first_try` all of them. */
static sudoku_search_status run_plain(const search_job *job, bool first_try)
{
    sudoku_search_status status = SUDOKU_SEARCH_DONE;
    for (size_t i = 0; i < job->member_count && status == SUDOKU_SEARCH_DONE; i++)
        if (first_try || job->tallies[job->members[i]].abandoned)
            status =
                plain_search(job, job->members[i], first_try ? FIRST_TRY_PATIENCE : UINT64_MAX);
    return status;
}

/* Does the job for the first `count` of the search's members, whose tallies must be clear. */
static sudoku_search_status run(sudoku_search *search, search_job job, size_t count)
{
    job.watch = search->watch;
    job.tallies = search->tallies;
    job.members = search->members;
    job.member_count = count;
    if (count <= FEW_PUZZLES) {
        const sudoku_search_status status = run_plain(&job, true);
        job.member_count = 0;
        for (size_t i = 0; i < count; i++) {
            const uint32_t puzzle = search->members[i];
            if (search->tallies[puzzle].abandoned) {
                search->tallies[puzzle] = (search_tally){0};
                search->members[job.member_count++] = puzzle;
            }
        }
        if (status != SUDOKU_SEARCH_DONE || job.member_count == 0)
            return status;
    }
    if (!search->memory && !(search->memory = search->kernel->new_memory()))
        return SUDOKU_SEARCH_NO_MEMORY;
    const sudoku_search_status status = search->kernel->search(search->memory, &job);
    return status == SUDOKU_SEARCH_DONE ? run_plain(&job, false) : status;
}

static sudoku_search_status run_all(sudoku_search *search, search_job job, size_t count)
{
    memset(search->tallies, 0, count * sizeof *search->tallies);
    for (uint32_t puzzle = 0; puzzle < count; puzzle++)
        search->members[puzzle] = puzzle;
    return run(search, job, count);
}

/* The least solution takes a search in row order, which is slow to prove that there is no other. So
 * it comes second, for the puzzles that have several; but where nearly all do, the first search
 * yields, and this one gives the verdict too. */
static sudoku_search_status find_least(sudoku_search *search, search_job job, size_t count)
{
    size_t members = 0;
    for (uint32_t puzzle = 0; puzzle < count; puzzle++) {
        search_tally *tally = &search->tallies[puzzle];
        if (tally->found == job.limit || tally->untouched) {
            /* Where several are certain, any one more solution reaches the limit. */
            *tally = (search_tally){.found = tally->untouched ? 0 : job.limit - 1};
            search->members[members++] = puzzle;
        }
    }
    job.least = true;
    job.may_yield = false;
    return run(search, job, members);
}

static sudoku_search_status solve_slice(sudoku_search *search, const sudoku_search_batch *batch,
                                        size_t first, size_t count)
{
    search_job job = {
        .puzzles = batch->puzzles + first * batch->puzzle_stride,
        .puzzle_stride = batch->puzzle_stride,
        .solution_stride = batch->solution_stride,
        .zero = batch->zero,
        .limit = batch->goal == SUDOKU_GOAL_ANY ? 1 : 2,
    };
    if (batch->goal != SUDOKU_GOAL_VERDICT)
        job.solutions = batch->solutions + first * batch->solution_stride;
    job.may_yield = batch->goal == SUDOKU_GOAL_UNIQUE;
    sudoku_search_status status = run_all(search, job, count);
    if (status == SUDOKU_SEARCH_DONE && batch->goal == SUDOKU_GOAL_UNIQUE)
        status = find_least(search, job, count);

    const search_tally *tallies = search->tallies;
    uint8_t *verdicts = batch->verdicts + first;
    for (size_t puzzle = 0; puzzle < count; puzzle++)
        verdicts[puzzle] = (uint8_t)tallies[puzzle].found;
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
        const search_job job = {.puzzles = puzzles + first * puzzle_stride,
                                .puzzle_stride = puzzle_stride,
                                .limit = limit};
        if (limit > 0)
            status = run_all(search, job, count);
        for (size_t puzzle = 0; puzzle < count; puzzle++)
            counts[first + puzzle] = limit > 0 ? search->tallies[puzzle].found : 0;
    }
    return status;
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
