#include "text.h"

#include "engine/host/run.h"

static void write_gap(Task *task)
{
    const gr_task *shared = &task->shared;
    if (shared->index ? shared->blank_lines : task->follows_gap && !shared->piece)
        buffer_append(task_output(task), "\n", 1);
}

static void render(Renderer *renderer, Task *task)
{
    (void)renderer;
    write_gap(task);
    task->run->plugin->table.print(&task->shared);
}

static void render_failure(Renderer *renderer, Task *task, const char *cause)
{
    (void)renderer;
    (void)cause;
    write_gap(task);
    buffer_append_string(task_output(task), task_failure_text(task));
    buffer_append(task_output(task), "\n", 1);
}

static void free_renderer(Renderer *renderer)
{
    g_free(renderer);
}

Renderer *text_renderer_new(void)
{
    Renderer *renderer = g_new(Renderer, 1);
    *renderer = (Renderer){.output = GR_OUTPUT_TEXT,
                           .is_plain = true,
                           .render = render,
                           .render_failure = render_failure,
                           .free = free_renderer};
    return renderer;
}
