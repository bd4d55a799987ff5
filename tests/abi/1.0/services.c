/* Frozen with ABI 1.0: a plugin that uses every slot of the descriptor and every service of the
 * host. A case starts with a line that names what it tries, and its answer is a number. */
#include "gridrun/ext/files.h"
#include "gridrun/ext/sat.h"
#include "gridrun/plugin.h"

#include <stdlib.h>

typedef struct Run {
    int64_t factor, pieces_left, sum;
} Run;

typedef struct Case {
    int64_t answer, variables;
    const char *digits; /* of a batch, one to a line */
} Case;

static gr_status start(gr_task *task)
{
    Run *run = task->state = calloc(1, sizeof *run);
    if (!run)
        return gr_out_of_memory(task);
    run->factor = gr_option_value(task, "factor")->integer;
    return GR_OK;
}

static void finish(gr_task *task)
{
    free(task->state);
}

static int64_t sum_list(gr_task *task)
{
    int64_t sum = gr_read_integer(task, "a term", 0, 9);
    while (!gr_line_ends(task))
        sum += gr_read_integer(task, "a term", 0, 9);
    return sum;
}

/* Copies the second half of the option's file into a new one, and reads its first number. */
static int64_t try_files(gr_task *task)
{
    const gr_files *files = gr_host_extension(task, GR_FILES_ID);
    gr_file *from = files->open(task, "from"), *to = files->create(task, "to");
    char half[64];
    if (!from || !to || *files->head(task, from).bytes != '4' || !strstr(files->name(from), "from"))
        return gr_error(task, NULL, "the wrong file");
    const int64_t length = files->length(task, from);
    const int64_t got = files->read_at(task, from, (uint64_t)length / 2, half, sizeof half);
    files->write_at(task, to, 0, half, (uint64_t)got);
    files->select(task, from);
    return gr_read_integer(task, "the file's number", 0, 99);
}

static gr_status parse_batch(gr_task *task, Case *item)
{
    const gr_text text = gr_peek(task, 1);
    uint64_t count = 0;
    while (count < task->most && 2 * count < text.length && text.bytes[2 * count + 1] == '\n')
        count++;
    gr_case *cases = gr_batch(task, count);
    for (uint64_t i = 0; cases && i < count; i++)
        cases[i].at = text.bytes + 2 * i;
    item->digits = text.bytes;
    gr_advance(task, text.bytes + 2 * count);
    return task->status;
}

static void parse_named(gr_task *task, Case *item, gr_text name)
{
    if (strncmp(name.bytes, "[grid]", name.length) == 0) {
        const char *cells = gr_read_grid(task, 2, 3, "#.");
        for (int i = 0; cells && i < 6; i++)
            item->answer = 2 * item->answer + (cells[i] == '#');
    } else if (strncmp(name.bytes, "[numbers]", name.length) == 0) {
        const int64_t *numbers = gr_read_numbers(task, 2, 2, "an entry", -9, 9);
        item->answer = numbers ? numbers[0] * numbers[3] - numbers[1] * numbers[2] : 0;
    } else if (strncmp(name.bytes, "[list]", name.length) == 0) {
        gr_skip_titles(task);
        item->answer = sum_list(task);
    } else if (strncmp(name.bytes, "[pieces]", name.length) == 0) {
        ((Run *)task->state)->pieces_left = gr_read_integer(task, "the count", 1, 9);
        task->more = 1;
    } else if (strncmp(name.bytes, "[files]", name.length) == 0) {
        item->answer = try_files(task);
    } else if (strncmp(name.bytes, "[sat]", name.length) == 0) {
        item->variables = gr_read_integer(task, "the count", 4, 9);
    } else {
        gr_error(task, name.bytes + 1, "no such trial");
    }
}

static gr_status parse(gr_task *task)
{
    Run *run = task->state;
    Case *item = task->data;
    if (task->piece) {
        item->answer = gr_read_integer(task, "a piece", 0, 99);
        task->more = --run->pieces_left > 0;
        return task->status;
    }
    if (gr_peek_line(task).length == 1)
        return parse_batch(task, item);
    const gr_text name = gr_read_line(task);
    if (name.length)
        parse_named(task, item, name);
    return task->status;
}

static gr_status recover(gr_task *task)
{
    while (gr_peek_line(task).length && *gr_peek_line(task).bytes != '[')
        gr_read_line(task);
    return GR_OK;
}

static void *new_scratch(gr_task *task)
{
    (void)task;
    return calloc(9, sizeof(int32_t));
}

/* Counts the ways in which one or two variables are true, and exactly one of the first three. */
static gr_status count_solutions(gr_task *task, Case *item)
{
    const gr_sat *sat = gr_host_extension(task, GR_SAT_ID);
    gr_formula *formula = sat ? sat->create(task) : NULL;
    if (!formula)
        return gr_report(task, GR_FAILURE, NULL, "no solver");
    const uint64_t count = (uint64_t)item->variables;
    int32_t *literals = task->scratch;
    literals[0] = sat->variables(formula, count);
    for (uint64_t i = 1; i < count; i++)
        literals[i] = literals[i - 1] + 1;
    sat->clause(formula, literals, count);
    sat->at_most(formula, literals, count, 2);
    sat->exactly_one(formula, literals, 3);
    for (gr_status status = sat->solve(formula); status == GR_OK;
         status = sat->another(formula, literals[0], count))
        item->answer += 100 + sat->value(formula, literals[0]);
    sat->destroy(formula);
    return GR_OK;
}

static gr_status solve(gr_task *task)
{
    Case *item = task->data;
    for (uint64_t i = 0; item->digits && i < task->count && !gr_cancelled(task); i++) {
        task->index = i;
        if (item->digits[2 * i] == '0')
            task->cases[i].status = GR_UNSOLVABLE;
        else if (item->digits[2 * i] == '7')
            gr_warn(task, NULL, "a lucky number");
    }
    return item->variables ? count_solutions(task, item) : GR_OK;
}

static gr_status merge(gr_task *task)
{
    Run *run = task->state;
    Case *item = task->data;
    item->answer = run->sum = (task->piece ? run->sum : 0) + item->answer;
    return GR_OK;
}

static void print(gr_task *task)
{
    static const char none[] = "none\n";
    const Case *item = task->data;
    const int64_t answer = item->digits ? item->digits[2 * task->index] - '0' : item->answer;
    char *text = gr_alloc(task, 32, 1);
    if (task->status == GR_UNSOLVABLE) {
        gr_write(task, none, sizeof none - 1);
    } else if (text && !task->more) {
        gr_printf(task, "%d: ", (int)(task->number + task->index));
        snprintf(text, 32, "%d\n", (int)(answer * ((const Run *)task->state)->factor));
        gr_write_uncopied(task, text, strlen(text));
    }
}

static const gr_option options[] = {
    {"factor", GR_OPTION_INTEGER, "N", "Multiply each answer", "1", 1, 10},
    {.name = "from", .type = GR_OPTION_FILE, .argument = "FILE", .help = "Read this"},
    {.name = "to", .type = GR_OPTION_FILE, .argument = "FILE", .help = "Write this"},
    {0},
};

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "services",
    .flags = GR_PARALLEL | GR_HASH_IS_DATA,
    .data_size = sizeof(Case),
    .parse = parse,
    .solve = solve,
    .print = print,
    .options = options,
    .required = (const char *const[]){GR_FILES_ID, NULL},
    .start = start,
    .finish = finish,
    .new_scratch = new_scratch,
    .free_scratch = free,
    .merge = merge,
    .recover = recover,
};
