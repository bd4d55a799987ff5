/* --check: any valid solution is a right answer. */
#include "contest.h"

#include "../batch.h"

/* Reads an answer that is laid out as ours. Returns the first character that does not fit. */
static const char *read_answer(const struct batch *batch, gr_text answer, uint8_t *grid,
                               const char **places)
{
    const int side = batch->rules.side;
    const char *at = answer.bytes;
    const int cells = rules_cells(&batch->rules);
    const int line_length = batch->notation.is_grid ? side : cells;
    for (int cell = 0, column = 0; cell < cells; cell++) {
        const bool ends_line = ++column == line_length;
        column = ends_line ? 0 : column;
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
    uint8_t grid[RULES_MAX_CELLS] = {0};
    const char *places[RULES_MAX_CELLS] = {0};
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
