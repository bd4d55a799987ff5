/* A board as the host keeps it: at most GR_DRAW_RESOLUTION cells a side, and no pointer in its
 * parts, so that it can wait in a file. All that reads a board is inline, for the Cairo module to
 * use too. */
#ifndef ENGINE_RENDER_DRAW_BOARD_H
#define ENGINE_RENDER_DRAW_BOARD_H

#include "engine/base/buffer.h"

#include <gridrun/ext/draw.h>
#include <inttypes.h>

enum {
    COLOUR_BITS = 0xffffff,
    WHITE = 0xffffff,
    TILE_COLOUR = 0xc3cad2,
    INK_COLOUR = 0x1f2328,
    OUTLINE_COLOUR = 0xe0157a
};

enum {
    MOST_KEYS = 16,
    MOST_SCALE_COLOURS = 64,
    MOST_LABELS = 1024
};

/* Where a string starts in the board's `texts`, which are printable UTF-8; 0 for no string. */
typedef uint32_t TextOffset;

/* As gr_cell. */
typedef struct Cell {
    uint32_t fill, ink;
    uint32_t region, cage;
    TextOffset text, note;
    uint16_t flags, icon;
} Cell;

typedef struct Label {
    uint32_t row, column;
    TextOffset text;
} Label;

typedef struct Key {
    Cell sample;
    TextOffset meaning;
} Key;

typedef struct Scale {
    uint32_t count; /* 0 if there is none */
    uint32_t colours[MOST_SCALE_COLOURS];
    TextOffset low, high;
} Scale;

/* All zeros is a board with nothing on it. */
typedef struct Board {
    Buffer cells, labels, texts;

    uint64_t full_rows, full_columns; /* as the plugin gave them */
    uint64_t step;                    /* one in this many is kept, each way */
    uint32_t rows, columns;           /* those kept; both 0 for a board that is only text */
    uint64_t flags;                   /* GR_BOARD_... */
    double cell_aspect;
    TextOffset title;
    TextOffset caption; /* the only text that may hold line ends */
    uint32_t key_count;
    Key keys[MOST_KEYS];
    Scale scale;
} Board;

/* Empties the board, and gives it a size and blank cells. */
void board_begin(Board *board, const gr_board *given);
/* These keep a copy of the text, which is cut where it is unreasonably long. */
TextOffset board_keep_line(Board *board, const char *text);
Cell board_keep_cell(Board *board, const gr_cell *given);
/* Has it run out of memory since it began? */
bool board_failed(const Board *board);
void board_clear(Board *board);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Board, board_clear)

static inline Cell *board_cell(const Board *board, uint32_t row, uint32_t column)
{
    return (Cell *)(void *)board->cells.bytes + (size_t)row * board->columns + column;
}

/* The same, or a blank cell for a place beyond the edge. */
static inline const Cell *board_cell_or_blank(const Board *board, int64_t row, int64_t column)
{
    static const Cell blank;
    const bool inside = row >= 0 && row < board->rows && column >= 0 && column < board->columns;
    return inside ? board_cell(board, (uint32_t)row, (uint32_t)column) : &blank;
}

static inline size_t board_label_count(const Board *board)
{
    return board->labels.length / sizeof(Label);
}

static inline const Label *board_label(const Board *board, size_t index)
{
    return (const Label *)(void *)board->labels.bytes + index;
}

static inline const char *board_text(const Board *board, TextOffset offset)
{
    return offset ? board->texts.bytes + offset : "";
}

/* Does any cell hold a text or an icon, which scaling down would lose? */
static inline bool board_has_symbols(const Board *board)
{
    const Cell *cells = (const Cell *)(void *)board->cells.bytes;
    for (size_t at = 0; at < (size_t)board->rows * board->columns; at++) {
        if (cells[at].text || cells[at].icon)
            return true;
    }
    return false;
}

/* What to say below a board of which one cell in `reduction` is shown each way; NULL for 1. */
static inline char *board_scale_remark(const Board *board, uint64_t reduction)
{
    if (reduction <= 1)
        return NULL;
    return g_strdup_printf("%" PRIu64 " × %" PRIu64 " cells, at 1:%" PRIu64, board->full_rows,
                           board->full_columns, reduction);
}

static inline uint32_t cell_fill(const Cell *cell)
{
    return cell->fill ? cell->fill : cell->flags & GR_CELL_RAISED ? TILE_COLOUR : WHITE;
}

/* From 0 for black to 255 for white. */
static inline unsigned colour_lightness(uint32_t colour)
{
    return (77 * (colour >> 16) + 150 * (colour >> 8 & 0xff) + 29 * (colour & 0xff)) >> 8;
}

static inline uint32_t colour_mix(uint32_t from, uint32_t to, double share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int low = from >> shift & 0xff;
        const int high = to >> shift & 0xff;
        mixed |= (uint32_t)(low + (int)((high - low) * share)) << shift;
    }
    return mixed;
}

static inline uint32_t cell_ink(const Cell *cell)
{
    return cell->ink ? cell->ink : colour_lightness(cell_fill(cell)) < 128 ? WHITE : INK_COLOUR;
}

/* The one colour that stands for a cell which is drawn too small to read. */
static inline uint32_t cell_average_colour(const Cell *cell)
{
    const double inked = cell->icon ? 0.7 : cell->text ? 0.25 : 0;
    return inked > 0 ? colour_mix(cell_fill(cell), cell_ink(cell), inked) : cell_fill(cell);
}

/* The colour at `place`, from 0 to 1. */
static inline uint32_t scale_colour(const Scale *scale, double place)
{
    const double between = place * (scale->count - 1);
    const uint32_t below = (uint32_t)between;
    return colour_mix(scale->colours[below], scale->colours[MIN(below + 1, scale->count - 1)],
                      between - below);
}

#endif
