/* The words are measured by painting them where nobody looks, so that the two cannot disagree. */
#include "figure.h"

#include "cells.h"
#include "face.h"

#include <math.h>

enum {
    TITLE_SIZE = 17,
    TEXT_SIZE = 13,
    SPACE = 8,
    LEAST_WIDTH = 40,
    WORDS_WIDTH = 360, /* a narrower board gives its words this much before they are wrapped */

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
    brush_font(cr, TEXT_SIZE, false);
    if (key)
        return SAMPLE_SIDE + SPACE + brush_text_width(cr, board_words(board, key->meaning));
    return brush_text_width(cr, board_words(board, board->scale.low)) + SCALE_WIDTH + 2 * SPACE +
           brush_text_width(cr, board_words(board, board->scale.high));
}

static void paint_entry_text(cairo_t *cr, double left, double top, const char *text)
{
    brush_font(cr, TEXT_SIZE, false);
    brush_colour(cr, FAINT_INK_COLOUR);
    brush_text(cr, left, top + SAMPLE_SIDE / 2.0, text);
}

static void paint_key(cairo_t *cr, const Board *board, const Key *key, double left, double top)
{
    const Box box = {left, top, SAMPLE_SIDE, SAMPLE_SIDE};
    const bool is_outlined = key->sample.flags & GR_CELL_OUTLINED;
    const double line = is_outlined ? 2 : 1;
    brush_fill_box(cr, box, cell_fill(&key->sample));
    face_paint(cr, board, &key->sample, box);
    brush_tint(cr, is_outlined ? OUTLINE_COLOUR : INK_COLOUR, is_outlined ? 1 : 0.25);
    cairo_set_line_width(cr, line);
    cairo_rectangle(cr, left + line / 2, top + line / 2, SAMPLE_SIDE - line, SAMPLE_SIDE - line);
    cairo_stroke(cr);
    paint_entry_text(cr, left + SAMPLE_SIDE + SPACE, top, board_words(board, key->meaning));
}

static void paint_scale(cairo_t *cr, const Board *board, double left, double top)
{
    const Scale *scale = &board->scale;
    paint_entry_text(cr, left, top, board_words(board, scale->low));
    left += brush_text_width(cr, board_words(board, scale->low)) + SPACE;
    paint_entry_text(cr, left + SCALE_WIDTH + SPACE, top, board_words(board, scale->high));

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
    brush_rounded_box(cr, bar, 3);
    cairo_fill(cr);
}

/* ---- The parts in turn. Each starts at `top`, and returns where it ends. ---- */

static double paint_title(cairo_t *cr, const Board *board, double width)
{
    brush_font(cr, TITLE_SIZE, true);
    brush_colour(cr, INK_COLOUR);
    const double height = brush_paragraph(cr, 0, width, board_words(board, board->title));
    return ceil(height) + (board->title && board->rows ? SPACE : 0);
}

static double paint_caption(cairo_t *cr, const Board *board, double top, double width)
{
    g_autofree char *remark = board_scale_remark(board, board->step);
    if (!board->caption && !remark)
        return top;
    top += SPACE;
    brush_font(cr, TEXT_SIZE, false);
    brush_colour(cr, FAINT_INK_COLOUR);
    top += brush_paragraph(cr, top, width, board_words(board, board->caption));
    return ceil(top + brush_paragraph(cr, top, width, remark ? remark : ""));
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

static double figure_width(cairo_t *cr, const Board *board, Size cells)
{
    brush_font(cr, TITLE_SIZE, true);
    double words = brush_text_width(cr, board_words(board, board->title));
    brush_font(cr, TEXT_SIZE, false);
    words = fmax(words, brush_text_width(cr, board_words(board, board->caption)));
    double width = fmax(cells.width, board->step > 1 ? WORDS_WIDTH : fmin(words + 1, WORDS_WIDTH));
    for (uint32_t entry = 0; entry < entry_count(board); entry++)
        width = fmax(width, entry_width(cr, board, key_of_entry(board, entry)));
    return ceil(fmax(width, LEAST_WIDTH));
}

static double paint_below(cairo_t *cr, const Board *board, double top, double width)
{
    return paint_legend(cr, board, paint_caption(cr, board, ceil(top), width), width);
}

Size figure_measure(cairo_t *ruler, const Board *board)
{
    const Size cells = cells_measure(board);
    const double width = figure_width(ruler, board, cells);
    const double top = paint_title(ruler, board, width);
    return (Size){width, fmax(paint_below(ruler, board, top + cells.height, width), 1)};
}

void figure_paint(cairo_t *cr, const Board *board, double density)
{
    const Size cells = cells_measure(board);
    const double width = figure_width(cr, board, cells);
    const double top = paint_title(cr, board, width);
    cairo_save(cr);
    cairo_translate(cr, 0, top);
    cells_paint(cr, board, density);
    cairo_restore(cr);
    paint_below(cr, board, top + cells.height, width);
}
