/* A gridrun plugin to start from: it plays one step of Conway's Game of Life. Change the three
 * functions and the sample, and run `make check`. gridrun/plugin.h explains every gr_ name. */
#include "gridrun/plugin.h"

/* One case. Each task has its own in task->data, zeroed. */
typedef struct Board {
    int64_t rows, columns;
    char *cells, *next;
} Board;

/* Reads one case. After an error, or at the end, the readers do nothing and `status` says why. */
static gr_status parse(gr_task *task)
{
    Board *board = task->data;
    board->rows = gr_read_integer(task, "the number of rows", 1, 10000);
    board->columns = gr_read_integer(task, "the number of columns", 1, 10000);
    board->cells = gr_read_grid(task, board->rows, board->columns, ".*");
    return task->status;
}

static int is_alive(const Board *board, int64_t row, int64_t column)
{
    return row >= 0 && row < board->rows && column >= 0 && column < board->columns &&
           board->cells[row * board->columns + column] == '*';
}

/* Runs on many threads at once, so it changes nothing but its own case. */
static gr_status solve(gr_task *task)
{
    Board *board = task->data;
    board->next = gr_alloc(task, board->rows, board->columns); /* freed with the case */
    if (!board->next)
        return GR_ERROR;
    for (int64_t cell = 0; cell < board->rows * board->columns; cell++) {
        int alive = 0; /* among the nine cells centred on this one */
        for (int i = 0; i < 9; i++)
            alive += is_alive(board, cell / board->columns + i / 3 - 1,
                              cell % board->columns + i % 3 - 1);
        board->next[cell] = alive == 3 || (alive == 4 && board->cells[cell] == '*') ? '*' : '.';
    }
    return GR_OK;
}

static void print(gr_task *task)
{
    const Board *board = task->data;
    for (int64_t row = 0; row < board->rows; row++)
        gr_printf(task, "%.*s\n", (int)board->columns, board->next + row * board->columns);
}

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "my-plugin",
    .version = "0.1",
    .summary = "One step of the Game of Life",
    .help = "A case is a line ROWS COLUMNS and its rows of '.' (dead) and '*' (alive).",
    .sample_input = "3 3\n...\n***\n...\n2 4\n**..\n*..*\n",
    .sample_output = ".*.\n.*.\n.*.\n\n**..\n**..\n",
    .flags = GR_PARALLEL | GR_BLANK_LINES,
    .data_size = sizeof(Board),
    .parse = parse,
    .solve = solve,
    .print = print,
};
