/* Turns a plugin's crash into a message and exit code 3. This contains faults; it is no sandbox.
 *
 * A fault in a slot jumps back into the pipeline (see engine/host/guard.h), which answers the cases
 * before it, reports it, and abandons the process.
 */
#ifndef ENGINE_CLI_CONTAIN_H
#define ENGINE_CLI_CONTAIN_H

#include <gridrun/gridrun.h>

/* Installs the signal and exit handlers, in a process that has its status page. `abandon` must end
 * the process: see Request in engine/pipeline/pipeline.h. */
void contain_faults(gridrun *handle, void (*abandon)(gridrun_result result));

#endif
