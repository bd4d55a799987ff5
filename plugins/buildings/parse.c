/* Reading a grid's header, and cutting its heights into bands.
 *
 * The exercise's header is `ROWS COLUMNS` (read/plain.c). Parse runs alone, so it only counts words
 * to find where a band ends, and leaves them as text for solve to convert.
 */
#include <gridrun/ext/draw.h>
#include <math.h>

#include "state.h"

enum {
    BAND_CELLS = 1 << 17,
    UNREAD_BAND_CELLS = 1 << 20, /* where solve takes the samples from the file itself */
    LEAST_BAND_ROWS = 16,        /* well above the top rows, which merge measures serially */
};

static gr_status begin_ground(gr_task *task, State *state)
{
    const gr_status status = layer_begin(task, &state->ground);
    if (status == GR_END)
        return gr_error(task, NULL, "the ground holds no grid to go under this surface");
    if (status != GR_OK || frame_match(task, &state->frame, &state->ground.frame,
                                       state->ground.files->name(state->ground.file)) != GR_OK)
        return GR_ERROR;
    if (!state->frame.has_cell_size && state->ground.frame.has_cell_size)
        state->frame = state->ground.frame;
    return GR_OK;
}

static double cell_width(const Frame *grid)
{
    return fabs(grid->step_x) * grid->metres_per_unit;
}

static double cell_height(const Frame *grid)
{
    return fabs(grid->step_y) * grid->metres_per_unit;
}

static void settle_cell_size(gr_task *task, State *state)
{
    const Options *const options = &state->options;
    Frame *const grid = &state->frame;
    if (!grid->has_cell_size && options->has_cell_size)
        frame_set_cell_size(grid, options->cell_width, options->cell_height);
    else if (!grid->has_cell_size && state->surface.format != FORMAT_PLAIN)
        gr_warn(task, NULL, "the file gives no cell size, so 1 m is assumed; see --cell-size");
    else if (options->has_cell_size && (fabs(cell_width(grid) / options->cell_width - 1) > 1e-6 ||
                                        fabs(cell_height(grid) / options->cell_height - 1) > 1e-6))
        gr_warn(task, NULL, "--cell-size is ignored: the file says that its cells are %g x %g m",
                cell_width(grid), cell_height(grid));
}

static Plan make_plan(const gr_run *host, const Options *options, const Frame *grid)
{
    const int32_t output = host->output;
    Plan plan = {
        .columns = grid->columns,
        .cell_width = cell_width(grid),
        .cell_height = cell_height(grid),
        .min_area = options->min_area,
        .details = output == GR_OUTPUT_RECORD || output == GR_OUTPUT_TABLE,
        .keep_all = output == GR_OUTPUT_TABLE,
        .trace_runs = options->labels != LABELS_NONE,
        .sample_step = output == GR_OUTPUT_DRAWING ? gr_board_step(grid->rows, grid->columns) : 0,
    };
    plan_complete(&plan, host->simd);
    return plan;
}

static gr_status begin_grid(gr_task *task, State *state)
{
    const gr_status status = layer_begin(task, &state->surface);
    if (status != GR_OK)
        return status;
    state->frame = state->surface.frame;
    state->next_row = 0;
    if (state->options.labels != LABELS_NONE && task->number > 1)
        return gr_error(task, NULL, "--labels can hold one grid, and here is a second");
    if (state->options.has_ground && begin_ground(task, state) != GR_OK)
        return GR_ERROR;
    settle_cell_size(task, state);
    state->plan = make_plan(task->run, &state->options, &state->frame);
    return GR_OK;
}

/* A band is tall enough that joining it costs little, and small enough that what parse has read of
 * it stays in the cache. Its size does not depend on the thread count, so neither does the order in
 * which sums are rounded. */
static size_t band_rows(const State *state)
{
    const bool is_unread = layer_is_read_by_solve(&state->surface) &&
                           (!state->options.has_ground || layer_is_read_by_solve(&state->ground));
    const size_t fitting = (is_unread ? UNREAD_BAND_CELLS : BAND_CELLS) / state->frame.columns;
    const size_t rows = fitting > LEAST_BAND_ROWS ? fitting : LEAST_BAND_ROWS;
    const size_t surface = layer_block_rows(&state->surface);
    const size_t ground = layer_block_rows(&state->ground);
    const size_t block_rows = surface > ground ? surface : ground;
    return (rows + block_rows - 1) / block_rows * block_rows;
}

/* Solve can answer a grid of one band by itself, unless the city is needed for the writing. */
static bool needs_merge(const Plan *plan)
{
    return plan->keep_all || plan->trace_runs || plan->sample_step > 0;
}

gr_status buildings_parse(gr_task *task)
{
    State *const state = task->state;
    Work *const work = task->data;
    const gr_status status = task->piece == 0 ? begin_grid(task, state) : GR_OK;
    if (status != GR_OK)
        return status;

    const uint64_t rows_left = state->frame.rows - state->next_row;
    work->result.frame = state->frame;
    work->result.plan = state->plan;
    work->result.is_exact = state->surface.format == FORMAT_PLAIN && !state->options.has_ground &&
                            !state->options.has_cell_size;
    work->first_row = (uint32_t)state->next_row;
    work->rows = rows_left < band_rows(state) ? rows_left : band_rows(state);
    state->next_row += work->rows;
    task->more = work->rows < rows_left || (task->piece == 0 && needs_merge(&state->plan));
    if (work->rows == 0)
        return GR_OK;

    if (layer_cut(task, &state->surface, work->first_row, work->rows, &work->surface) != GR_OK)
        return GR_ERROR;
    if (!state->options.has_ground)
        return GR_OK;
    return layer_cut(task, &state->ground, work->first_row, work->rows, &work->ground);
}

/* With a ground, there is no telling which of its grids would go with the next surface. */
gr_status buildings_recover(gr_task *task)
{
    State *const state = task->state;
    return state->options.has_ground ? GR_END : layer_recover(task, &state->surface);
}
