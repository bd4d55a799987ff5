/* A process cannot report every end of its own: a plugin may kill it, or leave by a system call. So
 * the work is done in a child, and the parent only waits, and explains an end that the host did not
 * choose from the status page that they share (engine/host/status.h). */
#ifndef ENGINE_CLI_SUPERVISE_H
#define ENGINE_CLI_SUPERVISE_H

#include <stdbool.h>

/* Gives this process a status page. Call it first. */
void supervise_prepare(void);
/* Returns in the child. Call it while there is one thread, before a plugin is loaded; later calls
 * do nothing. There is no child under a debugger, which would not follow it, or if none can be had.
 */
void supervise(void);
/* Is this the process that does the work, and not a child of that? For signal handlers too. */
bool supervise_is_worker(void);

/* Records that the host has chosen to end the process with this status, and returns it. */
int supervise_choose_exit(int status);
/* The same, and ends the process at once. For signal handlers too. */
_Noreturn void supervise_exit(int status);
/* Ends the process at once, as _exit does, and does not make that the host's choice. */
_Noreturn void supervise_leave(int status);

#endif
