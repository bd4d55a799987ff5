/* --generate: new puzzles. Each depends only on the run's seed and its own number. */
#include "mode.h"

#include "../generate/generate.h"

#include <gridrun/ext/generate.h>

#include <inttypes.h>

enum {
    RATED_PUZZLES_A_TASK = 64
};

uint64_t plan(gr_task *task, uint64_t first)
{
    const State *state = state_of(task);
    struct rules rules = state->box.side ? state->box : rules_classic;
    rules.diagonal = state->diagonal;
    uint64_t count = 1;
    if (rules_are_classic(&rules) && state->variant == VARIANT_NONE)
        count =
            state->wants_rating || state->givens ? RATED_PUZZLES_A_TASK : mode_generate.batch_size;
    /* A batch has one level. Each level has its own numbers, so their puzzles are unrelated. */
    const uint64_t left_in_level = task->run->generate - (first - 1) % task->run->generate;
    count = count < left_in_level ? count : left_in_level;
    Work *work = task->data;
    work->first_number = first;
    work->level = gr_series_choice(task, state->difficulty, first);
    work->ratings = work->level < 0 ? state->ratings : levels[work->level].ratings;
    work_start(task, rules, (struct notation){0});
    return count < task->most ? count : task->most;
}

void generate_report_unmet(gr_task *task, uint64_t attempts)
{
    const State *state = state_of(task);
    const Work *work = task->data;
    const struct ratings ratings = work->ratings;
    const bool has_level = state->wants_rating && !rules_are_classic(&work->rules);
    char rated[64] = "";
    char givens[32] = "";
    if (has_level)
        (void)snprintf(rated, sizeof rated, " of the level %s", levels[work->level].name);
    else if (state->wants_rating && ratings.highest == SUDOKU_RATE_NO_CEILING)
        (void)snprintf(rated, sizeof rated, " rated %.1f or more", ratings.lowest / 10.0);
    else if (state->wants_rating)
        (void)snprintf(rated, sizeof rated, " rated %.1f to %.1f", ratings.lowest / 10.0,
                       ratings.highest / 10.0);
    if (state->givens)
        (void)snprintf(givens, sizeof givens, " with %d givens", state->givens);
    for (task->index = 0; task->index < task->count; task->index++)
        if (verdict_of(task) == SUDOKU_VERDICT_NONE)
            gr_error(task, NULL, "no puzzle%s%s turned up in %" PRIu64 " attempts; %s", rated,
                     givens, attempts,
                     state->givens ? "try another number of givens"
                     : has_level   ? "try an easier level or a larger grid"
                                   : "widen the range");
    task->index = 0;
}

static void generate(Scratch *scratch, Work *work)
{
    gr_task *task = scratch->task;
    const size_t stride = (size_t)rules_cells(&work->rules) + 1;
    uint8_t *puzzles = scratch_alloc(scratch, task->count * stride);
    work->puzzles = puzzles;
    if (puzzles && rules_are_classic(&work->rules) && state_of(task)->variant == VARIANT_NONE)
        generate_classic(scratch, work, puzzles);
    else if (puzzles)
        generate_general(scratch, work, puzzles);
    if (task->run->output != GR_OUTPUT_BOOK)
        return;
    for (task->index = 0; task->index < task->count && !scratch->has_failed; task->index++)
        book_find_level(scratch, work);
    task->index = 0;
}

static void print_generated(gr_task *task)
{
    uint8_t puzzle[RULES_MAX_CELLS];
    if (state_of(task)->variant != VARIANT_NONE)
        print_rules(task);
    print_grid(task, puzzle_of(task, puzzle));
}

static void describe_generated(gr_task *task, const gr_record *record)
{
    fields_puzzle(task, record);
    fields_solution(task, record);
    fields_rating(task, record, findings_of(task)->rating, findings_of(task)->level);
}

const Mode mode_generate = {
    .batch_size = GENERATE_ATTEMPTS_A_ROUND,
    .solve_batch = generate,
    .print = print_generated,
    .columns = COLUMNS("solution", RATING_COLUMNS),
    .describe = describe_generated,
    .draw = book_draw_boards,
};
