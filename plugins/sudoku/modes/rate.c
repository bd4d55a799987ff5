/* --rate: the rating of a puzzle's hardest step, and that step's technique. */
#include "mode.h"

static const char *refuse(const struct rules *rules)
{
    return rules_have_rating(rules) ? NULL : "only a classic 9x9 sudoku can be rated";
}

static void rate(Scratch *scratch, Work *work)
{
    const gr_task *task = scratch->task;
    uint8_t position[RULES_MAX_CELLS];
    uint8_t solution[RULES_MAX_CELLS];
    if (verdict_of(task) == SUDOKU_VERDICT_ONE && scratch_prepare_rater(scratch))
        scratch_check_rater(scratch,
                            sudoku_rate(scratch->rater, position_of(task, position),
                                        work->rules.candidates, solution_of(task, solution),
                                        SUDOKU_RATE_NO_CEILING, &findings_of(task)->rating));
}

static void print(gr_task *task)
{
    const struct sudoku_rating rating = findings_of(task)->rating;
    if (rating.technique)
        gr_printf(task, RATING_FORMAT " %s\n", RATING_ARGUMENTS(rating), rating.technique);
    else
        print_line(task, SEVERAL_SOLUTIONS_TEXT);
}

static void describe(gr_task *task, const gr_record *record)
{
    fields_puzzle(task, record);
    fields_unique(task, record);
    fields_rating(task, record, findings_of(task)->rating);
}

static void draw(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    const struct sudoku_rating rating = findings_of(task)->rating;
    if (rating.technique)
        picture_caption(picture, RATING_FORMAT " %s", RATING_ARGUMENTS(rating), rating.technique);
    picture_draw(task, canvas, picture);
}

const Mode mode_rate = {
    .batch_size = 128,
    .answer = ANSWER_LINE,
    .refuse = refuse,
    .solve_batch = solve_puzzles,
    .solve_case = rate,
    .print = print,
    .columns = COLUMNS("unique", RATING_COLUMNS, "conflicts"),
    .describe = describe,
    .draw = draw,
};
