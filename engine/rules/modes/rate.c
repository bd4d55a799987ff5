/* --rate: how far ahead the hardest step has to look. */
#include "mode.h"

#include "../reason/reason.h"

static gr_status rate(gr_task *task, Work *work)
{
    const gr_status status = reason_rate(task, work->puzzle, &work->level);
    work->count = status != GR_OK ? 0 : work->level == GR_LEVEL_ANY ? 2 : 1;
    return status;
}

static const char *level_in_words(const Work *work)
{
    return work->level == GR_LEVEL_ANY ? "Several solutions." : show_level(work->level);
}

static void print(gr_task *task, const Work *work)
{
    gr_printf(task, "%s\n", level_in_words(work));
}

static void describe(gr_task *task, const gr_record *record, const Work *work)
{
    show_puzzle_fields(task, record);
    show_unique_field(task, record, work->count);
    show_level_field(task, record, work->count ? work->level : GR_LEVEL_ANY);
}

static void draw(gr_task *task, const gr_canvas *canvas, const Work *work)
{
    show_board(task, canvas, NULL, level_in_words(work), 0);
}

const Mode mode_rate = {
    .answers_in_one_line = true,
    .solve = rate,
    .print = print,
    .columns = COLUMNS("unique", "level"),
    .describe = describe,
    .draw = draw,
};
