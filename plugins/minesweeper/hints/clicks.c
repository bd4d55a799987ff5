/* Openings are counted as spans of zeros, less one for each time that two regions meet. Only the
 * spans of two rows are kept, in one union-find forest whose roots always lie in the newer row. */
#include "clicks.h"

#include <stdbool.h>
#include <stdlib.h>

typedef struct Span {
    uint32_t first, end;
    struct Span *parent;
} Span;

typedef struct SpanRow {
    Span *spans;
    size_t count;
} SpanRow;

/* What a cell of the latest row means for the row below it. */
enum {
    NEAR_ZERO = 1, /* it is a zero, or beside one */
    LONE = 2,      /* it is a number that touches no zero so far */
};

struct ClickCounter {
    size_t columns;
    uint64_t mines, openings, lone_cells;
    SpanRow above, current;
    uint8_t *marks;
    Span storage[];
};

ClickCounter *click_counter_new(size_t columns)
{
    const size_t most_spans = columns / 2 + 1;
    ClickCounter *counter = calloc(1, sizeof *counter + 2 * most_spans * sizeof(Span) + columns);

    if (!counter)
        return NULL;
    counter->columns = columns;
    counter->above.spans = counter->storage;
    counter->current.spans = counter->storage + most_spans;
    counter->marks = (uint8_t *)(counter->storage + 2 * most_spans);
    return counter;
}

static void count_cells(ClickCounter *counter, const char *hints)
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

static void find_spans(SpanRow *row, const char *hints, size_t columns)
{
    row->count = 0;
    for (uint32_t column = 0; column < columns; column++) {
        if (hints[column] != '0')
            continue;
        Span *span = &row->spans[row->count++];
        span->first = column;
        while (column < columns && hints[column] == '0')
            column++;
        span->end = column;
        span->parent = span;
    }
}

static Span *root_of(Span *span)
{
    while (span->parent != span) {
        span->parent = span->parent->parent;
        span = span->parent;
    }
    return span;
}

/* Joins the spans that touch, and returns how many regions fewer that makes. */
static size_t join_rows(const SpanRow *above, const SpanRow *current)
{
    size_t joins = 0;

    for (size_t upper = 0, lower = 0; upper < above->count && lower < current->count;) {
        Span *top = &above->spans[upper];
        Span *bottom = &current->spans[lower];
        const bool touch = top->first <= bottom->end && bottom->first <= top->end;

        if (touch && root_of(top) != root_of(bottom)) {
            root_of(top)->parent = root_of(bottom);
            joins++;
        }
        if (top->end < bottom->end)
            upper++;
        else
            lower++;
    }
    return joins;
}

void click_counter_add_row(ClickCounter *counter, const char *hints)
{
    const SpanRow spare = counter->above;

    counter->above = counter->current;
    counter->current = spare;
    count_cells(counter, hints);
    find_spans(&counter->current, hints, counter->columns);
    counter->openings += counter->current.count;
    counter->openings -= join_rows(&counter->above, &counter->current);
}

ClickTotals click_counter_totals(const ClickCounter *counter)
{
    return (ClickTotals){
        .mines = counter->mines,
        .openings = counter->openings,
        .clicks = counter->openings + counter->lone_cells,
    };
}
