/* --count and --all: the number of solutions, and the solutions themselves, up to --limit. */
#include "mode.h"

#include "../forms/forms.h"
#include "engine/base/words.h"

#include <inttypes.h>

static bool reached_limit(const gr_task *task)
{
    return work_of(task)->count == state_of(task)->limit;
}

/* ---- Counting ---- */

static gr_status count_solutions(gr_task *task, Work *work)
{
    return mode_search(task, work, state_of(task)->limit, NULL);
}

static void print_count(gr_task *task, const Work *work)
{
    gr_printf(task, "%" PRIu64 "%s\n", work->count, reached_limit(task) ? "+" : "");
}

static void describe_count(gr_task *task, const gr_record *record, const Work *work)
{
    show_puzzle_fields(task, record);
    record->integer(task, "count", (int64_t)work->count);
    record->boolean(task, "limit_reached", reached_limit(task));
}

static void draw_count(gr_task *task, const gr_canvas *canvas, const Work *work)
{
    g_autofree char *caption = g_strdup_printf("%" PRIu64 "%s solution%s", work->count,
                                               reached_limit(task) ? "+" : "", PLURAL(work->count));
    show_board(task, canvas, NULL, caption, 0);
}

const Mode mode_count = {
    .answers_in_one_line = true,
    .takes_limit = true,
    .prints_unsolvable = true,
    .solve = count_solutions,
    .print = print_count,
    .columns = COLUMNS("count", "limit_reached"),
    .describe = describe_count,
    .draw = draw_count,
};

/* ---- Listing ---- */

static void append(void *context, const int32_t *answer)
{
    gr_task *task = context;
    Work *work = work_of(task);
    const int32_t length = work->puzzle->marks;
    Solution *solution =
        task->status == GR_OK ? gr_alloc(task, 1, sizeof *solution + (size_t)length) : NULL;
    if (!solution)
        return;
    for (int32_t place = 0; place < length; place++)
        solution->marks[place] = (uint8_t)answer[place];
    *(work->last ? &work->last->next : &work->first) = solution;
    work->last = solution;
}

static gr_status list_solutions(gr_task *task, Work *work)
{
    const gr_status status = mode_search(task, work, state_of(task)->limit, append);
    if (status != GR_OK)
        return status;
    if (reached_limit(task))
        gr_warn(task, NULL,
                "the list stops at %" PRIu64 " solutions and there may be more: see --limit",
                work->count);
    work->answer = answer_new(task, work->puzzle);
    return task->status;
}

/* The work's answer holds each solution in turn. */
static const int32_t *unpack(const Work *work, const Solution *solution)
{
    for (int32_t place = 0; place < work->puzzle->marks; place++)
        work->answer[place] = solution->marks[place];
    return work->answer;
}

static void print_list(gr_task *task, const Work *work)
{
    for (const Solution *at = work->first; at; at = at->next) {
        show_text(task, unpack(work, at));
        if (at->next)
            gr_write(task, "\n", 1);
    }
}

/* CSV has a row for each solution, where JSON has a list. */
static void describe_list(gr_task *task, const gr_record *record, const Work *work)
{
    if (work->first && task->run->output == GR_OUTPUT_TABLE) {
        for (const Solution *at = work->first; at; at = at->next) {
            describe_count(task, record, work);
            show_answer_field(task, record, "solution", unpack(work, at));
            record->end_row(task);
        }
        return;
    }
    describe_count(task, record, work);
    record->list(task, "solutions");
    for (const Solution *at = work->first; at; at = at->next)
        show_answer_field(task, record, NULL, unpack(work, at));
    record->close(task);
}

static void draw_list(gr_task *task, const gr_canvas *canvas, const Work *work)
{
    uint64_t number = 0;
    for (const Solution *at = work->first; at && task->status != GR_ERROR && !gr_cancelled(task);
         at = at->next) {
        g_autofree char *caption =
            g_strdup_printf("Solution %" PRIu64 " of %" PRIu64 "%s", ++number, work->count,
                            reached_limit(task) ? "+" : "");
        show_board(task, canvas, unpack(work, at), caption, 0);
    }
}

const Mode mode_all = {
    .takes_limit = true,
    .solve = list_solutions,
    .print = print_list,
    .columns = COLUMNS("count", "limit_reached", "solution"),
    .describe = describe_list,
    .draw = draw_list,
};
