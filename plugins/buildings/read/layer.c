#include "layer.h"

#include <math.h>

static gr_status begin_text(gr_task *task, Layer *input)
{
    Raster *const raster = &input->raster;
    raster->coding = (SampleCoding){SAMPLE_FLOAT64, NAN, 1, 0};
    input->files->select(task, input->file);
    if (input->format == FORMAT_UNKNOWN)
        input->format = esri_skip_to_header(task) ? FORMAT_ESRI : FORMAT_PLAIN;
    if (input->format == FORMAT_ESRI)
        return esri_begin(task, &input->gdal, input->files->name(input->file), raster,
                          &input->syntax);

    const gr_status status = plain_begin(task, &input->layout, &raster->frame, &input->syntax);
    input->syntax.may_be_negative = input->may_be_negative;
    return status;
}

/* A mask may be in any of the text formats that hold polygons. */
static bool is_for_gdal(const Layer *input, gr_text head)
{
    return raster_recognise(head) ||
           ((input->raster.is_mask || raster_is_likely(head, input->files->name(input->file))) &&
            !esri_recognise(head) && !plain_recognise(head));
}

gr_status layer_begin(gr_task *task, Layer *input)
{
    if (input->format == FORMAT_ESRI || input->format == FORMAT_GDAL)
        return GR_END;
    if (input->format == FORMAT_PLAIN)
        return begin_text(task, input);

    input->files = gr_host_extension(task, GR_FILES_ID);
    input->file = input->files->open(task, input->option);
    input->raster.coding.scale = 1;
    if (!input->file)
        return GR_ERROR;
    const gr_text head = input->files->head(task, input->file);
    gr_status status = is_for_gdal(input, head)
                           ? raster_inspect(task, &input->gdal, input->file, &input->raster)
                           : GR_END;
    if (status == GR_END)
        status = begin_text(task, input);
    else
        input->format = FORMAT_GDAL;
    return status == GR_END && gr_text_trim(head).length > 0
               ? gr_error(task, NULL, "the file is empty but for titles, comments and separators")
               : status;
}

/* Parse alone reads a raster that has large blocks, so that memory does not grow with the number of
 * threads, or that must be read in order. */
static gr_status cut_samples(gr_task *task, Layer *input, size_t rows, Slice *cut)
{
    const size_t size = cut->columns * input->raster.sample_size;
    char *const samples = gr_alloc_raw(task, rows, size);
    for (uint32_t index = 0; samples && index < rows; index++) {
        const char *const row =
            raster_read_row(task, &input->gdal, input->file, &input->raster, cut->row + index);
        if (!row)
            return GR_ERROR;
        memcpy(samples + index * size, row, size);
    }
    cut->samples = samples;
    return samples ? GR_OK : GR_ERROR;
}

gr_status layer_cut(gr_task *task, Layer *input, uint64_t first_row, size_t rows, Slice *cut)
{
    const Frame *const grid = &input->raster.frame;
    *cut = (Slice){grid->columns, input->raster.coding, .row = (uint32_t)first_row};
    if (input->format == FORMAT_GDAL) {
        cut->layer = input;
        return layer_is_read_by_solve(input) ? GR_OK : cut_samples(task, input, rows, cut);
    }

    cut->text.syntax = input->syntax;
    cut->text.passed = first_row * grid->columns;
    input->files->select(task, input->file);
    if (heights_cut(task, grid, rows * grid->columns, &cut->text) != GR_OK)
        return GR_ERROR;
    if (first_row + rows < grid->rows) {
        gr_advance(task, gr_text_end(cut->text.last_span->text));
        return GR_OK;
    }
    return input->format == FORMAT_ESRI ? esri_end(task, grid, &cut->text)
                                        : plain_end(task, &input->layout, grid, &cut->text);
}

const void *slice_read_row(gr_task *task, Slice *cut, Gdal *gdal, double *numbers)
{
    const Layer *const input = cut->layer;
    if (!input)
        return heights_read(task, &cut->text, numbers, cut->columns) == GR_OK ? numbers : NULL;
    if (!cut->samples)
        return raster_read_row(task, gdal, input->file, &input->raster, cut->row++);
    const char *const row = cut->samples;
    cut->samples += cut->columns * input->raster.sample_size;
    return row;
}

int32_t recognise(gr_text bytes, gr_text text)
{
    return raster_recognise(bytes) || esri_recognise(bytes) || esri_recognise(text) ||
           plain_recognise(text);
}
