/* What turns solved cases into output. The pipeline drives one; engine/render/ has the formats. */
#ifndef ENGINE_PIPELINE_RENDERER_H
#define ENGINE_PIPELINE_RENDERER_H

#include "engine/base/sink.h"
#include "engine/host/task.h"

typedef struct Renderer Renderer;

/* The first member of each format's own struct. Only `render` is required. A slot that is given a
 * task writes to task_output, may call the plugin, and fails by task_fail. */
struct Renderer {
    int32_t output; /* GR_OUTPUT_... */
    bool is_plain;  /* the output is just what print writes */
    bool in_order;  /* call it for one case at a time, in order; else only pieces are so */

    /* Once, after the plugin's start for the first input. */
    void (*begin)(Renderer *renderer, Task *task);
    /* Renders case `index` of the task, or its piece of a case. If the task fails meanwhile, what
     * this call wrote is taken back, unless task_drain has sent it. */
    void (*render)(Renderer *renderer, Task *task);
    /* Under --keep-going: case `index` failed. Earlier pieces of it may have been rendered. */
    void (*render_failure)(Renderer *renderer, Task *task, const char *cause);
    /* Once, after the last input, also when bad input ended the run. It is left out if the run
     * failed before its first input began, or if there is a `begin` that was not called. */
    bool (*end)(Renderer *renderer, Sink *sink, GError **error);
    void (*free)(Renderer *renderer);
};

static inline void renderer_free(Renderer *renderer)
{
    renderer->free(renderer);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renderer, renderer_free)

#endif
