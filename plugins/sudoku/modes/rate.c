/* --rate: the rating of a puzzle's hardest step, and that step's technique. Any sudoku but the
 * classic 9x9 gets a level instead. */
#include "mode.h"

static void rate(Scratch *scratch, Work *work)
{
    const gr_task *task = scratch->task;
    uint8_t position[RULES_MAX_CELLS];
    uint8_t solution[RULES_MAX_CELLS];
    if (!rules_have_rating(&work->rules))
        book_find_level(scratch, work);
    else if (verdict_of(task) == SUDOKU_VERDICT_ONE && scratch_prepare_rater(scratch))
        scratch_check_rater(scratch,
                            sudoku_rate(scratch->rater, position_of(task, position),
                                        work->rules.candidates, solution_of(task, solution),
                                        SUDOKU_RATE_NO_CEILING, &findings_of(task)->rating));
}

static void print_rating(gr_task *task)
{
    const struct sudoku_rating rating = findings_of(task)->rating;
    if (rating.technique)
        gr_printf(task, RATING_FORMAT " %s\n", RATING_ARGUMENTS(rating), rating.technique);
    else
        print_line(task, findings_of(task)->level ? findings_of(task)->level->name
                                                  : SEVERAL_SOLUTIONS_TEXT);
}

static void describe_rating(gr_task *task, const gr_record *record)
{
    fields_puzzle(task, record);
    fields_unique(task, record);
    fields_rating(task, record, findings_of(task)->rating, findings_of(task)->level);
}

static void draw_rating(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    const struct sudoku_rating rating = findings_of(task)->rating;
    if (rating.technique)
        picture_caption(picture, RATING_FORMAT " %s", RATING_ARGUMENTS(rating), rating.technique);
    else if (findings_of(task)->level)
        picture->caption = findings_of(task)->level->name;
    picture_draw(task, canvas, picture);
}

const Mode mode_rate = {
    .batch_size = 128,
    .answer = ANSWER_LINE,
    .solve_batch = solve_puzzles,
    .solve_case = rate,
    .print = print_rating,
    .columns = COLUMNS("unique", RATING_COLUMNS, "conflicts"),
    .describe = describe_rating,
    .draw = draw_rating,
};
