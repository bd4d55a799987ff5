/* A plugin that prints the host's text, for fuzzing the input layer. It aborts unless that is whole
 * lines of UTF-8, as the ABI promises. */
#include <gridrun/plugin.h>

#include <glib.h>
#include <stdlib.h>

static gr_status parse(gr_task *task)
{
    const gr_text text = gr_peek(task, 1);
    if (text.length &&
        (text.bytes[text.length - 1] != '\n' || memchr(text.bytes, '\r', text.length) ||
         !g_utf8_validate_len(text.bytes, text.length, NULL)))
        abort();
    gr_skip_titles(task);
    *(gr_text *)task->data = gr_read_line(task);
    return task->status;
}

static gr_status solve(gr_task *task)
{
    return task->status;
}

static void print(gr_task *task)
{
    const gr_text *line = task->data;
    gr_write(task, line->bytes, line->length);
    gr_write(task, "\n", 1);
}

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "lines",
    .data_size = sizeof(gr_text),
    .parse = parse,
    .solve = solve,
    .print = print,
};
