/* Frozen with ABI 1.0: a plugin that offers every extension, and calls every slot of the host's
 * record and canvas. It answers a number with the number of its binary ones. */
#include "gridrun/ext/contest.h"
#include "gridrun/ext/describe.h"
#include "gridrun/ext/draw.h"
#include "gridrun/ext/generate.h"
#include "gridrun/ext/recognise.h"

enum {
    BITS = 8
};

typedef struct Case {
    int64_t number, ones;
} Case;

static gr_status start(gr_task *task)
{
    task->state = gr_alloc(task, 1, sizeof(int64_t)); /* the sum of the trials */
    return task->status;
}

static gr_status parse(gr_task *task)
{
    ((Case *)task->data)->number = gr_read_integer(task, "the number", 0, (1 << BITS) - 1);
    return task->status;
}

static uint64_t plan(gr_task *task, uint64_t first)
{
    gr_random random = gr_random_stream(task->run->seed, first);
    ((Case *)task->data)->number = gr_random_below(&random, 1 << BITS);
    return 1;
}

static gr_status solve(gr_task *task)
{
    Case *item = task->data;
    for (int bit = 0; bit < BITS; bit++)
        item->ones += item->number >> bit & 1;
    return GR_OK;
}

static gr_status merge(gr_task *task)
{
    Case *item = task->data;
    item->ones = *(int64_t *)task->state += item->ones;
    return GR_OK;
}

static void print(gr_task *task)
{
    const Case *item = task->data;
    if (!task->more)
        gr_printf(task, "%d\n", (int)(task->run->generate ? item->number : item->ones));
}

static const char *const *columns(gr_task *task)
{
    static const char *const names[] = {"ones", "odd", NULL};
    (void)task;
    return names;
}

static void describe(gr_task *task, const gr_record *record)
{
    const Case *item = task->data;
    const gr_value *unit = gr_option_value(task, "unit");
    record->integer(task, "ones", item->ones);
    if (task->run->output == GR_OUTPUT_TABLE)
        record->end_row(task);
    record->boolean(task, "odd", item->number & 1);
    record->object(task, "options");
    record->integer(task, "loud", gr_option_value(task, "loud")->integer);
    record->real(task, "weight", gr_option_value(task, "weight")->real, 2);
    record->integer(task, "size", gr_option_value(task, "size")->integer);
    record->list(task, "unit");
    record->null(task, NULL);
    if (unit->given)
        record->text(task, NULL, unit->text, strlen(unit->text));
    record->close(task);
    record->close(task);
}

static void draw(gr_task *task, const gr_canvas *canvas)
{
    static const uint32_t colours[] = {0xffffff, 0x000080};
    const gr_board board = {sizeof board, 1, 3, GR_BOARD_LINES, 1, "a title", "a caption"};
    const gr_cell cell = {sizeof cell, 0xffff00, 0x000080, GR_CELL_BOLD, GR_ICON_NONE,
                          1,           0,        "Q",      NULL};
    canvas->board(task, &board);
    canvas->cell(task, 0, 0, &cell);
    canvas->label(task, 0, 2, "Z");
    canvas->key(task, &cell, "a meaning");
    canvas->scale(task, colours, 2, "lowest", "highest");
}

static int32_t recognise(gr_text bytes, gr_text text)
{
    return bytes.bytes[0] == '#' && text.length >= 4 && memcmp(text.bytes, "255\n", 4) == 0;
}

static void validate(gr_task *task)
{
    while (gr_peek_line(task).length)
        gr_read_integer(task, "the number", 0, 99);
}

static gr_status write_test(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale)
{
    for (uint64_t i = 0; i < cases; i++)
        gr_printf(task, "%d\n", 32 + (int)gr_random_below(random, scale / 2 + 1));
    return GR_OK;
}

/* A plus sign is fine too. */
static const char *accept_answer(gr_task *task, gr_text answer)
{
    const int right = answer.bytes[0] == '+' && answer.bytes[1] - '0' == ((Case *)task->data)->ones;
    return right ? NULL : answer.bytes;
}

static gr_status shrink(gr_task *task, uint64_t attempt)
{
    const int64_t number = gr_read_integer(task, "the number", 0, 99);
    if (attempt > 0 || number == 13)
        return GR_END;
    gr_printf(task, "13\n");
    return GR_OK;
}

static const gr_contest contest = {sizeof contest, validate, write_test, 2, accept_answer, shrink};
static const gr_describe description = {sizeof description, columns, describe};
static const gr_draw drawing = {sizeof drawing, draw};
static const gr_generate generation = {sizeof generation, plan};
static const gr_recognise recognition = {sizeof recognition, recognise};

static const gr_extension extensions[] = {
    {GR_CONTEST_ID, &contest},     {GR_DESCRIBE_ID, &description},  {GR_DRAW_ID, &drawing},
    {GR_GENERATE_ID, &generation}, {GR_RECOGNISE_ID, &recognition}, {0},
};

static const gr_option options[] = {
    {.name = "loud", .type = GR_OPTION_FLAG},
    {.name = "weight", .type = GR_OPTION_REAL, .default_value = "0.5"},
    {.name = "unit", .type = GR_OPTION_TEXT},
    {.name = "size", .type = GR_OPTION_CHOICE, .argument = "small|medium|large"},
    {.name = "tries", .type = GR_OPTION_TRIALS},
    {0},
};

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "extensions",
    .version = "1.0",
    .summary = "Counts binary ones",
    .help = "A number a line.",
    .sample_input = "7\n8\n",
    .sample_output = "3\n\n1\n",
    .flags = GR_PARALLEL | GR_BLANK_LINES,
    .data_size = sizeof(Case),
    .parse = parse,
    .solve = solve,
    .print = print,
    .options = options,
    .extensions = extensions,
    .start = start,
    .merge = merge,
};
