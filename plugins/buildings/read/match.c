/* Making the layers agree: the same cells, and heights in metres. */
#include <inttypes.h>
#include <math.h>

#include "layer.h"

static gr_status convert_row(gr_task *task, void *cut, void *levels)
{
    return slice_read_row(task, cut, NULL, levels) ? GR_OK : GR_ERROR;
}

/* GDAL's reader would take a word in an ASCII grid for 0, so it gets a copy of what ours reads. */
static gr_status copy_text(gr_task *task, Layer *input)
{
    Slice cut;
    input->raster.sample_size = sizeof(double);
    if (layer_cut(task, input, 0, input->raster.frame.rows, &cut) != GR_OK)
        return GR_ERROR;
    return raster_write(task, &input->gdal, input->files->create(task, NULL), &input->raster,
                        convert_row, &cut);
}

/* Finds out how a layer whose frame differs from the surface's lies, and tells the user. */
static gr_status compare(gr_task *task, Layer *input, Request *request)
{
    const Frame *const own = &input->raster.frame, *const surface = request->surface;
    if (!(own->has_origin && own->has_cell_size && surface->has_origin && surface->has_cell_size))
        return gr_error(task, NULL,
                        "the %s is on another grid: it has %" PRIu64 " x %" PRIu64
                        " cells of %g m, and the surface %" PRIu64 " x %" PRIu64
                        " of %g m; to be resampled, both need a corner and a cell size",
                        input->option, own->rows, own->columns, own->cell_width, surface->rows,
                        surface->columns, surface->cell_width);
    if (gdal_run(task, &input->gdal, NULL, request) != GR_OK)
        return GR_ERROR;
    if (request->coverage == 0)
        return gr_error(task, NULL,
                        "the %s does not cover the surface at all: check their coordinate systems",
                        input->option);
    if (!request->is_aligned)
        gr_report(task, GR_NOTE, NULL, "the %s is resampled onto the surface's cells",
                  input->option);
    if (request->coverage < 1)
        gr_warn(task, NULL,
                "the %s does not cover about %.2g%% of the surface, where blocks may be missed",
                input->option, fmin(99, 100 * (1 - request->coverage)));
    return GR_OK;
}

gr_status match_cells(gr_task *task, Layer *input, const Frame *surface, bool fills_holes)
{
    Raster *const raster = &input->raster;
    Request request = {COMPARE_PLACE, raster, .surface = surface, .fills_holes = fills_holes};
    input->files->select(task, input->file);
    request.is_aligned = !raster->is_polygons && frame_matches(surface, &raster->frame);
    if (!request.is_aligned && !raster->is_polygons && compare(task, input, &request) != GR_OK)
        return GR_ERROR;
    if (request.is_aligned && !fills_holes)
        return GR_OK;

    if (input->format != FORMAT_GDAL && copy_text(task, input) != GR_OK)
        return GR_ERROR;
    input->file = input->files->create(task, NULL);
    input->format = FORMAT_GDAL;
    request.operation = RESAMPLE;
    return gdal_write(task, &input->gdal, input->file, &request);
}

static bool is_foot(double metres)
{
    return fabs(metres - METRES_PER_FOOT) < 1e-3;
}

gr_status match_unit(gr_task *task, Layer *input, const Layer *other, double given)
{
    static const char cure[] = "say which with --height-unit m, cm, ft or us-ft";
    Raster *const raster = &input->raster;
    const double stated = raster->height_unit, others = other ? other->raster.height_unit : 0;
    const double map_unit = raster->frame.metres_per_unit;
    const bool is_unknown = stated == 0 && given == 0;
    input->files->select(task, input->file);
    if (is_unknown && raster->unit_name)
        return gr_error(task, NULL, "the heights are in '%.40s', which is no known unit; %s",
                        raster->unit_name, cure);
    if (is_unknown && map_unit != 1)
        return gr_error(task, NULL, "the cells are in %s, and the heights may be in any unit; %s",
                        is_foot(map_unit) ? "feet" : "another unit than metres", cure);
    if (is_unknown && is_foot(others))
        return gr_error(task, NULL, "the %s is in feet, and this file gives no unit of height; %s",
                        other->option ? other->option : "surface", cure);
    if (is_unknown && others != 0 && others != 1)
        gr_warn(task, NULL, "unlike the other file, this gives no unit: metres are assumed");
    if (stated != 0 && given != 0 && fabs(stated / given - 1) > 1e-4)
        gr_warn(task, NULL, "--height-unit is ignored: this file's unit is %g m", stated);

    const double metres = stated != 0 ? stated : given != 0 ? given : 1;
    raster->coding.scale *= metres;
    raster->coding.offset *= metres;
    if (!isfinite(raster->coding.scale) || !isfinite(raster->coding.offset))
        return gr_error(task, NULL, "the file is corrupt: its scale or offset is not finite");
    return GR_OK;
}
