/* The tutorial's plugin: the shortest way through a maze. See ../plugins.md. */
#include "gridrun/ext/describe.h"
#include "gridrun/ext/draw.h"
#include "gridrun/plugin.h"

typedef struct Maze {
    int64_t rows, columns;
    char *cells; /* row by row; solve marks the way with '*' */
    int64_t start, end;
    int64_t steps;
} Maze;

/* The index of the one cell that holds `symbol`. */
static int64_t find_only(gr_task *task, const Maze *maze, char symbol)
{
    int64_t found = 0, count = 0;
    for (int64_t cell = 0; cell < maze->rows * maze->columns; cell++) {
        if (maze->cells[cell] == symbol) {
            found = cell;
            count++;
        }
    }
    if (count != 1)
        gr_error(task, NULL, "the maze must have one '%c', not %d", symbol, (int)count);
    return found;
}

static gr_status parse(gr_task *task)
{
    Maze *maze = task->data;
    maze->rows = gr_read_integer(task, "the number of rows", 1, 5000);
    maze->columns = gr_read_integer(task, "the number of columns", 1, 5000);
    maze->cells = gr_read_grid(task, maze->rows, maze->columns, ".#SE");
    if (maze->cells) {
        maze->start = find_only(task, maze, 'S');
        maze->end = find_only(task, maze, 'E');
    }
    return task->status;
}

/* The open cell one step from `cell` in that direction, or -1. The last four are diagonal. */
static int64_t step_from(const Maze *maze, int64_t cell, int direction)
{
    static const int down[] = {-1, 0, 0, 1, -1, -1, 1, 1}, right[] = {0, -1, 1, 0, -1, 1, -1, 1};
    const int64_t row = cell / maze->columns + down[direction];
    const int64_t column = cell % maze->columns + right[direction];
    if (row < 0 || row >= maze->rows || column < 0 || column >= maze->columns)
        return -1;
    return maze->cells[row * maze->columns + column] == '#' ? -1 : row * maze->columns + column;
}

/* A breadth-first search from the end, so that each cell learns its next step. */
static gr_status solve(gr_task *task)
{
    Maze *maze = task->data;
    const int directions = gr_option_value(task, "diagonal")->integer ? 8 : 4;
    int64_t *queue = gr_alloc(task, maze->rows * maze->columns, sizeof *queue);
    int64_t *next = gr_alloc(task, maze->rows * maze->columns, sizeof *next);
    if (!queue || !next)
        return GR_ERROR;
    memset(next, -1, maze->rows * maze->columns * sizeof *next);

    queue[0] = next[maze->end] = maze->end;
    for (int64_t head = 0, tail = 1; head < tail && !gr_cancelled(task); head++) {
        for (int direction = 0; direction < directions; direction++) {
            const int64_t cell = step_from(maze, queue[head], direction);
            if (cell >= 0 && next[cell] < 0) {
                next[cell] = queue[head];
                queue[tail++] = cell;
            }
        }
    }
    if (next[maze->start] < 0)
        return GR_UNSOLVABLE;

    maze->steps = 1;
    for (int64_t cell = next[maze->start]; cell != maze->end; cell = next[cell], maze->steps++)
        maze->cells[cell] = '*';
    return GR_OK;
}

static void print(gr_task *task)
{
    const Maze *maze = task->data;
    if (task->status == GR_UNSOLVABLE) {
        gr_printf(task, "No way out.\n");
        return;
    }
    for (int64_t row = 0; row < maze->rows; row++)
        gr_printf(task, "%.*s\n", (int)maze->columns, maze->cells + row * maze->columns);
}

static const gr_option options[] = {
    {.name = "diagonal", .type = GR_OPTION_FLAG, .help = "Allow diagonal steps"},
    {0},
};

static const char *const *columns(gr_task *task)
{
    static const char *const names[] = {"rows", "columns", "steps", NULL};
    (void)task;
    return names;
}

static void describe(gr_task *task, const gr_record *record)
{
    const Maze *maze = task->data;
    record->integer(task, "rows", maze->rows);
    record->integer(task, "columns", maze->columns);
    if (task->status == GR_OK)
        record->integer(task, "steps", maze->steps);
}

static void draw(gr_task *task, const gr_canvas *canvas)
{
    const Maze *maze = task->data;
    const gr_board board = {.size = sizeof board, .rows = maze->rows, .columns = maze->columns};
    canvas->board(task, &board);
    for (int64_t i = 0; i < maze->rows * maze->columns; i++) {
        const gr_cell cell = {
            .size = sizeof cell,
            .fill = maze->cells[i] == '#' ? 0x37474f : 0xffffff,
            .ink = 0xd84315,
            .icon = maze->cells[i] == '*' ? GR_ICON_DOT : GR_ICON_NONE,
            .text = i == maze->start ? "S" : (i == maze->end ? "E" : NULL),
        };
        canvas->cell(task, i / maze->columns, i % maze->columns, &cell);
    }
}

static const gr_describe description = {
    .size = sizeof description, .columns = columns, .describe = describe};
static const gr_draw drawing = {.size = sizeof drawing, .draw = draw};
static const gr_extension extensions[] = {
    {GR_DESCRIBE_ID, &description}, {GR_DRAW_ID, &drawing}, {0}};

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "maze",
    .version = "1.0",
    .summary = "The shortest way through a maze",
    .help = "A maze is a line ROWS COLUMNS and its rows of '.' (open) and '#' (a wall),\n"
            "with one 'S' (the start) and one 'E' (the end).",
    .sample_input = "3 5\nS#...\n.#.#.\n...#E\n2 2\nS#\n#E\n",
    .sample_output = "S#***\n*#*#*\n***#E\n\nNo way out.\n",
    .flags = GR_PARALLEL | GR_BLANK_LINES | GR_HASH_IS_DATA,
    .data_size = sizeof(Maze),
    .parse = parse,
    .solve = solve,
    .print = print,
    .options = options,
    .extensions = extensions,
};
