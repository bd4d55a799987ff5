/* Frozen with ABI 1.1: what it adds for a plugin of three slots. A case is a number, and its answer
 * is the double. It comes as a line, as JSON, or as the cells of a game of Tatham's Fifteen. */
#include "gridrun/ext/book.h"
#include "gridrun/ext/contest.h"
#include "gridrun/ext/files.h"
#include "gridrun/ext/generate.h"
#include "gridrun/ext/recognise.h"
#include "gridrun/ext/sat.h"
#include "gridrun/ext/split.h"
#include "gridrun/ext/tatham.h"
#include "gridrun/simd.h"

enum {
    ENDLESS = 666, /* this case runs until it is cancelled */
    CORE = 777,    /* this one is answered with an unsatisfiable core */
    BATCH = 4
};

typedef struct Work {
    int64_t numbers[BATCH], answers[BATCH];
} Work;

GR_SIMD_DECLARE(const int64_t, factor);
const int64_t GR_SIMD_NAME(factor) = 2, factor_avx2 = 2, factor_avx512 = 2;

/* Writes the file of --copy through the host, and the one beside it through its path. */
static gr_status start(gr_task *task)
{
    const gr_files *files = gr_host_extension(task, GR_FILES_ID);
    if (!gr_option_value(task, "copy")->given)
        return GR_OK;
    gr_file *copy = files->create(task, "copy");
    gr_file *beside = files->create_beside(task, "copy", ".note");
    FILE *stream = copy && beside ? fopen(files->path(task, beside), "w") : NULL;
    if (!stream)
        return GR_ERROR;
    fputs("beside", stream);
    fclose(stream);
    return files->write_at(task, copy, 0, "copy", 4);
}

static int32_t is_case(const gr_json_value *value)
{
    return gr_json_member(value, "twice") != NULL;
}

/* A number, a grid that stands for its count of cells, or a string that holds JSON again. */
static int64_t number_in(gr_task *task, const gr_json *json, const gr_json_value *value)
{
    if (value->type == GR_JSON_STRING)
        value = json->parse(task, value->text, value->at);
    if (!value || value->type == GR_JSON_NUMBER)
        return value ? (int64_t)value->number : 0;
    const gr_json_grid *grid = json->grid(task, value, GR_JSON_WORDS);
    return grid ? (int64_t)(grid->rows * grid->columns) : 0;
}

static gr_status parse_lines(gr_task *task, int64_t *numbers)
{
    const char *starts[BATCH];
    uint64_t count = 0;
    gr_text rest = gr_peek(task, 1);
    for (gr_text line; count < BATCH && count < task->most && (line = gr_take_line(&rest)).length &&
                       gr_text_is_only(line, "0123456789");
         count++) {
        starts[count] = line.bytes;
        gr_take_number(&line, 1000, &numbers[count]);
        gr_skip_line(task, line);
    }
    if (!count)
        return gr_read_line(task).length ? gr_error(task, NULL, "no number") : task->status;
    gr_case *cases = gr_batch(task, count);
    while (cases && count--)
        cases[count].at = starts[count];
    return task->status;
}

static gr_status parse(gr_task *task)
{
    const gr_json *json = gr_host_extension(task, GR_JSON_ID);
    const gr_tatham *tatham = gr_host_extension(task, GR_TATHAM_ID);
    int64_t *numbers = ((Work *)task->data)->numbers;
    if (task->number == 1 && gr_peek(task, 1).length && gr_lacks_last_newline(task))
        gr_warn(task, NULL, "no last newline");
    const gr_json_value *value = json->next(task, is_case);
    if (value) {
        *numbers = number_in(task, json, gr_json_member(value, "twice"));
        if (json->peek(task, is_case))
            gr_report(task, GR_NOTE, NULL, "another follows");
        return task->status;
    }
    const gr_tatham_game *game = task->status == GR_OK ? tatham->read(task, "fifteen") : NULL;
    if (game)
        *numbers = game->width * game->height;
    return game || task->status != GR_OK ? task->status : parse_lines(task, numbers);
}

/* Variables 2 and 3 exclude each other, and all three are assumed. */
static int64_t find_core(gr_task *task)
{
    const gr_sat *sat = gr_host_extension(task, GR_SAT_ID);
    gr_formula *formula = sat ? sat->create(task) : NULL;
    int32_t literals[] = {1, 2, 3};
    int64_t digits = 0;
    if (!formula)
        return 0;
    sat->variables(formula, 3);
    sat->clause(formula, (const int32_t[]){-2, -3}, 2);
    sat->solve_assuming(formula, literals, 3);
    sat->minimise_core(formula);
    for (uint64_t i = 0, count = sat->core(formula, literals); i < count; i++)
        digits = 10 * digits + literals[i];
    sat->destroy(formula);
    return digits;
}

static gr_status solve(gr_task *task)
{
    Work *work = task->data;
    for (uint64_t i = 0; i < task->count; i++) {
        const int64_t number = work->numbers[i];
        while (number == ENDLESS) {
            if (gr_cancelled(task))
                return GR_ERROR;
        }
        work->answers[i] =
            number == CORE ? find_core(task) : number * *GR_SIMD_CHOOSE(task->run->simd, factor);
    }
    return task->status;
}

static void print(gr_task *task)
{
    const Work *work = task->data;
    const int64_t number = (task->run->generate ? work->numbers : work->answers)[task->index];
    gr_printf(task, gr_option_value(task, "base")->integer ? "%x\n" : "%u\n", (unsigned)number);
}

static void split(gr_task *task, const void *batch, uint64_t index)
{
    ((Work *)task->data)->numbers[0] = ((const Work *)batch)->numbers[index];
}

static uint64_t plan(gr_task *task, uint64_t first)
{
    const int tens = gr_series_choice(task, gr_option_value(task, "tens"), first) + 1;
    ((Work *)task->data)->numbers[0] = 10 * tens + (int64_t)first;
    return 1;
}

static void draw(gr_task *task, const gr_canvas *canvas)
{
    const gr_board board = {.size = sizeof board,
                            .rows = 3,
                            .columns = 3,
                            .flags = GR_BOARD_FRAME | GR_BOARD_DASHED,
                            .candidates = "PQR"};
    const gr_cell sums = {
        .size = sizeof sums, .flags = GR_CELL_SPLIT, .across = "17", .down = "29"};
    const gr_cell marks = {.size = sizeof marks, .candidates = 1, .marked = 2, .struck = 4};
    const gr_point points[] = {{1.5, 0.5}, {2.5, 0.5}, {2.5, 2.5}}, above = {-0.5, 0.5};
    canvas->board(task, &board);
    canvas->cell(task, 0, 0, &sums);
    canvas->cell(task, 0, 1, &marks);
    for (uint32_t kind = GR_SHAPE_LINE; kind <= GR_SHAPE_HIGHLIGHT; kind++) {
        const gr_shape shape = {
            .kind = kind, .flags = GR_SHAPE_UNDER, .ink = GR_BLUE, .fill = GR_WHITE};
        gr_draw_shape(task, canvas, shape, points, 3);
    }
    gr_draw_shape(task, canvas,
                  (gr_shape){.kind = GR_SHAPE_TEXT, .flags = GR_SHAPE_BOLD, .text = "Z"}, &above,
                  1);
    gr_draw_paragraph(task, canvas, "a paragraph");
}

static void draw_in_book(gr_task *task, const gr_canvas *canvas, gr_book_entry *entry)
{
    const gr_board back = {.size = sizeof back,
                           .rows = 1,
                           .columns = 1,
                           .flags = GR_BOARD_APPENDIX | GR_BOARD_NO_FRAME | GR_BOARD_DOTS};
    entry->title = "Doubles";
    entry->how_to = "Double it.";
    entry->level = "easy";
    entry->solutions = task->run->output == GR_OUTPUT_BOOK;
    entry->solution = (gr_text){(const char *)&((Work *)task->data)->answers[task->index], 8};
    draw(task, canvas);
    canvas->board(task, &back);
}

static int32_t recognise(gr_text bytes, gr_text text)
{
    (void)bytes;
    gr_tatham_game game;
    return gr_tatham_find(&text, &game) && gr_text_is_word(gr_text_trim(game.label), "double");
}

static gr_status write_test(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale)
{
    (void)cases;
    gr_printf(task, "%u\n", scale + gr_random_below(random, 400));
    return GR_OK;
}

/* An answer may have a plus sign, as long as it is no multiple of 4. */
static int32_t has_other_answers(gr_task *task)
{
    return ((Work *)task->data)->answers[task->index] % 4 != 0;
}

static const char *accept(gr_task *task, gr_text answer)
{
    int64_t number = 0;
    const int is_right = has_other_answers(task) && gr_take(&answer, '+') &&
                         gr_take_number(&answer, INT32_MAX, &number) &&
                         number == ((Work *)task->data)->answers[task->index];
    return is_right ? NULL : answer.bytes;
}

static const gr_book book = {.size = sizeof book, .draw = draw_in_book};
static const gr_contest contest = {.size = sizeof contest,
                                   .write_test = write_test,
                                   .most_cases = 1,
                                   .accept = accept,
                                   .has_other_answers = has_other_answers};
static const gr_draw drawing = {.size = sizeof drawing, .draw = draw};
static const gr_generate generating = {.size = sizeof generating, .plan = plan};
static const gr_recognise recognition = {.size = sizeof recognition,
                                         .recognise = recognise,
                                         .tatham_name = "fifteen",
                                         .is_json_case = is_case,
                                         .suffixes =
                                             (const gr_suffix[]){{".hex", "base", "hex"}, {0}}};
static const gr_split splitting = {.size = sizeof splitting, .split = split};

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "services",
    .help = "A number a line.",
    .sample_input = "2\n",
    .sample_output = "4\n",
    .flags = GR_PARALLEL,
    .data_size = sizeof(Work),
    .start = start,
    .parse = parse,
    .solve = solve,
    .print = print,
    .options =
        (const gr_option[]){
            {.name = "copy", .type = GR_OPTION_OUTPUT},
            {.name = "base", .type = GR_OPTION_CHOICE, .argument = "ten|hex"},
            {.name = "tens", .type = GR_OPTION_SERIES, .argument = "one|two|three"},
            {0},
        },
    .extensions = (const gr_extension[]){{GR_BOOK_ID, &book},
                                         {GR_CONTEST_ID, &contest},
                                         {GR_DRAW_ID, &drawing},
                                         {GR_GENERATE_ID, &generating},
                                         {GR_RECOGNISE_ID, &recognition},
                                         {GR_SPLIT_ID, &splitting},
                                         {0}},
    .required = (const char *const[]){GR_ABI_1_1_ID, GR_JSON_ID, GR_SPLIT_ID, GR_TATHAM_ID, NULL},
};
