/* Turns a plugin's crash into a message and exit code 3. This contains faults; it is no sandbox.
 *
 * A fault in a slot jumps back into the pipeline (see engine/host/guard.h), which answers the cases
 * before it, reports it, and abandons the process.
 */
#ifndef ENGINE_CLI_CONTAIN_H
#define ENGINE_CLI_CONTAIN_H

#include "engine/library/handle.h"

/* Installs the signal and exit handlers. With NULL, they no longer look at the handle. A run that
 * waits for the reader of `sink` is not taken to be stuck. */
void contain_faults(const gridrun *handle, const Sink *sink);

#endif
