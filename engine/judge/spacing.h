/* Tells white-space slips from wrong answers, and puts them into words. */
#ifndef ENGINE_JUDGE_SPACING_H
#define ENGINE_JUDGE_SPACING_H

#include "document.h"

/* If `actual` starts with what `expected` says, but for white space, returns the end of that part;
 * else NULL. A line may lose spaces or gain them, but not both: "1 23" is not "12 3". It may be
 * broken where it has a space, and joined to the next by one. */
const char *spacing_match(gr_text expected, gr_text actual);

/* Names the slip by which two such texts first differ. */
const char *spacing_slip(gr_text expected, gr_text actual);

#endif
