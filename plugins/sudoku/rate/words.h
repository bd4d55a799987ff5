/* Builds the sentences of an explanation. */
#ifndef SUDOKU_RATE_WORDS_H
#define SUDOKU_RATE_WORDS_H

#include <stddef.h>

#include "geometry.h"

/* The longest step is nine cases of a forcing net, each with up to 730 facts of under 100 bytes and
 * 64 patterns. Pages that no sentence reaches cost nothing. */
struct words {
    size_t length;
    unsigned houses;    /* for the step's diagram: the houses to shade, */
    cell_set marked[9]; /* and by digit, the candidates to mark */
    char text[1 << 20];
};

__attribute__((format(printf, 2, 3))) void rate_say(struct words *words, const char *format, ...);

/* A name or a list of names, returned by value so that it can be an argument of rate_say. It has
 * room for a list of all the cells. */
struct phrase {
    char text[512];
};

/* Lists are joined by commas and a last `conjunction`: "r1c1, r1c2 and r4c7", "2 or 5". */
struct phrase rate_name_cells(cell_set cells, const char *conjunction);
struct phrase rate_name_digits(unsigned digits, const char *conjunction);
struct phrase rate_name_houses(unsigned houses);

/* The same as strings, which last until the end of the statement. Digits count from 0. */
#define CELL(cell) CELLS(cell_bit(cell))
#define CELLS(cells) (rate_name_cells(cells, "and").text)
#define ANY_CELL(cells) (rate_name_cells(cells, "or").text)
#define DIGIT(digit) DIGITS(1U << (digit))
#define DIGITS(digits) (rate_name_digits(digits, "and").text)
#define ANY_DIGIT(digits) (rate_name_digits(digits, "or").text)
#define HOUSE(house) HOUSES(1U << (house))
#define HOUSES(houses) (rate_name_houses(houses).text)

#endif
