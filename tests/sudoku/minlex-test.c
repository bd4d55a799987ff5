/* The canonical form against trying every arrangement. */
#include "plugins/sudoku/grid/minlex.h"
#include "tests/lib/tap.h"

#include <gridrun/random.h>

enum {
    MOST_ORDERS = 1296
};

/* Every order of `side` lines that keeps each group of `group` lines together. */
struct orders {
    int side, group, count;
    uint8_t lines[MOST_ORDERS][CLASSIC_SIDE];
};

static void list_orders(struct orders *orders, uint8_t *lines, int length)
{
    if (length == orders->side) {
        memcpy(orders->lines[orders->count++], lines, CLASSIC_SIDE);
        return;
    }
    for (int line = 0; line < orders->side; line++)
        if (!memchr(lines, line, (size_t)length) &&
            (length % orders->group == 0 ||
             line / orders->group == lines[length - 1] / orders->group)) {
            lines[length] = (uint8_t)line;
            list_orders(orders, lines, length + 1);
        }
}

static void keep_if_less(const uint8_t *grid, int side, const uint8_t *rows, const uint8_t *columns,
                         bool is_transposed, uint8_t *least)
{
    uint8_t names[CLASSIC_SIDE + 1] = {0}, names_used = 0;
    bool is_less = false;
    for (int cell = 0; cell < side * side; cell++) {
        const int row = rows[cell / side], column = columns[cell % side];
        const uint8_t digit = grid[is_transposed ? column * side + row : row * side + column];
        if (digit && !names[digit])
            names[digit] = ++names_used;
        if (!is_less && names[digit] > least[cell])
            return;
        is_less |= names[digit] < least[cell];
        least[cell] = names[digit];
    }
}

static void test_shape(int box_rows, int box_columns, int trials)
{
    const int side = box_rows * box_columns;
    const struct rules rules = {.side = side, .box_rows = box_rows, .box_columns = box_columns};
    struct orders rows = {.side = side, .group = box_rows};
    struct orders columns = {.side = side, .group = box_columns};
    list_orders(&rows, (uint8_t[CLASSIC_SIDE]){0}, 0);
    list_orders(&columns, (uint8_t[CLASSIC_SIDE]){0}, 0);

    gr_random random = gr_random_stream(3, (uint64_t)side);
    int wrong = 0;
    for (int trial = 0; trial <= trials; trial++) {
        /* From empty to full; half are parts of a very symmetric solution, half any digits at all.
         */
        uint8_t grid[CLASSIC_CELLS] = {0}, expected[CLASSIC_CELLS], actual[CLASSIC_CELLS];
        for (int cell = 0; cell < side * side; cell++) {
            const int row = cell / side;
            const int pattern = row % box_rows * box_columns + row / box_rows + cell;
            if ((int)gr_random_below(&random, (uint32_t)trials) < trial)
                grid[cell] =
                    1 + (trial % 2 ? gr_random_below(&random, side) : (uint32_t)(pattern % side));
        }
        memset(expected, UINT8_MAX, sizeof expected);
        for (int turns = 0; turns <= (box_rows == box_columns); turns++)
            for (int i = 0; i < rows.count; i++)
                for (int j = 0; j < columns.count; j++)
                    keep_if_less(grid, side, rows.lines[i], columns.lines[j], turns, expected);
        wrong += !minlex_form(&rules, grid, actual) || memcmp(actual, expected, side * side) != 0;
    }
    tap_check(!wrong, "boxes of %dx%d: the least of all arrangements", box_rows, box_columns);
}

int main(void)
{
    test_shape(2, 2, 2000);
    test_shape(2, 3, 300);
    test_shape(3, 2, 300);
    test_shape(3, 3, 4);
    return tap_done();
}
