#include "draw.h"

#include "write.h"

#include <gridrun/ext/book.h>

#include <stdio.h>

enum {
    LETTERS = 26
};

static int first_cell(gr_list cells)
{
    int first = cells.items[0];
    for (int i = 1; i < cells.count; i++)
        first = MIN(first, cells.items[i]);
    return first;
}

void draw_clues_in_cell(const struct rules *rules, int index, gr_cell *cell,
                        char note[DRAW_NOTE_ROOM])
{
    uint32_t cages = RULES_MAX_CELLS; /* past those of the rules' own cages */
    int clones = 0;
    for (const struct clue *clue = rules->clues; clue; clue = clue->next) {
        const enum look look = clue->kind->look;
        cages += look == LOOK_CAGE;
        clones += clue->kind->shape == SHAPE_TWINS;
        if (!clue_has_cell(clue, index))
            continue;
        if (!cell->fill && (look == LOOK_SHADE || look == LOOK_INWARD || look == LOOK_OUTWARD))
            cell->fill = clue->kind->colour;
        if (look == LOOK_CAGE)
            cell->cage = cages;
        if (look == LOOK_CAGE && clue->numbers[0] && index == first_cell(clue->cells)) {
            (void)snprintf(note, DRAW_NOTE_ROOM, "%d", clue->numbers[0]);
            cell->note = note;
        } else if (clue->kind->shape == SHAPE_TWINS && !cell->note) {
            (void)snprintf(note, DRAW_NOTE_ROOM, "%c", 'a' + (clones - 1) % LETTERS);
            cell->note = note;
        }
    }
}

/* One clue that is being drawn. */
struct drawing {
    gr_task *task;
    const gr_canvas *canvas;
    const struct clue *clue;
    int side, count;
    uint32_t colour;
    char numbers[64];
    gr_point centres[CLUE_MOST_CELLS];
};

static void put(const struct drawing *drawing, gr_shape shape, const gr_point *points, int count)
{
    gr_draw_shape(drawing->task, drawing->canvas, shape, points, (uint64_t)count);
}

static gr_point towards(gr_point from, gr_point to, double share)
{
    return (gr_point){from.row + share * (to.row - from.row),
                      from.column + share * (to.column - from.column)};
}

static void put_line(const struct drawing *drawing, uint32_t ink, double width,
                     const gr_point *points, int count)
{
    put(drawing, (gr_shape){.flags = GR_SHAPE_UNDER, .ink = ink, .width = width}, points, count);
}

static void put_under(const struct drawing *drawing, uint32_t kind, uint32_t fill, double width,
                      const gr_point *point)
{
    const gr_shape shape = {.kind = kind,
                            .flags = GR_SHAPE_UNDER,
                            .ink = drawing->colour,
                            .fill = fill,
                            .width = width};
    put(drawing, shape, point, 1);
}

static void put_text(const struct drawing *drawing, uint32_t kind, double width, const char *text,
                     gr_point point)
{
    put(drawing, (gr_shape){.kind = kind, .fill = GR_WHITE, .width = width, .text = text}, &point,
        1);
}

/* The shaft leaves a pill from the cell that is nearest to its start. */
static void draw_arrow(struct drawing *drawing)
{
    const int digits = MAX(drawing->clue->numbers[0], 1);
    gr_point *centres = drawing->centres;
    const gr_point last = centres[digits - 1];
    double nearest = G_MAXDOUBLE;
    gr_point start = last;
    for (int i = 0; i < digits; i++) {
        const double distance = ABS(centres[i].row - centres[digits].row) +
                                ABS(centres[i].column - centres[digits].column);
        start = distance < nearest ? centres[i] : start;
        nearest = MIN(nearest, distance);
    }
    centres[digits - 1] = start;
    put(drawing,
        (gr_shape){
            .kind = GR_SHAPE_ARROW, .flags = GR_SHAPE_UNDER, .ink = drawing->colour, .width = 0.05},
        centres + digits - 1, drawing->count - digits + 1);
    centres[digits - 1] = last;
    if (digits == 1) {
        put_under(drawing, GR_SHAPE_CIRCLE, GR_WHITE, 0.8, centres);
        return;
    }
    put_line(drawing, drawing->colour, 0.82, centres, digits);
    put_line(drawing, GR_WHITE, 0.74, centres, digits);
}

static void draw_wedges(const struct drawing *drawing, bool point_outwards)
{
    const double tip = point_outwards ? 0.45 : 0.35;
    const double base = point_outwards ? 0.35 : 0.45;
    const gr_point centre = drawing->centres[0];
    for (int way = 0; way < 4; way++) {
        const int down = (way == GR_SOUTH) - (way == GR_NORTH);
        const int right = (way == GR_EAST) - (way == GR_WEST);
        const gr_point corners[] = {
            {centre.row + base * down + 0.12 * right, centre.column + base * right + 0.12 * down},
            {centre.row + tip * down, centre.column + tip * right},
            {centre.row + base * down - 0.12 * right, centre.column + base * right - 0.12 * down}};
        put(drawing, (gr_shape){.kind = GR_SHAPE_POLYGON, .fill = GR_BLACK, .width = 0.01}, corners,
            3);
    }
}

static void draw_outside(const struct drawing *drawing, uint32_t kind)
{
    const gr_point place = {drawing->clue->row + 0.5, drawing->clue->column + 0.5};
    put_text(drawing, kind, kind == GR_SHAPE_TEXT ? 0.45 : 0.75, drawing->numbers, place);
    if (drawing->clue->kind->shape != SHAPE_DIAGONAL)
        return;
    const gr_point shaft[] = {towards(place, drawing->centres[0], 0.28),
                              towards(place, drawing->centres[0], 0.48)};
    put(drawing, (gr_shape){.kind = GR_SHAPE_ARROW, .width = 0.03}, shaft, 2);
}

static void draw_dot(const struct drawing *drawing, gr_point middle)
{
    const bool is_white = drawing->colour == GR_WHITE;
    const bool has_number = drawing->clue->numbers[0];
    const gr_shape shape = {.kind = GR_SHAPE_CIRCLE,
                            .ink = is_white || !has_number ? GR_BLACK : GR_WHITE,
                            .fill = drawing->colour,
                            .width = has_number ? 0.38 : 0.26,
                            .text = has_number ? drawing->numbers : NULL};
    put(drawing, shape, &middle, 1);
}

static void draw_clue(struct drawing *drawing)
{
    const struct clue *clue = drawing->clue;
    const gr_point *centres = drawing->centres;
    const uint32_t colour = drawing->colour;
    gr_point middle = {0, 0};
    for (int i = 0; i < drawing->count; i++)
        middle = towards(middle, centres[i], 1.0 / (i + 1));
    const double rise = clue_is(clue, KIND_RISING_DIAGONAL) ? drawing->side : 0;
    switch (clue->kind->look) {
    case LOOK_LINE:
        put_line(drawing, colour, 0.2, centres, drawing->count);
        if (clue->numbers[0])
            put_text(drawing, GR_SHAPE_CIRCLE, 0.38, drawing->numbers,
                     towards(centres[0], centres[1], 0.5));
        break;
    case LOOK_BULB:
        put_line(drawing, colour, 0.3, centres, drawing->count);
        put_under(drawing, GR_SHAPE_CIRCLE, colour, 0.78, centres);
        break;
    case LOOK_ENDS:
        put_line(drawing, colour, 0.07, centres, drawing->count);
        put_under(drawing, GR_SHAPE_CIRCLE, GR_WHITE, 0.8, centres);
        put_under(drawing, GR_SHAPE_CIRCLE, GR_WHITE, 0.8, centres + drawing->count - 1);
        break;
    case LOOK_ARROW:
        draw_arrow(drawing);
        break;
    case LOOK_DISC:
        put_under(drawing, GR_SHAPE_CIRCLE, colour, 0.75, centres);
        break;
    case LOOK_SQUARE:
        put_under(drawing, GR_SHAPE_SQUARE, colour, 0.72, centres);
        break;
    case LOOK_INWARD:
    case LOOK_OUTWARD:
        draw_wedges(drawing, clue->kind->look == LOOK_OUTWARD);
        break;
    case LOOK_DOT:
        draw_dot(drawing, middle);
        break;
    case LOOK_LETTER:
        put_text(drawing, GR_SHAPE_TEXT, 0.4, clue->kind->name, middle);
        break;
    case LOOK_RING:
        put_text(drawing, GR_SHAPE_CIRCLE, 0.62, drawing->numbers, middle);
        break;
    case LOOK_NUMBER:
        draw_outside(drawing, GR_SHAPE_TEXT);
        break;
    case LOOK_NUMBER_IN_RING:
        draw_outside(drawing, GR_SHAPE_CIRCLE);
        break;
    case LOOK_NUMBER_IN_SQUARE:
        draw_outside(drawing, GR_SHAPE_SQUARE);
        break;
    case LOOK_DIAGONAL:
        put_line(drawing, colour, 0.05,
                 (gr_point[]){{rise, 0}, {drawing->side - rise, drawing->side}}, 2);
        break;
    case LOOK_NONE:
    case LOOK_SHADE:
    case LOOK_CAGE:
        break;
    }
}

/* On a line's first step, or in the top right corner of each shaded cell. */
static void draw_letter(const struct drawing *drawing, char letter)
{
    const gr_point *centres = drawing->centres;
    const char text[] = {letter, '\0'};
    if (letter && drawing->clue->kind->shape == SHAPE_LINE)
        put_text(drawing, GR_SHAPE_TEXT, 0.3, text, towards(centres[0], centres[1], 0.62));
    for (int i = 0; letter && drawing->clue->kind->look == LOOK_SHADE && i < drawing->count; i++)
        put_text(drawing, GR_SHAPE_TEXT, 0.3, text,
                 (gr_point){centres[i].row - 0.3, centres[i].column + 0.3});
}

void draw_clues(gr_task *task, const gr_canvas *canvas, const struct rules *rules)
{
    if (!rules->clues)
        return;
    struct drawing drawing = {.task = task, .canvas = canvas, .side = rules->side};
    for (const struct clue *clue = rules->clues; clue; clue = clue->next) {
        drawing.clue = clue;
        drawing.count = clue->cells.count;
        drawing.colour = clue->kind->colour;
        for (int i = 0; i < clue->cells.count; i++) {
            const int row = clue->cells.items[i] / rules->side;
            drawing.centres[i] = (gr_point){row + 0.5, clue->cells.items[i] % rules->side + 0.5};
        }
        for (int i = 0, length = 0; i < clue->number_count; i++)
            length +=
                snprintf(drawing.numbers + length, sizeof drawing.numbers - (size_t)length, "%s%d",
                         i && rules->side > CLASSIC_SIDE ? " " : "", clue->numbers[i]);
        draw_clue(&drawing);
        if (task->run->output == GR_OUTPUT_BOOK)
            draw_letter(&drawing, write_letter(rules, clue->kind));
    }
    if (task->run->output == GR_OUTPUT_BOOK)
        return;
    g_autoptr(GString) how_to = g_string_new(NULL);
    write_how_to(how_to, rules, false);
    gr_draw_paragraph(task, canvas, how_to->str + 1);
}
