/* The SAT service by example: complete a placement of queens so that none attacks another. The
 * given queens are assumptions, not rules, so the solver can say which of them are to blame. */
#include <gridrun/ext/sat.h>

#define MOST_SIDE 40

typedef struct Board {
    int side;
    char *cells; /* row by row; the SAT variable of cell i is i + 1 */
} Board;

static gr_status parse(gr_task *task)
{
    Board *board = task->data;
    board->side = (int)gr_read_integer(task, "the side", 1, MOST_SIDE);
    board->cells = gr_read_grid(task, board->side, board->side, ".Q");
    return task->status;
}

/* Lists the variables from a cell to the board's edge, and returns how many there are. */
static int line_from(int side, int row, int column, int down, int right, int32_t *line)
{
    int count = 0;
    for (; row < side && column < side; row += down, column += right) {
        if (row >= 0 && column >= 0)
            line[count++] = row * side + column + 1;
    }
    return count;
}

static void state_rules(const gr_sat *sat, gr_formula *formula, int side)
{
    int32_t line[MOST_SIDE];
    sat->variables(formula, (uint64_t)side * side);
    for (int i = 0; i < side; i++) {
        sat->exactly_one(formula, line, line_from(side, i, 0, 0, 1, line));
        sat->exactly_one(formula, line, line_from(side, 0, i, 1, 0, line));
    }
    for (int row = 1 - side; row < side; row++) {
        sat->at_most(formula, line, line_from(side, row, 0, 1, 1, line), 1);
        sat->at_most(formula, line, line_from(side, row, side - 1, 1, -1, line), 1);
    }
}

static gr_status solve(gr_task *task)
{
    Board *board = task->data;
    const int cells = board->side * board->side;
    const gr_sat *sat = gr_host_extension(task, GR_SAT_ID);
    gr_formula *formula = sat->create(task);
    if (!formula)
        return GR_ERROR;
    state_rules(sat, formula, board->side);

    int32_t queens[MOST_SIDE * MOST_SIDE];
    uint64_t count = 0;
    for (int i = 0; i < cells; i++) {
        if (board->cells[i] == 'Q')
            queens[count++] = i + 1;
    }
    gr_status status = sat->solve_assuming(formula, queens, count);
    if (status == GR_OK) {
        for (int i = 0; i < cells; i++)
            board->cells[i] = sat->value(formula, i + 1) ? 'Q' : '.';
        if (sat->another(formula, 1, cells) == GR_OK)
            gr_warn(task, NULL, "the queens can be placed in several ways");
    } else if (status == GR_UNSOLVABLE) {
        status = sat->minimise_core(formula);
        for (uint64_t i = sat->core(formula, queens); i > 0; i--)
            board->cells[queens[i - 1] - 1] = 'X';
    }
    sat->destroy(formula);
    return status;
}

static void print(gr_task *task)
{
    const Board *board = task->data;
    if (task->status == GR_UNSOLVABLE)
        gr_printf(task, "No placement has all the queens marked X.\n");
    for (int64_t row = 0; row < board->side; row++)
        gr_printf(task, "%.*s\n", board->side, board->cells + row * board->side);
}

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "queens",
    .version = "1.0",
    .summary = "Completes a placement of N queens",
    .help = "A board is a line with its side, and its rows of '.' (empty) and 'Q' (a queen).",
    .sample_input = "4\n.Q..\n....\n....\n....\n4\n.Q..\n...Q\n....\n...Q\n",
    .sample_output = ".Q..\n...Q\nQ...\n..Q.\n\n"
                     "No placement has all the queens marked X.\n.Q..\n...Q\n....\n...X\n",
    .flags = GR_PARALLEL | GR_BLANK_LINES,
    .data_size = sizeof(Board),
    .parse = parse,
    .solve = solve,
    .print = print,
    .required = (const char *const[]){GR_ABI_1_1_ID, GR_SAT_ID, NULL},
};
