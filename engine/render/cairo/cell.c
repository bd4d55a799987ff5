/* Lengths here are parts of a cell's shorter side. */
#include "paint.h"

#include <math.h>

#define BEVEL 0.085
#define NOTE_SIZE 0.24
#define NOTE_INDENT 0.07

/* Two sides of the bevel, which meet at (x, y) and run `across` and `down` from there. */
static void fill_corner(cairo_t *cr, double x, double y, double across, double down)
{
    const double depth = copysign(BEVEL * fmin(fabs(across), fabs(down)), across);
    cairo_move_to(cr, x, y);
    cairo_line_to(cr, x + across, y);
    cairo_line_to(cr, x + across - depth, y + depth);
    cairo_line_to(cr, x + depth, y + depth);
    cairo_line_to(cr, x + depth, y + down - depth);
    cairo_line_to(cr, x, y + down);
    cairo_fill(cr);
}

static void paint_bevel(cairo_t *cr, uint32_t fill, Box box)
{
    set_colour(cr, colour_mix(fill, WHITE, 0.55));
    fill_corner(cr, box.left, box.top, box.width, box.height);
    set_colour(cr, colour_mix(fill, INK_COLOUR, 0.22));
    fill_corner(cr, box.left + box.width, box.top + box.height, -box.width, -box.height);
}

/* The icons are drawn round the origin, in a cell of side 1. */

static void fill_disc(cairo_t *cr, double x, double y, double radius)
{
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void paint_mine(cairo_t *cr)
{
    static const double spikes[][2] = {{0.3, 0}, {0, 0.3}, {0.2, 0.2}, {0.2, -0.2}};
    for (size_t i = 0; i < G_N_ELEMENTS(spikes); i++) {
        cairo_move_to(cr, -spikes[i][0], -spikes[i][1]);
        cairo_line_to(cr, spikes[i][0], spikes[i][1]);
    }
    cairo_set_line_width(cr, 0.06);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
    fill_disc(cr, 0, 0, 0.215);
    set_colour(cr, WHITE);
    fill_disc(cr, -0.07, -0.07, 0.05);
}

static void paint_flag(cairo_t *cr)
{
    cairo_move_to(cr, 0.08, -0.3);
    cairo_line_to(cr, -0.26, -0.13);
    cairo_line_to(cr, 0.08, 0.04);
    cairo_fill(cr);
    set_colour(cr, INK_COLOUR);
    cairo_rectangle(cr, 0.05, -0.3, 0.06, 0.52);
    cairo_rectangle(cr, -0.16, 0.2, 0.4, 0.08);
    cairo_fill(cr);
}

static void paint_icon(cairo_t *cr, const Cell *cell, Box box, double side)
{
    cairo_save(cr);
    cairo_translate(cr, box.left + box.width / 2, box.top + box.height / 2);
    cairo_scale(cr, side, side);
    set_colour(cr, cell_ink(cell));
    if (cell->icon == GR_ICON_MINE)
        paint_mine(cr);
    else if (cell->icon == GR_ICON_FLAG)
        paint_flag(cr);
    else
        fill_disc(cr, 0, 0, 0.13);
    cairo_restore(cr);
}

/* Texts of two or three characters share a size, so that "5%" and "50%" look alike. In a cage the
 * text makes way for the dashes and the sum. */
static void paint_text(cairo_t *cr, const Cell *cell, const char *text, Box box, double side)
{
    const bool is_bold = cell->flags & GR_CELL_BOLD;
    const bool is_crowded = cell->cage || cell->note;
    const bool is_number = !text[strspn(text, "0123456789")];
    const glong length = g_utf8_strlen(text, -1);
    const double share = length == 1 ? 0.6 : length == 2 && is_number ? 0.52 : 0.34;
    const double size = MIN(share, is_crowded ? 0.52 : 1) * side;
    const double room = 0.8 * box.width;
    set_font(cr, size, is_bold);
    const double width = text_width(cr, text);
    if (width > room)
        cairo_set_font_size(cr, size * room / width);
    set_colour(cr, cell_ink(cell));
    show_text(cr, box.left + (box.width - MIN(width, room)) / 2,
              box.top + box.height / 2 + (is_crowded ? 0.04 * side : 0), text);
}

/* It lies on a patch of the cell's fill, which hides the corner of a cage. */
static void paint_note(cairo_t *cr, const Cell *cell, const char *note, Box box, double side)
{
    const double indent = NOTE_INDENT * side;
    const double room = box.width - 2 * indent;
    set_font(cr, NOTE_SIZE * side, false);
    const double width = text_width(cr, note);
    if (width > room)
        cairo_set_font_size(cr, NOTE_SIZE * side * room / width);
    const Box patch = {box.left + indent, box.top + indent, MIN(width + indent / 2, room),
                       NOTE_SIZE * side};
    fill_box(cr, patch, cell_fill(cell));
    set_colour(cr, cell_ink(&(Cell){.fill = cell->fill}));
    show_text(cr, patch.left, patch.top + 0.42 * patch.height, note);
}

void cell_paint(cairo_t *cr, const Board *board, const Cell *cell, Box box)
{
    const double side = MIN(box.width, box.height);
    if (cell->flags & GR_CELL_RAISED)
        paint_bevel(cr, cell_fill(cell), box);
    if (cell->note)
        paint_note(cr, cell, board_text(board, cell->note), box, side);
    if (cell->text)
        paint_text(cr, cell, board_text(board, cell->text), box, side);
    else if (cell->icon)
        paint_icon(cr, cell, box, side);
}
