/* Checks how a plugin uses the host's services. Its slots are wrapped, so that each task carries a
 * table of services that watch each call. An ordinary run pays nothing for this. */
#include "attempt.h"
#include "checks.h"

#include "engine/base/words.h"

#include <stdlib.h>

enum {
    GENERATED_CASES = 2,
    ALIGNMENT = 64,
    /* After each block come this many bytes of GUARD_VALUE, which no write may change. */
    GUARD_BYTES = 1024,
    GUARD_VALUE = 0xa5,
    LARGEST_GUARDED = 16 << 20
};

typedef struct Block {
    unsigned char *bytes;
    size_t size;
    const char *origin; /* for the message: "from gr_alloc" */
} Block;

/* A slot has no context but its task. The check has a process and one thread to itself. */
static struct {
    const Harness *harness;
    const Plugin *plugin; /* with its own slots */
    const gr_host *host;  /* the real services */
    gr_host services;     /* the watching ones */
    const gr_model_host *model_host;
    gr_model_host model_services;
    const char *stage; /* the wrapped slot that is running, or NULL */
    bool may_write;
    GArray *blocks;
} watch;

static void *guard(size_t size, const char *origin)
{
    void *bytes = NULL;
    if (size > LARGEST_GUARDED || posix_memalign(&bytes, ALIGNMENT, size + GUARD_BYTES) != 0)
        return NULL;
    memset((char *)bytes + size, GUARD_VALUE, GUARD_BYTES);
    g_array_append_vals(watch.blocks, &(Block){bytes, size, origin}, 1);
    return bytes;
}

static void *guarded_copy(void *original, size_t size, const char *origin)
{
    void *copy = original ? guard(size, origin) : NULL;
    return copy ? memcpy(copy, original, size) : original;
}

static void inspect_guards(const char *stage)
{
    for (guint i = 0; i < watch.blocks->len; i++) {
        const Block *block = &g_array_index(watch.blocks, Block, i);
        const unsigned char *after = block->bytes + block->size;
        if (*after != GUARD_VALUE || memcmp(after, after + 1, GUARD_BYTES - 1) != 0)
            harness_fail(watch.harness, "%s wrote past the end of the %zu byte%s %s", stage,
                         block->size, PLURAL(block->size), block->origin);
    }
}

/* ---- The services ---- */

static const gr_value *option(gr_task *task, const char *name)
{
    if (!option_find(watch.plugin->table.options, name))
        harness_fail(watch.harness,
                     "gr_option_value asks for '%s', which is not in the table of options, and so "
                     "is always zero",
                     name);
    return watch.host->option(task, name);
}

static void *allocate(gr_task *task, uint64_t count, uint64_t size)
{
    size_t total = 0;
    void *bytes = g_size_checked_mul(&total, count, size) ? guard(total, "from gr_alloc") : NULL;
    return bytes ? bytes : watch.host->allocate(task, count, size);
}

static char *read_grid(gr_task *task, uint64_t rows, uint64_t columns, const char *symbols)
{
    return guarded_copy(watch.host->read_grid(task, rows, columns, symbols), rows * columns,
                        "from gr_read_grid");
}

static int64_t *read_numbers(gr_task *task, uint64_t rows, uint64_t columns, const char *what,
                             int64_t min, int64_t max)
{
    return guarded_copy(watch.host->read_numbers(task, rows, columns, what, min, max),
                        rows * columns * sizeof(int64_t), "from gr_read_numbers");
}

static void write_bytes(gr_task *task, const char *bytes, uint64_t length)
{
    if (watch.stage && !watch.may_write)
        harness_fail(watch.harness,
                     "%s calls gr_printf or gr_write, which are for print; for a message use "
                     "gr_warn, or gr_report with GR_NOTE",
                     watch.stage);
    watch.host->write(task, bytes, length);
}

/* ---- The slots ---- */

/* The task keeps the watching services, so describe and draw get them too. */
static void enter(gr_task *task, const char *stage, bool may_write)
{
    if (!watch.host) {
        watch.host = task->host;
        watch.services = *task->host;
        watch.services.option = option;
        watch.services.allocate = allocate;
        watch.services.read_grid = read_grid;
        watch.services.read_numbers = read_numbers;
        watch.services.write = watch.services.write_uncopied = write_bytes;
    }
    task->host = &watch.services;
    watch.stage = stage;
    watch.may_write = may_write;
}

static void leave(void)
{
    inspect_guards(watch.stage);
    watch.stage = NULL;
}

static gr_status call(gr_task *task, const char *stage, gr_status (*slot)(gr_task *))
{
    enter(task, stage, false);
    const gr_status status = slot(task);
    leave();
    return status;
}

static void guard_data(gr_task *task)
{
    task->data = guarded_copy(task->data, watch.plugin->table.data_size,
                              "of task->data; is data_size the size of your struct?");
}

static gr_status start(gr_task *task)
{
    return call(task, "start", watch.plugin->table.start);
}

static gr_status parse(gr_task *task)
{
    guard_data(task);
    return call(task, "parse", watch.plugin->table.parse);
}

static gr_status solve(gr_task *task)
{
    return call(task, "solve", watch.plugin->table.solve);
}

static gr_status merge(gr_task *task)
{
    return call(task, "merge", watch.plugin->table.merge);
}

static void print(gr_task *task)
{
    enter(task, "print", true);
    watch.plugin->table.print(task);
    leave();
}

static uint64_t plan(gr_task *task, uint64_t first)
{
    guard_data(task);
    enter(task, "plan", false);
    const uint64_t count = watch.plugin->generate.plan(task, first);
    leave();
    return count;
}

static gr_list new_list(gr_model *model, int32_t capacity)
{
    gr_list list = watch.model_host->list(model, capacity);
    void *items = guard((size_t)capacity * sizeof *list.items,
                        "of a list; is the capacity of gr_new_list enough?");
    list.items = items ? items : list.items;
    return list;
}

static void state_rules(gr_model *model)
{
    if (!watch.model_host) {
        watch.model_host = model->host;
        watch.model_services = *model->host;
        watch.model_services.list = new_list;
    }
    model->host = &watch.model_services;
    watch.plugin->genre.table.rules(model);
    model->host = watch.model_host;
    inspect_guards("rules");
}

/* Whether the input is refused, and whether the answer is right, is for other checks to say. */
static void run_watched(const Harness *harness, Attempt attempt)
{
    if (!harness->plugin->table.data_size)
        attempt.hint =
            "the descriptor has no data_size, so task->data is NULL unless parse sets it";
    Outcome outcome = attempt_run(harness, attempt);
    outcome_clear(&outcome);
    inspect_guards("the plugin");
    for (guint i = 0; i < watch.blocks->len; i++)
        free(g_array_index(watch.blocks, Block, i).bytes);
    g_array_set_size(watch.blocks, 0);
}

void check_services(const Harness *harness)
{
    Plugin wrapped = *harness->plugin;
    wrapped.table.start = wrapped.table.start ? start : NULL;
    wrapped.table.parse = parse;
    wrapped.table.solve = solve;
    wrapped.table.merge = wrapped.table.merge ? merge : NULL;
    wrapped.table.print = print;
    wrapped.generate.plan = wrapped.generate.plan ? plan : NULL;
    wrapped.genre.table.rules = wrapped.genre.table.rules ? state_rules : NULL;
    Harness watched = *harness;
    watched.plugin = &wrapped;
    watch.harness = harness;
    watch.plugin = harness->plugin;
    watch.blocks = g_array_new(FALSE, FALSE, sizeof(Block));

    const gr_text sample = attempt_sample(harness);
    run_watched(&watched, (Attempt){.input = sample});
    if (wrapped.describe.describe)
        run_watched(&watched, (Attempt){.input = sample, .format = "json"});
    if (wrapped.draw.draw)
        run_watched(&watched, (Attempt){.input = sample, .format = "pretty"});
    /* A genre's rules would be stated thousands of times, and all their lists kept. */
    if (wrapped.generate.plan && !wrapped.genre.table.rules)
        run_watched(&watched, (Attempt){.count = GENERATED_CASES});
}
