/* The fields are a promise: docs/sudoku.md lists them. */
#include "show.h"

#define PUZZLE_COLUMNS "id", "rows", "columns", "variant", "givens", "puzzle"
#define RATING_COLUMNS "rating", "rating_is_lower_bound", "technique"

const char *const *show_columns(gr_task *task)
{
    static const char *const solve[] = {PUZZLE_COLUMNS, "solution", "unique", "conflicts", NULL};
    static const char *const count[] = {PUZZLE_COLUMNS, "count", "limit_reached", "conflicts",
                                        NULL};
    static const char *const all[] = {PUZZLE_COLUMNS, "count",     "limit_reached",
                                      "solution",     "conflicts", NULL};
    static const char *const rate[] = {PUZZLE_COLUMNS, "unique", RATING_COLUMNS, "conflicts", NULL};
    static const char *const explain[] = {PUZZLE_COLUMNS, "unique",    "step",
                                          RATING_COLUMNS, "sentence",  "placed",
                                          "removed",      "conflicts", NULL};
    static const char *const minimize[] = {PUZZLE_COLUMNS,   "unique",    "minimal",
                                           "minimal_givens", "conflicts", NULL};
    static const char *const canonical[] = {PUZZLE_COLUMNS, "canonical", NULL};
    static const char *const generate[] = {PUZZLE_COLUMNS, "solution", RATING_COLUMNS, NULL};
    static const char *const *const columns[] = {
        [MODE_SOLVE] = solve,       [MODE_COUNT] = count,         [MODE_ALL] = all,
        [MODE_RATE] = rate,         [MODE_EXPLAIN] = explain,     [MODE_HINT] = explain,
        [MODE_MINIMIZE] = minimize, [MODE_CANONICAL] = canonical, [MODE_GENERATE] = generate,
    };
    return columns[settings_of(task)->mode];
}

/* The case in hand, and where it is written. */
struct sheet {
    gr_task *task;
    const gr_record *record;
    const struct settings *settings;
    const struct batch *batch;
    const struct findings *findings;
    int verdict;
};

static void put_text(const struct sheet *sheet, const char *name, const char *text)
{
    sheet->record->text(sheet->task, name, text, strlen(text));
}

static void put_grid(const struct sheet *sheet, const char *name, const uint8_t *grid)
{
    struct notation notation = sheet->batch->notation;
    notation.is_grid = false;
    char text[NOTATION_GRID_ROOM];
    if (grid)
        sheet->record->text(sheet->task, name, text,
                            notation_grid(notation, sheet->batch->rules.side, grid, text));
    else
        sheet->record->null(sheet->task, name);
}

static void put_givens(const struct sheet *sheet, const char *name, const uint8_t *grid)
{
    sheet->record->integer(sheet->task, name, rules_count_givens(&sheet->batch->rules, grid));
}

static void put_candidate(const struct sheet *sheet, const char *name, struct sudoku_candidate at)
{
    sheet->record->object(sheet->task, name);
    sheet->record->integer(sheet->task, "row", at.row);
    sheet->record->integer(sheet->task, "column", at.column);
    sheet->record->integer(sheet->task, "digit", at.digit);
    sheet->record->close(sheet->task);
}

static void put_rating(const struct sheet *sheet, struct sudoku_rating rating)
{
    if (!rating.technique) {
        static const char *const names[] = {RATING_COLUMNS};
        for (size_t i = 0; i < sizeof names / sizeof *names; i++)
            sheet->record->null(sheet->task, names[i]);
        return;
    }
    sheet->record->real(sheet->task, "rating", rating.tenths / 10.0, 1);
    sheet->record->boolean(sheet->task, "rating_is_lower_bound", rating.is_lower_bound);
    put_text(sheet, "technique", rating.technique);
}

static void put_conflicts(const struct sheet *sheet, const uint8_t *puzzle)
{
    const int side = sheet->batch->rules.side;
    if (!sheet->findings->is_blamed)
        return;
    sheet->record->list(sheet->task, "conflicts");
    for (int cell = 0; cell < side * side; cell++)
        if (sheet->findings->is_blamed[cell] && puzzle[cell])
            put_candidate(sheet, NULL,
                          (struct sudoku_candidate){(uint8_t)(cell / side + 1),
                                                    (uint8_t)(cell % side + 1), puzzle[cell]});
    sheet->record->close(sheet->task);
}

static const char *variant_of(const struct rules *rules)
{
    static const char *const names[] = {
        "classic", "diagonal",        "jigsaw",        "diagonal jigsaw",
        "killer",  "diagonal killer", "jigsaw killer", "diagonal jigsaw killer"};
    return names[rules->diagonal + 2 * (rules->regions != NULL) + 4 * (rules->cages != NULL)];
}

/* What every row of a case starts with. */
static void put_puzzle(const struct sheet *sheet)
{
    gr_task *task = sheet->task;
    const struct batch *batch = sheet->batch;
    const enum mode mode = sheet->settings->mode;
    uint8_t puzzle[RULES_MAX_CELLS];
    batch_puzzle(batch, task->index, puzzle);
    if (batch->ids && batch->ids[task->index].length)
        sheet->record->text(task, "id", batch->ids[task->index].bytes,
                            batch->ids[task->index].length);
    sheet->record->integer(task, "rows", batch->rules.side);
    sheet->record->integer(task, "columns", batch->rules.side);
    put_text(sheet, "variant", variant_of(&batch->rules));
    put_givens(sheet, "givens", puzzle);
    put_grid(sheet, "puzzle", puzzle);
    put_conflicts(sheet, puzzle);

    if (mode == MODE_COUNT || mode == MODE_ALL) {
        sheet->record->integer(task, "count", (int64_t)sheet->findings->count);
        sheet->record->boolean(task, "limit_reached",
                               sheet->findings->count == sheet->settings->limit);
    } else if (sheet->settings->first || sheet->verdict == SUDOKU_VERDICT_NONE) {
        sheet->record->null(task, "unique");
    } else if (mode != MODE_CANONICAL && mode != MODE_GENERATE) {
        sheet->record->boolean(task, "unique", sheet->verdict == SUDOKU_VERDICT_ONE);
    }
}

static void put_step(const struct sheet *sheet, const struct sudoku_step *step, int number)
{
    sheet->record->integer(sheet->task, "step", number);
    put_rating(sheet, step->rating);
    put_text(sheet, "sentence", step->sentence);
    if (step->placed.digit)
        put_candidate(sheet, "placed", step->placed);
    else
        sheet->record->null(sheet->task, "placed");
    sheet->record->list(sheet->task, "removed");
    for (int i = 0; i < step->removed_count; i++)
        put_candidate(sheet, NULL, step->removed[i]);
    sheet->record->close(sheet->task);
}

/* A table has a row for each solution or step, where a record has a list. */
static bool put_rows(const struct sheet *sheet)
{
    const struct findings *findings = sheet->findings;
    for (const struct solution_list *entry = findings->solutions; entry; entry = entry->next) {
        put_puzzle(sheet);
        put_grid(sheet, "solution", entry->grid);
        sheet->record->end_row(sheet->task);
    }
    int number = 0;
    for (const struct step_list *entry = findings->steps; entry; entry = entry->next) {
        put_puzzle(sheet);
        put_step(sheet, &entry->step, ++number);
        sheet->record->end_row(sheet->task);
    }
    return findings->solutions || findings->steps;
}

static void put_list(const struct sheet *sheet, const char *name)
{
    const struct findings *findings = sheet->findings;
    sheet->record->list(sheet->task, name);
    for (const struct solution_list *entry = findings->solutions; entry; entry = entry->next)
        put_grid(sheet, NULL, entry->grid);
    int number = 0;
    for (const struct step_list *entry = findings->steps; entry; entry = entry->next) {
        sheet->record->object(sheet->task, NULL);
        put_step(sheet, &entry->step, ++number);
        sheet->record->close(sheet->task);
    }
    sheet->record->close(sheet->task);
}

void show_fields(gr_task *task, const gr_record *record)
{
    const struct batch *batch = task->data;
    const struct sheet sheet = {task,
                                record,
                                settings_of(task),
                                batch,
                                &batch->findings[task->index],
                                batch->verdicts[task->index]};
    if (task->run->output == GR_OUTPUT_TABLE && put_rows(&sheet))
        return;
    put_puzzle(&sheet);
    const enum mode mode = sheet.settings->mode;
    const bool is_solvable = sheet.verdict != SUDOKU_VERDICT_NONE;
    uint8_t solution[RULES_MAX_CELLS];
    if (mode == MODE_SOLVE || mode == MODE_GENERATE)
        put_grid(&sheet, "solution",
                 is_solvable ? batch_solution(batch, task->index, solution) : NULL);
    if (mode == MODE_RATE || mode == MODE_GENERATE)
        put_rating(&sheet, sheet.findings->rating);
    if (mode == MODE_ALL || mode == MODE_EXPLAIN || mode == MODE_HINT)
        put_list(&sheet, mode == MODE_ALL ? "solutions" : "steps");
    if (mode == MODE_CANONICAL)
        put_grid(&sheet, "canonical", sheet.findings->rewritten);
    if (mode == MODE_MINIMIZE)
        put_grid(&sheet, "minimal", is_solvable ? sheet.findings->rewritten : NULL);
    if (mode == MODE_MINIMIZE && is_solvable)
        put_givens(&sheet, "minimal_givens", sheet.findings->rewritten);
}
