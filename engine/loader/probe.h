/* Tries a plugin's code in a child process, where it may crash, hang, print or exit without harm.
 */
#ifndef ENGINE_LOADER_PROBE_H
#define ENGINE_LOADER_PROBE_H

#include "plugin.h"

/* Sets `answer` to what `question` returns there. If it does not return, the error says what the
 * plugin did, and then `when`: "while loading". */
bool probe_ask(bool (*question)(const void *context), const void *context, const char *when,
               bool *answer, GError **error);

/* As plugin_open, but only once the plugin has loaded there. */
Plugin *plugin_open_carefully(const char *path, GError **error);

#endif
