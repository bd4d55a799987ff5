/* A board with its title above, and its caption, legend and paragraphs below. Text is measured by
 * painting it on an empty surface, so that measuring and painting cannot disagree. */
#include "paint.h"

#include <math.h>

enum {
    TITLE_SIZE = 17,
    TEXT_SIZE = 13,
    SPACE = 8,
    LEAST_WIDTH = 40,
    TEXT_WIDTH = 360, /* a narrower board gives its text this much before it is wrapped */

    PARAGRAPH_WIDTH = 520,

    SAMPLE_SIDE = 20,
    SCALE_WIDTH = 120,
    SCALE_HEIGHT = 12,
    ENTRY_GAP = 22
};

/* ---- The legend: the colour scale, if there is one, and then the keys ---- */

static uint32_t entry_count(const Board *board)
{
    return board->key_count + (board->scale.count > 0);
}

/* NULL for the scale. */
static const Key *key_of_entry(const Board *board, uint32_t entry)
{
    return !board->scale.count ? &board->keys[entry] : entry ? &board->keys[entry - 1] : NULL;
}

static double entry_width(cairo_t *cr, const Board *board, const Key *key)
{
    set_font(cr, TEXT_SIZE, false);
    if (key)
        return SAMPLE_SIDE + SPACE + text_width(cr, board_text(board, key->meaning));
    return text_width(cr, board_text(board, board->scale.low)) + SCALE_WIDTH + 2 * SPACE +
           text_width(cr, board_text(board, board->scale.high));
}

static void paint_entry_text(cairo_t *cr, double left, double top, const char *text)
{
    set_font(cr, TEXT_SIZE, false);
    set_colour(cr, FAINT_INK_COLOUR);
    show_text(cr, left, top + SAMPLE_SIDE / 2.0, text);
}

static void paint_key(cairo_t *cr, const Board *board, const Key *key, double left, double top)
{
    const Box box = {left, top, SAMPLE_SIDE, SAMPLE_SIDE};
    const bool is_outlined = key->sample.flags & GR_CELL_OUTLINED;
    const double line = is_outlined ? 2 : 1;
    fill_box(cr, box, cell_fill(&key->sample));
    cell_paint(cr, board, &key->sample, box);
    set_translucent_colour(cr, is_outlined ? OUTLINE_COLOUR : INK_COLOUR, is_outlined ? 1 : 0.25);
    cairo_set_line_width(cr, line);
    cairo_rectangle(cr, left + line / 2, top + line / 2, SAMPLE_SIDE - line, SAMPLE_SIDE - line);
    cairo_stroke(cr);
    paint_entry_text(cr, left + SAMPLE_SIDE + SPACE, top, board_text(board, key->meaning));
}

static void paint_scale(cairo_t *cr, const Board *board, double left, double top)
{
    const Scale *scale = &board->scale;
    paint_entry_text(cr, left, top, board_text(board, scale->low));
    left += text_width(cr, board_text(board, scale->low)) + SPACE;
    paint_entry_text(cr, left + SCALE_WIDTH + SPACE, top, board_text(board, scale->high));

    cairo_pattern_t *gradient = cairo_pattern_create_linear(left, 0, left + SCALE_WIDTH, 0);
    for (uint32_t i = 0; i < scale->count; i++) {
        const uint32_t colour = scale->colours[i];
        cairo_pattern_add_color_stop_rgb(gradient, (double)i / MAX(scale->count - 1, 1),
                                         (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                                         (colour & 0xff) / 255.0);
    }
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
    const Box bar = {left, top + (SAMPLE_SIDE - SCALE_HEIGHT) / 2.0, SCALE_WIDTH, SCALE_HEIGHT};
    add_rounded_box(cr, bar, 3);
    cairo_fill(cr);
}

/* ---- The parts in turn. Each starts at `top`, and returns where it ends. ---- */

static double paint_title(cairo_t *cr, const Board *board, double width)
{
    set_font(cr, TITLE_SIZE, true);
    set_colour(cr, INK_COLOUR);
    const double height = show_paragraph(cr, 0, width, board_text(board, board->title));
    return ceil(height) + (board->title && board->rows ? SPACE : 0);
}

static double paint_caption(cairo_t *cr, const Board *board, double top, double width)
{
    g_autofree char *remark = board_scale_remark(board, board->step);
    if (!board->caption && !remark)
        return top;
    top += SPACE;
    set_font(cr, TEXT_SIZE, false);
    set_colour(cr, FAINT_INK_COLOUR);
    top += show_paragraph(cr, top, width, board_text(board, board->caption));
    return ceil(top + show_paragraph(cr, top, width, remark ? remark : ""));
}

static double paint_legend(cairo_t *cr, const Board *board, double top, double width)
{
    if (!entry_count(board))
        return top;
    double left = 0;
    top += board->caption ? SPACE : 1.5 * SPACE;
    for (uint32_t entry = 0; entry < entry_count(board); entry++) {
        const Key *key = key_of_entry(board, entry);
        const double needed = entry_width(cr, board, key);
        if (left > 0 && left + needed > width) {
            left = 0;
            top += SAMPLE_SIDE + SPACE;
        }
        if (key)
            paint_key(cr, board, key, left, top);
        else
            paint_scale(cr, board, left, top);
        left += ceil(needed) + ENTRY_GAP;
    }
    return top + SAMPLE_SIDE;
}

static double paint_paragraphs(cairo_t *cr, const Board *board, double top, double width)
{
    set_font(cr, TEXT_SIZE, false);
    set_colour(cr, INK_COLOUR);
    for (size_t i = 0; i < board_paragraph_count(board); i++) {
        top += i ? SPACE / 2.0 : 1.5 * SPACE;
        top += show_paragraph(cr, top, width, board_paragraph(board, i));
    }
    return ceil(top);
}

static double figure_width(cairo_t *cr, const Board *board, Size cells)
{
    set_font(cr, TITLE_SIZE, true);
    double text = text_width(cr, board_text(board, board->title));
    set_font(cr, TEXT_SIZE, false);
    text = fmax(text, text_width(cr, board_text(board, board->caption)));
    double width = fmax(cells.width, board->step > 1 ? TEXT_WIDTH : fmin(text + 1, TEXT_WIDTH));
    for (size_t i = 0; i < board_paragraph_count(board) && width < PARAGRAPH_WIDTH; i++)
        width = fmax(width, fmin(text_width(cr, board_paragraph(board, i)) + 1, PARAGRAPH_WIDTH));
    for (uint32_t entry = 0; entry < entry_count(board); entry++)
        width = fmax(width, entry_width(cr, board, key_of_entry(board, entry)));
    return ceil(fmax(width, LEAST_WIDTH));
}

static double paint_below(cairo_t *cr, const Board *board, double top, double width)
{
    top = paint_legend(cr, board, paint_caption(cr, board, ceil(top), width), width);
    return paint_paragraphs(cr, board, top, width);
}

Size figure_measure(cairo_t *measuring, const Board *board)
{
    const Size cells = grid_measure(board);
    const double width = figure_width(measuring, board, cells);
    const double top = paint_title(measuring, board, width);
    return (Size){width, fmax(paint_below(measuring, board, top + cells.height, width), 1)};
}

void figure_paint(cairo_t *cr, const Board *board, double density)
{
    const Size cells = grid_measure(board);
    const double width = figure_width(cr, board, cells);
    const double top = paint_title(cr, board, width);
    cairo_save(cr);
    cairo_translate(cr, 0, top);
    grid_paint(cr, board, density);
    cairo_restore(cr);
    paint_below(cr, board, top + cells.height, width);
}
