/* Branch and bound that writes the result one cell at a time, and drops an arrangement at the first
 * cell where it exceeds the best so far.
 *
 * A 9x9 has 3,359,232 arrangements, but most need never be told apart. Columns that have shown only
 * empty cells are interchangeable, and so are such stacks; and since an empty cell is least, they
 * always stand leftmost among their kind. So a column or a stack is given its place only in the row
 * where it first shows a digit. Digits are renamed in order of appearance.
 */
#include "minlex.h"

#include <string.h>

enum {
    UNPLACED = -1,
    MOST_STEPS = 100 * 1000 * 1000
};

struct minlex {
    int side, box_rows, box_columns;
    const uint8_t *grid;
    uint8_t *best;
    int best_length; /* the cells of `best` beyond this belong to an arrangement since beaten */
    int row_limit;   /* how many rows this pass writes */
    long steps_left;

    /* For each place in the result, which of the grid's stacks and columns stands there. */
    int stack_at[RULES_MAX_SIDE], column_at[RULES_MAX_SIDE];
    uint32_t placed_rows, placed_stacks, placed_columns;
    uint32_t filled[RULES_MAX_SIDE]; /* the columns in which each row has a digit */
    uint8_t name[RULES_MAX_SIDE + 1];
    uint8_t names_used;
};

/* The next cell of the result, and the grid's row that it is taken from. */
struct cursor {
    int row, column, source_row;
};

static void extend(struct minlex *search, struct cursor at);

static uint32_t run_of(int first, int length)
{
    return ((UINT32_C(1) << length) - 1) << first;
}

/* Compares the next cell with the best so far; false if this arrangement has lost. */
static bool offer(struct minlex *search, struct cursor at, uint8_t value)
{
    const int index = at.row * search->side + at.column;
    if (index < search->best_length && value >= search->best[index])
        return value == search->best[index];
    search->best[index] = value;
    search->best_length = index + 1;
    return true;
}

static void take_cell(struct minlex *search, struct cursor at, int column)
{
    const uint8_t digit = search->grid[at.source_row * search->side + column];
    const bool is_new = digit && !search->name[digit];
    if (is_new)
        search->name[digit] = ++search->names_used;
    if (offer(search, at, search->name[digit])) {
        at.column++;
        extend(search, at);
    }
    if (is_new) {
        search->name[digit] = 0;
        search->names_used--;
    }
}

static void take_empty_cells(struct minlex *search, struct cursor at, int count)
{
    for (; count > 0; count--, at.column++)
        offer(search, at, 0);
    extend(search, at);
}

static void choose_column(struct minlex *search, struct cursor at, int stack)
{
    const int width = search->box_columns;
    const uint32_t free_columns = run_of(stack * width, width) & ~search->placed_columns;
    const uint32_t filled = free_columns & search->filled[at.source_row];
    const int empty_ahead = __builtin_popcount(free_columns & ~filled) - at.column % width;
    if (empty_ahead > 0) {
        take_empty_cells(search, at, empty_ahead);
        return;
    }
    for (uint32_t left = filled; left; left &= left - 1) {
        const int column = __builtin_ctz(left);
        search->column_at[at.column] = column;
        search->placed_columns ^= UINT32_C(1) << column;
        take_cell(search, at, column);
        search->placed_columns ^= UINT32_C(1) << column;
    }
    search->column_at[at.column] = UNPLACED;
}

static void choose_stack(struct minlex *search, struct cursor at)
{
    const int width = search->box_columns;
    const int place = at.column / width;
    uint32_t filled = 0;
    int empty_ahead = -place;
    for (int stack = 0; stack < search->box_rows; stack++) {
        if (search->placed_stacks >> stack & 1)
            continue;
        if (search->filled[at.source_row] & run_of(stack * width, width))
            filled |= UINT32_C(1) << stack;
        else
            empty_ahead++;
    }
    if (empty_ahead > 0) {
        take_empty_cells(search, at, empty_ahead * width);
        return;
    }
    for (; filled; filled &= filled - 1) {
        const int stack = __builtin_ctz(filled);
        search->stack_at[place] = stack;
        search->placed_stacks ^= UINT32_C(1) << stack;
        choose_column(search, at, stack);
        search->placed_stacks ^= UINT32_C(1) << stack;
    }
    search->stack_at[place] = UNPLACED;
}

/* Tries each row that may become row `row` of the result, after the grid's row `above`. */
static void choose_row(struct minlex *search, int row, int above)
{
    const int height = search->box_rows;
    const uint32_t allowed =
        row % height ? run_of(above - above % height, height) : run_of(0, search->side);
    int band_with_empty_row = UNPLACED;
    for (uint32_t left = allowed & ~search->placed_rows; left; left &= left - 1) {
        const int source = __builtin_ctz(left);
        if (!search->filled[source]) {
            if (band_with_empty_row == source / height)
                continue; /* a band's empty rows are alike */
            band_with_empty_row = source / height;
        }
        search->placed_rows ^= UINT32_C(1) << source;
        extend(search, (struct cursor){.row = row, .source_row = source});
        search->placed_rows ^= UINT32_C(1) << source;
    }
}

static void extend(struct minlex *search, struct cursor at)
{
    if (--search->steps_left < 0)
        return;
    if (at.column == search->side) {
        if (at.row + 1 < search->row_limit)
            choose_row(search, at.row + 1, at.source_row);
    } else if (search->column_at[at.column] != UNPLACED) {
        take_cell(search, at, search->column_at[at.column]);
    } else if (search->stack_at[at.column / search->box_columns] != UNPLACED) {
        choose_column(search, at, search->stack_at[at.column / search->box_columns]);
    } else {
        choose_stack(search, at);
    }
}

static void try_grid(struct minlex *search, const uint8_t *grid)
{
    search->grid = grid;
    for (int line = 0; line < search->side; line++) {
        search->stack_at[line] = search->column_at[line] = UNPLACED;
        search->filled[line] = 0;
        for (int column = 0; column < search->side; column++)
            search->filled[line] |= (uint32_t)(grid[line * search->side + column] != 0) << column;
    }
    choose_row(search, 0, 0);
}

bool minlex_form(const struct rules *rules, const uint8_t *grid, uint8_t *least)
{
    const int side = rules->side;
    uint8_t best[RULES_MAX_CELLS];
    struct minlex search = {.side = side,
                            .box_rows = rules->box_rows,
                            .box_columns = rules->box_columns,
                            .best = best,
                            .steps_left = MOST_STEPS};
    uint8_t transposed[RULES_MAX_CELLS] = {0};
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            transposed[column * side + row] = grid[row * side + column];

    /* Settling the top rows first keeps the last pass from finishing what is bound to lose. In a
     * full grid every first row ties, so it would only add work. */
    const bool is_full = !memchr(grid, 0, (size_t)rules_cells(rules));
    const int row_limits[] = {1, 2, side};
    for (size_t pass = is_full ? 2 : 0; pass < sizeof row_limits / sizeof *row_limits; pass++) {
        search.row_limit = row_limits[pass];
        try_grid(&search, grid);
        if (rules->box_rows == rules->box_columns)
            try_grid(&search, transposed);
    }
    if (search.steps_left < 0)
        return false;
    memcpy(least, best, (size_t)rules_cells(rules));
    return true;
}
