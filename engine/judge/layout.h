/* The faults of layout that no statement allows. The readers forgive them all, so a plugin never
 * sees them. */
#ifndef ENGINE_JUDGE_LAYOUT_H
#define ENGINE_JUDGE_LAYOUT_H

#include "document.h"

/* `place` has no file. */
typedef void (*LayoutFault)(void *context, Place place, const char *cause);

/* Calls `found` once for each kind of fault in each line. `comments` says if `#` starts one. */
void layout_inspect(const Document *document, bool comments, LayoutFault found, void *context);

#endif
