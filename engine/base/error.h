/* The engine's errors. A GError's code is the gridrun_result, and so the exit code, that it means.
 */
#ifndef ENGINE_BASE_ERROR_H
#define ENGINE_BASE_ERROR_H

#include <glib.h>
#include <gridrun/gridrun.h>
#include <stdbool.h>

#define ENGINE_ERROR (g_quark_from_static_string("gridrun"))
#define OUT_OF_MEMORY "out of memory"
#define OUT_OF_DESCRIPTORS "out of file descriptors (see ulimit -n)"

/* Sets `error` and returns false. */
G_GNUC_PRINTF(3, 4) bool error_set(GError **error, gridrun_result code, const char *format, ...);

/* OUT_OF_MEMORY or OUT_OF_DESCRIPTORS if that is what a message from the system or the dynamic
 * linker comes down to, and else NULL. Nothing is then wrong with the file that it names. */
const char *error_shortage(const char *message);

#endif
