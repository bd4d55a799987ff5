#include "canvas.h"

#include "engine/host/run.h"

static void check_memory(Task *task, const Board *board)
{
    if (board_failed(board))
        task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
}

/* Returns NULL once the task has failed, and for a call from outside the plugin's draw. */
static Canvas *canvas_of(gr_task *shared)
{
    return shared->status == GR_ERROR ? NULL : task_of(shared)->rendering;
}

/* The size of each struct in the version that brought it. A smaller `size` means that the plugin
 * forgot to set it. */
#define BOARD_FIRST_SIZE offsetof(gr_board, candidates)
#define CELL_FIRST_SIZE offsetof(gr_cell, across)
#define SHAPE_FIRST_SIZE (offsetof(gr_shape, count) + sizeof(uint64_t))

/* Copies the plugin's struct, which starts with its size and may be of another version, over a
 * zeroed one of ours. */
static bool copy_sized(gr_task *shared, void *copy, size_t size, const void *given, size_t least,
                       const char *type)
{
    if (given && *(const uint64_t *)given >= least) {
        memcpy(copy, given, MIN(size, *(const uint64_t *)given));
        return true;
    }
    task_fail(task_of(shared), GRIDRUN_PLUGIN_FAILED,
              "the plugin drew a %s whose size is not set: add .size = sizeof(%s)", type, type);
    return false;
}

static void begin_board(gr_task *shared, const gr_board *given)
{
    Canvas *canvas = canvas_of(shared);
    g_autoptr(GError) error = NULL;
    gr_board board = {0};
    if (!canvas || !copy_sized(shared, &board, sizeof board, given, BOARD_FIRST_SIZE, "gr_board"))
        return;
    if (canvas->has_board && !board_failed(&canvas->latest) &&
        !board_spool_put(&canvas->earlier, &canvas->latest, &error))
        task_fail(task_of(shared), error->code, "%s", error->message);
    check_memory(task_of(shared), &canvas->latest);
    board_begin(&canvas->latest, &board);
    check_memory(task_of(shared), &canvas->latest);
    canvas->has_board = true;
}

static Board *latest_board(gr_task *shared)
{
    Canvas *canvas = canvas_of(shared);
    if (canvas && !canvas->has_board)
        task_fail(task_of(shared), GRIDRUN_PLUGIN_FAILED,
                  "the plugin drew before it began a board");
    return canvas && canvas->has_board ? &canvas->latest : NULL;
}

static Board *board_holding(gr_task *shared, uint64_t row, uint64_t column)
{
    Board *board = latest_board(shared);
    if (!board || (row < board->full_rows && column < board->full_columns))
        return board;
    task_fail(task_of(shared), GRIDRUN_PLUGIN_FAILED, "the plugin drew outside its board");
    return NULL;
}

static void set_cell(gr_task *shared, uint64_t row, uint64_t column, const gr_cell *given)
{
    Board *board = board_holding(shared, row, column);
    gr_cell cell = {0};
    if (board && copy_sized(shared, &cell, sizeof cell, given, CELL_FIRST_SIZE, "gr_cell") &&
        row % board->step == 0 && column % board->step == 0)
        *board_cell(board, (uint32_t)(row / board->step), (uint32_t)(column / board->step)) =
            board_keep_cell(board, &cell);
}

static void add_label(gr_task *shared, uint64_t row, uint64_t column, const char *text)
{
    Board *board = board_holding(shared, row, column);
    if (!board || !text || !*text || board_label_count(board) == MOST_LABELS)
        return;
    const Label label = {(uint32_t)(row / board->step), (uint32_t)(column / board->step),
                         board_keep_cell(board, &(gr_cell){.text = text}).text};
    buffer_append(&board->labels, &label, sizeof label);
}

static void add_key(gr_task *shared, const gr_cell *sample, const char *meaning)
{
    Board *board = latest_board(shared);
    gr_cell cell = {0};
    if (!board || !copy_sized(shared, &cell, sizeof cell, sample, CELL_FIRST_SIZE, "gr_cell") ||
        board->key_count == MOST_KEYS)
        return;
    Key *key = &board->keys[board->key_count++];
    key->sample = board_keep_cell(board, &cell);
    key->meaning = board_keep_line(board, meaning);
}

static void set_scale(gr_task *shared, const uint32_t *colours, uint64_t count, const char *low,
                      const char *high)
{
    Board *board = latest_board(shared);
    if (!board)
        return;
    Scale *scale = &board->scale;
    scale->count = (uint32_t)MIN(count, MOST_SCALE_COLOURS);
    for (uint32_t i = 0; i < scale->count; i++)
        scale->colours[i] = colours[i ? i * (count - 1) / (scale->count - 1) : 0] & COLOUR_BITS;
    scale->low = board_keep_line(board, low);
    scale->high = board_keep_line(board, high);
}

/* It is false for NaN too. */
static bool is_near(double place, uint64_t length)
{
    return place >= -GR_DRAW_RESOLUTION && place <= (double)length + GR_DRAW_RESOLUTION;
}

static void add_shape(gr_task *shared, const gr_shape *given)
{
    Board *board = latest_board(shared);
    gr_shape shape = {0};
    if (!board || !copy_sized(shared, &shape, sizeof shape, given, SHAPE_FIRST_SIZE, "gr_shape"))
        return;
    for (uint64_t i = 0; i < shape.count; i++) {
        if (!is_near(shape.points[i].row, board->full_rows) ||
            !is_near(shape.points[i].column, board->full_columns)) {
            task_fail(task_of(shared), GRIDRUN_PLUGIN_FAILED,
                      "the plugin drew a shape far outside its board");
            return;
        }
    }
    board_add_shape(board, &shape);
}

static void add_paragraph(gr_task *shared, const char *text)
{
    Board *board = latest_board(shared);
    if (board)
        board_add_paragraph(board, text);
}

static const gr_canvas host_canvas = {
    .size = sizeof host_canvas,
    .board = begin_board,
    .cell = set_cell,
    .label = add_label,
    .key = add_key,
    .scale = set_scale,
    .shape = add_shape,
    .paragraph = add_paragraph,
};

static void forget_case(Canvas *canvas)
{
    board_spool_clear(&canvas->earlier);
    canvas->has_board = false;
}

void canvas_draw(Canvas *canvas, Task *task, gr_book_entry *entry)
{
    if (!task->shared.piece)
        forget_case(canvas);
    Buffer *output = task->output;
    task->output = &canvas->printed;
    task->rendering = canvas;
    if (entry)
        task->run->plugin->book.draw(&task->shared, &host_canvas, entry);
    else
        task->run->plugin->draw.draw(&task->shared, &host_canvas);
    task->rendering = NULL;
    task->output = output;
    canvas->printed.length = 0;
    check_memory(task, &canvas->latest);
}

void canvas_set_message(Canvas *canvas, Task *task, const char *caption)
{
    g_autofree char *title =
        g_strdup_printf("Case %" G_GUINT64_FORMAT, task->shared.number + task->shared.index);
    forget_case(canvas);
    board_begin(&canvas->latest, &(gr_board){.title = title, .caption = caption});
    check_memory(task, &canvas->latest);
    canvas->has_board = true;
}

void canvas_clear(Canvas *canvas)
{
    board_spool_clear(&canvas->earlier);
    board_clear(&canvas->latest);
    buffer_clear(&canvas->printed);
}
