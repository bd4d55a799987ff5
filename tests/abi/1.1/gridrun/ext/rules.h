/* The rules layer. A plugin offers a genre: what its clues and answers are, how they look, and its
 * rules. From that the host reads, solves, prints, draws, grades, explains and generates.
 * Since 1.1.
 *
 *     static const gr_genre genre = {.size = sizeof genre, .letters = "-x", .rules = rules};
 *     const gr_plugin gridrun_plugin = {GR_GENRE(genre), .name = "my-puzzle"};
 */
#ifndef GRIDRUN_EXT_RULES_H
#define GRIDRUN_EXT_RULES_H

#include "describe.h"
#include "draw.h"
#include "reason.h"

#define GR_GENRE_ID "gridrun.genre/1" /* the plugin's gr_genre */
#define GR_RULES_ID "gridrun.rules/1" /* the host's gr_rules */

enum {
    GR_CLUES_ARE_WALLS = 1,    /* a cell with a clue is a wall, and takes no mark */
    GR_CLUES_ARE_OPTIONAL = 2, /* generating may leave clues out; a wall then stays a wall */
    GR_SYMMETRIC = 4,          /* generating can follow a symmetry */
    GR_ROOMS = 8,              /* the puzzle parts its board into rooms */
    GR_SQUARE = 16,            /* a board has as many rows as columns */
    GR_PARTED_MARKS = 32       /* a picture has a border between cells whose marks differ */
};

/* What a puzzle's cells hold, besides the genre's symbols. */
enum {
    GR_CELLS_NUMBERS = 0,
    GR_CELLS_NOTHING = 1,      /* not even symbols: the plain form has no lines for the cells */
    GR_CELLS_SYMBOLS = 2,      /* no numbers */
    GR_CELLS_ROOM_NUMBERS = 3, /* at most one in each room, which is drawn in its first cell */
    GR_CELLS_ARROWS = 4,       /* a number with a way, such as `2e` */
    GR_CELLS_SUMS = 5          /* `DOWN,ACROSS`; `-` is a wall, and `0` a cell to be filled */
};

/* What stands outside the board. */
enum {
    GR_OUTSIDE_NOTHING = 0,
    GR_OUTSIDE_TWO_RIMS = 1,  /* a number above each column, and left of each row */
    GR_OUTSIDE_FOUR_RIMS = 2, /* and one below, and one to the right */
    GR_OUTSIDE_LISTS = 3      /* a list of numbers above each column, and left of each row */
};

/* What an answer draws on the sides of the cells. */
enum {
    GR_EDGES_NONE = 0,
    GR_EDGES_ALONG = 1,  /* a loop along the sides; a cell's mark is 1 inside it */
    GR_EDGES_ACROSS = 2, /* lines from centre to centre, which never enter a wall */
    GR_EDGES_BORDERS = 3 /* the borders of regions; those on the rim are always drawn */
};

/* How another program spells the cells. Rooms, arrows, sums and clues outside have one spelling. */
enum {
    GR_CODE_NUMBERS = 0, /* of any size, with letters for runs of empty cells: nurikabe, shikaku */
    GR_CODE_SMALL = 1,   /* one character for a number up to 4, or a symbol: slitherlink, akari */
    GR_CODE_DIGITS = 2,  /* the same up to 9 */
    GR_CODE_FULL = 3,    /* a number in base 36 for every cell: hitori */
    GR_CODE_SYMBOLS = 4, /* the first two symbols alone: masyu */
    GR_CODE_GAPS = 5     /* the gaps between the cells that hold the first symbol: tents */
};

/* How a mark or a symbol is drawn and spoken of. It has no size, and cannot grow. */
typedef struct gr_look {
    /* For hints. A mark's words follow "must": "be shaded". A symbol's follow "the": "pearl". */
    const char *words;
    uint32_t shade;   /* the colour of the cell, or 0 */
    uint32_t shape;   /* GR_SHAPE_CIRCLE, _SQUARE, _STAR or _CROSS in its centre, or 0 */
    uint32_t fill;    /* inside the shape, or 0 */
    const char *text; /* a character in its centre, or NULL */
} gr_look;

/* A look for each letter, in order: GR_LOOKS({.words = "be white"}, {.words = ...}). */
#define GR_LOOKS(...) ((const gr_look[]){__VA_ARGS__, {0}})

/* Only `size` and `rules` are required. */
struct gr_genre {
    uint64_t size;
    uint64_t flags;
    const char *title;  /* as a heading: "Star Battle"; NULL for the plugin's name */
    const char *how_to; /* the rules in a few sentences, for books and --help */

    /* ---- The clues ---- */

    int32_t cells;   /* GR_CELLS_... */
    int32_t outside; /* GR_OUTSIDE_... */
    /* The range of a number among the clues. With `most` 0 it ends at a line's length outside the
     * board; within, at `highest` if marks are numbers, and else at the number of cells. */
    int32_t least, most;
    /* The letters that a cell may hold instead: "wb". `x` is GR_WALL, and `?` is GR_OPEN. */
    const char *symbols;
    const gr_look *symbol_looks; /* without, `x` is black and any other is its letter */
    const char *room;            /* the word for a room in hints; NULL for "room" */
    const char *number;          /* what a third number in the header counts: "stars"; or NULL */

    /* ---- The answer ---- */

    /* The letters for a cell's marks 0, 1 and so on, such as "-x". With NULL, marks are numbers
     * from 1 to `highest`, or none at all if the answer has edges and `highest` is 0. */
    const char *letters;
    const gr_look *looks; /* without, `-` is blank, `x` is shaded and any other is its letter */
    int32_t highest;      /* 0 for the board's longer side */
    int32_t edges;        /* GR_EDGES_... */

    /* States the rules of `model->puzzle`. It is called on any thread, and often. */
    void (*rules)(gr_model *model);

    /* ---- Other programs' formats: leave out what they do not have ---- */

    const char *link_names;     /* in puzz.link's addresses, the usual one first: "akari lightup" */
    const char *link_flags;     /* flags there that change only the look; any other is refused */
    const char *tatham_name;    /* in the links of Tatham's collection: "lightup" */
    const char *tatham_symbols; /* his letters for `symbols`, in their order: "B" */
    const char *tatham_kind;    /* the one value that a parameter of his may have: "t0" */
    int32_t link_code, tatham_code; /* GR_CODE_... */

    /* ---- In place of the host's own: each can call its namesake in gr_rules or gr_reason ---- */

    /* Sees each puzzle that was read, and each empty board that is to be generated, on parse's
     * terms. It may report a fault, or set `highest`, `number` and `data`, as its options say. */
    gr_status (*prepare)(gr_task *task, gr_puzzle *puzzle);
    gr_puzzle *(*read)(gr_task *task);
    gr_status (*solve)(gr_task *task, const gr_puzzle *puzzle, uint64_t limit, gr_solution_fn take,
                       void *context, uint64_t *count);
    void (*print)(gr_task *task, const gr_puzzle *puzzle, const int32_t *answer);
    void (*draw)(gr_task *task, const gr_canvas *canvas, const gr_board *board,
                 const gr_puzzle *puzzle, const int32_t *answer);

    /* ---- Generating: only `derive` is required ----
     *
     * The host lays out a board, draws a random answer and derives its clues. While the clues leave
     * cells open, it changes the puzzle near one of them, and keeps the changes that help. Last it
     * leaves out the optional clues that are not needed. It verifies whatever these slots do. */

    /* Sets what does not depend on the answer: walls or rooms. */
    void (*lay_out)(gr_puzzle *puzzle, gr_random *random);
    /* The rules for the random answer, on the board as laid out. Without it, `rules`. */
    void (*draft)(gr_model *model);
    /* Sets every clue that `puzzle->answer` allows, on the board as laid out. Returns 0 to reject
     * an answer that would make a poor puzzle. */
    int32_t (*derive)(gr_puzzle *puzzle, gr_random *random);
    /* Changes the clues near an open cell, and the answer with them if need be. Returns 0 if it
     * found no change. Without it, the host redraws the answer there and derives the clues anew. */
    int32_t (*change)(gr_puzzle *puzzle, int32_t cell, gr_random *random);
    /* How often in 100 the random answer tries 1 first for a mark that is 0 or 1; 0 for 50. */
    int32_t density;
    int32_t default_side; /* the rows and columns of a board without --board; 0 for 10 */
};

/* Does this cell take no mark? */
static inline int gr_is_wall(const gr_puzzle *puzzle, int32_t cell)
{
    const int32_t clue = gr_clue_in(puzzle, cell);
    return clue == GR_WALL || (clue != GR_EMPTY && puzzle->genre->flags & GR_CLUES_ARE_WALLS);
}

/* What the host does for a genre, unless the plugin does it. An `answer` may have GR_OPEN for marks
 * that are not known, and is NULL for the puzzle alone. */
typedef struct gr_rules {
    uint64_t size;

    /* For a genre's `read`: the next puzzle in any form that the host knows, and a board with no
     * clues. NULL means that the task's status is GR_END or GR_ERROR. */
    gr_puzzle *(*read)(gr_task *task);
    gr_puzzle *(*new_puzzle)(gr_task *task, int64_t rows, int64_t columns);
    /* For its `print` and `draw`. The second begins `board`, to which the caller may then add. */
    void (*print)(gr_task *task, const gr_puzzle *puzzle, const int32_t *answer);
    void (*draw)(gr_task *task, const gr_canvas *canvas, const gr_board *board,
                 const gr_puzzle *puzzle, const int32_t *answer);

    /* The three required slots of the descriptor, which do what the options ask. */
    gr_status (*parse_task)(gr_task *task);
    gr_status (*solve_task)(gr_task *task);
    void (*print_task)(gr_task *task);
} gr_rules;

static inline const gr_rules *gr_rules_of(gr_task *task)
{
    return (const gr_rules *)gr_host_extension(task, GR_RULES_ID);
}

static inline gr_status gr_rules_parse(gr_task *task)
{
    return gr_rules_of(task)->parse_task(task);
}

static inline gr_status gr_rules_solve(gr_task *task)
{
    return gr_rules_of(task)->solve_task(task);
}

static inline void gr_rules_print(gr_task *task)
{
    gr_rules_of(task)->print_task(task);
}

/* The start of a genre's descriptor, in C. The host adds its options and extensions to those of the
 * plugin, which win. `start`, `state` and `data` are the host's. For extensions of your own, write
 * GR_RULES_SLOTS, and list {GR_GENRE_ID, &genre} among them. */
#define GR_GENRE(genre)                                                                            \
    GR_RULES_SLOTS, .extensions = ((const gr_extension[]){{GR_GENRE_ID, &(genre)}, {0}})
#define GR_RULES_SLOTS                                                                             \
    .abi = GR_ABI, .flags = GR_PARALLEL | GR_BLANK_LINES, .parse = gr_rules_parse,                 \
    .solve = gr_rules_solve, .print = gr_rules_print,                                              \
    .required = ((const char *const[]){GR_RULES_ID, NULL})

#endif
