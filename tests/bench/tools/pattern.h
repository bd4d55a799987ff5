/* Grids of any size, made a row at a time and the same on every machine. A cell is a height; as a
 * minesweeper field, any cell but 0 is a mine.
 *
 *   flat          nothing built
 *   mines         one cell in five, at random
 *   noise         58% built at random, with heights to 2000: blocks of every size and shape
 *   city          buildings on lots, some with a tower or a courtyard, some touching
 *   checkerboard  the most blocks
 *   comb          one block, whose teeth join only in the last row
 *   spiral        one block, whose turns join one by one in the lower half
 */
#ifndef GRIDRUN_TESTS_BENCH_PATTERN_H
#define GRIDRUN_TESTS_BENCH_PATTERN_H

#include <stdint.h>

struct pattern {
    void (*fill_row)(const struct pattern *pattern, int row, uint16_t *cells);
    int rows, columns;
    int seed;
};

struct pattern pattern_named(const char *name, int rows, int columns);

#endif
