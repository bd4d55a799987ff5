#include "fields.h"

#include "../variants/write.h"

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

void fields_rating(gr_task *task, const gr_record *record, struct sudoku_rating rating,
                   const struct level *level)
{
    if (!rating.technique) {
        record->null(task, "rating");
        record->null(task, "rating_is_lower_bound");
        if (!level) {
            record->null(task, "technique");
            return;
        }
        record->text(task, "technique", level->technique, strlen(level->technique));
        record->text(task, "level", level->name, strlen(level->name));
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
    const int side = work_of(task)->rules.side;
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

/* A word for each kind of rule. */
static void describe_variant(gr_task *task, const gr_record *record, const struct rules *rules)
{
    if (!rules->regions && !rules->cages && !rules->clues) {
        const char *name = rules->diagonal ? "diagonal" : "classic";
        record->text(task, "variant", name, strlen(name));
        return;
    }
    g_autoptr(GString) words = g_string_new(NULL);
    g_string_printf(words, "%s%s%s", rules->diagonal ? " diagonal" : "",
                    rules->regions ? " jigsaw" : "", rules->cages ? " killer" : "");
    write_words(words, rules);
    record->text(task, "variant", words->str + 1, words->len - 1);
}

/* The rules as they are typed, unless the size and `variant` tell them. Tall boxes are regions. */
static void describe_rules(gr_task *task, const gr_record *record, const struct rules *rules)
{
    if (!rules->cages && !rules->clues && rules->box_rows == rules_for_side(rules->side).box_rows)
        return;
    g_autoptr(GString) lines = write_rules(rules);
    record->list(task, "rules");
    for (gr_text rest = {lines->str, lines->len}; rest.length;) {
        const gr_text line = gr_take_line(&rest);
        record->text(task, NULL, line.bytes, line.length);
    }
    record->close(task);
}

void fields_puzzle(gr_task *task, const gr_record *record)
{
    const Work *work = task->data;
    uint8_t puzzle[RULES_MAX_CELLS];
    puzzle_of(task, puzzle);
    if (work->ids && work->ids[task->index].length)
        record->text(task, "id", work->ids[task->index].bytes, work->ids[task->index].length);
    record->integer(task, "rows", work->rules.side);
    record->integer(task, "columns", work->rules.side);
    describe_variant(task, record, &work->rules);
    describe_rules(task, record, &work->rules);
    record->integer(task, "givens", rules_count_givens(&work->rules, puzzle));
    fields_grid(task, record, "puzzle", puzzle);
    if (work->rules.candidates)
        describe_marks(task, record, &work->rules);
    if (findings_of(task)->is_blamed)
        fields_digits(task, record, "conflicts", puzzle, findings_of(task)->is_blamed);
}
