/* What --help, --version and --list print. */
#ifndef ENGINE_CLI_HELP_H
#define ENGINE_CLI_HELP_H

#include "engine/library/handle.h"

/* Of the handle's plugin, or of the program if it has none. */
gridrun_result help_show(gridrun *handle, Sink *sink);
gridrun_result help_show_version(gridrun *handle, Sink *sink);
gridrun_result help_list_plugins(gridrun *handle, Sink *sink);

#endif
