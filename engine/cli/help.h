/* What --help, --version and --list print. */
#ifndef ENGINE_CLI_HELP_H
#define ENGINE_CLI_HELP_H

#include "engine/base/buffer.h"

#include <gridrun/gridrun.h>

/* These describe the handle's plugin, or the program if it has none. */
void help_append_usage(Buffer *out, const gridrun *handle);
void help_append_version(Buffer *out, const gridrun *handle);
/* `format` is text, pretty, json or csv. */
gridrun_result help_append_plugins(Buffer *out, gridrun *handle, const char *format);

#endif
