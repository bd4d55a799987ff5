/* --check: any valid solution is a right answer. */
#include "contest.h"

#include "../modes/mode.h"
#include "../variants/model.h"

#include <gridrun/scan.h>

/* Reads an answer that is laid out as ours. Returns the first character that does not fit. */
static const char *read_answer(const Work *work, gr_text answer, uint8_t *grid, const char **places)
{
    const int side = work->rules.side;
    const char *at = answer.bytes;
    const int cells = rules_cells(&work->rules);
    const int line_length = work->notation.is_grid ? side : cells;
    for (int cell = 0, column = 0; cell < cells; cell++) {
        const bool ends_line = ++column == line_length;
        column = ends_line ? 0 : column;
        const char *after = ends_line ? "\n" : work->notation.is_numeric ? " " : "";
        places[cell] = at;
        grid[cell] = 0;
        for (int digit = 1; digit <= side && !grid[cell]; digit++) {
            char text[NOTATION_SYMBOL_ROOM + 1];
            size_t length = (size_t)notation_symbol(work->notation, digit, text);
            text[length] = *after;
            length += strlen(after);
            if (length <= (size_t)(gr_text_end(answer) - at) && memcmp(at, text, length) == 0) {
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
    const Work *work = task->data;
    char ours[NOTATION_GRID_ROOM] = NO_SOLUTION_TEXT;
    size_t length = strlen(ours);
    uint8_t grid[RULES_MAX_CELLS];
    if (verdict_of(task) != SUDOKU_VERDICT_NONE)
        length = notation_grid(work->notation, work->rules.side, solution_of(task, grid), ours);
    size_t same = 0;
    while (same < length && same + 1 < answer.length && ours[same] == answer.bytes[same])
        same++;
    return answer.bytes + same;
}

static bool is_candidate(const struct rules *rules, int cell, int digit)
{
    return !rules->candidates || rules->candidates[cell] >> (digit - 1) & 1;
}

/* A variant's clues are known only as rules of the search, so the full grid is solved as a puzzle.
 */
static bool meets_clues(gr_task *task, const struct rules *rules, const uint8_t *grid)
{
    const struct general_query query = {.rules = rules, .grid = grid, .limit = 1};
    return !rules->clues || model_count(&(Scratch){.task = task}, &query) == 1;
}

int32_t contest_has_other_answers(gr_task *task)
{
    const State *state = state_of(task);
    return state->mode == &mode_solve && verdict_of(task) != SUDOKU_VERDICT_NONE &&
           (verdict_of(task) == SUDOKU_VERDICT_SEVERAL || state->first);
}

const char *contest_accept(gr_task *task, gr_text answer)
{
    const Work *work = task->data;
    if (state_of(task)->mode != &mode_solve)
        return answer.bytes;
    if (!contest_has_other_answers(task))
        return first_difference(task, answer);

    uint8_t puzzle[RULES_MAX_CELLS];
    uint8_t grid[RULES_MAX_CELLS] = {0};
    const char *places[RULES_MAX_CELLS] = {0};
    const char *misfit = read_answer(work, answer, grid, places);
    if (misfit)
        return misfit;
    bool is_in_conflict[RULES_MAX_CELLS];
    rules_conflicts(&work->rules, grid, NULL, 0, is_in_conflict);
    puzzle_of(task, puzzle);
    for (int cell = 0; cell < rules_cells(&work->rules); cell++)
        if (puzzle[cell] ? grid[cell] != puzzle[cell]
                         : is_in_conflict[cell] || !is_candidate(&work->rules, cell, grid[cell]))
            return places[cell];
    return meets_clues(task, &work->rules, grid) ? NULL : first_difference(task, answer);
}
