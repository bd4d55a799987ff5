/* Repairs a field in one sweep, however large it is. */
#ifndef MINESWEEPER_GENERATE_ONE_PASS_H
#define MINESWEEPER_GENERATE_ONE_PASS_H

#include "sweep.h"

#include <gridrun/random.h>

/* Moves mines so that logic is all but sure to finish the field that `sweep` has just loaded, from
 * the safe cell `start`. An opening there stays one. False if the number of mines was not kept. */
bool repair_in_one_pass(Sweep *sweep, int32_t start, gr_random *random);

#endif
