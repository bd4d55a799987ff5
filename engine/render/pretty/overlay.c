#include "overlay.h"

/* In cells. A line this thin only guides the eye, and a box line would be too loud for it. */
#define WIDEST_HAIRLINE 0.02

typedef enum Highlight {
    HIGHLIGHT_NONE,
    HIGHLIGHT_REASON,
    HIGHLIGHT_STEP
} Highlight;

/* All that the shapes put in one place. */
typedef struct Position {
    int y, x;
    unsigned arms; /* of the lines that meet here */
    Weight weight;
    const char *stroke; /* a diagonal or an arrow's head, in the place of their junction */
    uint32_t line_ink;
    const char *symbol; /* a text or a centred shape, which covers the lines */
    Style symbol_style;
    bool is_ringed; /* a circle goes round the text here */
    Highlight highlight;
} Position;

struct Overlay {
    const Board *board;
    GHashTable *places;
};

static guint hash_place(const void *key)
{
    const Position *place = key;
    return (guint)place->y * 8191 + (guint)place->x;
}

static gboolean is_same_place(const void *one, const void *other)
{
    const Position *a = one;
    const Position *b = other;
    return a->y == b->y && a->x == b->x;
}

static Position *place_at(Overlay *overlay, int y, int x)
{
    const Position empty = {.y = y, .x = x};
    Position *place = g_hash_table_lookup(overlay->places, &empty);
    if (!place) {
        place = g_new(Position, 1);
        *place = empty;
        g_hash_table_add(overlay->places, place);
    }
    return place;
}

static int nearest(double number)
{
    return (int)(number < 0 ? number - 0.5 : number + 0.5);
}

/* -1, 0 or 1: the part of a step that goes `along` one axis, if it goes `across` the other. */
static int direction(double along, double across)
{
    return 2 * ABS(along) <= ABS(across) ? 0 : along < 0 ? -1 : 1;
}

/* The cell whose centre is here, or a blank one. */
static const Cell *cell_at(const Overlay *overlay, int y, int x)
{
    const bool is_centre = y % 2 == 1 && x % 2 == 1;
    return board_cell_or_blank(overlay->board, is_centre ? y / 2 : -1, x / 2);
}

/* ---- From shapes to places ---- */

static void add_diagonal(Position *place, const char *diagonal)
{
    place->stroke = place->stroke && !g_str_equal(place->stroke, diagonal) ? "╳" : diagonal;
}

static void add_segment(Overlay *overlay, const Shape *shape, gr_point from, gr_point to)
{
    const int y = nearest(2 * from.row);
    const int x = nearest(2 * from.column);
    const int down = nearest(2 * to.row) - y;
    const int right = nearest(2 * to.column) - x;
    const int steps = MAX(ABS(down), ABS(right));
    const unsigned onwards = down > 0 ? ARM_DOWN : down ? ARM_UP : right > 0 ? ARM_RIGHT : ARM_LEFT;
    const unsigned back = down > 0 ? ARM_UP : down ? ARM_DOWN : right > 0 ? ARM_LEFT : ARM_RIGHT;
    for (int step = 0; steps && step <= steps; step++) {
        Position *place = place_at(overlay, y + nearest((double)down * step / steps),
                                   x + nearest((double)right * step / steps));
        place->line_ink = shape->ink;
        place->weight = shape->flags & GR_SHAPE_UNDER ? WEIGHT_DOUBLE : WEIGHT_HEAVY;
        if (!down || !right)
            place->arms |= (step < steps ? onwards : 0) | (step ? back : 0);
        else if (step && step < steps)
            add_diagonal(place, (down > 0) == (right > 0) ? "╲" : "╱");
    }
}

/* In a cell with a text, the head moves back to the cell's edge. */
static void add_arrow_head(Overlay *overlay, const Shape *shape, gr_point from, gr_point tip)
{
    static const char *const heads[3][3] = {{"↖", "↑", "↗"}, {"←", NULL, "→"}, {"↙", "↓", "↘"}};
    const int down = direction(tip.row - from.row, tip.column - from.column);
    const int right = direction(tip.column - from.column, tip.row - from.row);
    const int y = nearest(2 * tip.row);
    const int x = nearest(2 * tip.column);
    const int back = cell_at(overlay, y, x)->text != 0;
    Position *place = place_at(overlay, y - back * down, x - back * right);
    place->stroke = heads[down + 1][right + 1];
    place->line_ink = shape->ink;
}

static const char *symbol_of(const Shape *shape)
{
    const bool is_dark = shape->fill && colour_is_dark(shape->fill);
    switch (shape->kind) {
    case GR_SHAPE_CIRCLE:
        return !is_dark ? "○" : shape->width > 0 && shape->width < 0.2 ? "•" : "●";
    case GR_SHAPE_SQUARE:
        return is_dark ? "■" : "□";
    case GR_SHAPE_STAR:
        return "★";
    case GR_SHAPE_CROSS:
        return "×";
    default:
        return NULL;
    }
}

static void add_centred(Overlay *overlay, const Shape *shape, gr_point point)
{
    Position *place = place_at(overlay, nearest(2 * point.row), nearest(2 * point.column));
    const Cell *cell = cell_at(overlay, place->y, place->x);
    const bool is_bold = shape->flags & GR_SHAPE_BOLD;
    if (shape->kind == GR_SHAPE_HIGHLIGHT) {
        place->highlight = MAX(place->highlight, is_bold ? HIGHLIGHT_STEP : HIGHLIGHT_REASON);
        return;
    }
    place->is_ringed |= shape->kind == GR_SHAPE_CIRCLE && (shape->text || cell->text);
    if (cell->text || (cell->details && shape->flags & GR_SHAPE_UNDER))
        return;
    const bool is_on_dark = colour_is_dark(cell_fill(cell));
    const bool is_lost = !is_on_dark && shape->ink == GR_WHITE;
    place->symbol = shape->text ? board_text(overlay->board, shape->text) : symbol_of(shape);
    place->symbol_style = (Style){.ink = is_on_dark ? GR_WHITE
                                         : is_lost  ? GR_BLACK
                                                    : shape->ink,
                                  .bold = is_bold};
}

static void add_shape(Overlay *overlay, const Shape *shape)
{
    const gr_point *points = board_points(overlay->board, shape);
    const bool is_hairline = shape->width > 0 && shape->width <= WIDEST_HAIRLINE;
    for (uint32_t k = 0; k < shape->count; k++) {
        if (shape->kind >= GR_SHAPE_TEXT)
            add_centred(overlay, shape, points[k]);
        else if (shape->kind != GR_SHAPE_POLYGON && !is_hairline && k)
            add_segment(overlay, shape, points[k - 1], points[k]);
    }
    if (shape->kind == GR_SHAPE_ARROW && shape->count > 1)
        add_arrow_head(overlay, shape, points[shape->count - 2], points[shape->count - 1]);
}

/* The row or column that holds a place, or that follows it. */
static int half_down(int place)
{
    return (place + 2 * MOST_OUTSIDE) / 2 - MOST_OUTSIDE;
}

/* A line along an edge needs only that edge to show. For all else between cells every edge shows,
 * or the cells would be unevenly spaced. */
static void make_room(const Overlay *overlay, const Position *place, Room *room)
{
    const bool in_row = place->y % 2;
    const bool in_column = place->x % 2;
    const unsigned across = in_row ? ARM_LEFT | ARM_RIGHT : in_column ? ARM_UP | ARM_DOWN : 0;
    room->top = MIN(room->top, half_down(place->y));
    room->left = MIN(room->left, half_down(place->x));
    room->bottom = MAX(room->bottom, half_down(place->y + 1));
    room->right = MAX(room->right, half_down(place->x + 1));
    if (in_row && in_column) {
        const Cell *cell = cell_at(overlay, place->y, place->x);
        const char *text = place->symbol ? place->symbol : board_text(overlay->board, cell->text);
        const bool has_brackets = place->highlight || place->is_ringed || place->arms;
        room->pads_details |= cell->details && place->highlight;
        room->cell_width = MAX(room->cell_width, MAX(text_columns(text), 1) + 1 + has_brackets);
        return;
    }
    room->all_lines |= place->symbol || place->stroke || place->highlight || place->arms & across;
    room->line_above[half_down(place->y) + MOST_OUTSIDE] |= in_column;
    room->line_before[half_down(place->x) + MOST_OUTSIDE] |= in_row;
}

Overlay *overlay_new(const Board *board, Room *room)
{
    Overlay *overlay = g_new(Overlay, 1);
    *overlay = (Overlay){board, g_hash_table_new_full(hash_place, is_same_place, g_free, NULL)};
    for (size_t i = 0; i < board_shape_count(board); i++)
        add_shape(overlay, board_shape(board, i));
    GHashTableIter places;
    g_hash_table_iter_init(&places, overlay->places);
    for (void *place = NULL; g_hash_table_iter_next(&places, &place, NULL);)
        make_room(overlay, place, room);
    return overlay;
}

void overlay_free(Overlay *overlay)
{
    g_hash_table_unref(overlay->places);
    g_free(overlay);
}

/* ---- From places to characters ---- */

/* In a cell that has text, lines take only the blanks. */
static void write_lines(const Position *place, Terminal *terminal, int start, int width,
                        bool has_text)
{
    const Style style = {.ink = place->line_ink};
    const int middle = start + width / 2;
    for (int column = start; column < start + width; column++) {
        const unsigned arm = column < middle ? ARM_LEFT : ARM_RIGHT;
        const unsigned arms = column == middle    ? place->arms
                              : place->arms & arm ? ARM_LEFT | ARM_RIGHT
                                                  : 0;
        if (has_text && !terminal_is_blank(terminal, column))
            continue;
        if (column == middle && place->stroke)
            terminal_overwrite(terminal, column, style, place->stroke);
        else if (arms)
            terminal_overwrite(terminal, column, style, box_character(place->weight, arms));
    }
}

/* Brackets stand at the sides of a place, or beside one that is too narrow. */
static void write_brackets(Terminal *terminal, int start, int width, Style style,
                           const char *opening, const char *closing)
{
    const int outside = width < 3;
    terminal_overwrite(terminal, start - outside, style, opening);
    terminal_overwrite(terminal, start + width - 1 + outside, style, closing);
}

void overlay_write(const Overlay *overlay, Terminal *terminal, int y, int x, int start, int width,
                   bool is_middle)
{
    const Position *place = g_hash_table_lookup(overlay->places, &(Position){.y = y, .x = x});
    if (!place || !width)
        return;
    const Cell *cell = cell_at(overlay, y, x);
    const bool is_step = place->highlight == HIGHLIGHT_STEP;
    const uint32_t tint = is_step ? OUTLINE_COLOUR : REASON_COLOUR;
    if (is_middle) {
        write_lines(place, terminal, start, width, cell->text || cell->details || cell->icon);
        if (place->symbol)
            terminal_overwrite(terminal, start + width / 2 - text_columns(place->symbol) / 2,
                               place->symbol_style, place->symbol);
    }
    if (place->highlight)
        terminal_tint(terminal, start, width, tint, is_step ? 0.2 : 0.35);
    if (!is_middle)
        return;
    if (is_step)
        write_brackets(terminal, start, width, (Style){.ink = tint, .bold = true}, "[", "]");
    else if (place->highlight && terminal->palette == PALETTE_NONE)
        write_brackets(terminal, start, width, (Style){0}, "<", ">");
    else if (place->is_ringed && y % 2 && x % 2)
        write_brackets(terminal, start, width, (Style){.ink = cell_ink(cell)}, "(", ")");
}
