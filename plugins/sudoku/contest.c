#include "contest.h"

#include "batch.h"
#include "general/general.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    SIDE = CLASSIC_SIDE,
    BOX = 3,
    EMPTY_CELLS = 5
};

static const struct rules classic = {.side = SIDE, .box_rows = BOX, .box_columns = BOX};

static struct general *new_search(gr_task *task)
{
    struct general *search = general_new((struct general_hooks){0});
    if (!search)
        gr_report(task, GR_FAILURE, NULL, "out of memory");
    return search;
}

static bool has_several_solutions(struct general *search, const uint8_t *grid)
{
    uint64_t count = 0;
    general_search(search, &(struct general_query){.rules = &classic, .grid = grid, .limit = 2},
                   &count);
    return count > 1;
}

static int count_empty_cells(const uint8_t *grid)
{
    int count = 0;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        count += !grid[cell];
    return count;
}

static void write_grid(gr_task *task, const uint8_t *grid)
{
    for (int row = 0; row < SIDE; row++) {
        char line[SIDE + 1] = {[SIDE] = '\n'};
        for (int column = 0; column < SIDE; column++)
            line[column] = (char)('0' + *grid++);
        gr_write(task, line, sizeof line);
    }
}

/* ---- Validating ---- */

static bool is_at_end(gr_task *task)
{
    for (gr_text text = gr_peek(task, 1); text.length; text = gr_peek(task, 1)) {
        if (text.bytes[0] != '\n')
            return false;
        gr_advance(task, text.bytes + 1);
    }
    return true;
}

static bool validate_row(gr_task *task, gr_text line, uint8_t *row)
{
    for (uint64_t column = 0; column < line.length; column++) {
        if (!is_digit(line.bytes[column])) {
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
    if (is_sound && count_empty_cells(grid) != EMPTY_CELLS)
        gr_error(task, start, "this grid has %d empty cells where the statement has exactly five",
                 count_empty_cells(grid));
    if (is_sound && has_several_solutions(search, grid))
        gr_error(task, start, "this grid has several solutions, where the statement promises one");
}

/* The number of grids that the first line announces, or -1. */
static long validate_count(gr_task *task)
{
    const gr_text line = gr_read_line(task);
    long count = line.length > 0 && line.length < SIDE ? 0 : -1;
    for (uint64_t i = 0; i < line.length && count >= 0; i++)
        count = is_digit(line.bytes[i]) ? 10 * count + line.bytes[i] - '0' : -1;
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
    struct general *search = announced >= 0 ? new_search(task) : NULL;
    if (!search)
        return;
    long seen = 0;
    for (; seen < announced && !is_at_end(task); seen++)
        validate_grid(task, search);
    free(search);
    if (seen < announced)
        gr_error(task, NULL, "%ld of the %ld announced grids are there", seen, announced);
    else if (!is_at_end(task))
        gr_error(task, gr_read_line(task).bytes, "this comes after the last announced grid");
}

/* ---- Writing tests ---- */

static int draw(gr_random *random, int bound)
{
    return (int)gr_random_below(random, (uint32_t)bound);
}

static void swap(uint8_t *grid, int one, int other)
{
    const uint8_t digit = grid[one];
    grid[one] = grid[other];
    grid[other] = digit;
}

/* Each flaw but the last escapes a program that checks only some kinds of unit, or only the empty
 * cells' own. */
enum flaw {
    BAD_ROWS,
    BAD_COLUMNS,
    BAD_BOXES,
    ONE_WRONG_DIGIT,
    HIDDEN_CLASH,
    FLAW_COUNT
};

/* Gives a cell a wrong digit, and empties the cells that would show it. */
static void hide_clash(uint8_t *grid, int cell, uint8_t digit)
{
    for (int other = 0; other < CLASSIC_CELLS; other++)
        if (grid[other] == digit && (other / SIDE == cell / SIDE || other % SIDE == cell % SIDE ||
                                     rules_region(&classic, other) == rules_region(&classic, cell)))
            grid[other] = 0;
    grid[cell] = digit;
}

static void spoil(uint8_t *grid, enum flaw flaw, gr_random *random)
{
    const int row = draw(random, SIDE);
    const int column = draw(random, SIDE);
    const int cell = row * SIDE + column;
    const uint8_t wrong_digit = (uint8_t)((grid[cell] + draw(random, SIDE - 1)) % SIDE + 1);
    if (flaw == BAD_ROWS)
        swap(grid, cell, (row - row % BOX + (row + 1) % BOX) * SIDE + column);
    else if (flaw == BAD_COLUMNS)
        swap(grid, cell, cell - column % BOX + (column + 1) % BOX);
    else if (flaw == ONE_WRONG_DIGIT)
        grid[cell] = wrong_digit;
    else if (flaw == HIDDEN_CLASH)
        hide_clash(grid, cell, wrong_digit);
    else
        for (int i = 0; i < SIDE; i++)
            swap(grid, row * SIDE + i, (row + BOX) % SIDE * SIDE + i);
}

/* Empty cells that crowd a row, a column or a box defeat a program that fills in a unit's last gap.
 */
static void empty_cells(uint8_t *grid, gr_random *random)
{
    static const struct {
        int rows, columns;
    } areas[] = {{SIDE, SIDE}, {SIDE, SIDE}, {1, SIDE}, {SIDE, 1}, {BOX, BOX}, {2, BOX}};
    const int area = draw(random, sizeof areas / sizeof *areas);
    const int top = draw(random, SIDE / areas[area].rows) * areas[area].rows;
    const int left = draw(random, SIDE / areas[area].columns) * areas[area].columns;
    if (draw(random, 4) == 0)
        grid[draw(random, 2) * (CLASSIC_CELLS - 1)] = 0;
    while (count_empty_cells(grid) < EMPTY_CELLS) {
        const int row = top + draw(random, areas[area].rows);
        grid[row * SIDE + left + draw(random, areas[area].columns)] = 0;
    }
}

static void keep_solution(void *grid, uint64_t index, const uint8_t *solution)
{
    (void)index;
    memcpy(grid, solution, CLASSIC_CELLS);
}

static void make_test_grid(struct general *search, gr_random *random, uint8_t *grid)
{
    static const uint8_t empty[CLASSIC_CELLS] = {0};
    do {
        uint64_t count = 0;
        const struct general_query query = {.rules = &classic,
                                            .grid = empty,
                                            .limit = 1,
                                            .seed = gr_random_next(random),
                                            .visit = keep_solution,
                                            .context = grid};
        general_search(search, &query, &count);
        const int flaw = draw(random, 2 * FLAW_COUNT);
        if (flaw < FLAW_COUNT)
            spoil(grid, (enum flaw)flaw, random);
        empty_cells(grid, random);
    } while (has_several_solutions(search, grid));
}

/* Every grid of the statement has the same size, so there is nothing for `scale` to change. */
gr_status contest_write_test(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale)
{
    (void)scale;
    if (cases > CONTEST_MOST_CASES)
        return gr_report(task, GR_BAD_USAGE, NULL, "a test file holds at most %d grids",
                         CONTEST_MOST_CASES);
    struct general *search = new_search(task);
    if (!search)
        return GR_ERROR;
    gr_printf(task, "%" PRIu64 "\n", cases);
    for (; cases > 0; cases--) {
        uint8_t grid[CLASSIC_CELLS] = {0};
        make_test_grid(search, random, grid);
        write_grid(task, grid);
    }
    free(search);
    return GR_OK;
}

/* Tries each grid alone, and then the file without each. */
gr_status contest_shrink(gr_task *task, uint64_t attempt)
{
    const uint64_t count =
        (uint64_t)gr_read_integer(task, "the number of grids", 1, CONTEST_MOST_CASES);
    if (task->status != GR_OK)
        return GR_ERROR;
    if (count == 1 || attempt >= 2 * count)
        return GR_END;
    const bool keeps_one = attempt < count;
    gr_printf(task, "%" PRIu64 "\n", keeps_one ? 1 : count - 1);
    for (uint64_t index = 0; index < count; index++) {
        const char *grid = gr_read_grid(task, SIDE, SIDE, "0123456789");
        if (!grid)
            return GR_ERROR;
        for (int row = 0; row < SIDE && (index == attempt % count) == keeps_one; row++)
            gr_printf(task, "%.9s\n", grid + row * SIDE);
    }
    return GR_OK;
}

/* ---- Checking answers ---- */

/* Reads an answer that is laid out as ours. Returns the first character that does not fit. */
static const char *read_answer(const struct batch *batch, gr_text answer, uint8_t *grid,
                               const char **places)
{
    const int side = batch->rules.side;
    const char *at = answer.bytes;
    for (int cell = 0; cell < side * side; cell++) {
        const bool ends_line = (cell + 1) % (batch->notation.is_grid ? side : side * side) == 0;
        const char *after = ends_line ? "\n" : batch->notation.is_numeric ? " " : "";
        places[cell] = at;
        grid[cell] = 0;
        for (int digit = 1; digit <= side && !grid[cell]; digit++) {
            char text[NOTATION_SYMBOL_ROOM + 1];
            size_t length = (size_t)notation_symbol(batch->notation, digit, text);
            text[length] = *after;
            length += strlen(after);
            if (length <= (size_t)(text_end(answer) - at) && memcmp(at, text, length) == 0) {
                grid[cell] = (uint8_t)digit;
                at += length;
            }
        }
        if (!grid[cell])
            return at;
    }
    return NULL;
}

/* The first character in which an answer differs from ours. */
static const char *first_difference(const gr_task *task, gr_text answer)
{
    const struct batch *batch = task->data;
    char ours[NOTATION_GRID_ROOM] = NO_SOLUTION_TEXT;
    size_t length = strlen(ours);
    uint8_t grid[RULES_MAX_CELLS];
    if (batch->verdicts[task->index] != SUDOKU_VERDICT_NONE)
        length = notation_grid(batch->notation, batch->rules.side,
                               batch_solution(batch, task->index, grid), ours);
    size_t same = 0;
    while (same < length && same + 1 < answer.length && ours[same] == answer.bytes[same])
        same++;
    return answer.bytes + same;
}

const char *contest_accept(gr_task *task, gr_text answer)
{
    const struct batch *batch = task->data;
    const struct settings *settings = settings_of(task);
    const int verdict = batch->verdicts[task->index];
    if (settings->mode != MODE_SOLVE)
        return answer.bytes;
    if (verdict == SUDOKU_VERDICT_NONE || (verdict == SUDOKU_VERDICT_ONE && !settings->first))
        return first_difference(task, answer);

    uint8_t puzzle[RULES_MAX_CELLS];
    uint8_t grid[RULES_MAX_CELLS];
    const char *places[RULES_MAX_CELLS];
    const char *misfit = read_answer(batch, answer, grid, places);
    if (misfit)
        return misfit;
    bool is_in_conflict[RULES_MAX_CELLS];
    rules_conflicts(&batch->rules, grid, NULL, 0, is_in_conflict);
    batch_puzzle(batch, task->index, puzzle);
    for (int cell = 0; cell < rules_cells(&batch->rules); cell++)
        if (puzzle[cell] ? grid[cell] != puzzle[cell] : is_in_conflict[cell])
            return places[cell];
    return NULL;
}
