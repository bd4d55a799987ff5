/* The memory of one piece of reasoning, and its way out when it cannot go on. */
#ifndef ENGINE_RULES_SOLVER_WORKSPACE_H
#define ENGINE_RULES_SOLVER_WORKSPACE_H

#include <glib.h>
#include <gridrun/plugin.h>
#include <stdbool.h>

typedef struct Workspace Workspace;

/* Calls `work` with an empty workspace, and frees all that it allocated there. Returns what `work`
 * returns, or GR_ERROR if it left early. */
gr_status workspace_run(gr_task *task, gr_status (*work)(Workspace *workspace, void *context),
                        void *context);
/* The same within other work, which is left early too if this is. */
gr_status workspace_run_inside(Workspace *outer,
                               gr_status (*work)(Workspace *workspace, void *context),
                               void *context);

/* Reports a cause of the kind GR_BAD_INPUT or GR_FAILURE, and leaves the work. */
G_NORETURN void workspace_fail(Workspace *workspace, int32_t kind, const char *cause);
/* Leaves the work if the task has been cancelled. */
void workspace_poll(Workspace *workspace);

/* Memory that is not cleared. */
void *workspace_allocate(Workspace *workspace, size_t size);
/* Zeroed memory that outlives the work: it is the task's. */
void *workspace_result(Workspace *workspace, size_t count, size_t size);
/* A copy of `used` bytes in a new block of `size` bytes. */
void *workspace_enlarge(Workspace *workspace, const void *block, size_t used, size_t size);

#define ALLOCATE(workspace, Type, count)                                                           \
    ((Type *)workspace_allocate(workspace, sizeof(Type) * (size_t)(count)))
#define ALLOCATE_ZEROS(workspace, Type, count)                                                     \
    ((Type *)memset(ALLOCATE(workspace, Type, count), 0, sizeof(Type) * (size_t)(count)))

/* An array that grows. All zeros is an empty one. A solver has one for each literal and is built in
 * microseconds, which GArray's calls to malloc would not allow. */
#define VECTOR(Type)                                                                               \
    struct {                                                                                       \
        Type *items;                                                                               \
        int32_t count, capacity;                                                                   \
    }
typedef VECTOR(int32_t) Numbers;

/* Returns the items in a block of at least twice the room, and updates `capacity`. */
void *vector_grow(Workspace *workspace, void *items, int32_t *capacity, size_t item_size);

#define VECTOR_PUSH(workspace, vector, item)                                                       \
    do {                                                                                           \
        if (G_UNLIKELY((vector).count == (vector).capacity))                                       \
            (vector).items = vector_grow(workspace, (vector).items, &(vector).capacity,            \
                                         sizeof *(vector).items);                                  \
        (vector).items[(vector).count] = (item);                                                   \
        (vector).count++;                                                                          \
    } while (0)

#endif
