/* --validate: the format, five empty cells a grid, and the promise of at most one solution. */
#include "contest.h"

#include <gridrun/scan.h>

#include <inttypes.h>
#include <stdlib.h>

enum {
    SIDE = CLASSIC_SIDE
};

bool contest_is_ambiguous(struct general *search, const uint8_t *grid)
{
    uint64_t count = 0;
    general_search(
        search, &(struct general_query){.rules = &rules_classic, .grid = grid, .limit = 2}, &count);
    return count > 1;
}

static bool is_at_end(gr_task *task)
{
    return !gr_peek_line(task).length;
}

static bool validate_row(gr_task *task, gr_text line, uint8_t *row)
{
    for (uint64_t column = 0; column < line.length; column++) {
        if (!gr_is_digit(line.bytes[column])) {
            gr_error(task, line.bytes + column, "a row must be 9 digits and nothing else");
            return false;
        }
        if (column < SIDE)
            row[column] = (uint8_t)(line.bytes[column] - '0');
    }
    if (line.length != SIDE)
        gr_error(task, line.bytes, "%" PRIu64 " digits where 9 are expected", line.length);
    return line.length == SIDE;
}

static void validate_grid(gr_task *task, struct general *search)
{
    uint8_t grid[CLASSIC_CELLS] = {0};
    const char *start = NULL;
    bool is_sound = true;
    for (int row = 0; row < SIDE; row++) {
        if (is_at_end(task)) {
            gr_error(task, NULL, "the last grid has %d of its 9 rows", row);
            return;
        }
        const gr_text line = gr_read_line(task);
        start = row ? start : line.bytes;
        is_sound &= validate_row(task, line, grid + row * SIDE);
    }
    const int empty = CLASSIC_CELLS - rules_count_givens(&rules_classic, grid);
    if (is_sound && empty != CONTEST_EMPTY_CELLS)
        gr_error(task, start, "this grid has %d empty cells where the statement has exactly five",
                 empty);
    if (is_sound && contest_is_ambiguous(search, grid))
        gr_error(task, start, "this grid has several solutions, where the statement promises one");
}

/* The number of grids that the first line announces, or -1. */
static long validate_count(gr_task *task)
{
    const gr_text line = gr_read_line(task);
    gr_text rest = line;
    int64_t count = 0;
    if (line.length >= SIDE || !gr_take_number(&rest, INT32_MAX, &count) || rest.length)
        count = -1;
    if (count < 1 || count > CONTEST_MOST_CASES || line.bytes[0] == '0')
        gr_error(task, line.bytes, "the first line must be the number of grids, from 1 to %d",
                 CONTEST_MOST_CASES);
    return count;
}

void contest_validate(gr_task *task)
{
    if (is_at_end(task)) {
        gr_error(task, NULL, "the number of grids is missing");
        return;
    }
    const long announced = validate_count(task);
    if (announced < 0)
        return;
    struct general *search = general_new((struct general_hooks){0});
    if (!search) {
        gr_out_of_memory(task);
        return;
    }
    long seen = 0;
    for (; seen < announced && !is_at_end(task); seen++)
        validate_grid(task, search);
    free(search);
    if (seen < announced)
        gr_error(task, NULL, "%ld of the %ld announced grids are there", seen, announced);
    else if (!is_at_end(task))
        gr_error(task, gr_read_line(task).bytes, "this comes after the last announced grid");
}
