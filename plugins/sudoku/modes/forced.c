/* --forced: the digits that all of a puzzle's solutions share, with `?` in the other cells. */
#include "mode.h"

#include "../variants/model.h"

/* Asks for a solution that differs from the first in one cell. If there is one, it settles every
 * cell in which it differs, so far fewer searches are needed than there are cells. */
static void find_shared_digits(Scratch *scratch, Work *work)
{
    const gr_task *task = scratch->task;
    const int cells = rules_cells(&work->rules);
    uint8_t puzzle[RULES_MAX_CELLS];
    uint8_t other[RULES_MAX_CELLS];
    uint8_t *shared =
        verdict_of(task) == SUDOKU_VERDICT_NONE ? NULL : scratch_alloc(scratch, cells);
    if (!shared)
        return;
    findings_of(task)->grid = solution_of(task, shared);
    puzzle_of(task, puzzle);
    if ((work->rules.clues || work->rules.cages) && verdict_of(task) == SUDOKU_VERDICT_SEVERAL) {
        model_forced(scratch, &work->rules, puzzle, shared);
        return;
    }
    for (int cell = 0; cell < cells && verdict_of(task) == SUDOKU_VERDICT_SEVERAL; cell++) {
        if (puzzle[cell] || !shared[cell] || scratch->has_failed)
            continue;
        const struct general_query query = {.rules = &work->rules,
                                            .grid = puzzle,
                                            .limit = 1,
                                            .seed = (uint64_t)cell,
                                            .barred_cell = cell,
                                            .barred_digit = shared[cell],
                                            .solutions = other};
        if (scratch_count(scratch, query) != 1) {
            puzzle[cell] = shared[cell]; /* which shortens the later searches */
            continue;
        }
        for (int each = 0; each < cells; each++)
            shared[each] = other[each] == shared[each] ? shared[each] : 0;
    }
}

static size_t write_shared(const gr_task *task, bool is_grid, char text[NOTATION_GRID_ROOM])
{
    const Work *work = task->data;
    struct notation notation = work->notation;
    notation.is_grid = is_grid;
    const size_t length = notation_grid(notation, work->rules.side, findings_of(task)->grid, text);
    for (size_t at = 0; at < length; at++)
        if (text[at] == '.')
            text[at] = '?';
    return length;
}

static void print_shared(gr_task *task)
{
    char text[NOTATION_GRID_ROOM];
    gr_write(task, text, write_shared(task, work_of(task)->notation.is_grid, text));
    gr_write(task, "\n", 1);
}

static void describe_shared(gr_task *task, const gr_record *record)
{
    char text[NOTATION_GRID_ROOM];
    fields_puzzle(task, record);
    fields_unique(task, record);
    if (findings_of(task)->grid)
        record->text(task, "forced", text, write_shared(task, false, text));
    else
        record->null(task, "forced");
}

static void draw_shared(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    if (findings_of(task)->grid)
        memcpy(picture->digits, findings_of(task)->grid,
               (size_t)rules_cells(&work_of(task)->rules));
    picture_draw(task, canvas, picture);
}

const Mode mode_forced = {
    .batch_size = 256,
    .expects_several = true,
    .solve_batch = solve_puzzles,
    .solve_case = find_shared_digits,
    .print = print_shared,
    .columns = COLUMNS("unique", "forced", "conflicts"),
    .describe = describe_shared,
    .draw = draw_shared,
};
