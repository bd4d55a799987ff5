/* The progress bar: a line on standard error that appears once a run has lasted a second. */
#ifndef ENGINE_CLI_PROGRESS_H
#define ENGINE_CLI_PROGRESS_H

#include <gridrun/gridrun.h>
#include <stdbool.h>

typedef struct ProgressBar ProgressBar;

/* NULL unless standard error is a terminal, and also where someone may be typing the input there.
 * The calls below accept NULL. */
ProgressBar *progress_bar_start(const gridrun *handle, bool reads_standard_input);
/* Erases the bar and frees it. */
void progress_bar_stop(ProgressBar *bar);

/* Writes whole lines to standard error, above the bar. */
void progress_bar_print(ProgressBar *bar, const char *text);
/* If the output's descriptor is a terminal, makes its writes go above the bar. The output must
 * not be written to once the bar has stopped. */
void progress_bar_share(ProgressBar *bar, gridrun_output *output);

#endif
