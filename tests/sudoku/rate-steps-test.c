/* Follows whole explanations, step by step, and checks the rater's promises to its callers. */
#include "rate-reader.h"
#include "rate-support.h"
#include "tests/lib/tap.h"

/* Arto Inkala's puzzle of 2012, which needs nested chains. */
static const char needs_nested_chains[] =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

struct run {
    struct sudoku_rater *rater;
    struct reader reader;
    const uint32_t *marks; /* the pencil marks to start from, or NULL */
    int puzzles, steps, faults;
    int name_count;
    const char *names[64]; /* the techniques met */
};

static void note_technique(struct run *run, const char *name)
{
    for (int index = 0; index < run->name_count; index++)
        if (strcmp(run->names[index], name) == 0)
            return;
    if (run->name_count < 64)
        run->names[run->name_count++] = name;
}

static bool is_true(const struct puzzle *puzzle, struct sudoku_candidate candidate)
{
    return puzzle->solution[(candidate.row - 1) * 9 + candidate.column - 1] == candidate.digit;
}

static const char *check_step(struct run *run, const struct puzzle *puzzle,
                              const struct sudoku_step *step)
{
    if (step->placed.digit && !is_true(puzzle, step->placed))
        return "it places a false digit";
    for (int index = 0; index < step->removed_count; index++)
        if (is_true(puzzle, step->removed[index]))
            return "it removes a true candidate";
    return reader_follow(&run->reader, step);
}

static enum sudoku_rate_status rate(struct run *run, const struct puzzle *puzzle, int ceiling,
                                    struct sudoku_rating *rating)
{
    return sudoku_rate(run->rater, puzzle->givens, run->marks, puzzle->solution, ceiling, rating);
}

static const char *check_rating(struct run *run, const struct puzzle *puzzle,
                                struct sudoku_rating hardest)
{
    struct sudoku_rating rating;
    if (rate(run, puzzle, hardest.tenths, &rating) != SUDOKU_RATE_OK)
        return "a ceiling at the rating turns the puzzle away";
    if (rating.tenths != hardest.tenths || rating.is_lower_bound != hardest.is_lower_bound ||
        strcmp(rating.technique, hardest.technique) != 0)
        return "the rating is not the hardest step's";
    if (rate(run, puzzle, hardest.tenths - 1, &rating) != SUDOKU_RATE_TOO_HARD)
        return "a ceiling below the rating lets the puzzle through";
    return NULL;
}

/* The diagram must show the candidates that the reader has kept track of, and the step's removals.
 */
static const char *check_diagram(const struct run *run, const struct sudoku_step *step,
                                 const struct sudoku_diagram *diagram)
{
    int removed = 0;
    int reasons = 0;
    for (int cell = 0; cell < 81; cell++) {
        for (int digit = 1; digit <= 9; digit++)
            if ((diagram->cells[cell].candidates >> (digit - 1) & 1) !=
                run->reader.marks[cell][digit])
                return "the diagram has other candidates";
        removed += __builtin_popcount(diagram->cells[cell].removed);
        reasons += diagram->cells[cell].is_reason;
    }
    for (const struct sudoku_candidate *at = step->removed;
         at < step->removed + step->removed_count; at++)
        if (!(diagram->cells[at->row * 9 + at->column - 10].removed >> (at->digit - 1) & 1))
            return "the diagram lacks a removal";
    return removed == step->removed_count && reasons > 0 ? NULL : "the diagram shows another step";
}

static void follow(struct run *run, const struct puzzle *puzzle)
{
    struct sudoku_diagram diagram;
    struct sudoku_step step = {.sentence = ""};
    struct sudoku_rating hardest = {.technique = "none"};
    const char *fault = NULL;
    reader_start(&run->reader, puzzle->givens);
    sudoku_explain_start(run->rater, puzzle->givens, run->marks, puzzle->solution);
    for (int cell = 0; run->marks && cell < 81; cell++)
        for (int digit = 1; digit <= 9; digit++)
            run->reader.marks[cell][digit] &= run->marks[cell] >> (digit - 1) & 1;
    while (!fault && sudoku_explain_next(run->rater, &step, &diagram) == SUDOKU_RATE_OK) {
        run->steps++;
        note_technique(run, step.rating.technique);
        fault = check_diagram(run, &step, &diagram);
        fault = fault ? fault : check_step(run, puzzle, &step);
        if (step.rating.is_lower_bound && !hardest.is_lower_bound) {
            step.rating.tenths =
                hardest.tenths > step.rating.tenths ? hardest.tenths : step.rating.tenths;
            hardest = step.rating;
        } else if (step.rating.tenths > hardest.tenths && !hardest.is_lower_bound) {
            hardest = step.rating;
        }
    }
    if (fault)
        tap_note("%s", step.sentence);
    else
        fault = run->reader.empty_count ? "the steps do not fill the grid"
                                        : check_rating(run, puzzle, hardest);
    run->puzzles++;
    if (fault) {
        run->faults++;
        tap_note("puzzle %d: %s", run->puzzles, fault);
    }
}

static void report(struct run *run, const char *name)
{
    tap_check(run->steps > 0 && !run->faults, "%s: %d steps of %d puzzles hold", name, run->steps,
              run->puzzles);
    run->puzzles = run->steps = run->faults = 0;
}

static void follow_random(struct run *run, gr_random *random)
{
    for (int count = 0; count < 200; count++) {
        struct puzzle puzzle;
        puzzle_at_random(&puzzle, random);
        follow(run, &puzzle);
    }
    report(run, "random puzzles");
}

/* Each cell keeps its true digit and a few others, and is then given or not as the puzzle has it.
 * Or the givens become marks too, as in a sukaku. */
static void follow_marked(struct run *run, gr_random *random)
{
    uint32_t marks[81];
    run->marks = marks;
    for (int count = 0; count < 100; count++) {
        struct puzzle puzzle;
        puzzle_at_random(&puzzle, random);
        for (int cell = 0; cell < 81; cell++) {
            const uint32_t others =
                puzzle.givens[cell] ? 0 : 0x1ff & ~(1U << gr_random_below(random, 31));
            marks[cell] = others | 1U << (puzzle.solution[cell] - 1);
        }
        if (count % 2)
            memset(puzzle.givens, 0, sizeof puzzle.givens);
        follow(run, &puzzle);
    }
    run->marks = NULL;
    report(run, "pencil marks");
}

static void follow_file(struct run *run, gr_random *random, const char *variable, const char *name,
                        int puzzle_column, int stride)
{
    FILE *stream = open_under(variable, name);
    if (!stream) {
        tap_skip(name, "the file is absent");
        return;
    }
    char line[256];
    for (int number = 0; fgets(line, sizeof line, stream); number++) {
        struct puzzle puzzle;
        if (line[0] == '#' || number % stride || !puzzle_from_text(&puzzle, line + puzzle_column))
            continue;
        follow(run, &puzzle);
        puzzle_permute(&puzzle, random);
        follow(run, &puzzle);
    }
    fclose(stream);
    report(run, name);
}

static void test_lower_bound(struct run *run, const struct puzzle *puzzle)
{
    struct sudoku_rating rating;
    follow(run, puzzle);
    report(run, "a puzzle beyond the techniques");
    tap_check(rate(run, puzzle, SUDOKU_RATE_NO_CEILING, &rating) == SUDOKU_RATE_OK &&
                  rating.is_lower_bound && rating.tenths >= 95,
              "its rating is a lower bound");
}

static void test_cancel(struct run *run, const struct puzzle *puzzle)
{
    const int raised = 1;
    struct sudoku_rating rating;
    struct sudoku_step step;
    sudoku_rater_watch(run->rater, &raised);
    tap_equal(rate(run, puzzle, SUDOKU_RATE_NO_CEILING, &rating), SUDOKU_RATE_CANCELLED,
              "rating heeds the cancel flag");
    sudoku_explain_start(run->rater, puzzle->givens, run->marks, puzzle->solution);
    tap_equal(sudoku_explain_next(run->rater, &step, NULL), SUDOKU_RATE_CANCELLED,
              "so does explaining");
    sudoku_rater_watch(run->rater, NULL);
}

static void test_full_grids(struct run *run, struct puzzle puzzle)
{
    struct sudoku_rating rating;
    struct sudoku_step step;
    memcpy(puzzle.givens, puzzle.solution, 81);
    tap_check(rate(run, &puzzle, 0, &rating) == SUDOKU_RATE_OK && rating.tenths == 0,
              "a full grid rates 0.0");
    sudoku_explain_start(run->rater, puzzle.givens, NULL, puzzle.solution);
    tap_equal(sudoku_explain_next(run->rater, &step, NULL), SUDOKU_RATE_FINISHED,
              "and has no step");

    puzzle.givens[0] = 0;
    sudoku_explain_start(run->rater, puzzle.givens, NULL, puzzle.solution);
    bool has_step = sudoku_explain_next(run->rater, &step, NULL) == SUDOKU_RATE_OK;
    tap_equal_text(has_step ? step.sentence : NULL,
                   "The last empty cell of box 1 is r1c1, and only 8 is missing. So r1c1 is 8.",
                   "one empty cell is a last value");
}

int main(void)
{
    struct run run = {.rater = sudoku_rater_new()};
    struct puzzle hardest;
    if (!run.rater || !puzzle_from_text(&hardest, needs_nested_chains))
        return 1;
    gr_random random = gr_random_stream(7, 1);
    test_cancel(&run, &hardest);
    test_full_grids(&run, hardest);
    test_lower_bound(&run, &hardest);
    follow_random(&run, &random);
    follow_marked(&run, &random);
    follow_file(&run, &random, "abs_top_srcdir", "tests/sudoku/rate-examples.txt", 0, 1);
    tap_check(run.name_count >= 48, "those used %d of the 52 techniques", run.name_count);
    tap_check(run.reader.checked_statements > 10000, "%d statements of chains were checked",
              run.reader.checked_statements);
    follow_file(&run, &random, "SHARED", "data/sudoku/rated_hard.txt", 13, 67);
    sudoku_rater_free(run.rater);
    return tap_done();
}
