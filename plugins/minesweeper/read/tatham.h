/* Game IDs from Simon Tatham's Mines: WIDTHxHEIGHT[nMINES][a]:[X,Y,][m|u]HEX. */
#ifndef MINESWEEPER_READ_TATHAM_H
#define MINESWEEPER_READ_TATHAM_H

#include <gridrun/plugin.h>

#include <stdbool.h>

struct tatham_id {
    int64_t rows, columns;
    bool masked;
    const char *hex; /* a digit for every four cells, inside the text that was parsed */

    const char *fault; /* NULL, or what is wrong */
    const char *fault_at;
};

/* Whether a line is meant as an ID, sound or not. */
bool tatham_looks_like_id(gr_text line);

/* Whether it is surely an ID of Mines, and of no other puzzle. */
bool tatham_recognise(gr_text line);

struct tatham_id tatham_parse(gr_text line);

/* Writes the field of a sound ID: rows of '.' and '*', each with its '\n'. False if memory is
 * short. */
bool tatham_decode(const struct tatham_id *id, char *field);

#endif
