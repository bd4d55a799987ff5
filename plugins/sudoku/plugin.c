/* Sudoku from 4x4 to 25x25: see docs/sudoku.md.
 *
 *     options.c  picks the mode and fills the State of state.h
 *     parse.c    cuts text into batches of puzzles, with the formats in read/
 *     solve.c    runs the mode on a batch
 *     print.c    has the mode show an answer; show/ has the fields and the pictures
 *     modes/     one file for each thing that the user can ask for
 *
 * The heavy parts are search/ for the classic 9x9, general/ for other sizes, variants/ for further
 * rules, rate/ to solve as a player would, and generate/. grid/ says what a sudoku is and how it is
 * written, and contest/ knows the contest's statement.
 */
#include "contest/contest.h"
#include "modes/mode.h"
#include "read/json.h"
#include "read/solo.h"

#include <gridrun/ext/generate.h>
#include <gridrun/ext/recognise.h>
#include <gridrun/ext/split.h>

/* Only classic puzzles come several to a batch. Solve allocates the answers anew. */
static void split(gr_task *task, const void *data, uint64_t index)
{
    Work *work = task->data;
    *work = *(const Work *)data;
    work->puzzles += index * CLASSIC_STRIDE;
    work->ids = work->ids ? work->ids + index : NULL;
}

static const gr_suffix suffixes[] = {{.suffix = ".opensudoku"}, {.suffix = ".sdx"}, {0}};

static const gr_extension extensions[] = {
    {GR_BOOK_ID, &(const gr_book){.size = sizeof(gr_book), .draw = book_draw}},
    {GR_CONTEST_ID, &(const gr_contest){.size = sizeof(gr_contest),
                                        .validate = contest_validate,
                                        .write_test = contest_write_test,
                                        .most_cases = CONTEST_MOST_CASES,
                                        .accept = contest_accept,
                                        .shrink = contest_shrink,
                                        .has_other_answers = contest_has_other_answers}},
    {GR_DESCRIBE_ID, &(const gr_describe){sizeof(gr_describe), csv_columns, describe}},
    {GR_DRAW_ID, &(const gr_draw){sizeof(gr_draw), draw}},
    {GR_GENERATE_ID, &(const gr_generate){sizeof(gr_generate), plan}},
    {GR_RECOGNISE_ID, &(const gr_recognise){.size = sizeof(gr_recognise),
                                            .recognise = recognise,
                                            .tatham_name = SOLO_NAME,
                                            .is_json_case = json_is_puzzle,
                                            .suffixes = suffixes}},
    {GR_SPLIT_ID, &(const gr_split){sizeof(gr_split), split}},
    {0},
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
        "It also reads pencil marks, JSON, CSV, .sdk, .ss, .sdm, .sdx, OpenSudoku, and Solo's\n"
        "game IDs and save files, which may be jigsaws and killers. A grid is answered as a\n"
        "grid, and a line as a line. A variant is a link or JSON from f-puzzles, or has its rules\n"
        "above it, a line each: 'antiknight', 'thermo r1c1 r1c2 r1c3', 'cage 15 r1c1 r1c2'.",
    .sample_input = sample_input,
    .sample_output = sample_output,
    .flags = GR_PARALLEL,
    .data_size = sizeof(Work),
    .parse = parse,
    .solve = solve,
    .print = print,
    .options = options,
    .extensions = extensions,
    .required = (const char *const[]){GR_ABI_1_1_ID, NULL},
    .start = start,
    .finish = finish,
    .new_scratch = new_scratch,
    .free_scratch = free_scratch,
    .merge = merge,
    .recover = recover,
};
