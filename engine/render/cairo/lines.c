/* Lines that run across and lines that run down are found by the same code, which sees the board
 * transposed for the second kind. */
#include "paint.h"

enum {
    THIN_LINE_COLOUR = 0xb4bcc6,
    DARK_THIN_LINE_COLOUR = 0x858585,
    FRAME_COLOUR = 0x8c959f,
    DASHES_A_CELL = 10,
    GRID_DASHES_A_CELL = 6,
    LINES_A_STROKE = 32 /* bounds the path, on a board that is all edges */
};

typedef struct View {
    cairo_t *cr;
    const Board *board;
    Size cell;
    bool is_transposed;
} View;

static int view_rows(const View *view)
{
    return (int)(view->is_transposed ? view->board->columns : view->board->rows);
}

static int view_columns(const View *view)
{
    return (int)(view->is_transposed ? view->board->rows : view->board->columns);
}

static const Cell *view_cell(const View *view, int row, int column)
{
    return view->is_transposed ? board_cell_or_blank(view->board, column, row)
                               : board_cell_or_blank(view->board, row, column);
}

/* Adds to the path. The places are in cells. */
static void add_line(const View *view, double row, double from, double to)
{
    const Size cell = view->cell;
    if (view->is_transposed) {
        cairo_move_to(view->cr, row * cell.width, from * cell.height);
        cairo_line_to(view->cr, row * cell.width, to * cell.height);
    } else {
        cairo_move_to(view->cr, from * cell.width, row * cell.height);
        cairo_line_to(view->cr, to * cell.width, row * cell.height);
    }
}

/* Is there a line along the top of this cell? `row` may be one past the last. */
typedef bool (*EdgeTest)(const View *view, int row, int column);

static void add_edges_above(const View *view, int row, EdgeTest is_edge)
{
    for (int column = 0; column < view_columns(view); column++) {
        const int start = column;
        while (column < view_columns(view) && is_edge(view, row, column))
            column++;
        if (column > start)
            add_line(view, row, start, column);
    }
}

static void stroke_edges(View view, EdgeTest is_edge, uint32_t colour, double width)
{
    set_colour(view.cr, colour);
    cairo_set_line_width(view.cr, width);
    cairo_set_line_cap(view.cr,
                       cairo_get_dash_count(view.cr) ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_SQUARE);
    for (int turn = 0; turn < 2; turn++) {
        view.is_transposed = turn;
        for (int row = 0; row <= view_rows(&view); row++) {
            add_edges_above(&view, row, is_edge);
            if (row % LINES_A_STROKE == LINES_A_STROKE - 1)
                cairo_stroke(view.cr);
        }
    }
    cairo_stroke(view.cr);
}

static bool is_frame(const View *view, int row, int column)
{
    (void)column;
    return row == 0 || row == view_rows(view);
}

static bool is_inner(const View *view, int row, int column)
{
    return !is_frame(view, row, column);
}

static bool is_region_border(const View *view, int row, int column)
{
    if (is_frame(view, row, column))
        return !(view->board->flags & GR_BOARD_NO_FRAME);
    return view_cell(view, row - 1, column)->region != view_cell(view, row, column)->region;
}

/* A dark line would not show between two of a kakuro's black cells. */
static bool is_between_dark_clues(const View *view, int row, int column)
{
    const Cell *above = view_cell(view, row - 1, column);
    const Cell *below = view_cell(view, row, column);
    return (above->flags | below->flags) & GR_CELL_SPLIT && colour_is_dark(cell_fill(above)) &&
           colour_is_dark(cell_fill(below));
}

static bool is_outline(const View *view, int row, int column)
{
    return (view_cell(view, row - 1, column)->flags ^ view_cell(view, row, column)->flags) &
           GR_CELL_OUTLINED;
}

static double thick_width(Size cell)
{
    const double side = MIN(cell.width, cell.height);
    return side >= 28 ? 3 : side >= 2 ? 2 : 1;
}

void lines_paint_thin(cairo_t *cr, const Board *board, Size cell)
{
    const View view = {cr, board, cell, false};
    const bool is_dark = board_is_puzzle(board) || is_monochrome(cr);
    const uint32_t colour = is_dark ? DARK_THIN_LINE_COLOUR : THIN_LINE_COLOUR;
    const double dash = MIN(cell.width, cell.height) / GRID_DASHES_A_CELL / 2;
    cairo_save(cr);
    cairo_set_dash(cr, &dash, board->flags & GR_BOARD_DASHED ? 1 : 0, dash / 2);
    if (board->flags & GR_BOARD_NO_FRAME)
        stroke_edges(view, is_frame, colour, 1);
    cairo_rectangle(cr, 0, 0, board->columns * cell.width, board->rows * cell.height);
    cairo_clip(cr);
    stroke_edges(view, is_inner, colour, 1);
    stroke_edges(view, is_between_dark_clues, GR_WHITE, 1);
    cairo_restore(cr);
}

void lines_paint_dots(cairo_t *cr, const Board *board, Size cell)
{
    set_colour(cr, GR_BLACK);
    for (uint32_t row = 0; row <= board->rows; row++) {
        for (uint32_t column = 0; column <= board->columns; column++) {
            cairo_new_sub_path(cr);
            cairo_arc(cr, column * cell.width, row * cell.height,
                      0.065 * MIN(cell.width, cell.height), 0, 2 * G_PI);
        }
        cairo_fill(cr);
    }
}

static bool has_regions(const Board *board)
{
    const Cell *cells = board_cell(board, 0, 0);
    for (size_t at = 1; at < (size_t)board->rows * board->columns; at++) {
        if (cells[at].region != cells[0].region)
            return true;
    }
    return false;
}

void lines_paint_regions(cairo_t *cr, const Board *board, Size cell)
{
    const View view = {cr, board, cell, false};
    if (has_regions(board) || board->flags & GR_BOARD_FRAME)
        stroke_edges(view, is_region_border, board_is_puzzle(board) ? GR_BLACK : INK_COLOUR,
                     thick_width(cell));
    else if (!(board->flags & GR_BOARD_NO_FRAME))
        stroke_edges(view, is_frame, FRAME_COLOUR, 1);
}

void lines_paint_outlines(cairo_t *cr, const Board *board, Size cell)
{
    stroke_edges((View){cr, board, cell, false}, is_outline, OUTLINE_COLOUR, thick_width(cell));
}

/* How far a cage's line runs past the side of its cell: it stops short at an outer corner, and
 * goes on to an inner one. */
static double overrun(const View *view, int row, int column, int outwards, int onwards)
{
    const uint32_t cage = view_cell(view, row, column)->cage;
    if (view_cell(view, row, column + onwards)->cage != cage)
        return -1.0 / DASHES_A_CELL;
    return view_cell(view, row + outwards, column + onwards)->cage == cage ? 1.0 / DASHES_A_CELL
                                                                           : 0;
}

static void add_cage_lines(const View *view, int row, int column)
{
    const uint32_t cage = view_cell(view, row, column)->cage;
    for (int outwards = -1; cage && outwards <= 1; outwards += 2) {
        if (view_cell(view, row + outwards, column)->cage != cage)
            add_line(view, row + 0.5 + outwards * (0.5 - 1.0 / DASHES_A_CELL),
                     column - overrun(view, row, column, outwards, -1),
                     column + 1 + overrun(view, row, column, outwards, 1));
    }
}

/* Every line starts and ends in the middle of a dash, so that they join without a seam. */
void lines_paint_cages(cairo_t *cr, const Board *board, Size cell)
{
    cairo_save(cr);
    set_colour(cr, FAINT_INK_COLOUR);
    cairo_set_line_width(cr, 1);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    for (int turn = 0; turn < 2; turn++) {
        const View view = {cr, board, cell, turn};
        const double period = (turn ? cell.height : cell.width) / DASHES_A_CELL;
        for (int row = 0; row < view_rows(&view); row++) {
            for (int column = 0; column < view_columns(&view); column++)
                add_cage_lines(&view, row, column);
        }
        cairo_set_dash(cr, (double[]){period / 2}, 1, period / 4);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}
