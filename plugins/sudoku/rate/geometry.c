/* The compiler works the tables out, so that loading the plugin costs nothing. */
#include "geometry.h"

#define NINE(f, n)                                                                                 \
    f(n), f((n) + 1), f((n) + 2), f((n) + 3), f((n) + 4), f((n) + 5), f((n) + 6), f((n) + 7),      \
        f((n) + 8)
#define EACH_CELL(f)                                                                               \
    NINE(f, 0), NINE(f, 9), NINE(f, 18), NINE(f, 27), NINE(f, 36), NINE(f, 45), NINE(f, 54),       \
        NINE(f, 63), NINE(f, 72)

#define ROW_OF(cell) ((cell) / 9)
#define COLUMN_OF(cell) ((cell) % 9)
#define BOX_OF(cell) (ROW_OF(cell) / 3 * 3 + COLUMN_OF(cell) / 3)
#define BOX_PLACE_OF(cell) (ROW_OF(cell) % 3 * 3 + COLUMN_OF(cell) % 3)
#define BOX_CORNER(box) ((box) / 3 * 27 + (box) % 3 * 3)

#define CELL_BIT(cell) ((cell_set)1 << (cell))
#define ROW_CELLS(row) (TOP_ROW << ((row)*9))
#define COLUMN_CELLS(column) (LEFT_COLUMN << (column))
#define BOX_CELLS(box) ((cell_set)0007007007 << BOX_CORNER(box))
#define PEERS(cell)                                                                                \
    ((ROW_CELLS(ROW_OF(cell)) | COLUMN_CELLS(COLUMN_OF(cell)) | BOX_CELLS(BOX_OF(cell))) &         \
     ~CELL_BIT(cell))

#define ADDRESS(cell)                                                                              \
    {                                                                                              \
        .house = {BOX_OF(cell), FIRST_ROW + ROW_OF(cell), FIRST_COLUMN + COLUMN_OF(cell)},         \
        .place_bit = {1 << BOX_PLACE_OF(cell), 1 << COLUMN_OF(cell), 1 << ROW_OF(cell)},           \
        .houses = 1U << BOX_OF(cell) | 1U << (FIRST_ROW + ROW_OF(cell)) |                          \
                  1U << (FIRST_COLUMN + COLUMN_OF(cell)),                                          \
    }

/* Three runs of three cells: `step` apart within a run, and `stride` from run to run. */
#define RUN(start, step) (start), (start) + (step), (start) + 2 * (step)
#define PLACES(start, step, stride)                                                                \
    {                                                                                              \
        RUN(start, step), RUN((start) + (stride), step), RUN((start) + 2 * (stride), step)         \
    }
#define BOX_PLACES(box) PLACES(BOX_CORNER(box), 1, 9)
#define COLUMN_PLACES(column) PLACES(column, 9, 27)
#define ROW_PLACES(row) PLACES((row)*9, 1, 3)

/* The bit counts of all numbers of 3 and of 6 bits, each raised by n. */
#define EIGHT(f, n)                                                                                \
    f(n), f((n) + 1), f((n) + 1), f((n) + 2), f((n) + 1), f((n) + 2), f((n) + 2), f((n) + 3)
#define COUNTS_3(n) (n), (n) + 1, (n) + 1, (n) + 2, (n) + 1, (n) + 2, (n) + 2, (n) + 3
#define COUNTS_6(n) EIGHT(COUNTS_3, n)

const struct cell_address rate_address[CELL_COUNT] = {EACH_CELL(ADDRESS)};
const cell_set rate_cell_bit[CELL_COUNT] = {EACH_CELL(CELL_BIT)};
const cell_set rate_peers[CELL_COUNT] = {EACH_CELL(PEERS)};
const cell_set rate_house_cells[HOUSE_COUNT] = {NINE(BOX_CELLS, 0), NINE(COLUMN_CELLS, 0),
                                                NINE(ROW_CELLS, 0)};
const uint8_t rate_cell_at[HOUSE_COUNT][9] = {NINE(BOX_PLACES, 0), NINE(COLUMN_PLACES, 0),
                                              NINE(ROW_PLACES, 0)};
const uint8_t rate_bit_count[ALL_NINE + 1] = {COUNTS_6(0), COUNTS_6(1), COUNTS_6(1), COUNTS_6(2),
                                              COUNTS_6(1), COUNTS_6(2), COUNTS_6(2), COUNTS_6(3)};
