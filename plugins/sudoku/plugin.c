/* Sudoku from 4x4 to 25x25: see docs/sudoku.md. A batch of puzzles passes through three folders:
 *
 *     read/      cuts text in any format into batches
 *     jobs/      does what the mode asks, with search/ for the classic 9x9, general/ for every
 *                other kind, rate/ to solve as a player would and make/ for new puzzles
 *     show/      turns the answers into text, fields and drawings
 *
 * grid/ says what a sudoku is and how it is written, and contest/ knows the contest's statement.
 */
#include "contest/contest.h"
#include "jobs/generate.h"
#include "jobs/solve.h"
#include "read/parse.h"
#include "show/show.h"

#include <gridrun/ext/generate.h>
#include <gridrun/ext/recognise.h>

static gr_status start(gr_task *task)
{
    struct run_state *state = gr_alloc(task, 1, sizeof *state);
    if (!state || settings_read(task, &state->settings) != GR_OK)
        return GR_ERROR;
    state->reader.box = state->settings.box;
    task->state = state;
    return GR_OK;
}

static const gr_describe description = {
    .size = sizeof description,
    .columns = show_columns,
    .describe = show_fields,
};

static const gr_contest contest = {
    .size = sizeof contest,
    .validate = contest_validate,
    .write_test = contest_write_test,
    .most_cases = CONTEST_MOST_CASES,
    .accept = contest_accept,
    .shrink = contest_shrink,
};

static const gr_draw draw = {.size = sizeof draw, .draw = show_drawing};
static const gr_generate generate = {.size = sizeof generate, .plan = generate_plan};
static const gr_recognise recognise = {.size = sizeof recognise, .recognise = parse_recognise};

static const gr_extension extensions[] = {
    {GR_CONTEST_ID, &contest},   {GR_DESCRIBE_ID, &description}, {GR_DRAW_ID, &draw},
    {GR_GENERATE_ID, &generate}, {GR_RECOGNISE_ID, &recognise},  {0},
};

static const char sample_input[] = "2\n"
                                   "481253697\n267948105\n539671204\n654389712\n908704563\n"
                                   "173562849\n702136958\n315897426\n896425371\n"
                                   "481253697\n267948105\n539671284\n654289710\n908704562\n"
                                   "173562849\n702136958\n315897426\n896425371\n";

static const char sample_output[] = "481253697\n267948135\n539671284\n654389712\n928714563\n"
                                    "173562849\n742136958\n315897426\n896425371\n"
                                    "\nCould not complete this grid.\n";

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "sudoku",
    .version = PACKAGE_VERSION,
    .summary = "Solve, count, rate, explain and make sudoku",
    .help =
        "Puzzles are grids of a row a line, after their number if you like, or one to a line,\n"
        "with 0 or . for an empty cell. Sizes run from 4x4 to 25x25, in 1-9A-P, 0-F or numbers.\n"
        "It also reads .sdk, .ss, .sdm, OpenSudoku, CSV, and Solo's game IDs, which may be\n"
        "jigsaws and killers. A grid is answered as a grid, and a line as a line.",
    .sample_input = sample_input,
    .sample_output = sample_output,
    .flags = GR_PARALLEL,
    .data_size = sizeof(struct batch),
    .parse = parse_batch,
    .solve = solve_batch,
    .print = show_text,
    .options = settings_options,
    .extensions = extensions,
    .start = start,
    .new_scratch = workshop_new,
    .free_scratch = workshop_free,
    .recover = parse_recover,
};
