#include "frame.h"

#include <math.h>

void frame_set_cell_size(Frame *grid, double width, double height)
{
    const double bottom = grid->y + grid->step_y * (double)grid->rows;
    grid->step_x = grid->cell_width = width;
    grid->step_y = -(grid->cell_height = height);
    grid->y = bottom - grid->step_y * (double)grid->rows;
}

/* With no coordinate system, degrees show only in cells too fine for any height map, on a map whose
 * coordinates could be a longitude and a latitude. */
static bool looks_like_degrees(const Frame *grid)
{
    return !grid->system && grid->cell_width < 0.005 && fabs(grid->x) <= 360 &&
           fabs(grid->y) <= 90 &&
           (grid->x != 0 || fabs(grid->y + grid->step_y * (double)grid->rows) > 1e-9);
}

gr_status frame_check(gr_task *task, const char *at, const Frame *grid)
{
    if (looks_like_degrees(grid))
        return gr_error(task, at,
                        "the cells seem to be in degrees, but the file names no coordinate system; "
                        "gdal_translate -a_srs EPSG:4326 makes a copy that does");
    if (!is_cell_size(grid->cell_width) || !is_cell_size(grid->cell_height))
        return gr_error(task, at, "cells of %g x %g m are beyond the limits of %g and %g m",
                        grid->cell_width, grid->cell_height, MIN_CELL_SIZE, MAX_CELL_SIZE);
    if (!(fabs(grid->x) < 1e15 && fabs(grid->y) < 1e15))
        return gr_error(task, at, "the corner at %g, %g is not on any map", grid->x, grid->y);
    return GR_OK;
}

gr_status frame_check_evenness(gr_task *task, const Frame *grid)
{
    const bool is_hopeless = grid->size_error > 10 * TOLERATED_SIZE_ERROR;
    if (isnan(grid->size_error))
        return gr_report(task, grid->is_in_degrees ? GR_BAD_INPUT : GR_WARNING, NULL,
                         "by its coordinate system the raster lies off the earth, so the true size "
                         "of its cells is not known");
    if (grid->size_error > TOLERATED_SIZE_ERROR)
        return gr_report(task, is_hopeless ? GR_BAD_INPUT : GR_WARNING, NULL,
                         "the cells' size on the ground varies by %.1f%% across the raster; %s",
                         100 * grid->size_error,
                         is_hopeless ? "no one size will do, so cut it up or reproject it"
                                     : "all are measured as the one at its centre");
    return GR_OK;
}

bool frame_matches(const Frame *a, const Frame *b)
{
    if (a->rows != b->rows || a->columns != b->columns ||
        (a->system && b->system && strcmp(a->system, b->system) != 0))
        return false;
    Frame moved = *b;
    if (!a->has_origin || !b->has_origin) {
        moved.x = a->x;
        moved.y = a->y;
    }
    for (int corner = 0; corner < 3 && a->has_cell_size && b->has_cell_size; corner++) {
        const double column = corner == 1 ? (double)a->columns : 0;
        const double row = corner == 2 ? (double)a->rows : 0;
        const Point own = frame_point(a, column, row), other = frame_point(&moved, column, row);
        if (fmax(fabs(own.x - other.x), fabs(own.y - other.y)) >
            SAME_CELL_SLACK * hypot(a->step_x, a->turn_y))
            return false;
    }
    return true;
}
