#include "workspace.h"

#include "engine/base/arena.h"

#include <setjmp.h>

/* It also keeps the number of every atom below 2^24, and every index below 2^28. */
enum {
    MOST_BYTES = 1 << 30
};

struct Workspace {
    gr_task *task;
    Arena arena;
    jmp_buf exit;
    Workspace *inner; /* for work that begins while this is in use */
    bool in_use;
};

static void free_workspaces(void *outermost)
{
    for (Workspace *workspace = outermost, *inner; workspace; workspace = inner) {
        inner = workspace->inner;
        arena_clear(&workspace->arena);
        g_free(workspace);
    }
}

/* A thread keeps its workspaces, so that the next puzzle finds its memory mapped and warm. */
static Workspace *find_unused(void)
{
    static GPrivate outermost = G_PRIVATE_INIT(free_workspaces);
    if (!g_private_get(&outermost))
        g_private_set(&outermost, g_new0(Workspace, 1));
    Workspace *workspace = g_private_get(&outermost);
    for (; workspace->in_use; workspace = workspace->inner) {
        if (!workspace->inner)
            workspace->inner = g_new0(Workspace, 1);
    }
    return workspace;
}

static gr_status attempt(Workspace *workspace, gr_status (*work)(Workspace *, void *),
                         void *context)
{
    if (setjmp(workspace->exit))
        return GR_ERROR;
    workspace_poll(workspace);
    return work(workspace, context);
}

gr_status workspace_run(gr_task *task, gr_status (*work)(Workspace *workspace, void *context),
                        void *context)
{
    Workspace *workspace = find_unused();
    workspace->task = task;
    workspace->in_use = true;
    const gr_status status = attempt(workspace, work, context);
    arena_reset(&workspace->arena);
    workspace->in_use = false;
    return status;
}

gr_status workspace_run_inside(Workspace *outer,
                               gr_status (*work)(Workspace *workspace, void *context),
                               void *context)
{
    const gr_status status = workspace_run(outer->task, work, context);
    if (status == GR_ERROR)
        longjmp(outer->exit, 1);
    return status;
}

void workspace_fail(Workspace *workspace, int32_t kind, const char *cause)
{
    gr_report(workspace->task, kind, NULL, "%s", cause);
    longjmp(workspace->exit, 1);
}

void workspace_poll(Workspace *workspace)
{
    if (gr_cancelled(workspace->task))
        longjmp(workspace->exit, 1);
}

void *workspace_allocate(Workspace *workspace, size_t size)
{
    if (size > MOST_BYTES || workspace->arena.used > MOST_BYTES - size)
        workspace_fail(workspace, GR_BAD_INPUT, "the puzzle is too large: it needs over 1 GiB");
    void *memory = arena_allocate(&workspace->arena, size);
    if (!memory)
        workspace_fail(workspace, GR_FAILURE, "out of memory");
    return memory;
}

void *workspace_result(Workspace *workspace, size_t count, size_t size)
{
    void *memory = gr_alloc(workspace->task, count, size);
    if (!memory)
        longjmp(workspace->exit, 1);
    return memory;
}

void *workspace_enlarge(Workspace *workspace, const void *block, size_t used, size_t size)
{
    void *larger = workspace_allocate(workspace, size);
    return used ? memcpy(larger, block, used) : larger;
}

void *vector_grow(Workspace *workspace, void *items, int32_t *capacity, size_t item_size)
{
    enum {
        LEAST_ITEMS = 8
    };
    const size_t used = (size_t)*capacity * item_size;
    *capacity = MAX(LEAST_ITEMS, *capacity * 2);
    return workspace_enlarge(workspace, items, used, (size_t)*capacity * item_size);
}
