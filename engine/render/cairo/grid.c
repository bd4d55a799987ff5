#include "paint.h"

#include <math.h>

enum {
    LARGEST_CELL = 40,
    LARGEST_CELL_WITH_CANDIDATES = 60,
    USUAL_BOARD = 1024, /* the length of its longer side */

    /* A board grows beyond that to keep its cells' text legible, up to a point. */
    LEGIBLE_CELL = 20,
    MOST_LEGIBLE_SIDE = 400,

    LEAST_BOARD = 12, /* a thinner one is stretched */
    MOST_CELLS_IN_DETAIL = 128 * 128,
    LEAST_PIXELS_FOR_DETAIL = 12
};

#define MOST_IMAGE_DENSITY 2.0

static bool has_few_cells(const Board *board)
{
    return board->rows * board->columns <= MOST_CELLS_IN_DETAIL;
}

static Size cell_size(const Board *board)
{
    const double aspect = board->cell_aspect;
    const Size shape = {MIN(1, 1 / aspect), MIN(1, aspect)};
    const Overhang *overhang = &board->overhang;
    const double cells = MAX((board->columns + overhang->left + overhang->right) * shape.width,
                             (board->rows + overhang->top + overhang->bottom) * shape.height);
    const bool is_legible =
        cells <= MOST_LEGIBLE_SIDE && has_few_cells(board) && board_has_symbols(board);
    const double largest = board->candidates ? LARGEST_CELL_WITH_CANDIDATES : LARGEST_CELL;
    const double side = CLAMP(USUAL_BOARD / cells, is_legible ? LEGIBLE_CELL : 1, largest);
    /* On whole pixels, all cells come out alike. */
    const double whole = side >= 8 ? floor(side) : floor(2 * side) / 2;
    return (Size){fmax(whole * shape.width, (double)LEAST_BOARD / board->columns),
                  fmax(whole * shape.height, (double)LEAST_BOARD / board->rows)};
}

/* In whole units, so that the lines stay on whole pixels. */
static Overhang overhang_in_units(const Board *board, Size cell)
{
    const Overhang *cells = &board->overhang;
    return (Overhang){ceil(cells->top * cell.height), ceil(cells->left * cell.width),
                      ceil(cells->bottom * cell.height), ceil(cells->right * cell.width)};
}

Size grid_measure(const Board *board)
{
    if (!board->rows)
        return (Size){0};
    const Size cell = cell_size(board);
    const Overhang overhang = overhang_in_units(board, cell);
    return (Size){overhang.left + board->columns * cell.width + overhang.right,
                  overhang.top + board->rows * cell.height + overhang.bottom};
}

/* Each run of one colour reaches a little under the next, or viewers would show seams. */
static void paint_fills(cairo_t *cr, const Board *board, Size cell)
{
    for (uint32_t row = 0; row < board->rows; row++) {
        for (uint32_t column = 0, end = 0; column < board->columns; column = end) {
            const uint32_t fill = cell_fill(board_cell(board, row, column));
            while (end < board->columns && cell_fill(board_cell(board, row, end)) == fill)
                end++;
            const Box run = {column * cell.width, row * cell.height,
                             (end - column + (end < board->columns ? 0.25 : 0)) * cell.width,
                             (row + 1 < board->rows ? 1.25 : 1) * cell.height};
            fill_box(cr, run, fill);
        }
    }
}

static void paint_in_detail(cairo_t *cr, const Board *board, Size cell)
{
    paint_fills(cr, board, cell);
    shapes_paint(cr, board, cell, LAYER_UNDER_GRID);
    if (board->flags & (GR_BOARD_LINES | GR_BOARD_DASHED))
        lines_paint_thin(cr, board, cell);
    lines_paint_cages(cr, board, cell);
    for (uint32_t row = 0; row < board->rows; row++) {
        for (uint32_t column = 0; column < board->columns; column++)
            cell_paint(cr, board, board_cell(board, row, column),
                       (Box){column * cell.width, row * cell.height, cell.width, cell.height});
    }
    lines_paint_regions(cr, board, cell);
    if (board->flags & GR_BOARD_DOTS)
        lines_paint_dots(cr, board, cell);
    lines_paint_outlines(cr, board, cell);
}

static void set_pixels(cairo_surface_t *image, const Board *board)
{
    const uint32_t width = (uint32_t)cairo_image_surface_get_width(image);
    const uint32_t height = (uint32_t)cairo_image_surface_get_height(image);
    const size_t stride = (size_t)cairo_image_surface_get_stride(image);
    for (uint32_t y = 0; y < height; y++) {
        uint32_t *pixels = (uint32_t *)(void *)(cairo_image_surface_get_data(image) + y * stride);
        const Cell *row = board_cell(board, (2 * y + 1) * board->rows / (2 * height), 0);
        for (uint32_t x = 0; x < width; x++)
            pixels[x] =
                0xff000000 | cell_average_colour(&row[(2 * x + 1) * board->columns / (2 * width)]);
    }
    cairo_surface_mark_dirty(image);
}

/* The image has the pixels that it will cover, since viewers blur one that they must enlarge. The
 * lines go into it too: there may be a million. */
static void paint_as_image(cairo_t *cr, const Board *board, Size cell, double density)
{
    const Size size = {board->columns * cell.width, board->rows * cell.height};
    const Size pixels = {ceil(size.width * density), ceil(size.height * density)};
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)pixels.width, (int)pixels.height);
    if (!cairo_surface_status(image)) {
        set_pixels(image, board);
        g_autoptr(cairo_t) inside = cairo_create(image);
        cairo_scale(inside, pixels.width / size.width, pixels.height / size.height);
        lines_paint_regions(inside, board, cell);
        lines_paint_outlines(inside, board, cell);
    }
    cairo_save(cr);
    cairo_scale(cr, size.width / pixels.width, size.height / pixels.height);
    cairo_set_source_surface(cr, image, 0, 0); /* which passes a failure on */
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
}

static bool is_clear_of(const Box *box, const Box *others, size_t count)
{
    const double gap = box->height / 4;
    for (const Box *other = others; other < others + count; other++) {
        if (box->left < other->left + other->width + gap &&
            other->left < box->left + box->width + gap &&
            box->top < other->top + other->height + gap &&
            other->top < box->top + box->height + gap)
            return false;
    }
    return true;
}

/* A label gets a light background, to be legible on any colour, and is kept inside the board's
 * edge. */
static void paint_labels(cairo_t *cr, const Board *board, Size cell)
{
    const double size = CLAMP(0.4 * MIN(cell.width, cell.height), 10, 15);
    g_autofree Box *tags = g_new(Box, board_label_count(board));
    size_t count = 0;
    set_font(cr, size, true);
    for (size_t i = 0; i < board_label_count(board); i++) {
        const Label *label = board_label(board, i);
        const char *text = board_text(board, label->text);
        const double width = text_width(cr, text);
        Box tag = {.width = MAX(width + 0.6 * size, 1.4 * size), .height = 1.4 * size};
        tag.left = fmax(0, fmin((label->column + 0.5) * cell.width - tag.width / 2,
                                board->columns * cell.width - tag.width));
        tag.top = fmax(0, fmin((label->row + 0.5) * cell.height - tag.height / 2,
                               board->rows * cell.height - tag.height));
        if (!is_clear_of(&tag, tags, count))
            continue;
        tags[count++] = tag;
        set_translucent_colour(cr, GR_WHITE, 0.85);
        add_rounded_box(cr, tag, tag.height / 2);
        cairo_fill(cr);
        set_colour(cr, INK_COLOUR);
        show_text(cr, tag.left + (tag.width - width) / 2, tag.top + tag.height / 2, text);
    }
}

void grid_paint(cairo_t *cr, const Board *board, double density)
{
    if (!board->rows)
        return;
    const Size cell = cell_size(board);
    const double side = MIN(cell.width, cell.height);
    const Overhang overhang = overhang_in_units(board, cell);
    cairo_translate(cr, overhang.left, overhang.top);
    /* A puzzle is of no use without its clues, however small they come out. */
    const bool wants_detail = board_is_puzzle(board) || is_monochrome(cr) ||
                              side * MIN(density, MOST_IMAGE_DENSITY) >= LEAST_PIXELS_FOR_DETAIL;
    if (wants_detail && has_few_cells(board))
        paint_in_detail(cr, board, cell);
    else
        paint_as_image(cr, board, cell, MIN(density, MOST_IMAGE_DENSITY));
    shapes_paint(cr, board, cell, LAYER_HIGHLIGHTS);
    shapes_paint(cr, board, cell, LAYER_TOP);
    paint_labels(cr, board, cell);
}
