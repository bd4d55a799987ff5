/* Seeded positions for the tests of the odds and the player, and their layouts by brute force. */
#ifndef GRIDRUN_TESTS_POSITIONS_H
#define GRIDRUN_TESTS_POSITIONS_H

#include "plugins/minesweeper/odds/position.h"

#include <gridrun/random.h>

#include <stdbool.h>
#include <stdlib.h>

enum {
    BRUTE_CELLS = 14
};

static inline bool are_neighbours(const Position *position, int a, int b)
{
    return a != b && abs(a / position->columns - b / position->columns) <= 1 &&
           abs(a % position->columns - b % position->columns) <= 1;
}

/* Lists a cell's neighbours, and returns how many there are. */
static inline int neighbours_of(const Position *position, int cell, int *neighbours)
{
    int count = 0;
    for (int row = cell / position->columns - 1; row <= cell / position->columns + 1; row++) {
        for (int column = cell % position->columns - 1; column <= cell % position->columns + 1;
             column++) {
            const int other = row * position->columns + column;
            if (row >= 0 && row < position->rows && column >= 0 && column < position->columns &&
                other != cell)
                neighbours[count++] = other;
        }
    }
    return count;
}

/* Deals mines and opens safe cells, each with a chance in per cent. All mines are counted. Covered
 * cells beyond the first `most_covered` that are drawn are flagged or opened. */
static inline Position random_position(gr_random *random, int rows, int columns,
                                       uint32_t mine_chance, uint32_t open_chance, int most_covered,
                                       uint8_t *cells)
{
    Position position = {rows, columns, 0, cells};
    const int count = rows * columns;
    bool *mines = calloc((size_t)count, sizeof *mines);
    for (int cell = 0; cell < count; cell++)
        position.mines += mines[cell] = gr_random_below(random, 100) < mine_chance;

    const int first = (int)gr_random_below(random, (uint32_t)count);
    for (int step = 0; step < count; step++) {
        const int cell = (first + step) % count;
        const bool stays = mines[cell] || gr_random_below(random, 100) >= open_chance;
        int neighbours[8];
        cells[cell] = 0;
        if (stays && most_covered-- > 0)
            cells[cell] = POSITION_COVERED;
        else if (mines[cell])
            cells[cell] = POSITION_FLAG;
        else
            for (int left = neighbours_of(&position, cell, neighbours); left-- > 0;)
                cells[cell] += mines[neighbours[left]];
    }
    free(mines);
    return position;
}

/* Every layout of a position with at most BRUTE_CELLS covered cells, as a bit for each of those. */
typedef struct Brute {
    int covered[BRUTE_CELLS], covered_count;
    unsigned layouts[1 << BRUTE_CELLS];
    int layout_count;
} Brute;

static inline unsigned covered_around(const Brute *brute, const Position *position, int cell)
{
    unsigned bits = 0;
    for (int bit = 0; bit < brute->covered_count; bit++)
        bits |= (unsigned)are_neighbours(position, cell, brute->covered[bit]) << bit;
    return bits;
}

/* Keeps the layouts that have `mines` among the cells `bits`. */
static inline void keep_layouts(Brute *brute, unsigned bits, int64_t mines)
{
    int kept = 0;
    for (int index = 0; index < brute->layout_count; index++)
        if (__builtin_popcount(brute->layouts[index] & bits) == mines)
            brute->layouts[kept++] = brute->layouts[index];
    brute->layout_count = kept;
}

static inline void brute_force(Brute *brute, const Position *position)
{
    const int count = position->rows * position->columns;
    int64_t mines = position->mines;
    brute->covered_count = 0;
    for (int cell = 0; cell < count; cell++) {
        mines -= position->cells[cell] == POSITION_FLAG;
        if (position->cells[cell] == POSITION_COVERED)
            brute->covered[brute->covered_count++] = cell;
    }
    brute->layout_count = 1 << brute->covered_count;
    for (int index = 0; index < brute->layout_count; index++)
        brute->layouts[index] = (unsigned)index;
    keep_layouts(brute, ~0U, mines);

    for (int cell = 0; cell < count; cell++) {
        if (position->cells[cell] >= POSITION_COVERED)
            continue;
        int neighbours[8];
        int need = position->cells[cell];
        for (int left = neighbours_of(position, cell, neighbours); left-- > 0;)
            need -= position->cells[neighbours[left]] == POSITION_FLAG;
        keep_layouts(brute, covered_around(brute, position, cell), need);
    }
}

static inline int layouts_with_mine(const Brute *brute, int bit)
{
    int count = 0;
    for (int index = 0; index < brute->layout_count; index++)
        count += (int)(brute->layouts[index] >> bit & 1);
    return count;
}

/* Reads rows of `0` to `8`, `?` and `F`, written one after the other. */
static inline void read_cells(const char *text, uint8_t *cells)
{
    for (; *text; text++)
        *cells++ = *text == '?' ? POSITION_COVERED : *text == 'F' ? POSITION_FLAG : *text - '0';
}

#endif
