/* Lists the layouts of a position, or of one region, where there are few. */
#ifndef MINESWEEPER_PLAY_LAYOUTS_H
#define MINESWEEPER_PLAY_LAYOUTS_H

#include "analysis.h"

enum {
    LAYOUT_CELLS = 64
};

typedef struct Layouts {
    int32_t spots[LAYOUT_CELLS];
    int cell_count;
    uint64_t *mines; /* for each layout, a bit for each of the spots */
    int32_t count;
} Layouts;

/* False if the position has more than `most` layouts, or more than LAYOUT_CELLS unknown cells. */
bool layouts_of_analysis(Layouts *layouts, const Analysis *analysis, int32_t most);

/* The same for a region that is a game of its own: it holds a fixed number of mines, and touches no
 * unknown cell outside. False for any other. */
bool layouts_of_island(Layouts *layouts, const Analysis *analysis, int32_t region, int32_t most);

#endif
