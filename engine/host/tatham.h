/* The host's side of ext/tatham.h. */
#ifndef ENGINE_HOST_TATHAM_H
#define ENGINE_HOST_TATHAM_H

#include <gridrun/ext/tatham.h>

extern const gr_tatham host_tatham;

/* The game that the save file or the link at the start of `text` names. Else it is empty. */
gr_text tatham_named_game(gr_text text);
/* Is `name`, such as "Light Up", that of the game which its link calls `wanted`? */
bool tatham_is_game(gr_text name, const char *wanted);

#endif
