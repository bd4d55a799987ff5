#include "explain.h"

enum {
    MOST_CONFLICTS_NAMED = 8,
    MOST_DIFFERENCES_NAMED = 12,
    PATIENCE_FOR_BLAME = 100,
    REMARK_ROOM = 16 * RULES_MAX_CELLS + 256, /* enough to name every given */
};

/* Drops each given without which there is plainly still no solution. */
static void blame_essential_givens(struct workshop *workshop, const struct rules *rules,
                                   uint8_t *grid, bool *is_blamed)
{
    const struct general_query query = {
        .rules = rules, .grid = grid, .limit = 1, .patience = PATIENCE_FOR_BLAME};
    for (int cell = 0; cell < rules_cells(rules) && !workshop->has_failed; cell++) {
        const uint8_t given = grid[cell];
        grid[cell] = 0;
        is_blamed[cell] = given && workshop_search(workshop, query) != 0;
        grid[cell] = is_blamed[cell] ? given : 0;
    }
}

void explain_blame(struct workshop *workshop, struct batch *batch, uint64_t index)
{
    bool *is_blamed = workshop_alloc(workshop, (size_t)rules_cells(&batch->rules) * sizeof(bool));
    batch->findings[index].is_blamed = is_blamed;
    uint8_t grid[RULES_MAX_CELLS];
    struct conflict conflict;
    if (is_blamed &&
        !rules_conflicts(&batch->rules, batch_puzzle(batch, index, grid), &conflict, 1, is_blamed))
        blame_essential_givens(workshop, &batch->rules, grid, is_blamed);
}

/* ---- Remarks ---- */

struct remark {
    const struct batch *batch;
    size_t length;
    char text[REMARK_ROOM];
};

GR_PRINTF(2, 3) static void say(struct remark *remark, const char *format, ...)
{
    const size_t room = sizeof remark->text - remark->length;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(remark->text + remark->length, room, format, arguments);
    va_end(arguments);
    if (length > 0)
        remark->length += (size_t)length < room ? (size_t)length : room - 1;
}

static void say_cell(struct remark *remark, const char *before, int cell)
{
    const int side = remark->batch->rules.side;
    say(remark, "%sr%dc%d", before, cell / side + 1, cell % side + 1);
}

static void say_digit(struct remark *remark, const char *before, int digit)
{
    char symbol[NOTATION_SYMBOL_ROOM];
    notation_symbol(remark->batch->notation, digit, symbol);
    say(remark, "%s%s", before, symbol);
}

static void say_conflict(struct remark *remark, struct conflict conflict, const uint8_t *puzzle)
{
    const struct cages *cages = remark->batch->rules.cages;
    if (conflict.kind == CONFLICT_SUM) {
        say_cell(remark, " The cage at ", conflict.first);
        say(remark, " cannot add up to %d.", cages->sum[cages->of_cell[conflict.first]]);
        return;
    }
    say_cell(remark, " The givens ", conflict.first);
    say_cell(remark, " and ", conflict.second);
    say_digit(remark, " are both ", puzzle[conflict.first]);
    say(remark, ", in one %s.", conflict.where);
}

static void say_why_none(struct remark *remark, const uint8_t *puzzle, const bool *is_blamed)
{
    const struct rules *rules = &remark->batch->rules;
    struct conflict conflicts[MOST_CONFLICTS_NAMED + 1];
    const int count = rules_conflicts(rules, puzzle, conflicts, MOST_CONFLICTS_NAMED + 1, NULL);
    say(remark, NO_SOLUTION_TEXT);
    for (int i = 0; i < count && i < MOST_CONFLICTS_NAMED; i++)
        say_conflict(remark, conflicts[i], puzzle);
    if (count > MOST_CONFLICTS_NAMED)
        say(remark, " There are more such conflicts.");
    if (count > 0)
        return;
    int named = 0;
    for (int cell = 0; cell < rules_cells(rules); cell++)
        if (is_blamed[cell]) {
            say_cell(remark,
                     named++ ? ", " : " No two givens clash, but these cannot all stand: ", cell);
            say_digit(remark, "=", puzzle[cell]);
        }
    say(remark, "%s", named ? "." : " Even with no givens, nothing fits these rules.");
}

static void say_how_several(struct workshop *workshop, struct remark *remark, const uint8_t *puzzle)
{
    const struct rules *rules = &remark->batch->rules;
    const int cells = rules_cells(rules);
    uint8_t grids[2 * RULES_MAX_CELLS] = {0};
    workshop_find(workshop, (struct general_query){.rules = rules, .grid = puzzle, .limit = 2},
                  grids);
    say(remark, SEVERAL_SOLUTIONS_TEXT);
    int differences = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (grids[cell] == grids[cells + cell] || differences++ >= MOST_DIFFERENCES_NAMED)
            continue;
        say_cell(remark, differences == 1 ? " Two of them differ in " : ", ", cell);
        say_digit(remark, " (", grids[cell]);
        say_digit(remark, " or ", grids[cells + cell]);
        say(remark, ")");
    }
    if (differences > MOST_DIFFERENCES_NAMED)
        say(remark, " and %d more", differences - MOST_DIFFERENCES_NAMED);
    say(remark, ".");
}

/* ---- Steps ---- */

/* Copies a step, and what it points to, into the task's memory. */
static struct step_list *keep_step(struct workshop *workshop, struct sudoku_step step)
{
    const size_t removed_size = (size_t)step.removed_count * sizeof *step.removed;
    const size_t sentence_size = strlen(step.sentence) + 1;
    struct step_list *kept = workshop_alloc(workshop, sizeof *kept + removed_size + sentence_size);
    if (!kept)
        return NULL;
    char *extra = (char *)(kept + 1);
    kept->step = step;
    kept->step.removed = removed_size ? memcpy(extra, step.removed, removed_size) : NULL;
    kept->step.sentence = memcpy(extra + removed_size, step.sentence, sentence_size);
    return kept;
}

static void take_steps(struct workshop *workshop, struct findings *findings, const uint8_t *puzzle,
                       const uint8_t *solution)
{
    const bool is_hint = settings_of(workshop->task)->mode == MODE_HINT;
    sudoku_explain_start(workshop->rater, puzzle, solution);
    for (struct step_list **end = &findings->steps;; end = &(*end)->next) {
        struct sudoku_step step;
        const enum sudoku_rate_status status = sudoku_explain_next(workshop->rater, &step);
        if (!workshop_check_rater(workshop, status) || status == SUDOKU_RATE_FINISHED)
            return;
        *end = keep_step(workshop, step);
        if (!*end || is_hint)
            return;
    }
}

void explain_puzzle(struct workshop *workshop, struct batch *batch, uint64_t index)
{
    if (workshop->has_failed)
        return;
    struct findings *findings = &batch->findings[index];
    uint8_t puzzle[RULES_MAX_CELLS];
    uint8_t solution[RULES_MAX_CELLS];
    batch_puzzle(batch, index, puzzle);
    struct remark remark = {.batch = batch};
    if (batch->verdicts[index] == SUDOKU_VERDICT_NONE)
        say_why_none(&remark, puzzle, findings->is_blamed);
    else if (batch->verdicts[index] == SUDOKU_VERDICT_SEVERAL)
        say_how_several(workshop, &remark, puzzle);
    else if (!memchr(puzzle, 0, (size_t)rules_cells(&batch->rules)))
        say(&remark, "This grid is already complete.");
    else if (rules_are_classic(&batch->rules))
        take_steps(workshop, findings, puzzle, batch_solution(batch, index, solution));
    else
        gr_error(workshop->task, NULL, "only a classic 9x9 sudoku can be explained step by step");
    if (remark.length)
        findings->steps = keep_step(workshop, (struct sudoku_step){.sentence = remark.text});
}
