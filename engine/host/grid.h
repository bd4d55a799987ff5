/* The readers of plugin.h that take a whole grid. Memory grows with what the input really holds,
 * never with what its header claims. */
#ifndef ENGINE_HOST_GRID_H
#define ENGINE_HOST_GRID_H

#include <gridrun/plugin.h>

char *grid_read_symbols(gr_task *shared, uint64_t rows, uint64_t columns, const char *symbols);
int64_t *grid_read_numbers(gr_task *shared, uint64_t rows, uint64_t columns, const char *what,
                           int64_t min, int64_t max);

#endif
