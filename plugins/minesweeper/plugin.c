/* Minesweeper: hints, exact probabilities, moves, play and new boards.
 *
 * The reader, or a plan, makes each task a job (jobs/job.h), and the slots here pass it on.
 */
#include "contest/contest.h"
#include "jobs/job.h"

#include <gridrun/ext/generate.h>
#include <gridrun/ext/recognise.h>

static uint64_t plan(gr_task *task, uint64_t first)
{
    const struct run *run = task->state;

    return run->mode == MODE_PLAY ? play_plan(task, first) : generate_plan(task, first);
}

static gr_status solve(gr_task *task)
{
    return job_of(task)->kind->solve(task);
}

static gr_status merge(gr_task *task)
{
    const struct job_kind *kind = job_of(task)->kind;

    return kind->merge ? kind->merge(task) : GR_OK;
}

static void print(gr_task *task)
{
    job_of(task)->kind->print(task);
}

static void describe(gr_task *task, const gr_record *record)
{
    job_of(task)->kind->describe(task, record);
}

static void draw(gr_task *task, const gr_canvas *canvas)
{
    job_of(task)->kind->draw(task, canvas);
}

static const char *const *columns(gr_task *task)
{
    static const char *const by_mode[][12] = {
        [MODE_SOLVE] = {"rows", "columns", "hints", "mines", "openings", "3bv", "probabilities"},
        [MODE_MOVES] = {"rows", "columns", "mines", "move", "move_cells", "probability"},
        [MODE_PLAY] = {"rows", "columns", "mines", "rules", "effort", "games", "wins", "guesses",
                       "win_rate", "interval_low", "interval_high"},
        [MODE_GENERATE] = {"rows", "columns", "field", "mines", "openings", "3bv", "start_row",
                           "start_column", "no_guess"},
    };
    const struct run *run = task->state;

    return by_mode[run->mode];
}

static const gr_extension extensions[] = {
    {GR_DESCRIBE_ID, &(const gr_describe){sizeof(gr_describe), columns, describe}},
    {GR_DRAW_ID, &(const gr_draw){sizeof(gr_draw), draw}},
    {GR_GENERATE_ID, &(const gr_generate){sizeof(gr_generate), plan}},
    {GR_RECOGNISE_ID, &(const gr_recognise){sizeof(gr_recognise), reader_recognise}},
    {GR_CONTEST_ID, &(const gr_contest){.size = sizeof(gr_contest),
                                        .validate = contest_validate,
                                        .write_test = contest_write_test,
                                        .shrink = contest_shrink}},
    {0},
};

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "minesweeper",
    .version = PACKAGE_VERSION,
    .summary = "Hints, exact mine probabilities, best moves and no-guess boards",
    .help = "A field is a line ROWS COLUMNS and its rows of '.' (safe) and '*' (a mine). Its\n"
            "answer gives each safe cell the number of mines around it. 0 0 ends the input.\n"
            "\n"
            "A position is a line ROWS COLUMNS MINES and its rows of '0' to '8' (open), '?'\n"
            "(covered) and 'F' (a flag). Its answer is each covered cell's chance of a mine.\n"
            "\n"
            ".mbf and .mine files and the game IDs of Simon Tatham's Mines are read too.",
    .sample_input = "4 4\n*...\n....\n.*..\n....\n3 5\n**...\n.....\n.*...\n0 0\n",
    .sample_output = "Bãi mìn #1:\n*100\n2210\n1*10\n1110\n\nBãi mìn #2:\n**100\n33200\n1*100\n",
    .flags = GR_PARALLEL,
    .data_size = sizeof(struct job),
    .parse = reader_parse,
    .solve = solve,
    .print = print,
    .options = run_options,
    .extensions = extensions,
    .start = run_start,
    .finish = run_finish,
    .new_scratch = tools_new,
    .free_scratch = tools_free,
    .merge = merge,
    .recover = reader_recover,
};
