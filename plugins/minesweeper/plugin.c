/* Minesweeper: hints, exact probabilities, moves, play and new boards.
 *
 * The original problem, a field's hints, runs through parse.c, solve.c and print.c. Each other
 * thing that the user can ask for is a file in modes/.
 */
#include "contest/contest.h"
#include "read/tatham.h"
#include "state.h"

#include <gridrun/ext/generate.h>
#include <gridrun/ext/recognise.h>

static const gr_suffix suffixes[] = {{".mbf", "layout", "mbf"}, {.suffix = ".mine"}, {0}};

static const gr_extension extensions[] = {
    {GR_DESCRIBE_ID, &(const gr_describe){sizeof(gr_describe), csv_columns, describe}},
    {GR_DRAW_ID, &(const gr_draw){sizeof(gr_draw), draw}},
    {GR_GENERATE_ID, &(const gr_generate){sizeof(gr_generate), plan}},
    {GR_RECOGNISE_ID, &(const gr_recognise){.size = sizeof(gr_recognise),
                                            .recognise = recognise,
                                            .tatham_name = TATHAM_NAME,
                                            .is_json_case = json_recognise,
                                            .suffixes = suffixes}},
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
            "JSON, .mbf and .mine files, and the game IDs, links and save files of Simon\n"
            "Tatham's Mines are read too.",
    .sample_input = "4 4\n*...\n....\n.*..\n....\n3 5\n**...\n.....\n.*...\n0 0\n",
    .sample_output = "Bãi mìn #1:\n*100\n2210\n1*10\n1110\n\nBãi mìn #2:\n**100\n33200\n1*100\n",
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
