/* --count and --all: the number of solutions, and the solutions themselves, up to --limit. */
#include "mode.h"
#include "pieces.h"

#include <inttypes.h>

static void set_count(Work *work, uint64_t index, uint64_t count)
{
    work->findings[index].count = count;
    work->verdicts[index] =
        count < SUDOKU_VERDICT_SEVERAL ? (uint8_t)count : SUDOKU_VERDICT_SEVERAL;
}

static bool reached_limit(const gr_task *task)
{
    return findings_of(task)->count == state_of(task)->limit;
}

/* ---- Counting ---- */

static void count_solutions(Scratch *scratch, Work *work)
{
    const gr_task *task = scratch->task;
    const uint64_t limit = state_of(task)->limit;
    if (work->piece) {
        work->findings->count = pieces_count(scratch, work);
        work->verdicts[0] = SUDOKU_VERDICT_SEVERAL; /* or it would not be in pieces */
        return;
    }
    if (!rules_are_classic(&work->rules)) {
        const struct general_query query = {
            .rules = &work->rules, .grid = work->puzzles, .limit = limit};
        set_count(work, 0, scratch_count(scratch, query));
        return;
    }
    uint64_t *counts = scratch_alloc(scratch, task->count * sizeof *counts);
    if (counts && scratch_check_classic(scratch, sudoku_search_count(scratch->classic,
                                                                     work->puzzles, CLASSIC_STRIDE,
                                                                     task->count, limit, counts)))
        for (uint64_t index = 0; index < task->count; index++)
            set_count(work, index, counts[index]);
}

static void print_count(gr_task *task)
{
    if (!task->more)
        gr_printf(task, "%" PRIu64 "%s\n", findings_of(task)->count,
                  reached_limit(task) ? "+" : "");
}

static void describe_count(gr_task *task, const gr_record *record)
{
    fields_puzzle(task, record);
    record->integer(task, "count", (int64_t)findings_of(task)->count);
    record->boolean(task, "limit_reached", reached_limit(task));
}

static void draw_count(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    const uint64_t count = findings_of(task)->count;
    if (count)
        picture_caption(picture, "%" PRIu64 "%s solution%s", count, reached_limit(task) ? "+" : "",
                        count == 1 ? "" : "s");
    picture_draw(task, canvas, picture);
}

const Mode mode_count = {
    .batch_size = 256,
    .answer = ANSWER_LINE,
    .takes_limit = true,
    .prints_unsolved = true,
    .expects_several = true,
    .solve_batch = count_solutions,
    .print = print_count,
    .columns = COLUMNS("count", "limit_reached", "conflicts"),
    .describe = describe_count,
    .draw = draw_count,
};

/* ---- Listing ---- */

struct listing {
    Scratch *scratch;
    struct solution_list **end;
    size_t cells;
    uint64_t count;
};

static bool append_solution(void *context, const uint8_t *solution)
{
    struct listing *listing = context;
    struct solution_list *entry = scratch_alloc(listing->scratch, sizeof *entry + listing->cells);
    if (!entry)
        return false;
    memcpy(entry->grid, solution, listing->cells);
    *listing->end = entry;
    listing->end = &entry->next;
    return ++listing->count < state_of(listing->scratch->task)->limit;
}

static void list_solutions(Scratch *scratch, Work *work)
{
    gr_task *task = scratch->task;
    struct listing listing = {scratch, &findings_of(task)->solutions,
                              (size_t)rules_cells(&work->rules), 0};
    uint8_t puzzle[RULES_MAX_CELLS];
    const struct general_query query = {.rules = &work->rules,
                                        .grid = puzzle_of(task, puzzle),
                                        .limit = state_of(task)->limit,
                                        .visit = append_solution,
                                        .context = &listing};
    if (rules_are_classic(&work->rules))
        scratch_check_classic(
            scratch, sudoku_search_list(scratch->classic, puzzle, append_solution, &listing));
    else
        scratch_count(scratch, query);
    set_count(work, task->index, listing.count);
    if (reached_limit(task))
        gr_warn(task, NULL,
                "the list stops at %" PRIu64 " solutions and there may be more: see --limit",
                query.limit);
}

static void print_list(gr_task *task)
{
    for (const struct solution_list *at = findings_of(task)->solutions; at; at = at->next) {
        print_grid(task, at->grid);
        if (at->next && work_of(task)->notation.is_grid)
            gr_write(task, "\n", 1);
    }
}

/* CSV has a row for each solution, where JSON has a list. */
static void describe_list(gr_task *task, const gr_record *record)
{
    const struct solution_list *at = findings_of(task)->solutions;
    if (at && task->run->output == GR_OUTPUT_TABLE) {
        for (; at; at = at->next) {
            describe_count(task, record);
            fields_grid(task, record, "solution", at->grid);
            record->end_row(task);
        }
        return;
    }
    describe_count(task, record);
    record->list(task, "solutions");
    for (; at; at = at->next)
        fields_grid(task, record, NULL, at->grid);
    record->close(task);
}

static void draw_list(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    const struct findings *findings = findings_of(task);
    uint64_t number = 0;
    if (!findings->solutions)
        picture_draw(task, canvas, picture);
    for (const struct solution_list *at = findings->solutions;
         at && task->status != GR_ERROR && !gr_cancelled(task); at = at->next) {
        picture_caption(picture, "Solution %" PRIu64 " of %" PRIu64 "%s", ++number, findings->count,
                        reached_limit(task) ? "+" : "");
        memcpy(picture->digits, at->grid, (size_t)rules_cells(&work_of(task)->rules));
        picture_draw(task, canvas, picture);
    }
}

const Mode mode_all = {
    .batch_size = 1,
    .answer = ANSWER_LINES,
    .takes_limit = true,
    .expects_several = true,
    .solve_case = list_solutions,
    .print = print_list,
    .columns = COLUMNS("count", "limit_reached", "solution", "conflicts"),
    .describe = describe_list,
    .draw = draw_list,
};
