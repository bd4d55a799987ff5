/* --layout without --generate: each puzzle itself, unsolved, in the form that was asked for. */
#include "mode.h"

static gr_status check_form(gr_task *task, G_GNUC_UNUSED Work *work)
{
    return show_check_layout(task);
}

static void print(gr_task *task, G_GNUC_UNUSED const Work *work)
{
    show_text(task, NULL);
}

static void describe(gr_task *task, const gr_record *record, G_GNUC_UNUSED const Work *work)
{
    show_puzzle_fields(task, record);
}

static void draw(gr_task *task, const gr_canvas *canvas, G_GNUC_UNUSED const Work *work)
{
    show_board(task, canvas, NULL, NULL, 0);
}

const Mode mode_convert = {
    .solve = check_form,
    .print = print,
    .columns = COLUMNS(NULL),
    .describe = describe,
    .draw = draw,
};
