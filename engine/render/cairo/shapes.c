/* The shapes of ext/draw.h. The constants here are parts of a cell's shorter side. */
#include "paint.h"

#include <math.h>

#define LINE_WIDTH 0.1
#define THIN_WIDTH 0.04 /* of an arrow, and of an outline */
#define ARROW_HEAD 0.2

typedef struct ShapePainter {
    cairo_t *cr;
    const Board *board;
    const Shape *shape;
    Size cell;
    double side; /* the cell's shorter one */
} ShapePainter;

/* An area or a thick line under the cells' text must stay pale in black and white, where a dark
 * colour would turn black. */
static void use_colour(const ShapePainter *painter, uint32_t colour)
{
    const bool pales = painter->shape->flags & GR_SHAPE_UNDER && is_monochrome(painter->cr) &&
                       colour != GR_BLACK && colour_lightness(colour) < 170;
    set_colour(painter->cr, pales ? colour_mix(colour, GR_WHITE, 0.55) : colour);
}

/* Fills the path if the shape has a fill, and draws its line. */
static void finish_path(const ShapePainter *painter, uint32_t fill, double width)
{
    cairo_t *cr = painter->cr;
    if (fill) {
        use_colour(painter, fill);
        cairo_fill_preserve(cr);
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, width * painter->side);
    if (width > LINE_WIDTH || painter->shape->ink == fill)
        use_colour(painter, painter->shape->ink);
    else
        set_colour(cr, painter->shape->ink);
    cairo_stroke(cr);
}

/* ---- Through all the points ---- */

static void add_arrow_head(const ShapePainter *painter, gr_point from, gr_point tip, double width)
{
    const Size cell = painter->cell;
    const double x = tip.column * cell.width;
    const double y = tip.row * cell.height;
    const double back = atan2(from.row * cell.height - y, from.column * cell.width - x);
    const double length = fmax(ARROW_HEAD, 3 * width) * painter->side;
    cairo_move_to(painter->cr, x + length * cos(back - 0.6), y + length * sin(back - 0.6));
    cairo_line_to(painter->cr, x, y);
    cairo_line_to(painter->cr, x + length * cos(back + 0.6), y + length * sin(back + 0.6));
}

static void paint_line(const ShapePainter *painter, const gr_point *points)
{
    const Shape *shape = painter->shape;
    const double usual = shape->kind == GR_SHAPE_LINE ? LINE_WIDTH : THIN_WIDTH;
    const double width = shape->width > 0 ? shape->width : usual;
    for (const gr_point *at = points; at < points + shape->count; at++)
        cairo_line_to(painter->cr, at->column * painter->cell.width,
                      at->row * painter->cell.height);
    if (shape->kind == GR_SHAPE_POLYGON)
        cairo_close_path(painter->cr);
    if (shape->kind == GR_SHAPE_ARROW && shape->count > 1)
        add_arrow_head(painter, points[shape->count - 2], points[shape->count - 1], width);
    finish_path(painter, shape->kind == GR_SHAPE_POLYGON ? shape->fill : 0, width);
}

/* ---- Centred on the origin ---- */

static bool is_on_line(double place)
{
    return fabs(place - round(place)) < 0.01;
}

static void add_centred_box(cairo_t *cr, double width, double height)
{
    cairo_rectangle(cr, -width / 2, -height / 2, width, height);
}

static void paint_highlight(const ShapePainter *painter, gr_point point)
{
    cairo_t *cr = painter->cr;
    const bool is_bold = painter->shape->flags & GR_SHAPE_BOLD;
    const uint32_t colour = is_bold ? OUTLINE_COLOUR : REASON_COLOUR;
    const double width = (is_on_line(point.column) ? 0.36 : 0.87) * painter->cell.width;
    const double height = (is_on_line(point.row) ? 0.36 : 0.87) * painter->cell.height;
    add_rounded_box(cr, (Box){-width / 2, -height / 2, width, height}, 0.12 * painter->side);
    set_translucent_colour(cr, colour, is_bold ? 0.14 : 0.24);
    cairo_fill_preserve(cr);
    set_colour(cr, colour);
    cairo_set_line_width(cr, (is_bold ? 0.06 : 0.04) * painter->side);
    cairo_stroke(cr);
}

static void paint_star(const ShapePainter *painter, double radius)
{
    /* A star's points reach further up than down, so it is lowered to look centred. */
    for (int corner = 0; corner < 10; corner++) {
        const double reach = corner % 2 ? 0.4 * radius : radius;
        cairo_line_to(painter->cr, reach * sin(corner * G_PI / 5),
                      0.08 * radius - reach * cos(corner * G_PI / 5));
    }
    use_colour(painter, painter->shape->ink);
    cairo_fill(painter->cr);
}

static void paint_text(const ShapePainter *painter, double diameter, bool is_small)
{
    cairo_t *cr = painter->cr;
    const Shape *shape = painter->shape;
    const char *text = board_text(painter->board, shape->text);
    const bool is_alone = shape->kind == GR_SHAPE_TEXT;
    const glong length = g_utf8_strlen(text, -1);
    const double usual = is_small ? 0.38 : length == 1 ? 0.62 : length == 2 ? 0.56 : 0.44;
    const double size = !is_alone ? 0.62 * diameter : shape->width > 0 ? diameter : usual;
    const double room = (is_alone ? fmax(0.86, 2 * shape->width) : 0.8 * diameter) * painter->side;
    set_font(cr, size * painter->side, shape->flags & GR_SHAPE_BOLD);
    if (is_alone && shape->fill) {
        add_centred_box(cr, fmin(text_width(cr, text), room) + 0.06 * painter->side,
                        size * painter->side);
        use_colour(painter, shape->fill);
        cairo_fill(cr);
    }
    set_colour(cr, shape_text_colour(shape));
    show_centred(cr, 0, 0, room, text);
}

static double usual_diameter(const Shape *shape, bool is_small)
{
    if (shape->kind == GR_SHAPE_CROSS)
        return is_small ? 0.18 : 0.3;
    return !is_small ? 0.72 : shape->text ? 0.56 : 0.28;
}

static void paint_centred(const ShapePainter *painter, gr_point point)
{
    cairo_t *cr = painter->cr;
    const Shape *shape = painter->shape;
    const bool is_small = is_on_line(point.row) || is_on_line(point.column);
    const double diameter = shape->width > 0 ? shape->width : usual_diameter(shape, is_small);
    const double radius = diameter / 2 * painter->side;
    switch (shape->kind) {
    case GR_SHAPE_CIRCLE:
        cairo_arc(cr, 0, 0, radius, 0, 2 * G_PI);
        finish_path(painter, shape->fill, THIN_WIDTH);
        break;
    case GR_SHAPE_SQUARE:
        add_centred_box(cr, 2 * radius, 2 * radius);
        finish_path(painter, shape->fill, THIN_WIDTH);
        break;
    case GR_SHAPE_CROSS:
        for (int slope = -1; slope <= 1; slope += 2) {
            cairo_move_to(cr, -radius, -slope * radius);
            cairo_line_to(cr, radius, slope * radius);
        }
        finish_path(painter, 0, THIN_WIDTH);
        break;
    case GR_SHAPE_STAR:
        paint_star(painter, 1.1 * radius);
        break;
    case GR_SHAPE_HIGHLIGHT:
        paint_highlight(painter, point);
        break;
    default:
        break;
    }
    if (shape->text)
        paint_text(painter, diameter, is_small);
}

static Layer layer_of(const Shape *shape)
{
    return shape->flags & GR_SHAPE_UNDER       ? LAYER_UNDER_GRID
           : shape->kind == GR_SHAPE_HIGHLIGHT ? LAYER_HIGHLIGHTS
                                               : LAYER_TOP;
}

void shapes_paint(cairo_t *cr, const Board *board, Size cell, Layer layer)
{
    for (size_t i = 0; i < board_shape_count(board); i++) {
        const Shape *shape = board_shape(board, i);
        const gr_point *points = board_points(board, shape);
        const ShapePainter painter = {cr, board, shape, cell, MIN(cell.width, cell.height)};
        if (layer_of(shape) != layer)
            continue;
        const bool is_centred = shape->kind >= GR_SHAPE_TEXT;
        for (uint32_t k = 0; k < (is_centred ? shape->count : 1); k++) {
            cairo_save(cr);
            cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
            if (is_centred) {
                cairo_translate(cr, points[k].column * cell.width, points[k].row * cell.height);
                paint_centred(&painter, points[k]);
            } else {
                paint_line(&painter, points);
            }
            cairo_restore(cr);
        }
    }
}
