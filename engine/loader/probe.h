/* Tries plugins' code in a child process, where it may crash, hang, print or exit without harm. */
#ifndef ENGINE_LOADER_PROBE_H
#define ENGINE_LOADER_PROBE_H

#include "engine/base/error.h"

typedef struct Probe {
    size_t steps;
    /* Called in the child for each step in turn. */
    bool (*take_step)(void *context, size_t step);
    /* Called in this process for a step that did not return, with what it did: "hung". */
    void (*note_fault)(void *context, size_t step, const char *cause);
    void *context;
} Probe;

/* Takes all the steps in one child, and after a fault the rest in another. Returns what each step
 * returned, or false for a fault; or NULL if there could be no child. */
bool *probe_run(const Probe *probe, GError **error);

/* For a step in the child: fails the whole probe, because the system, not a plugin, is at fault.
 * `cause` must be a literal. */
G_NORETURN void probe_give_up(const char *cause);

#endif
