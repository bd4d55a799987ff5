#include "frame.h"

#include <inttypes.h>
#include <math.h>

Frame frame_unplaced(uint64_t rows, uint64_t columns)
{
    return (Frame){.rows = rows,
                   .columns = columns,
                   .y = (double)rows,
                   .step_x = 1,
                   .step_y = -1,
                   .metres_per_unit = 1};
}

void frame_set_cell_size(Frame *grid, double width, double height)
{
    const double bottom = grid->y + grid->step_y * (double)grid->rows;
    grid->step_x = width / grid->metres_per_unit;
    grid->step_y = -height / grid->metres_per_unit;
    grid->y = bottom - grid->step_y * (double)grid->rows;
}

Bounds frame_bounds(const Frame *grid, double left, double top, double right, double bottom)
{
    const double x1 = grid->x + left * grid->step_x, x2 = grid->x + right * grid->step_x;
    const double y1 = grid->y + top * grid->step_y, y2 = grid->y + bottom * grid->step_y;
    return (Bounds){fmin(x1, x2), fmin(y1, y2), fmax(x1, x2), fmax(y1, y2)};
}

static Bounds whole_bounds(const Frame *grid)
{
    return frame_bounds(grid, 0, 0, (double)grid->columns, (double)grid->rows);
}

static bool is_sane_side(double metres)
{
    return fabs(metres) >= MIN_CELL_SIZE && fabs(metres) <= MAX_CELL_SIZE;
}

gr_status frame_check(gr_task *task, const char *at, const Frame *grid)
{
    const double width = grid->step_x * grid->metres_per_unit;
    const double height = grid->step_y * grid->metres_per_unit;
    if (!is_sane_side(width) || !is_sane_side(height))
        return gr_error(task, at, "cells of %g x %g m are beyond the limits of %g and %g m",
                        fabs(width), fabs(height), MIN_CELL_SIZE, MAX_CELL_SIZE);
    if (!(fabs(grid->x) < 1e15 && fabs(grid->y) < 1e15))
        return gr_error(task, at, "the corner at %g, %g is not on any map", grid->x, grid->y);
    return GR_OK;
}

/* Files that are meant to share a grid differ in the last digits of their corners. */
static bool lies_alike(const Frame *a, const Frame *b)
{
    const double slack_x = fabs(a->step_x) / 100, slack_y = fabs(a->step_y) / 100;
    if (a->has_cell_size && b->has_cell_size &&
        (fabs(a->step_x - b->step_x) * (double)a->columns > slack_x ||
         fabs(a->step_y - b->step_y) * (double)a->rows > slack_y))
        return false;
    if (a->has_origin && b->has_origin && a->has_cell_size && b->has_cell_size &&
        (fabs(a->x - b->x) > slack_x || fabs(a->y - b->y) > slack_y))
        return false;
    return true;
}

static void describe_cells(const Frame *grid, char *text, size_t size)
{
    snprintf(text, size, "%" PRIu64 " rows x %" PRIu64 " columns of %g x %g from %.10g, %.10g",
             grid->rows, grid->columns, fabs(grid->step_x), fabs(grid->step_y), grid->x, grid->y);
}

gr_status frame_match(gr_task *task, const Frame *surface, const Frame *ground,
                      const char *ground_name)
{
    const bool same_size = surface->rows == ground->rows && surface->columns == ground->columns;
    const bool same_system = !surface->epsg || !ground->epsg || surface->epsg == ground->epsg;
    if (same_size && same_system && lies_alike(surface, ground))
        return GR_OK;
    if (!same_size && !(surface->has_origin && ground->has_origin))
        return gr_error(task, NULL,
                        "the ground is on another grid: it has %" PRIu64 " x %" PRIu64
                        " cells, and the surface %" PRIu64 " x %" PRIu64,
                        ground->rows, ground->columns, surface->rows, surface->columns);

    char has[128], wants[128], system[32] = "";
    describe_cells(ground, has, sizeof has);
    describe_cells(surface, wants, sizeof wants);
    if (!same_system) {
        snprintf(has, sizeof has, "EPSG:%u", ground->epsg);
        snprintf(wants, sizeof wants, "EPSG:%u", surface->epsg);
        snprintf(system, sizeof system, "-t_srs EPSG:%u ", surface->epsg);
    }
    const Bounds extent = whole_bounds(surface);
    return gr_error(task, NULL,
                    "the ground is on another grid: it has %s, and the surface %s; mend it with: "
                    "gdalwarp %s-te %.15g %.15g %.15g %.15g -ts %" PRIu64 " %" PRIu64
                    " -r bilinear -ot Float32 %s ground-aligned.tif",
                    has, wants, system, extent.min_x, extent.min_y, extent.max_x, extent.max_y,
                    surface->columns, surface->rows, shell_quote(ground_name).text);
}

gr_status refuse_degrees(gr_task *task, const char *at, const char *name, double x, double y)
{
    const double longitude = fabs(x) <= 360 ? x : 0;
    const int utm_zone = (int)floor((longitude + 540) / 6) % 60 + 1;
    return gr_error(task, at,
                    "the raster's cells are in degrees, not metres; project it with: "
                    "gdalwarp -t_srs EPSG:%d %s projected.tif",
                    (y < 0 ? 32700 : 32600) + utm_zone, shell_quote(name).text);
}

ShellWord shell_quote(const char *name)
{
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_";
    const bool needs_quotes = name[strspn(name, harmless)] != '\0';
    ShellWord word = {"FILE"};
    if (strlen(name) + sizeof "''" <= sizeof word.text && !strchr(name, '\''))
        snprintf(word.text, sizeof word.text, needs_quotes ? "'%s'" : "%s", name);
    return word;
}
