/* --layout on fields that are read: writes each in that layout. */
#include "mode.h"

#include <inttypes.h>

/* Mines opens an ID's first click at once, so on a mine the game would be lost before it began. */
static gr_status check_first_click(gr_task *task, const Field *field)
{
    if (state_of(task)->layout != LAYOUT_ID || field->start.row == 0)
        return GR_OK;

    const char *row = field->band.text + (size_t)(field->start.row - 1) * (field->band.columns + 1);

    if (row[field->start.column - 1] != '*')
        return GR_OK;
    return gr_error(task, NULL,
                    "the start %" PRId32 ",%" PRId32 " is a mine; give a safe cell with --start",
                    field->start.row, field->start.column);
}

static gr_status convert_field(gr_task *task)
{
    Field *field = &work_of(task)->input.field;

    if (options_place_start(task, field) != GR_OK || check_first_click(task, field) != GR_OK ||
        options_check_layout(task, GR_BAD_INPUT, task->number, field->rows, field->band.columns) !=
            GR_OK)
        return GR_ERROR;
    return task->run->output == GR_OUTPUT_TEXT ? GR_OK : solve_hints(task);
}

const Mode mode_convert = {
    .asked_by = {"layout"},
    .accepts = {"start"},
    .reads = CASE_FIELD,
    .refusal = "only a field, with its mines in view, can be written in another layout or as .mbf; "
               "this is a position",
    .needs_whole_fields = true,
    .solve = convert_field,
    .print = print_field,
    .describe = describe_field,
    .draw = draw_field,
    .columns = {"rows", "columns", "field", "mines", "openings", "3bv", "start_row",
                "start_column"},
};
