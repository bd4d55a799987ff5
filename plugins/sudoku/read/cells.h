/* Splits a piece of text into cells, however they are separated, before the size is known. */
#ifndef SUDOKU_READ_CELLS_H
#define SUDOKU_READ_CELLS_H

#include "../grid/rules.h"

#include <gridrun/plugin.h>

/* A cell's code is its value (0 to 99; a letter from A to P is 10 to 25), or one of these. */
enum {
    CELL_MARK = 100, /* a sign for an empty cell, other than 0 */
    CELL_BLANK,      /* a spreadsheet's field with nothing in it */
    CELL_FOREIGN,    /* a character that has no place in a sudoku */
};

/* What a piece of text holds. */
struct tally {
    int count;  /* every cell, blank fields included */
    int filled; /* those that are not blank fields */
    int blanks_before, blanks_after;
    int digits, marks, letters, foreign;
    int greatest;
    char mark;        /* the first sign for an empty cell, `0` included; else NUL */
    char delimiter;   /* what parts the fields, if it was read as fields; else NUL */
    bool has_numbers; /* some value took two digits */
    bool is_ragged;   /* its groups of cells differ in length, as the words of a title do */
};

/* Cells past the first RULES_MAX_CELLS are tallied and not kept. */
struct cells {
    struct tally tally;
    uint8_t code[RULES_MAX_CELLS];
    const char *at[RULES_MAX_CELLS];
};

/* The code of a cell that is written as one character. */
uint8_t cells_code(char character);

bool cells_are_parted_by(char character);

void cells_split(gr_text text, struct cells *cells);

static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_plain(char character)
{
    return is_digit(character) || character == '.';
}

static inline bool is_lower(char character)
{
    return character >= 'a' && character <= 'z';
}

static inline bool is_upper(char character)
{
    return character >= 'A' && character <= 'Z';
}

static inline bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

static inline gr_text text_between(const char *start, const char *end)
{
    return (gr_text){start, (uint64_t)(end - start)};
}

static inline const char *text_end(gr_text text)
{
    return text.bytes + text.length;
}

static inline bool text_is_only(gr_text text, const char *allowed)
{
    for (uint64_t i = 0; i < text.length; i++)
        if (!is_one_of(text.bytes[i], allowed))
            return false;
    return true;
}

static inline bool text_starts_with(gr_text text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.bytes, prefix, strlen(prefix)) == 0;
}

#endif
