/* A variant's rules are a list of clues, each of one kind: a thermometer, a dot, anti-knight.
 *
 *     kinds.c   the table of kinds, and what each demands, in the words of terms.c
 *     model.c   hands a puzzle to the host's rules layer, with the implied sums of totals.c
 *     hints.c   turns that layer's steps into sentences
 *     draw.c    draws clues, and write.c writes them as text
 *     read/     typed rules, and f-puzzles' JSON and links
 */
#ifndef SUDOKU_VARIANTS_CLUE_H
#define SUDOKU_VARIANTS_CLUE_H

#include "../grid/rules.h"

#include <gridrun/ext/model.h>

/* The cells that a clue lists. */
enum shape {
    SHAPE_GRID,    /* none: it holds for the whole grid */
    SHAPE_CELL,    /* one */
    SHAPE_GROUP,   /* any, each once and in no order */
    SHAPE_LINE,    /* in the order of the line, which may cross itself */
    SHAPE_PAIR,    /* two that share a side */
    SHAPE_CORNER,  /* the four around a corner */
    SHAPE_TWINS,   /* some cells, and then their copies in the same order */
    SHAPE_RIM,     /* a row or a column, from the clue that stands outside it */
    SHAPE_DIAGONAL /* the same for a diagonal */
};

/* The numbers that a clue has. */
enum numbers {
    NUMBERS_NONE,
    NUMBERS_OPTIONAL, /* one, or else 0 stands for the usual */
    NUMBERS_ONE,
    NUMBERS_DIGITS /* up to four digits */
};

enum look {
    LOOK_NONE,
    LOOK_SHADE,
    LOOK_CAGE,
    LOOK_LINE,
    LOOK_BULB, /* a thick line that starts in a bulb */
    LOOK_ENDS, /* a line with a ring at each end */
    LOOK_ARROW,
    LOOK_DISC,
    LOOK_SQUARE,
    LOOK_INWARD, /* a shaded cell with a wedge at each side */
    LOOK_OUTWARD,
    LOOK_DOT,
    LOOK_LETTER,
    LOOK_RING, /* on a corner, around the clue's digits */
    LOOK_NUMBER,
    LOOK_NUMBER_IN_RING,
    LOOK_NUMBER_IN_SQUARE,
    LOOK_DIAGONAL
};

enum {
    CLUE_MOST_NUMBERS = 4,
    CLUE_MOST_CELLS = 2 * RULES_MAX_CELLS
};

struct clue {
    struct clue *next;
    const struct kind *kind;
    int numbers[CLUE_MOST_NUMBERS], number_count;
    gr_list cells;
    int row, column; /* of a clue outside the grid, counted from 0: -1 is above it or to its left */
    const char *at;  /* in the input */
};

struct kind {
    const char *word; /* as it is typed */
    const char *key;  /* in f-puzzles' JSON, or NULL */
    const char *name; /* in a hint, after "the" */
    enum shape shape;
    enum numbers numbers;
    void (*state)(gr_model *model, const struct clue *clue);
    enum look look;
    uint32_t colour;
    const char *how_to; /* the rule for a player, with a colour in brackets: "a [pink ]line" */
};

/* The table starts with the kinds that other code asks for, and ends with a NULL word. */
enum {
    KIND_REGION,
    KIND_DIAGONALS,
    KIND_RISING_DIAGONAL,
    KIND_FALLING_DIAGONAL,
    KIND_CAGE,
    KIND_ARROW,
    KIND_PILL,
    KIND_DIFFERENCE,
    KIND_RATIO,
    KIND_X,
    KIND_V,
    KIND_NEGATIVE_RATIO,
    KIND_NEGATIVE_XV
};
extern const struct kind kinds[];

/* The kind with this word or key, in any case and with any spaces, hyphens or underscores inside
 * it. NULL if there is none. */
const struct kind *kind_find(gr_text word);

/* Whether the word, spelled as freely, names a known rule of sudoku that is not implemented. */
bool kind_is_missing(gr_text word);

/* Whether it names any rule or variant, even as loosely as `Killer` and `cages` do. */
bool kind_is_suggested(gr_text word);

/* Whether such a name has a plain meaning too, as in `Even harder`. */
bool kind_is_everyday_word(gr_text word);

static inline bool clue_is(const struct clue *clue, int kind)
{
    return clue->kind == &kinds[kind];
}

static inline bool clue_has_cell(const struct clue *clue, int cell)
{
    for (int i = 0; i < clue->cells.count; i++)
        if (clue->cells.items[i] == cell)
            return true;
    return false;
}

/* Visits the rules' diagonals and cages as clues, and then their list. A clue lasts for its visit.
 */
void clues_visit(const struct rules *rules, void (*visit)(void *context, const struct clue *clue),
                 void *context);

#endif
