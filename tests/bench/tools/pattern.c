#include "pattern.h"

#include <gridrun/random.h>

#include "tool.h"

enum {
    LOT_SIDE = 24,
    LOT_CORE = 4, /* the side of a tower or a courtyard, in the middle of its lot */
    WIDEST_MARGIN = 7,
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int roll(gr_random *random, int lowest, int highest)
{
    return lowest + (int)gr_random_below(random, (uint32_t)(highest - lowest + 1));
}

static void fill_flat(const struct pattern *pattern, int row, uint16_t *cells)
{
    (void)row;
    memset(cells, 0, (size_t)pattern->columns * sizeof *cells);
}

static void fill_mines(const struct pattern *pattern, int row, uint16_t *cells)
{
    gr_random random = gr_random_stream(pattern->seed, row);
    for (int column = 0; column < pattern->columns; column++)
        cells[column] = roll(&random, 1, 5) == 1;
}

static void fill_noise(const struct pattern *pattern, int row, uint16_t *cells)
{
    gr_random random = gr_random_stream(pattern->seed, row);
    for (int column = 0; column < pattern->columns; column++)
        cells[column] = roll(&random, 1, 100) <= 58 ? roll(&random, 1, 2000) : 0;
}

struct lot {
    int top, bottom, left, right; /* the margins */
    int height, core_height;
};

static struct lot random_lot(gr_random *random)
{
    struct lot lot;
    lot.top = roll(random, 0, WIDEST_MARGIN);
    lot.bottom = roll(random, 0, WIDEST_MARGIN);
    lot.left = roll(random, 0, WIDEST_MARGIN);
    lot.right = roll(random, 0, WIDEST_MARGIN);
    lot.height = roll(random, 1, 4) == 1 ? 0 : roll(random, 3, 60);
    lot.core_height = lot.height * roll(random, 0, 2);
    return lot;
}

static int lot_height(const struct lot *lot, int y, int x)
{
    if (y < lot->top || y >= LOT_SIDE - lot->bottom || x < lot->left || x >= LOT_SIDE - lot->right)
        return 0;
    const int inset = least(least(y, LOT_SIDE - 1 - y), least(x, LOT_SIDE - 1 - x));
    return inset >= (LOT_SIDE - LOT_CORE) / 2 ? lot->core_height : lot->height;
}

static void fill_city(const struct pattern *pattern, int row, uint16_t *cells)
{
    gr_random random = gr_random_stream(pattern->seed, row / LOT_SIDE);
    for (int first = 0; first < pattern->columns; first += LOT_SIDE) {
        const struct lot lot = random_lot(&random);
        for (int x = 0; x < least(LOT_SIDE, pattern->columns - first); x++)
            cells[first + x] = lot_height(&lot, row % LOT_SIDE, x);
    }
}

static void fill_checkerboard(const struct pattern *pattern, int row, uint16_t *cells)
{
    for (int column = 0; column < pattern->columns; column++)
        cells[column] = ~(row + column) & 1;
}

static void fill_comb(const struct pattern *pattern, int row, uint16_t *cells)
{
    const bool is_spine = row == pattern->rows - 1;
    for (int column = 0; column < pattern->columns; column++)
        cells[column] = (is_spine | ~column) & 1;
}

/* Nested rings, built and empty in turn. Flipping the cell below each ring's top left corner cuts
 * a built ring open, and bridges an empty one. */
static void fill_spiral(const struct pattern *pattern, int row, uint16_t *cells)
{
    const int deepest = least(row, pattern->rows - 1 - row);
    for (int column = 0; column < pattern->columns; column++)
        cells[column] = ~least(deepest, least(column, pattern->columns - 1 - column)) & 1;
    const int ring = row - 1;
    if (ring >= 0 && ring <= deepest && 2 * ring < pattern->columns - 1)
        cells[ring] ^= 1;
}

struct pattern pattern_named(const char *name, int rows, int columns)
{
    static const struct {
        const char *name;
        void (*fill_row)(const struct pattern *, int, uint16_t *);
    } known[] = {
        {"flat", fill_flat},
        {"mines", fill_mines},
        {"noise", fill_noise},
        {"city", fill_city},
        {"comb", fill_comb},
        {"spiral", fill_spiral},
        {"checkerboard", fill_checkerboard},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (strcmp(name, known[i].name) == 0)
            return (struct pattern){known[i].fill_row, rows, columns, .seed = 0};
    fail("there is no pattern '%s'", name);
}
