/* The default mode, and --first: one solution of each puzzle. solve.c and print.c at the plugin's
 * top do the work. */
#include "mode.h"

static void describe_solution(gr_task *task, const gr_record *record)
{
    fields_puzzle(task, record);
    fields_unique(task, record);
    fields_solution(task, record);
}

static void draw_solution(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    if (verdict_of(task) != SUDOKU_VERDICT_NONE)
        solution_of(task, picture->digits);
    picture_draw(task, canvas, picture);
}

const Mode mode_solve = {
    .batch_size = 8192,
    .solve_batch = solve_puzzles,
    .print = print_solution,
    .columns = COLUMNS("solution", "unique", "conflicts"),
    .describe = describe_solution,
    .draw = draw_solution,
};
