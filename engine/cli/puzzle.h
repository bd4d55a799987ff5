/* A puzzle may stand on the command line in the place of a file's name. */
#ifndef ENGINE_CLI_PUZZLE_H
#define ENGINE_CLI_PUZZLE_H

#include <gridrun/gridrun.h>
#include <stdbool.h>

/* Is the word a puzzle, rather than the name of a file that exists or was mistyped? A word that is
 * `doubtful`, since it may be an option's value, is one only if a plugin recognises it. */
bool word_is_puzzle(gridrun *handle, const char *word, bool doubtful);

#endif
