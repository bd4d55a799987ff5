#include "remark.h"

#include "mode.h"

enum {
    MOST_CONFLICTS_NAMED = 8,
    MOST_DIFFERENCES_NAMED = 12,
    DEAD_ENDS_FOR_BLAME = 100,
};

static struct rules without_marks(const Work *work)
{
    struct rules rules = work->rules;
    rules.candidates = NULL;
    return rules;
}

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
    const struct rules rules = without_marks(work);
    if (!is_blamed ||
        rules_conflicts(&rules, puzzle_of(scratch->task, grid), &conflict, 1, is_blamed))
        return;
    const struct general_query query = {.rules = &rules, .grid = grid, .limit = 1};
    if (!work->rules.candidates || scratch_count(scratch, query) == 0)
        blame_essential_givens(scratch, &rules, grid, is_blamed);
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

/* Says `lead` and lists the grid's digits as `r1c2=3`, if it has any. Returns how many it has. */
static int say_digits(struct remark *remark, const char *lead, const uint8_t *grid)
{
    int count = 0;
    for (int cell = 0; cell < rules_cells(&remark->work->rules); cell++)
        if (grid[cell]) {
            say_cell(remark, count++ ? ", " : lead, cell);
            say_digit(remark, "=", grid[cell]);
        }
    say(remark, "%s", count ? "." : "");
    return count;
}

static int say_conflicts(struct remark *remark, const uint8_t *puzzle)
{
    struct conflict conflicts[MOST_CONFLICTS_NAMED + 1];
    const int count =
        rules_conflicts(&remark->work->rules, puzzle, conflicts, MOST_CONFLICTS_NAMED + 1, NULL);
    for (int i = 0; i < count && i < MOST_CONFLICTS_NAMED; i++)
        say_conflict(remark, conflicts[i], puzzle);
    if (count > MOST_CONFLICTS_NAMED)
        say(remark, " There are more such conflicts.");
    return count;
}

/* A plain grid does not tell a player's entries from its givens. But if one digit is wrong, the
 * grid has a solution without it, and that digit is among those blamed. Returns whether any is so.
 */
static bool say_suspects(Scratch *scratch, struct remark *remark, const uint8_t *blamed)
{
    const struct rules rules = without_marks(remark->work);
    uint8_t grid[RULES_MAX_CELLS];
    uint8_t *suspects = scratch_alloc(scratch, (size_t)rules_cells(&rules));
    const struct general_query query = {
        .rules = &rules, .grid = puzzle_of(scratch->task, grid), .limit = 1};
    for (int cell = 0; suspects && cell < rules_cells(&rules); cell++)
        if (blamed[cell]) {
            grid[cell] = 0;
            suspects[cell] = scratch_count(scratch, query) == 1 ? blamed[cell] : 0;
            grid[cell] = blamed[cell];
        }
    const int count = suspects ? rules_count_givens(&rules, suspects) : 0;
    if (count == 1)
        findings_of(scratch->task)->mistakes = suspects;
    return count && say_digits(remark,
                               count == 1 ? " If just one digit is wrong, it is "
                                          : " If just one digit is wrong, it is one of ",
                               suspects);
}

static void say_why_none(Scratch *scratch, struct remark *remark, const uint8_t *puzzle)
{
    const gr_task *task = scratch->task;
    const struct rules *rules = &remark->work->rules;
    uint8_t blamed[RULES_MAX_CELLS] = {0};
    for (int cell = 0; cell < rules_cells(rules); cell++)
        blamed[cell] = findings_of(task)->is_blamed[cell] ? puzzle[cell] : 0;
    const bool has_conflicts = say_conflicts(remark, puzzle) > 0;
    const bool has_suspects =
        state_of(task)->mode->uses_progress && say_suspects(scratch, remark, blamed);
    if (has_conflicts || has_suspects ||
        say_digits(remark, " No two givens clash, but these cannot all stand: ", blamed))
        return;
    say(remark, "%s",
        rules->candidates ? " No solution fits the pencil marks."
                          : " Even with no givens, nothing fits these rules.");
}

/* Compares the player's entries and pencil marks with the one solution, and says what is wrong.
 * Wrong entries spoil the marks around them, so the marks count only if every entry is right. */
static bool say_mistakes(Scratch *scratch, struct remark *remark, const uint8_t *solution)
{
    const struct rules *rules = &remark->work->rules;
    uint8_t position[RULES_MAX_CELLS];
    uint8_t *mistakes = scratch_alloc(scratch, (size_t)rules_cells(rules));
    if (!mistakes)
        return false;
    position_of(scratch->task, position);
    for (int cell = 0; cell < rules_cells(rules); cell++)
        mistakes[cell] = position[cell] == solution[cell] ? 0 : position[cell];
    int count = rules_count_givens(rules, mistakes);
    const char *lead = count == 1 ? " This entry is wrong: " : " These entries are wrong: ";
    if (count == 0 && rules->candidates) {
        for (int cell = 0; cell < rules_cells(rules); cell++)
            mistakes[cell] =
                rules->candidates[cell] >> (solution[cell] - 1) & 1 ? 0 : solution[cell];
        lead = " The pencil marks must still allow ";
    }
    count = say_digits(remark, remark->length ? lead : lead + 1, mistakes);
    findings_of(scratch->task)->mistakes = count ? mistakes : NULL;
    return count > 0;
}

/* Whether the givens have just one solution if the pencil marks are ignored. It writes that. */
static bool solve_without_marks(Scratch *scratch, const Work *work,
                                uint8_t solutions[2 * RULES_MAX_CELLS])
{
    const struct rules rules = without_marks(work);
    return scratch_count(scratch, (struct general_query){.rules = &rules,
                                                         .grid = work->puzzles,
                                                         .limit = 2,
                                                         .solutions = solutions}) == 1;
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

bool remark_on_puzzle(Scratch *scratch, const Work *work, struct remark *remark)
{
    const gr_task *task = scratch->task;
    uint8_t grid[RULES_MAX_CELLS];
    uint8_t solutions[2 * RULES_MAX_CELLS];
    remark->work = work;
    remark->length = 0;
    if (verdict_of(task) == SUDOKU_VERDICT_NONE) {
        say(remark, NO_SOLUTION_TEXT);
        remark_find_blame(scratch, work);
        if (work->rules.candidates && solve_without_marks(scratch, work, solutions))
            say_mistakes(scratch, remark, solutions);
        else if (!scratch->has_failed)
            say_why_none(scratch, remark, puzzle_of(task, grid));
    } else if (verdict_of(task) == SUDOKU_VERDICT_SEVERAL) {
        say_how_several(scratch, remark, puzzle_of(task, grid));
    } else if (!(work->entries && say_mistakes(scratch, remark, solution_of(task, solutions))) &&
               !memchr(position_of(task, grid), 0, (size_t)rules_cells(&work->rules))) {
        say(remark, "This grid is already complete.");
    }
    return remark->length > 0;
}
