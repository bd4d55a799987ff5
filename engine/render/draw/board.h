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
    TILE_COLOUR = 0xc3cad2,
    INK_COLOUR = 0x1f2328,
    FAINT_INK_COLOUR = 0x57606a,
    OUTLINE_COLOUR = 0xe0157a,
    REASON_COLOUR = 0xf2b705, /* of a highlight that is not bold */
    MARKED_COLOUR = 0x1a8a3c,
    STRUCK_COLOUR = 0xd1242f
};

enum {
    MOST_KEYS = 16,
    MOST_SCALE_COLOURS = 64,
    MOST_LABELS = 1024,
    MOST_CANDIDATES = 64,
    MOST_POINTS = 4 << 20
};

/* Where a string starts in the board's `texts`, which are printable UTF-8; 0 for no string. */
typedef uint32_t TextOffset;

/* As gr_cell. */
typedef struct Cell {
    uint32_t fill, ink;
    uint32_t region, cage;
    TextOffset text, note;
    uint32_t details; /* its place among the board's, from 1; 0 if it has none */
    uint16_t flags, icon;
} Cell;

/* The fields of gr_cell that few cells use. They are kept apart, so that a giant board is small. */
typedef struct CellDetails {
    TextOffset across, down;
    uint64_t candidates, marked, struck; /* the first includes the other two */
} CellDetails;

/* As gr_shape. */
typedef struct Shape {
    uint32_t kind, flags;
    uint32_t ink, fill;
    double width;
    TextOffset text;
    uint32_t first, count; /* among the board's points */
} Shape;

/* How far shapes reach beyond each side of the board, in cells. */
typedef struct Overhang {
    double top, left, bottom, right;
} Overhang;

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

enum {
    BOARD_BUFFERS = 7
};

/* All zeros is a board with nothing on it. */
typedef struct Board {
    union {
        struct {
            Buffer cells, details, labels, shapes, points, paragraphs, texts;
        };
        Buffer buffers[BOARD_BUFFERS];
    };

    uint64_t full_rows, full_columns; /* as the plugin gave them */
    uint64_t step;                    /* one in this many is kept, each way */
    uint32_t rows, columns;           /* those kept; both 0 for a board that is only text */
    uint64_t flags;                   /* GR_BOARD_... */
    double cell_aspect;
    Overhang overhang;
    TextOffset candidates;
    bool is_section; /* of a book: its title and paragraphs head a new page */
    TextOffset title;
    TextOffset subtitle; /* of a book's puzzle */
    TextOffset caption;  /* it and the paragraphs may hold line ends */
    uint32_t key_count;
    Key keys[MOST_KEYS];
    Scale scale;
} Board;

/* Empties the board, and gives it a size and blank cells. */
void board_begin(Board *board, const gr_board *given);
/* These keep a copy of the text, which is cut where it is unreasonably long. */
TextOffset board_keep_line(Board *board, const char *text);
Cell board_keep_cell(Board *board, const gr_cell *given);
void board_add_shape(Board *board, const gr_shape *given);
void board_add_paragraph(Board *board, const char *text);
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

static inline const CellDetails *board_details(const Board *board, const Cell *cell)
{
    static const CellDetails none;
    return cell->details ? (const CellDetails *)(void *)board->details.bytes + cell->details - 1
                         : &none;
}

static inline size_t board_shape_count(const Board *board)
{
    return board->shapes.length / sizeof(Shape);
}

static inline const Shape *board_shape(const Board *board, size_t index)
{
    return (const Shape *)(void *)board->shapes.bytes + index;
}

static inline const gr_point *board_points(const Board *board, const Shape *shape)
{
    return (const gr_point *)(void *)board->points.bytes + shape->first;
}

static inline size_t board_paragraph_count(const Board *board)
{
    return board->paragraphs.length / sizeof(TextOffset);
}

static inline const char *board_paragraph(const Board *board, size_t index)
{
    return board_text(board, ((const TextOffset *)(void *)board->paragraphs.bytes)[index]);
}

/* Candidates stand in a square of this many a side, or in the upper rows of one. */
static inline int board_candidates_a_row(const Board *board)
{
    const glong count = g_utf8_strlen(board_text(board, board->candidates), -1);
    int side = 1;
    while (side * side < count)
        side++;
    return side;
}

/* Does it ask for a magazine's look, with dark lines, rather than that of a diagram? */
static inline bool board_is_puzzle(const Board *board)
{
    return board->flags & (GR_BOARD_FRAME | GR_BOARD_NO_FRAME | GR_BOARD_DASHED | GR_BOARD_DOTS);
}

/* Does it hold any text, icon or shape, which scaling down would lose? */
static inline bool board_has_symbols(const Board *board)
{
    const Cell *cells = (const Cell *)(void *)board->cells.bytes;
    for (size_t at = 0; at < (size_t)board->rows * board->columns; at++) {
        if (cells[at].text || cells[at].icon || cells[at].details)
            return true;
    }
    return board_shape_count(board) || board_is_puzzle(board);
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
    return cell->fill ? cell->fill : cell->flags & GR_CELL_RAISED ? TILE_COLOUR : GR_WHITE;
}

/* From 0 for black to 255 for white. */
static inline unsigned colour_lightness(uint32_t colour)
{
    return (77 * (colour >> 16) + 150 * (colour >> 8 & 0xff) + 29 * (colour & 0xff)) >> 8;
}

static inline bool colour_is_dark(uint32_t colour)
{
    return colour_lightness(colour) < 128;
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
    return cell->ink ? cell->ink : colour_is_dark(cell_fill(cell)) ? GR_WHITE : INK_COLOUR;
}

/* The one colour that stands for a cell which is drawn too small to read. */
static inline uint32_t cell_average_colour(const Cell *cell)
{
    const double inked = cell->icon ? 0.7 : cell->text ? 0.25 : 0;
    return inked > 0 ? colour_mix(cell_fill(cell), cell_ink(cell), inked) : cell_fill(cell);
}

/* The colour of a shape's text, which must stand out from the shape's fill. */
static inline uint32_t shape_text_colour(const Shape *shape)
{
    return shape->fill && colour_is_dark(shape->fill) ? GR_WHITE
           : shape->ink == shape->fill                ? GR_BLACK
                                                      : shape->ink;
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
