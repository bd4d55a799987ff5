#include "remark.h"

enum {
    MOST_CONFLICTS_NAMED = 8,
    MOST_DIFFERENCES_NAMED = 12,
    DEAD_ENDS_FOR_BLAME = 100,
};

/* Clears each given if a short search shows that there is still no solution without it. */
static void blame_essential_givens(Scratch *scratch, const struct rules *rules, uint8_t *grid,
                                   bool *is_blamed)
{
    const struct general_query query = {
        .rules = rules, .grid = grid, .limit = 1, .most_dead_ends = DEAD_ENDS_FOR_BLAME};
    for (int cell = 0; cell < rules_cells(rules) && !scratch->has_failed; cell++) {
        const uint8_t given = grid[cell];
        grid[cell] = 0;
        is_blamed[cell] = given && scratch_count(scratch, query) != 0;
        grid[cell] = is_blamed[cell] ? given : 0;
    }
}

void remark_find_blame(Scratch *scratch, const Work *work)
{
    struct findings *findings = findings_of(scratch->task);
    if (findings->is_blamed)
        return;
    bool *is_blamed = scratch_alloc(scratch, (size_t)rules_cells(&work->rules) * sizeof(bool));
    findings->is_blamed = is_blamed;
    uint8_t grid[RULES_MAX_CELLS];
    struct conflict conflict;
    if (is_blamed &&
        !rules_conflicts(&work->rules, puzzle_of(scratch->task, grid), &conflict, 1, is_blamed))
        blame_essential_givens(scratch, &work->rules, grid, is_blamed);
}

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
    const int side = remark->work->rules.side;
    say(remark, "%sr%dc%d", before, cell / side + 1, cell % side + 1);
}

static void say_digit(struct remark *remark, const char *before, int digit)
{
    char symbol[NOTATION_SYMBOL_ROOM];
    notation_symbol(remark->work->notation, digit, symbol);
    say(remark, "%s%s", before, symbol);
}

static void say_conflict(struct remark *remark, struct conflict conflict, const uint8_t *puzzle)
{
    const struct cages *cages = remark->work->rules.cages;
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
    const struct rules *rules = &remark->work->rules;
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

static void say_how_several(Scratch *scratch, struct remark *remark, const uint8_t *puzzle)
{
    const struct rules *rules = &remark->work->rules;
    const int cells = rules_cells(rules);
    uint8_t grids[2 * RULES_MAX_CELLS] = {0};
    scratch_count(scratch, (struct general_query){
                               .rules = rules, .grid = puzzle, .limit = 2, .solutions = grids});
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

bool remark_on_puzzle(Scratch *scratch, const Work *work, const uint8_t *puzzle,
                      struct remark *remark)
{
    const gr_task *task = scratch->task;
    remark->work = work;
    remark->length = 0;
    if (verdict_of(task) == SUDOKU_VERDICT_NONE) {
        remark_find_blame(scratch, work);
        if (!scratch->has_failed)
            say_why_none(remark, puzzle, findings_of(task)->is_blamed);
    } else if (verdict_of(task) == SUDOKU_VERDICT_SEVERAL) {
        say_how_several(scratch, remark, puzzle);
    } else if (!memchr(puzzle, 0, (size_t)rules_cells(&work->rules))) {
        say(remark, "This grid is already complete.");
    }
    return remark->length > 0;
}
