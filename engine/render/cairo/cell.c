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
    set_colour(cr, colour_mix(fill, GR_WHITE, 0.55));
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
    set_colour(cr, GR_WHITE);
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

/* Texts of two or three characters share a size, so that "5%" and "50%" look alike. A number, also
 * with an arrow, is as large as fits. */
static double cell_text_size(const char *text)
{
    const glong length = g_utf8_strlen(text, -1);
    const bool is_number = !strpbrk(text, "%.") && (length == 2 || !g_str_is_ascii(text));
    return length == 1 ? 0.6 : is_number && length <= 3 ? 0.52 : 0.34;
}

/* In a cage the text makes way for the dashes and the sum. */
static void paint_text(cairo_t *cr, const Cell *cell, const char *text, Box box, double side)
{
    const bool is_crowded = cell->cage || cell->note;
    set_font(cr, MIN(cell_text_size(text), is_crowded ? 0.52 : 1) * side,
             cell->flags & GR_CELL_BOLD);
    set_colour(cr, cell_ink(cell));
    show_centred(cr, box.left + box.width / 2,
                 box.top + box.height / 2 + (is_crowded ? 0.04 * side : 0), 0.8 * box.width, text);
}

static void paint_split(cairo_t *cr, const Board *board, const Cell *cell, Box box, double side)
{
    const CellDetails *details = board_details(board, cell);
    set_colour(cr, cell_ink(cell));
    cairo_set_line_width(cr, 0.03 * side);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_move_to(cr, box.left, box.top);
    cairo_rel_line_to(cr, box.width, box.height);
    cairo_stroke(cr);
    set_font(cr, 0.36 * side, cell->flags & GR_CELL_BOLD);
    show_centred(cr, box.left + 0.715 * box.width, box.top + 0.26 * box.height, 0.46 * box.width,
                 board_text(board, details->across));
    show_centred(cr, box.left + 0.285 * box.width, box.top + 0.74 * box.height, 0.46 * box.width,
                 board_text(board, details->down));
}

/* One candidate, in a square of side `room` around (x, y). */
static void paint_candidate(cairo_t *cr, const char *symbol, bool is_marked, bool is_struck,
                            double x, double y, double room)
{
    if (is_marked) {
        set_colour(cr, MARKED_COLOUR);
        fill_disc(cr, x, y, 0.54 * room);
    }
    set_font(cr, 0.86 * room, is_marked || is_struck);
    set_colour(cr, is_marked ? GR_WHITE : is_struck ? STRUCK_COLOUR : FAINT_INK_COLOUR);
    show_centred(cr, x, y, room, symbol);
    if (is_struck) {
        set_colour(cr, STRUCK_COLOUR);
        cairo_set_line_width(cr, 0.08 * room);
        cairo_move_to(cr, x - 0.45 * room, y + 0.45 * room);
        cairo_line_to(cr, x + 0.45 * room, y - 0.45 * room);
        cairo_stroke(cr);
    }
}

static void paint_candidates(cairo_t *cr, const Board *board, const Cell *cell, Box box)
{
    const CellDetails *details = board_details(board, cell);
    const int a_row = board_candidates_a_row(board);
    const bool is_crowded = cell->cage || cell->note;
    const double inset = is_crowded ? 0.14 : 0.07;
    const double top = is_crowded ? 0.28 : inset;
    const Size place = {(1 - 2 * inset) * box.width / a_row,
                        (1 - top - inset) * box.height / a_row};
    const char *at = board_text(board, board->candidates);
    for (int k = 0; *at; k++, at = g_utf8_next_char(at)) {
        const int row = k / a_row;
        char symbol[8];
        if (details->candidates >> k & 1)
            paint_candidate(cr, g_utf8_strncpy(symbol, at, 1), details->marked >> k & 1,
                            details->struck >> k & 1,
                            box.left + inset * box.width + (k % a_row + 0.5) * place.width,
                            box.top + top * box.height + (row + 0.5) * place.height,
                            MIN(place.width, place.height));
    }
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
    if (cell->flags & GR_CELL_SPLIT)
        paint_split(cr, board, cell, box, side);
    if (cell->note)
        paint_note(cr, cell, board_text(board, cell->note), box, side);
    if (cell->text)
        paint_text(cr, cell, board_text(board, cell->text), box, side);
    else if (cell->icon)
        paint_icon(cr, cell, box, side);
    else if (cell->details)
        paint_candidates(cr, board, cell, box);
}
