/* --generate: new puzzles. Each depends only on the run's seed and its own number. */
#include "mode.h"

#include "../generate/generate.h"

#include <inttypes.h>

enum {
    RATED_PUZZLES_A_TASK = 64
};

uint64_t generate_plan(gr_task *task, uint64_t first)
{
    const State *state = state_of(task);
    struct rules rules = state->box.side ? state->box : rules_classic;
    rules.diagonal = state->diagonal;
    uint64_t count = 1;
    if (rules_are_classic(&rules))
        count = state->wants_rating ? RATED_PUZZLES_A_TASK : mode_generate.batch_size;
    ((Work *)task->data)->first_number = first;
    work_start(task, rules, (struct notation){0});
    return count < task->most ? count : task->most;
}

static void generate(Scratch *scratch, Work *work)
{
    const size_t stride = (size_t)rules_cells(&work->rules) + 1;
    uint8_t *puzzles = scratch_alloc(scratch, scratch->task->count * stride);
    work->puzzles = puzzles;
    if (puzzles && rules_are_classic(&work->rules))
        generate_classic(scratch, work, puzzles);
    else if (puzzles)
        generate_general(scratch, work, puzzles);
}

static void print(gr_task *task)
{
    uint8_t puzzle[RULES_MAX_CELLS];
    print_grid(task, puzzle_of(task, puzzle));
}

static void describe(gr_task *task, const gr_record *record)
{
    fields_puzzle(task, record);
    fields_solution(task, record);
    fields_rating(task, record, findings_of(task)->rating);
}

/* The hardest technique would give something away, so only the solution names it. */
static void draw(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    const struct sudoku_rating rating = findings_of(task)->rating;
    if (rating.technique)
        picture_caption(picture, "Rating " RATING_FORMAT, RATING_ARGUMENTS(rating));
    picture_draw(task, canvas, picture);

    (void)snprintf(picture->title, sizeof picture->title, "Solution %" PRIu64,
                   task->number + task->index);
    if (rating.technique)
        picture_caption(picture, RATING_FORMAT " %s", RATING_ARGUMENTS(rating), rating.technique);
    picture->is_appendix = true;
    solution_of(task, picture->digits);
    picture_draw(task, canvas, picture);
}

const Mode mode_generate = {
    .batch_size = GENERATE_ATTEMPTS_A_ROUND,
    .solve_batch = generate,
    .print = print,
    .columns = COLUMNS("solution", RATING_COLUMNS),
    .describe = describe,
    .draw = draw,
};
