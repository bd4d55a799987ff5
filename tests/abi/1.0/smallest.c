/* Frozen with ABI 1.0: a plugin with the required slots and nothing else. It doubles numbers. */
#include "gridrun/plugin.h"

static int64_t number;

static gr_status parse(gr_task *task)
{
    number = gr_read_integer(task, "the number", -100, 100);
    return task->status;
}

static gr_status solve(gr_task *task)
{
    number *= 2;
    return task->status;
}

static void print(gr_task *task)
{
    gr_printf(task, "%d\n", (int)number);
}

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "smallest",
    .parse = parse,
    .solve = solve,
    .print = print,
};
