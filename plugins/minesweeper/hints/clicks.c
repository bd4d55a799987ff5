/* Openings are counted as runs of zeros, less one for each time that two regions meet. Only the
 * runs of two rows are kept, in one union-find forest whose roots always lie in the newer row. */
#include "clicks.h"

#include <stdbool.h>
#include <stdlib.h>

struct zero_run {
    uint32_t first, end;
    struct zero_run *parent;
};

struct run_row {
    struct zero_run *runs;
    size_t count;
};

/* What a cell of the latest row means for the row below it. */
enum {
    NEAR_ZERO = 1, /* it is a zero, or beside one */
    LONE = 2,      /* it is a number that touches no zero so far */
};

struct click_counter {
    size_t columns;
    uint64_t mines, openings, lone_cells;
    struct run_row above, current;
    uint8_t *marks;
    struct zero_run storage[];
};

struct click_counter *click_counter_new(size_t columns)
{
    const size_t most_runs = columns / 2 + 1;
    struct click_counter *counter =
        calloc(1, sizeof *counter + 2 * most_runs * sizeof(struct zero_run) + columns);

    if (!counter)
        return NULL;
    counter->columns = columns;
    counter->above.runs = counter->storage;
    counter->current.runs = counter->storage + most_runs;
    counter->marks = (uint8_t *)(counter->storage + 2 * most_runs);
    return counter;
}

static void count_cells(struct click_counter *counter, const char *hints)
{
    const size_t columns = counter->columns;
    uint8_t *marks = counter->marks;
    uint64_t mines = 0;
    uint64_t lone_cells = counter->lone_cells;
    bool zero_before = false;

    for (size_t column = 0; column < columns; column++) {
        const bool zero = hints[column] == '0';
        const bool mine = hints[column] == '*';
        const bool zero_after = column + 1 < columns && hints[column + 1] == '0';
        const bool near_zero = zero_before | zero | zero_after;
        const bool lone = !(mine | near_zero | (marks[column] == NEAR_ZERO));

        mines += mine;
        lone_cells += lone;
        lone_cells -= near_zero & (marks[column] == LONE);
        marks[column] = (uint8_t)(near_zero * NEAR_ZERO + lone * LONE);
        zero_before = zero;
    }
    counter->mines += mines;
    counter->lone_cells = lone_cells;
}

static void find_runs(struct run_row *row, const char *hints, size_t columns)
{
    row->count = 0;
    for (uint32_t column = 0; column < columns; column++) {
        if (hints[column] != '0')
            continue;
        struct zero_run *run = &row->runs[row->count++];
        run->first = column;
        while (column < columns && hints[column] == '0')
            column++;
        run->end = column;
        run->parent = run;
    }
}

static struct zero_run *root_of(struct zero_run *run)
{
    while (run->parent != run) {
        run->parent = run->parent->parent;
        run = run->parent;
    }
    return run;
}

/* Joins the runs that touch, and returns how many regions fewer that makes. */
static size_t join_rows(const struct run_row *above, const struct run_row *current)
{
    size_t joins = 0;

    for (size_t upper = 0, lower = 0; upper < above->count && lower < current->count;) {
        struct zero_run *old = &above->runs[upper];
        struct zero_run *new = &current->runs[lower];

        if (old->first <= new->end &&new->first <= old->end && root_of(old) != root_of(new)) {
            root_of(old)->parent = root_of(new);
            joins++;
        }
        if (old->end < new->end)
            upper++;
        else
            lower++;
    }
    return joins;
}

void click_counter_add_row(struct click_counter *counter, const char *hints)
{
    const struct run_row spare = counter->above;

    counter->above = counter->current;
    counter->current = spare;
    count_cells(counter, hints);
    find_runs(&counter->current, hints, counter->columns);
    counter->openings += counter->current.count;
    counter->openings -= join_rows(&counter->above, &counter->current);
}

struct click_totals click_counter_totals(const struct click_counter *counter)
{
    return (struct click_totals){
        .mines = counter->mines,
        .openings = counter->openings,
        .clicks = counter->openings + counter->lone_cells,
    };
}
