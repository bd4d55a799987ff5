#include "layer.h"

#include <math.h>

#include "esri.h"

static gr_status begin_text(gr_task *task, Layer *input)
{
    if (input->format == FORMAT_UNKNOWN) {
        input->format = esri_skip_to_header(task) ? FORMAT_ESRI : FORMAT_PLAIN;
        if (input->format == FORMAT_ESRI)
            return esri_begin(task, input->files->name(input->file), &input->frame, &input->syntax,
                              &input->projection);
    }
    const gr_status status = plain_begin(task, &input->layout, &input->frame, &input->syntax);
    input->syntax.may_be_negative = input->may_be_negative;
    input->projection.height_scale = 1;
    return status;
}

gr_status layer_begin(gr_task *task, Layer *input)
{
    if (input->format == FORMAT_ESRI || input->format == FORMAT_TIFF)
        return GR_END;
    if (input->format == FORMAT_UNKNOWN) {
        input->files = gr_host_extension(task, GR_FILES_ID);
        input->file = input->files->open(task, input->option);
        if (!input->file)
            return GR_ERROR;
        if (tiff_recognise(input->files->head(task, input->file))) {
            input->format = FORMAT_TIFF;
            const gr_status status = tiff_inspect(task, input->file, &input->raster);
            input->frame = input->raster.frame;
            return status;
        }
    }
    input->files->select(task, input->file);
    return begin_text(task, input);
}

/* Every thread holds one strip or row of tiles. Large ones are decoded by parse alone, so that
 * memory does not grow with the number of threads. */
bool layer_is_read_by_solve(const Layer *input)
{
    return input->format == FORMAT_TIFF && !tiff_has_large_blocks(&input->raster);
}

size_t layer_block_rows(const Layer *input)
{
    return layer_is_read_by_solve(input) ? input->raster.block_rows : 1;
}

/* The columns of the part of `row` that starts at `column`. */
static size_t part_length(SampleRow row, size_t column, size_t columns)
{
    return row.part_columns < columns - column ? row.part_columns : columns - column;
}

static gr_status cut_samples(gr_task *task, Layer *input, size_t rows, Slice *cut)
{
    const size_t size = input->raster.sample_size, columns = cut->columns;
    char *samples = NULL;
    for (size_t index = 0; index < rows; index++) {
        const SampleRow row =
            tiff_read_row(task, &input->raster, &input->reader, cut->row + (uint32_t)index);
        if (!row.samples || (!samples && !(samples = gr_alloc_raw(task, rows, columns * size))))
            return GR_ERROR;
        for (size_t part = 0, at = 0; at < columns; part++, at += row.part_columns)
            memcpy(samples + (index * columns + at) * size, row.samples + part * row.part_stride,
                   part_length(row, at, columns) * size);
    }
    cut->samples = samples;
    return GR_OK;
}

gr_status layer_cut(gr_task *task, Layer *input, uint64_t first_row, size_t rows, Slice *cut)
{
    const Frame *const grid = &input->frame;
    *cut = (Slice){.columns = grid->columns, .row = (uint32_t)first_row};
    if (input->format == FORMAT_TIFF) {
        cut->raster = &input->raster;
        cut->coding = input->raster.coding;
        return layer_is_read_by_solve(input) ? GR_OK : cut_samples(task, input, rows, cut);
    }

    cut->text.syntax = input->syntax;
    cut->coding = (SampleCoding){SAMPLE_FLOAT64, NAN, input->projection.height_scale, 0};
    cut->text.passed = first_row * grid->columns;
    input->files->select(task, input->file);
    if (heights_cut(task, grid, rows * grid->columns, &cut->text) != GR_OK)
        return GR_ERROR;
    if (first_row + rows < grid->rows) {
        gr_advance(task, heights_end(&cut->text));
        return GR_OK;
    }
    return input->format == FORMAT_ESRI ? esri_end(task, grid, &cut->text)
                                        : plain_end(task, &input->layout, grid, &cut->text);
}

gr_status layer_recover(gr_task *task, Layer *input)
{
    return input->format == FORMAT_PLAIN ? plain_recover(task, &input->layout) : GR_END;
}

const GeoKeys *layer_keys(gr_task *task, const Layer *input)
{
    return input->projection.wkt[0] ? geo_keys_from_wkt(task, input->projection.wkt)
                                    : &input->raster.keys;
}

void layer_free(Layer *input)
{
    tiff_reader_free(input->reader);
    tiff_raster_free(&input->raster);
}

/* The next row's samples, or NULL ones after an error. Text is converted into `numbers`. */
static SampleRow next_row(gr_task *task, Slice *cut, TiffReader **reader, double *numbers)
{
    if (cut->raster && !cut->samples)
        return tiff_read_row(task, cut->raster, reader, cut->row++);
    SampleRow row = {.samples = cut->samples, .part_columns = cut->columns};
    if (cut->raster)
        cut->samples += cut->columns * cut->raster->sample_size;
    else if (heights_read(task, &cut->text, numbers, cut->columns) == GR_OK)
        row.samples = (const char *)numbers;
    return row;
}

gr_status slice_read_levels(gr_task *task, Slice *cut, TiffReader **reader, double *levels)
{
    const SampleKernel *const kernel = GR_SIMD_CHOOSE(task->run->simd, sample_kernel);
    const SampleRow row = next_row(task, cut, reader, levels);
    if (!row.samples)
        return GR_ERROR;
    for (size_t part = 0, at = 0; at < cut->columns; part++, at += row.part_columns)
        kernel->to_levels(&cut->coding, row.samples + part * row.part_stride,
                          part_length(row, at, cut->columns), levels + at);
    return GR_OK;
}

gr_status slice_read_heights(gr_task *task, Slice *cut, TiffReader **reader, const double *ground,
                             double min_height, double *heights)
{
    const SampleKernel *const kernel = GR_SIMD_CHOOSE(task->run->simd, sample_kernel);
    const SampleRow row = next_row(task, cut, reader, heights);
    if (!row.samples)
        return GR_ERROR;
    /* The exercise's whole numbers were checked as they were read, and are heights already. */
    if (!cut->raster && !cut->text.syntax.may_be_negative && !cut->text.has_decimals &&
        min_height == 0)
        return GR_OK;
    for (size_t part = 0, at = 0; at < cut->columns; part++, at += row.part_columns) {
        const double greatest = kernel->to_heights(
            &cut->coding, row.samples + part * row.part_stride, part_length(row, at, cut->columns),
            ground ? ground + at : NULL, min_height, heights + at);
        cut->greatest_height = greatest > cut->greatest_height ? greatest : cut->greatest_height;
    }
    return GR_OK;
}

int32_t layer_recognise(gr_text bytes, gr_text text)
{
    return tiff_recognise(bytes) || esri_recognise(bytes) || esri_recognise(text) ||
           plain_recognise(text);
}
