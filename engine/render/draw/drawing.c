#include "drawing.h"

#include "book.h"
#include "canvas.h"

#include "engine/host/guard.h"

typedef struct DrawingRenderer {
    Renderer renderer;
    Display *display;
    Book *book; /* or NULL */
    uint64_t first_number;
    Canvas canvas;
    BoardSpool appendix;
    uint64_t boards; /* shown, or put in the appendix */
    bool is_partial;
    Sink *sink; /* of the present call */
} DrawingRenderer;

static int write_to_task(void *context, const char *bytes, uint64_t length)
{
    Task *task = context;
    buffer_append(task_output(task), bytes, length);
    task_drain(task);
    return 0;
}

static bool show(void *context, Board *board, GError **error)
{
    DrawingRenderer *drawing = context;
    return drawing->display->show(drawing->display, board, drawing->sink, error);
}

static bool pass_on(void *context, Board *board, GError **error)
{
    DrawingRenderer *drawing = context;
    const uint64_t most = drawing->display->most_boards;
    drawing->is_partial = most && drawing->boards == most;
    if (drawing->is_partial)
        return true;
    drawing->boards++;
    if (drawing->book)
        book_give_title(drawing->book, board);
    return board->flags & GR_BOARD_APPENDIX ? board_spool_put(&drawing->appendix, board, error)
                                            : show(drawing, board, error);
}

/* The guard is paused, so that a slow or faulty display is not blamed on the plugin. */
static void pass_on_case(DrawingRenderer *drawing, Task *task)
{
    if (task->fatal)
        return;
    Sink sink = {.descriptor = -1, .write = write_to_task, .context = task};
    g_autoptr(GError) error = NULL;
    drawing->sink = &sink;
    const GuardPause pause = guard_pause();
    g_auto(Board) section = {0};
    const bool has_section = drawing->book && book_make_section(drawing->book, &section);
    const bool shown = (!has_section || show(drawing, &section, &error)) &&
                       board_spool_replay(&drawing->canvas.earlier, pass_on, drawing, &error) &&
                       pass_on(drawing, &drawing->canvas.latest, &error);
    guard_resume(pause);
    drawing->sink = NULL;

    if (!shown)
        task_fail(task, error->code, "%s", error->message);
    else if (drawing->is_partial)
        task_report(task, SEVERITY_WARNING, NULL,
                    "a sheet holds %" G_GUINT64_FORMAT
                    " boards, so the rest are left out from here on; a PDF holds them all",
                    drawing->display->most_boards);
}

/* A plugin numbers its own boards by their cases, so outside a book it is given the number that the
 * reader is to see. */
static void draw(DrawingRenderer *drawing, Task *task, gr_book_entry *entry)
{
    const uint64_t shift = drawing->book ? 0 : drawing->first_number - 1;
    task->shared.number += shift;
    canvas_draw(&drawing->canvas, task, drawing->book ? entry : NULL);
    task->shared.number -= shift;
}

static void render(Renderer *renderer, Task *task)
{
    DrawingRenderer *drawing = (DrawingRenderer *)renderer;
    const gr_task *shared = &task->shared;
    gr_book_entry entry = {.size = sizeof entry};
    if (drawing->is_partial)
        return;
    const uint64_t index = shared->index;
    draw(drawing, task, &entry);
    if (shared->more || shared->status == GR_ERROR || shared->cases[index].status == GR_ERROR)
        return;
    if (!drawing->canvas.has_board)
        canvas_set_message(&drawing->canvas, task, "There is nothing to draw.");
    if (drawing->book)
        book_add(drawing->book, task, &entry);
    pass_on_case(drawing, task);
}

/* A book leaves a bad case out. */
static void render_failure(Renderer *renderer, Task *task, const char *cause)
{
    (void)cause;
    DrawingRenderer *drawing = (DrawingRenderer *)renderer;
    if (drawing->is_partial || drawing->book)
        return;
    canvas_set_message(&drawing->canvas, task, task_failure_text(task));
    pass_on_case(drawing, task);
}

static bool end(Renderer *renderer, Sink *sink, GError **error)
{
    DrawingRenderer *drawing = (DrawingRenderer *)renderer;
    Display *display = drawing->display;
    canvas_clear(&drawing->canvas);
    drawing->sink = sink;
    return board_spool_replay(&drawing->appendix, show, drawing, error) &&
           (!display->end || display->end(display, drawing->is_partial, sink, error));
}

static void free_renderer(Renderer *renderer)
{
    DrawingRenderer *drawing = (DrawingRenderer *)renderer;
    drawing->display->free(drawing->display);
    canvas_clear(&drawing->canvas);
    board_spool_clear(&drawing->appendix);
    g_clear_pointer(&drawing->book, book_free);
    g_free(drawing);
}

Renderer *drawing_renderer_new(Display *display, bool is_book, uint64_t first_number)
{
    DrawingRenderer *drawing = g_new0(DrawingRenderer, 1);
    drawing->renderer = (Renderer){.output = is_book ? GR_OUTPUT_BOOK : GR_OUTPUT_DRAWING,
                                   .in_order = true,
                                   .render = render,
                                   .render_failure = render_failure,
                                   .end = end,
                                   .free = free_renderer};
    drawing->display = display;
    drawing->book = is_book ? book_new(first_number) : NULL;
    drawing->first_number = first_number;
    return &drawing->renderer;
}
