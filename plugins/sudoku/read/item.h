/* One thing read from the text: a puzzle, a mistake, or something to pass over. */
#ifndef SUDOKU_READ_ITEM_H
#define SUDOKU_READ_ITEM_H

#include "../grid/notation.h"
#include "cells.h"

enum item_kind {
    ITEM_UNFINISHED, /* more text must come before anything can be said */
    ITEM_NOTHING,    /* a title, a count or a blank line */
    ITEM_PUZZLE,
    ITEM_MISTAKE,
    ITEM_TATHAM,   /* a save file or another of Tatham's games, which the host reads or refuses */
    ITEM_RULE,     /* a line with a rule for the next puzzle */
    ITEM_FPUZZLES, /* a line with a link, or an object in JSON, for variants/read/fpuzzles.c */
};

/* A game ID without its givens, so that it can be written again with others. */
struct game_id {
    gr_text before, after;
};

struct item {
    enum item_kind kind;
    const char *start, *end; /* after a mistake, `end` is where the next case may begin */

    const char *message_at;
    char message[200]; /* the mistake; with other kinds a warning, or empty */

    struct rules rules; /* may point to `regions`, `cages` and `candidates` below */
    struct notation notation;
    gr_text id;
    struct game_id game_id;
    uint8_t grid[RULES_MAX_CELLS];
    uint8_t regions[RULES_MAX_CELLS];
    struct cages cages;
    uint32_t candidates[RULES_MAX_CELLS];

    /* A player's progress: a grid of the digits that are entered but not given. Only --next trusts
     * them, so a format of pencil marks must also make each the one candidate of its cell. */
    bool has_entries;
    uint8_t entries[RULES_MAX_CELLS];
};

/* Makes it an item of nothing at `start`. `box` is the size that the user chose, or zeros. */
void item_reset(struct item *item, struct rules box, const char *start);

/* Gives it a grid of entries, all empty. */
void item_start_entries(struct item *item);

/* Whether `later` is a puzzle of the same size that has every given of `item`. */
bool item_keeps_givens(const struct item *later, const struct item *item);

GR_PRINTF(3, 4) void item_warn(struct item *item, const char *at, const char *format, ...);

/* Makes the item a mistake. Returns false. */
GR_PRINTF(3, 4) bool item_fail(struct item *item, const char *at, const char *format, ...);

/* Fails with a message such as "8 cells where 9 are expected". */
bool item_fail_count(struct item *item, const char *at, int found, const char *noun, int expected);

/* Fails at a character that cannot be a cell. */
bool item_fail_symbol(struct item *item, const char *at);

/* Makes the item a puzzle of its `rules` from that many cells, telling the symbols by what they
 * hold. Of the summary it reads only `has_numbers`. */
bool item_take_cells(struct item *item, const struct cells *cells);

#endif
