/* The picture of a city: blocks shaded by height, with their numbers.
 *
 * Of a giant grid the host keeps only every so many rows and columns, and just those
 * were sampled while measuring. Everything here works on that smaller picture.
 */
#include <inttypes.h>
#include <math.h>

#include "../state.h"

enum {
    GROUND_FILL = 0xf4f2ec,
    LONGEST_RULED_SIDE = 32, /* a picture up to this size has lines between its cells */
    /* A number hides a block that is narrower than such a part of the picture. Only the few largest
     * may be that small. */
    LABELS_ACROSS = 48,
    FIRST_LABELS_ACROSS = 100,
    FIRST_LABELS = 40,
    MOST_LABELS = 400,
    BINS = 1024,         /* of heights */
    FEWEST_CELLS = 1000, /* whose tallest hundredth is left off the scale */
};

/* From low to high, each darker than the last so that the order survives a grey print. */
static const uint32_t shades[] = {0xcfe8c4, 0x86cbb6, 0x45a6bd, 0x2f74ad, 0x2b438c, 0x1b1f4e};
#define SHADE_COUNT (sizeof shades / sizeof *shades)

typedef struct PlanCell {
    uint32_t label; /* NO_LABEL for ground */
    float height;
    uint16_t depth; /* steps to the nearest cell that is not built */
} PlanCell;

typedef struct Picture {
    size_t rows, columns;
    uint64_t step;
    PlanCell *cells;
    double lowest, highest;
} Picture;

/* Where a block's number goes. */
typedef struct Anchor {
    uint32_t label, cells;
    uint32_t row_sum, column_sum;
    uint32_t cell;
    float merit;
} Anchor;

static bool lay_out(gr_task *task, const Result *answer, Picture *picture)
{
    const uint64_t step = answer->plan.sample_step, columns = answer->frame.columns;
    *picture = (Picture){.rows = (answer->frame.rows - 1) / step + 1,
                         .columns = (columns - 1) / step + 1,
                         .step = step,
                         .lowest = INFINITY};
    picture->cells = gr_alloc_raw(task, picture->rows * picture->columns, sizeof *picture->cells);
    if (!picture->cells)
        return false;
    for (size_t at = 0; at < picture->rows * picture->columns; at++)
        picture->cells[at] = (PlanCell){.label = NO_LABEL};

    const TraceLog *const log = &answer->city->labeller.sample_log;
    for (size_t index = 0; index < log->traces.count; index++) {
        const Trace *const sample = &log->traces.items[index];
        const uint32_t label = city_find(answer->city, sample->block);
        if (label == NO_LABEL)
            continue;
        const uint64_t row = sample->first_cell / columns, column = sample->first_cell % columns;
        picture->cells[row / step * picture->columns + column / step] =
            (PlanCell){label, sample->height, 1};
        picture->lowest = fmin(picture->lowest, sample->height);
        picture->highest = fmax(picture->highest, sample->height);
    }
    return true;
}

/* Lowers the top of the scale to where a few towers do not leave the rest of a city in one shade.
 * Returns whether anything is then above it. */
static bool trim_scale(Picture *picture)
{
    uint32_t counts[BINS + 1] = {0}, built = 0;
    const double bin = (picture->highest - picture->lowest) / BINS;
    for (size_t at = 0; bin > 0 && at < picture->rows * picture->columns; at++) {
        if (picture->cells[at].label != NO_LABEL) {
            counts[(size_t)((picture->cells[at].height - picture->lowest) / bin)]++;
            built++;
        }
    }
    size_t top = BINS;
    for (uint32_t above = counts[top]; top > 0 && above <= built / 100; above += counts[top])
        top--;
    const double trimmed = ceil(picture->lowest + (double)(top + 1) * bin);
    if (built < FEWEST_CELLS || trimmed >= picture->highest)
        return false;
    picture->highest = trimmed;
    return true;
}

static uint32_t shade_at(double part)
{
    const size_t last = SHADE_COUNT - 1;
    const double place = part * (double)last;
    const size_t below = MIN((size_t)place, last - 1);
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const double from = shades[below] >> shift & 0xff, to = shades[below + 1] >> shift & 0xff;
        colour |= (uint32_t)(from + (to - from) * (place - (double)below) + 0.5) << shift;
    }
    return colour;
}

static void draw_cells(gr_task *task, const Result *answer, const Picture *picture,
                       const gr_canvas *canvas)
{
    const BlockList *const list = &answer->city->labeller.list;
    const double range = picture->highest - picture->lowest;
    for (size_t at = 0; at < picture->rows * picture->columns; at++) {
        const PlanCell *const sample = &picture->cells[at];
        gr_cell cell = {.size = sizeof cell, .fill = GROUND_FILL};
        if (sample->label != NO_LABEL) {
            const double part =
                range > 0 ? fmin(1, (sample->height - picture->lowest) / range) : 0.5;
            cell.fill = shade_at(part);
            cell.flags = sample->label == list->best ? GR_CELL_OUTLINED : 0;
        }
        canvas->cell(task, at / picture->columns * picture->step,
                     at % picture->columns * picture->step, &cell);
    }
}

static uint16_t depth_beside(const PlanCell *cell, bool has_neighbour, ptrdiff_t offset)
{
    return has_neighbour && cell[offset].label == cell->label ? cell[offset].depth : 0;
}

/* Two sweeps, from opposite corners, give every built cell its distance from its block's edge. */
static void measure_depths(Picture *picture)
{
    const size_t columns = picture->columns, count = picture->rows * columns;
    for (size_t at = 0; at < count; at++) {
        PlanCell *const cell = &picture->cells[at];
        cell->depth = 1 + MIN(depth_beside(cell, at % columns > 0, -1),
                              depth_beside(cell, at >= columns, -(ptrdiff_t)columns));
    }
    for (size_t at = count; at-- > 0;) {
        PlanCell *const cell = &picture->cells[at];
        const uint16_t after = MIN(depth_beside(cell, (at + 1) % columns > 0, 1),
                                   depth_beside(cell, at + columns < count, (ptrdiff_t)columns));
        cell->depth = MIN(cell->depth, after + 1);
    }
}

/* The deepest cell of each block and, of those, the nearest to its centroid, which for a block with
 * a courtyard is not on the block at all. */
static void place_anchors(const Picture *picture, Anchor *anchors)
{
    const uint32_t columns = (uint32_t)picture->columns, count = (uint32_t)picture->rows * columns;
    for (uint32_t at = 0; at < count; at++) {
        if (picture->cells[at].label == NO_LABEL)
            continue;
        Anchor *const place = &anchors[picture->cells[at].label];
        place->label = picture->cells[at].label;
        place->cells++;
        place->row_sum += at / columns;
        place->column_sum += at % columns;
    }
    for (uint32_t at = 0; at < count; at++) {
        if (picture->cells[at].label == NO_LABEL)
            continue;
        Anchor *const place = &anchors[picture->cells[at].label];
        const uint32_t row = at / columns, column = at % columns;
        const double distance = fabs(row - (double)place->row_sum / place->cells) +
                                fabs(column - (double)place->column_sum / place->cells);
        const float merit = (float)(picture->cells[at].depth - distance / (4 * GR_DRAW_RESOLUTION));
        if (merit > place->merit) {
            place->merit = merit;
            place->cell = at;
        }
    }
}

static int larger_first(const void *a, const void *b)
{
    const Anchor *const first = a, *const second = b;
    if (first->cells != second->cells)
        return first->cells > second->cells ? -1 : 1;
    return (first->label > second->label) - (first->label < second->label);
}

static void draw_numbers(gr_task *task, const Result *answer, Picture *picture,
                         const gr_canvas *canvas)
{
    const BlockList *const list = &answer->city->labeller.list;
    Anchor *const anchors = gr_alloc(task, list->blocks.count, sizeof *anchors);
    if (!anchors)
        return;
    measure_depths(picture);
    place_anchors(picture, anchors);
    if (anchors[list->best].cells > 0)
        anchors[list->best].cells = UINT32_MAX;
    qsort(anchors, list->blocks.count, sizeof *anchors, larger_first);

    for (size_t index = 0; index < list->blocks.count && index < MOST_LABELS; index++) {
        const Anchor *const place = &anchors[index];
        const size_t narrowest = MAX(picture->rows, picture->columns) /
                                 (index < FIRST_LABELS ? FIRST_LABELS_ACROSS : LABELS_ACROSS);
        if (place->cells <= narrowest * narrowest)
            break;
        char text[24];
        snprintf(text, sizeof text, "%" PRIu64, answer->city->numbers.items[place->label]);
        canvas->label(task, place->cell / picture->columns * picture->step,
                      place->cell % picture->columns * picture->step, text);
    }
}

/* Whole numbers in full, and others to three digits or to the metre. */
static Text height_text_of(const Result *answer, double height)
{
    Text text;
    snprintf(text.bytes, sizeof text.bytes, answer->is_exact || height >= 100 ? "%.0f" : "%.3g",
             height);
    return text;
}

static void draw_legend(gr_task *task, const Result *answer, const Picture *picture,
                        bool is_trimmed, const gr_canvas *canvas)
{
    const char *const unit = answer->is_exact ? "" : " m";
    char low[160], high[160], largest[200];
    snprintf(low, sizeof low, "height %s%s", height_text_of(answer, picture->lowest).bytes, unit);
    snprintf(high, sizeof high, "%s%s%s", height_text_of(answer, picture->highest).bytes, unit,
             is_trimmed ? " or more" : "");
    if (picture->highest > picture->lowest)
        canvas->scale(task, shades, SHADE_COUNT, low, high);
    else if (picture->highest > 0)
        canvas->key(task, &(gr_cell){.size = sizeof(gr_cell), .fill = shade_at(0.5)}, low);

    snprintf(largest, sizeof largest, "block %" PRIu64 " has the most wall: %s%s",
             answer->largest_number, wall_text(answer, &answer->largest).bytes,
             answer->is_exact ? "" : " m²");
    const gr_cell outlined = {
        .size = sizeof outlined, .fill = GROUND_FILL, .flags = GR_CELL_OUTLINED};
    canvas->key(task, &outlined, largest);
}

void draw(gr_task *task, const gr_canvas *canvas)
{
    const Result *const answer = result_of(task);
    Picture picture;
    if (!answer || !lay_out(task, answer, &picture))
        return;
    const bool is_trimmed = trim_scale(&picture);
    const uint64_t count = answer->totals.count;
    char title[200];
    snprintf(title, sizeof title, "%" PRIu64 " block%s, wall area %s%s", count,
             count == 1 ? "" : "s", wall_text(answer, &answer->totals.sum).bytes,
             answer->is_exact ? "" : " m²");
    canvas->board(
        task,
        &(gr_board){
            .size = sizeof(gr_board),
            .rows = answer->frame.rows,
            .columns = answer->frame.columns,
            .flags = MAX(picture.rows, picture.columns) <= LONGEST_RULED_SIDE ? GR_BOARD_LINES : 0,
            .cell_aspect = answer->plan.cell_height / answer->plan.cell_width,
            .title = title,
        });
    draw_cells(task, answer, &picture, canvas);
    if (count == 0)
        return;
    draw_numbers(task, answer, &picture, canvas);
    draw_legend(task, answer, &picture, is_trimmed, canvas);
}
