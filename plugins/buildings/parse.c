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
    MOST_TIE_CELLS = 1 << 20,    /* --check needs the ties, and a larger grid may have too many */
};

/* Reads the header of each layer. The host knows only the files that the user named, so the tiles
 * and sidecars behind them are guarded here. */
static gr_status begin_layers(gr_task *task, State *state)
{
    const Options *const options = &state->options;
    const char *const outputs[] = {options->labels_path, options->outlines_path};
    for (Role role = SURFACE; role < ROLES; role++) {
        Layer *const input = &state->layers[role];
        const gr_status status = options->has[role] ? layer_begin(task, input) : GR_OK;
        if (status == GR_END && role != SURFACE)
            return gr_error(task, NULL, "the %s holds no grid to go with this surface",
                            input->option);
        if (status != GR_OK)
            return status;
        for (size_t index = 0; index < 2; index++)
            if (outputs[index] && raster_reads(&input->raster, outputs[index]))
                return gr_report(task, GR_BAD_USAGE, NULL,
                                 "%s is part of the input, and would be overwritten",
                                 outputs[index]);
    }
    return GR_OK;
}

/* The grid lies where the surface does. What that does not say, the ground may. */
static gr_status settle_frame(gr_task *task, State *state)
{
    const Options *const options = &state->options;
    const Layer *const surface = &state->layers[SURFACE];
    const Frame *const ground = &state->layers[GROUND].raster.frame;
    Frame *const grid = &state->frame;
    *grid = surface->raster.frame;
    if (!grid->has_cell_size && ground->has_cell_size && frame_matches(grid, ground))
        *grid = *ground;

    surface->files->select(task, surface->file);
    if (grid->has_cell_size && grid->has_origin && !grid->system && ground->system) {
        Raster placed = {.frame = *grid};
        placed.frame.system = ground->system;
        Request request = {INSPECT_SIDECARS, .raster = &placed};
        if (gdal_run(task, &state->layers[GROUND].gdal, NULL, &request) != GR_OK)
            return GR_ERROR;
        *grid = placed.frame;
    }
    if (!grid->has_cell_size && options->cell_width > 0)
        frame_set_cell_size(grid, options->cell_width, options->cell_height);
    else if (!grid->has_cell_size && surface->format != FORMAT_PLAIN)
        gr_warn(task, NULL, "the file gives no cell size, so 1 m is assumed; see --cell-size");
    else if (options->cell_width > 0 && (fabs(grid->cell_width / options->cell_width - 1) > 1e-6 ||
                                         fabs(grid->cell_height / options->cell_height - 1) > 1e-6))
        gr_warn(task, NULL, "--cell-size is ignored: the file says that its cells are %g x %g m",
                grid->cell_width, grid->cell_height);
    return frame_check_evenness(task, grid);
}

static gr_status match_layers(gr_task *task, State *state)
{
    const Options *const options = &state->options;
    Layer *const surface = &state->layers[SURFACE];
    Layer *const ground = options->has[GROUND] ? &state->layers[GROUND] : NULL;
    if (match_unit(task, surface, ground, options->height_unit) != GR_OK)
        return GR_ERROR;
    if (ground && (match_unit(task, ground, surface, options->height_unit) != GR_OK ||
                   match_cells(task, ground, &state->frame, options->fills_ground) != GR_OK))
        return GR_ERROR;
    return options->has[MASK] ? match_cells(task, &state->layers[MASK], &state->frame, false)
                              : GR_OK;
}

static Plan make_plan(const gr_run *host, const Options *options, const Frame *grid)
{
    const int32_t output = host->output;
    const bool has_table = output == GR_OUTPUT_TABLE || options->outlines_path;
    Plan plan = {
        .columns = grid->columns,
        .cell_width = grid->cell_width,
        .cell_height = grid->cell_height,
        .min_area = options->min_area,
        .details = has_table || output == GR_OUTPUT_RECORD,
        .keep_all = has_table,
        .keep_ties = output == GR_OUTPUT_TEXT && grid->rows * grid->columns <= MOST_TIE_CELLS,
        .trace_runs = options->labels_path || options->outlines_path,
        .sample_step = output == GR_OUTPUT_DRAWING ? gr_board_step(grid->rows, grid->columns) : 0,
    };
    plan_complete(&plan, host->simd);
    return plan;
}

/* A band is tall enough that joining it costs little, and small enough that what parse has read of
 * it stays in the cache. It ends where the largest reads of a file do. Its size does not depend on
 * the thread count, so neither does the order in which sums are rounded. */
static size_t band_rows(const State *state)
{
    size_t cells = UNREAD_BAND_CELLS, step = 1;
    for (Role role = SURFACE; role < ROLES; role++) {
        const Layer *const input = &state->layers[role];
        if (state->options.has[role] && !layer_is_read_by_solve(input))
            cells = BAND_CELLS;
        else if (input->raster.rows_at_once > step)
            step = input->raster.rows_at_once;
    }
    return roundup(MAX(cells / state->frame.columns, LEAST_BAND_ROWS), step);
}

static gr_status begin_grid(gr_task *task, State *state)
{
    gr_status status = begin_layers(task, state);
    if (status != GR_OK || (status = settle_frame(task, state)) != GR_OK)
        return status;
    state->next_row = 0;
    state->plan = make_plan(task->run, &state->options, &state->frame);
    if (state->plan.trace_runs && task->number > 1)
        return gr_error(task, NULL,
                        "--labels and --outlines can hold one grid, and here is a second");
    return match_layers(task, state);
}

gr_status parse(gr_task *task)
{
    State *const state = task->state;
    const Options *const options = &state->options;
    Work *const work = task->data;
    const gr_status status = task->piece == 0 ? begin_grid(task, state) : GR_OK;
    if (status != GR_OK)
        return status;

    const uint64_t rows_left = state->frame.rows - state->next_row, most_rows = band_rows(state);
    Result *const result = &work->result;
    result->frame = state->frame;
    result->plan = state->plan;
    result->is_plain = state->layers[SURFACE].format == FORMAT_PLAIN;
    result->is_exact = result->is_plain && !options->has[GROUND] && options->cell_width == 0 &&
                       options->height_unit == 0;
    work->row = (uint32_t)state->next_row;
    work->rows = MIN(rows_left, most_rows);
    state->next_row += work->rows;
    /* Solve can answer a grid of one band by itself, unless an output needs the whole city. */
    const bool needs_merge =
        state->plan.keep_all || state->plan.trace_runs || state->plan.sample_step;
    task->more = work->rows < rows_left || (task->piece == 0 && needs_merge);

    for (Role role = SURFACE; role < ROLES && work->rows > 0; role++)
        if (options->has[role] && layer_cut(task, &state->layers[role], work->row, work->rows,
                                            &work->slices[role]) != GR_OK)
            return GR_ERROR;
    return GR_OK;
}

/* With a ground or a mask, there is no telling which of its grids goes with the next surface. */
gr_status recover(gr_task *task)
{
    State *const state = task->state;
    Layer *const surface = &state->layers[SURFACE];
    if (state->options.has[GROUND] || state->options.has[MASK] || surface->format != FORMAT_PLAIN)
        return GR_END;
    return plain_recover(task, &surface->layout);
}
