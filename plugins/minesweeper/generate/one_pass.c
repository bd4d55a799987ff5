/* Two kinds of change can spoil no deduction that has been made.
 *
 * One is to change a cell that is still covered. No single number has been used on it, and a pair
 * of numbers only if the cell lies beside both, where a change leaves their difference alone. So a
 * stuck number may have its covered neighbours made all safe or all mines. Cells that mines have
 * walled off may be filled with mines, since a player who has opened all safe cells has won.
 *
 * The other is to lift a mine that was a number's last covered neighbour, for that number then
 * shows the cell to be safe instead. So the first kind is steered to leave a few mines too many,
 * and the second takes those away.
 *
 * Only where a large area is walled off is any other mine lifted, which may call for another pass.
 */
#include "one_pass.h"

enum {
    WANTED_SURPLUS = 8,

    /* The repairs may fall one mine short for each so many covered safe cells. That keeps them from
     * walling in the start, and leaves room to lay those mines later. */
    CELLS_PER_OWED_MINE = 64,

    LARGE_AREAS_PER_BOARD = 16,
};

/* Makes a number's covered neighbours all mines or all safe, whichever changes fewer and leaves
 * enough mines. Returns the gain in mines. */
static int32_t settle_number(Sweep *sweep, int32_t number, int32_t surplus)
{
    const SweepCell cell = sweep->cells[number];
    const int safe = __builtin_popcount(cell.covered) - cell.hidden;
    const bool fill = cell.hidden > surplus + sweep->safe_left / CELLS_PER_OWED_MINE ||
                      safe + (surplus > WANTED_SURPLUS) <= cell.hidden;

    for (int k = 0; k < SWEEP_NEIGHBOURS; k++)
        if ((cell.covered >> k & 1) && sweep->cells[number + sweep->around[k]].mine != fill)
            sweep_toggle(sweep, number + sweep->around[k]);
    return fill ? safe : -cell.hidden;
}

/* Scans down the board and back up, and settles stuck numbers until there are none. */
static void repair(Sweep *sweep, int32_t start, bool opens_walls, int32_t *surplus)
{
    for (int32_t index = start, step = 1, idle = 0;
         !sweep_deduce(sweep) && idle < 2 * sweep->size && !sweep_is_cancelled(sweep); idle++) {
        const SweepCell *cell = &sweep->cells[index];

        if (cell->covered && cell->status == SWEEP_OPEN) {
            *surplus += settle_number(sweep, index, *surplus);
            idle = 0;
        } else if (cell->covered && cell->status == SWEEP_FLAGGED && opens_walls &&
                   sweep->safe_left > sweep->size / LARGE_AREAS_PER_BOARD) {
            sweep_toggle(sweep, index);
            --*surplus;
            idle = 0;
        }
        step = index == 0 ? 1 : index == sweep->size - 1 ? -1 : step;
        index += step;
    }
}

static int32_t fill_walled_off_cells(Sweep *sweep)
{
    const int32_t count = sweep->mines_left > 0 ? sweep->safe_left : 0;

    for (int32_t index = 0; count > 0 && index < sweep->size; index++)
        if (sweep->cells[index].status == SWEEP_COVERED && !sweep->cells[index].mine)
            sweep_toggle(sweep, index);
    return count;
}

static bool can_lift(const SweepCell *cell)
{
    return cell->mine && cell->found_alone;
}

/* Lifts `count` mines, with the same chance for each that can be lifted. */
static bool lift_mines(Sweep *sweep, int32_t count, gr_random *random)
{
    int32_t candidates = 0;

    for (int32_t index = 0; index < sweep->size; index++)
        candidates += can_lift(&sweep->cells[index]);
    if (count < 0 || count > candidates)
        return false;
    for (int32_t index = 0; count > 0; index++) {
        if (can_lift(&sweep->cells[index]) &&
            gr_random_below(random, (uint32_t)candidates--) < (uint32_t)count) {
            sweep_toggle(sweep, index);
            count--;
        }
    }
    return true;
}

bool repair_in_one_pass(Sweep *sweep, int32_t start, gr_random *random)
{
    int32_t surplus = 0;

    sweep_reveal(sweep, start);
    repair(sweep, start, false, &surplus);
    repair(sweep, start, true, &surplus);

    return lift_mines(sweep, surplus + fill_walled_off_cells(sweep), random);
}
