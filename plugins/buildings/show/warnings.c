/* Signs that the answer, though right for these files, is not the one that the user is after. */
#include <inttypes.h>

#include "../state.h"

enum {
    SUSPECT_HEIGHT = 2000, /* no building is so tall, but an undeclared -9999 makes one */
    LEAST_MAP_CELLS = 100, /* one block may well fill a smaller grid */
};

static void doubt_ground(gr_task *task, const Result *answer, bool is_filled)
{
    const CellCounts *const counts = &answer->counts;
    const uint64_t ground_holes = counts->no_data - counts->no_surface;
    const uint64_t surface_holes = counts->no_data - counts->no_ground;
    const char *const cure = "; if they are holes left for buildings, add --fill-ground";
    if (ground_holes > 0)
        gr_warn(task, NULL, "the ground has no data under %" PRIu64 " of the surface's cells%s",
                ground_holes, is_filled ? "" : cure);
    if (surface_holes > answer->totals.sum.cells / 100)
        gr_warn(task, NULL,
                "the surface has no data in %" PRIu64 " of its cells; in a roof, they add wall",
                surface_holes);
    if (counts->sunken > answer->totals.sum.cells)
        gr_warn(task, NULL,
                "the surface lies below the ground more often than above it: are they swapped, or "
                "does the surface hold heights above the ground already?");
    if (counts->greatest_height > SUSPECT_HEIGHT)
        gr_warn(task, NULL,
                "the surface stands up to %g m above the ground: does one of them have a no-data "
                "value that it does not declare?",
                counts->greatest_height);
}

void result_warn(gr_task *task, const Result *answer)
{
    const Options *const options = &((const State *)task->state)->options;
    const uint64_t cells = answer->frame.rows * answer->frame.columns,
                   largest = answer->largest.cells;
    if (options->has[MASK] && answer->counts.allowed == 0)
        gr_warn(task, NULL, "the mask allows a building nowhere on this surface");
    if (options->has[GROUND])
        doubt_ground(task, answer, options->fills_ground);
    else if (!answer->is_plain && cells >= LEAST_MAP_CELLS && largest > cells / 4 &&
             largest > (cells - answer->counts.no_data) / 4 * 3)
        gr_warn(task, NULL,
                "one block covers most of the surface: if its heights are above sea level, give "
                "the terrain with --ground");
}
