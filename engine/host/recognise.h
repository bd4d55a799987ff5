/* Asks a plugin whether a file is its kind of input. */
#ifndef ENGINE_HOST_RECOGNISE_H
#define ENGINE_HOST_RECOGNISE_H

#include "engine/loader/plugin.h"

#include <stdbool.h>

/* `head` is the start of the file. Call this in a child process: the plugin may crash, and nothing
 * is freed. */
bool recognise_head(const Plugin *plugin, gr_text head);

#endif
