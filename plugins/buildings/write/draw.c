/* The plan: blocks shaded by height, with their numbers.
 *
 * Of a giant grid the host keeps only every so many rows and columns, and the survey has sampled
 * just those. Everything here works on that smaller plan.
 */
#include <inttypes.h>
#include <math.h>

#include "result.h"

enum {
    GROUND_FILL = 0xf4f2ec,
    LONGEST_RULED_SIDE = 32, /* a plan up to this size has lines between its cells */
    /* A number hides a block that is narrower than such a part of the plan. Only the few largest
     * may be that small. */
    LABELS_ACROSS = 48,
    FIRST_LABELS_ACROSS = 100,
    FIRST_LABELS = 40,
    MOST_LABELS = 400,
};

/* From low to high, each darker than the last so that the order survives a grey print. */
static const uint32_t shades[] = {0xcfe8c4, 0x86cbb6, 0x45a6bd, 0x2f74ad, 0x2b438c, 0x1b1f4e};
enum {
    SHADE_COUNT = sizeof shades / sizeof *shades
};

typedef struct plan_cell {
    uint32_t label; /* NO_LABEL for ground */
    float height;
    uint16_t depth; /* steps to the nearest cell that is not built */
} plan_cell;

typedef struct city_plan {
    size_t rows, columns;
    uint64_t step;
    plan_cell *cells;
    double lowest, highest;
} city_plan;

/* Where a block's number goes. */
typedef struct anchor {
    uint32_t label, cells;
    uint32_t row_sum, column_sum;
    uint32_t cell;
    float merit;
} anchor;

static bool lay_out(gr_task *task, const result *answer, city_plan *plan)
{
    const uint64_t step = answer->plan.sample_step, columns = answer->frame.columns;
    *plan = (city_plan){.rows = (answer->frame.rows - 1) / step + 1,
                        .columns = (columns - 1) / step + 1,
                        .step = step,
                        .lowest = INFINITY};
    plan->cells = gr_alloc_raw(task, plan->rows * plan->columns, sizeof *plan->cells);
    if (!plan->cells)
        return false;
    for (size_t at = 0; at < plan->rows * plan->columns; at++)
        plan->cells[at] = (plan_cell){.label = NO_LABEL};

    const trace_log *const log = &answer->survey->scan.sample_log;
    for (size_t index = 0; index < log->traces.count; index++) {
        const trace *const sample = &log->traces.items[index];
        const uint32_t label = survey_find(answer->survey, sample->block);
        if (label == NO_LABEL)
            continue;
        const uint64_t row = sample->first_cell / columns, column = sample->first_cell % columns;
        plan->cells[row / step * plan->columns + column / step] =
            (plan_cell){label, sample->height, 1};
        plan->lowest = fmin(plan->lowest, sample->height);
        plan->highest = fmax(plan->highest, sample->height);
    }
    return true;
}

/* Lowers the top of the scale to where a few towers do not leave the rest of a city in one shade.
 * Returns whether anything is then above it. */
static bool trim_scale(city_plan *plan)
{
    enum {
        BINS = 1024,
        PARTS_ABOVE = 100,
        FEWEST_CELLS = 1000,
    };
    uint32_t counts[BINS + 1] = {0}, built = 0;
    const double bin = (plan->highest - plan->lowest) / BINS;
    for (size_t at = 0; bin > 0 && at < plan->rows * plan->columns; at++) {
        if (plan->cells[at].label != NO_LABEL) {
            counts[(size_t)((plan->cells[at].height - plan->lowest) / bin)]++;
            built++;
        }
    }
    size_t top = BINS;
    for (uint32_t above = counts[top]; top > 0 && above <= built / PARTS_ABOVE;
         above += counts[top])
        top--;
    const double trimmed = ceil(plan->lowest + (double)(top + 1) * bin);
    if (built < FEWEST_CELLS || trimmed >= plan->highest)
        return false;
    plan->highest = trimmed;
    return true;
}

static uint32_t shade_at(double part)
{
    const double place = part * (SHADE_COUNT - 1);
    const size_t below = part < 1 ? (size_t)place : SHADE_COUNT - 2;
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const double from = shades[below] >> shift & 0xff, to = shades[below + 1] >> shift & 0xff;
        colour |= (uint32_t)(from + (to - from) * (place - (double)below) + 0.5) << shift;
    }
    return colour;
}

static size_t longer_side(const city_plan *plan)
{
    return plan->rows > plan->columns ? plan->rows : plan->columns;
}

static void draw_cells(gr_task *task, const result *answer, const city_plan *plan,
                       const gr_canvas *canvas)
{
    const block_list *const list = &answer->survey->scan.list;
    const double range = plan->highest - plan->lowest;
    for (size_t at = 0; at < plan->rows * plan->columns; at++) {
        const plan_cell *const sample = &plan->cells[at];
        gr_cell cell = {.size = sizeof cell, .fill = GROUND_FILL};
        if (sample->label != NO_LABEL) {
            const double part = range > 0 ? fmin(1, (sample->height - plan->lowest) / range) : 0.5;
            cell.fill = shade_at(part);
            cell.flags = sample->label == list->best ? GR_CELL_OUTLINED : 0;
        }
        canvas->cell(task, at / plan->columns * plan->step, at % plan->columns * plan->step, &cell);
    }
}

static uint16_t depth_beside(const plan_cell *cell, bool has_neighbour, ptrdiff_t offset)
{
    return has_neighbour && cell[offset].label == cell->label ? cell[offset].depth : 0;
}

static uint16_t shallower(uint16_t a, uint16_t b)
{
    return a < b ? a : b;
}

/* Two sweeps, from opposite corners, give every built cell its distance from its block's edge. */
static void measure_depths(city_plan *plan)
{
    const size_t columns = plan->columns, count = plan->rows * columns;
    for (size_t at = 0; at < count; at++) {
        plan_cell *const cell = &plan->cells[at];
        cell->depth = 1 + shallower(depth_beside(cell, at % columns > 0, -1),
                                    depth_beside(cell, at >= columns, -(ptrdiff_t)columns));
    }
    for (size_t at = count; at-- > 0;) {
        plan_cell *const cell = &plan->cells[at];
        const uint16_t after =
            shallower(depth_beside(cell, (at + 1) % columns > 0, 1),
                      depth_beside(cell, at + columns < count, (ptrdiff_t)columns));
        cell->depth = shallower(cell->depth, after + 1);
    }
}

/* The deepest cell of each block and, of those, the nearest to its centroid, which for a block with
 * a courtyard is not on the block at all. */
static void place_anchors(const city_plan *plan, anchor *anchors)
{
    const uint32_t columns = (uint32_t)plan->columns, count = (uint32_t)plan->rows * columns;
    for (uint32_t at = 0; at < count; at++) {
        if (plan->cells[at].label == NO_LABEL)
            continue;
        anchor *const place = &anchors[plan->cells[at].label];
        place->label = plan->cells[at].label;
        place->cells++;
        place->row_sum += at / columns;
        place->column_sum += at % columns;
    }
    for (uint32_t at = 0; at < count; at++) {
        if (plan->cells[at].label == NO_LABEL)
            continue;
        anchor *const place = &anchors[plan->cells[at].label];
        const uint32_t row = at / columns, column = at % columns;
        const double distance = fabs(row - (double)place->row_sum / place->cells) +
                                fabs(column - (double)place->column_sum / place->cells);
        const float merit = (float)(plan->cells[at].depth - distance / (4 * GR_DRAW_RESOLUTION));
        if (merit > place->merit) {
            place->merit = merit;
            place->cell = at;
        }
    }
}

static int larger_first(const void *a, const void *b)
{
    const anchor *const first = a, *const second = b;
    if (first->cells != second->cells)
        return first->cells > second->cells ? -1 : 1;
    return (first->label > second->label) - (first->label < second->label);
}

static void draw_numbers(gr_task *task, const result *answer, city_plan *plan,
                         const gr_canvas *canvas)
{
    const block_list *const list = &answer->survey->scan.list;
    anchor *const anchors = gr_alloc(task, list->blocks.count, sizeof *anchors);
    if (!anchors)
        return;
    measure_depths(plan);
    place_anchors(plan, anchors);
    if (anchors[list->best].cells > 0)
        anchors[list->best].cells = UINT32_MAX;
    qsort(anchors, list->blocks.count, sizeof *anchors, larger_first);

    for (size_t index = 0; index < list->blocks.count && index < MOST_LABELS; index++) {
        const anchor *const place = &anchors[index];
        const size_t narrowest =
            longer_side(plan) / (index < FIRST_LABELS ? FIRST_LABELS_ACROSS : LABELS_ACROSS);
        if (place->cells <= narrowest * narrowest)
            break;
        char text[24];
        snprintf(text, sizeof text, "%" PRIu64, answer->survey->numbers.items[place->label]);
        canvas->label(task, place->cell / plan->columns * plan->step,
                      place->cell % plan->columns * plan->step, text);
    }
}

/* Whole numbers in full, and others to three digits or to the metre. */
static number_text height_text_of(const result *answer, double height)
{
    return answer->is_exact || height >= 100 ? number_format(height, 'f', 0)
                                             : number_format(height, 'g', 3);
}

static void draw_legend(gr_task *task, const result *answer, const city_plan *plan, bool is_trimmed,
                        const gr_canvas *canvas)
{
    const char *const unit = answer->is_exact ? "" : " m";
    char low[80], high[80], largest[120];
    snprintf(low, sizeof low, "height %s%s", height_text_of(answer, plan->lowest).digits, unit);
    snprintf(high, sizeof high, "%s%s%s", height_text_of(answer, plan->highest).digits, unit,
             is_trimmed ? " or more" : "");
    if (plan->highest > plan->lowest)
        canvas->scale(task, shades, SHADE_COUNT, low, high);
    else if (plan->highest > 0)
        canvas->key(task, &(gr_cell){.size = sizeof(gr_cell), .fill = shade_at(0.5)}, low);

    snprintf(largest, sizeof largest, "block %" PRIu64 " has the most wall: %s%s",
             answer->largest_number, result_wall_text(answer, &answer->largest).digits,
             answer->is_exact ? "" : " m²");
    const gr_cell outlined = {
        .size = sizeof outlined, .fill = GROUND_FILL, .flags = GR_CELL_OUTLINED};
    canvas->key(task, &outlined, largest);
}

void result_draw(gr_task *task, const result *answer, const gr_canvas *canvas)
{
    city_plan plan;
    if (!lay_out(task, answer, &plan))
        return;
    const bool is_trimmed = trim_scale(&plan);
    const uint64_t count = answer->totals.count;
    char title[120];
    snprintf(title, sizeof title, "%" PRIu64 " block%s, wall area %s%s", count,
             count == 1 ? "" : "s", result_wall_text(answer, &answer->totals.sum).digits,
             answer->is_exact ? "" : " m²");
    canvas->board(task, &(gr_board){
                            .size = sizeof(gr_board),
                            .rows = answer->frame.rows,
                            .columns = answer->frame.columns,
                            .flags = longer_side(&plan) <= LONGEST_RULED_SIDE ? GR_BOARD_LINES : 0,
                            .cell_aspect = answer->plan.cell_height / answer->plan.cell_width,
                            .title = title,
                        });
    draw_cells(task, answer, &plan, canvas);
    if (count == 0)
        return;
    draw_numbers(task, answer, &plan, canvas);
    draw_legend(task, answer, &plan, is_trimmed, canvas);
}
