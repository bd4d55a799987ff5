#include "fields.h"

void fields_grid(gr_task *task, const gr_record *record, const char *name, const uint8_t *grid)
{
    const Work *work = task->data;
    struct notation notation = work->notation;
    notation.is_grid = false;
    char text[NOTATION_GRID_ROOM];
    if (grid)
        record->text(task, name, text, notation_grid(notation, work->rules.side, grid, text));
    else
        record->null(task, name);
}

void fields_candidate(gr_task *task, const gr_record *record, const char *name,
                      struct sudoku_candidate candidate)
{
    record->object(task, name);
    record->integer(task, "row", candidate.row);
    record->integer(task, "column", candidate.column);
    record->integer(task, "digit", candidate.digit);
    record->close(task);
}

void fields_rating(gr_task *task, const gr_record *record, struct sudoku_rating rating)
{
    if (!rating.technique) {
        static const char *const names[] = {RATING_COLUMNS};
        for (size_t i = 0; i < sizeof names / sizeof *names; i++)
            record->null(task, names[i]);
        return;
    }
    record->real(task, "rating", rating.tenths / 10.0, 1);
    record->boolean(task, "rating_is_lower_bound", rating.is_lower_bound);
    record->text(task, "technique", rating.technique, strlen(rating.technique));
}

void fields_unique(gr_task *task, const gr_record *record)
{
    if (state_of(task)->first || verdict_of(task) == SUDOKU_VERDICT_NONE)
        record->null(task, "unique");
    else
        record->boolean(task, "unique", verdict_of(task) == SUDOKU_VERDICT_ONE);
}

void fields_solution(gr_task *task, const gr_record *record)
{
    uint8_t solution[RULES_MAX_CELLS];
    fields_grid(task, record, "solution",
                verdict_of(task) == SUDOKU_VERDICT_NONE ? NULL : solution_of(task, solution));
}

void fields_digits(gr_task *task, const gr_record *record, const char *name, const uint8_t *grid,
                   const bool *is_wanted)
{
    const int side = ((const Work *)task->data)->rules.side;
    record->list(task, name);
    for (int cell = 0; cell < side * side; cell++)
        if (grid[cell] && (!is_wanted || is_wanted[cell]))
            fields_candidate(task, record, NULL,
                             (struct sudoku_candidate){(uint8_t)(cell / side + 1),
                                                       (uint8_t)(cell % side + 1), grid[cell]});
    record->close(task);
}

/* A list with a list of digits for each cell. */
static void describe_marks(gr_task *task, const gr_record *record, const struct rules *rules)
{
    record->list(task, "candidates");
    for (int cell = 0; cell < rules_cells(rules); cell++) {
        record->list(task, NULL);
        for (int digit = 1; digit <= rules->side; digit++)
            if (rules->candidates[cell] >> (digit - 1) & 1)
                record->integer(task, NULL, digit);
        record->close(task);
    }
    record->close(task);
}

static const char *variant_of(const struct rules *rules)
{
    static const char *const names[] = {
        "classic", "diagonal",        "jigsaw",        "diagonal jigsaw",
        "killer",  "diagonal killer", "jigsaw killer", "diagonal jigsaw killer"};
    return names[rules->diagonal + 2 * (rules->regions != NULL) + 4 * (rules->cages != NULL)];
}

void fields_puzzle(gr_task *task, const gr_record *record)
{
    const Work *work = task->data;
    const char *variant = variant_of(&work->rules);
    uint8_t puzzle[RULES_MAX_CELLS];
    puzzle_of(task, puzzle);
    if (work->ids && work->ids[task->index].length)
        record->text(task, "id", work->ids[task->index].bytes, work->ids[task->index].length);
    record->integer(task, "rows", work->rules.side);
    record->integer(task, "columns", work->rules.side);
    record->text(task, "variant", variant, strlen(variant));
    record->integer(task, "givens", rules_count_givens(&work->rules, puzzle));
    fields_grid(task, record, "puzzle", puzzle);
    if (work->rules.candidates)
        describe_marks(task, record, &work->rules);
    if (findings_of(task)->is_blamed)
        fields_digits(task, record, "conflicts", puzzle, findings_of(task)->is_blamed);
}
