/* Keeps a flood of warnings from drowning the terminal: the first few of a kind, then a total. */
#ifndef ENGINE_PIPELINE_TALLY_H
#define ENGINE_PIPELINE_TALLY_H

#include "engine/base/diagnostic.h"

typedef struct Tally Tally;

Tally *tally_new(void);
/* Counts a warning, and says whether to show it. */
bool tally_admit(Tally *tally, const char *text);
/* Reports the totals of those that were held back, and frees the tally. */
void tally_finish(Tally *tally, const Reporter *reporter, const char *file);

#endif
