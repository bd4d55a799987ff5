/* Each cell keeps the set of its covered neighbours and the number of mines among them, so a rule
 * is a few operations on two bytes. A number is looked at again only when those change. The rule
 * for pairs costs twenty times the other, and waits until the rule for single numbers gives no
 * more. */
#include "sweep.h"

#include <stdlib.h>

enum {
    IN_SINGLES = 1,
    IN_PAIRS = 2
};

/* A window is the 7 x 7 cells around a number as bits, a byte for each row. It holds the
 * neighbours of every number that can share a cell with that one. */
enum {
    WINDOW_STRIDE = 8,
    WINDOW_CENTRE = 3
};

Sweep *sweep_new(int32_t rows, int32_t columns)
{
    const int32_t stride = columns + 2 * SWEEP_BORDER;
    const int32_t size = (rows + 2 * SWEEP_BORDER) * stride;
    const size_t stack_size = (size_t)rows * (size_t)columns + 1;
    Sweep *sweep = malloc(sizeof *sweep);

    if (!sweep)
        return NULL;
    *sweep = (Sweep){
        .rows = rows,
        .columns = columns,
        .stride = stride,
        .size = size,
        .around = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1},
        .cells = calloc((size_t)size, sizeof(SweepCell)),
        .singles.cells = calloc(stack_size, sizeof(int32_t)),
        .pairs.cells = calloc(stack_size, sizeof(int32_t)),
    };
    if (sweep->cells && sweep->singles.cells && sweep->pairs.cells)
        return sweep;
    sweep_free(sweep);
    return NULL;
}

void sweep_free(Sweep *sweep)
{
    if (!sweep)
        return;
    free(sweep->cells);
    free(sweep->singles.cells);
    free(sweep->pairs.cells);
    free(sweep);
}

static int count_of(uint8_t set)
{
    static const uint8_t in_nibble[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

    return in_nibble[set & 15] + in_nibble[set >> 4];
}

/* Has the cell looked at again, if it is a number that can tell something. */
static void enqueue(Sweep *sweep, int32_t index)
{
    SweepCell *cell = &sweep->cells[index];
    const bool wanted =
        (cell->status == SWEEP_OPEN) & (cell->covered != 0) & !(cell->waiting & IN_SINGLES);

    sweep->singles.cells[sweep->singles.count] = index;
    sweep->singles.count += wanted;
    cell->waiting |= wanted * IN_SINGLES;
}

static uint8_t neighbours_inside(const Sweep *sweep, int32_t row, int32_t column)
{
    enum {
        ABOVE = 0x07,
        BELOW = 0xe0,
        LEFT = 0x29,
        RIGHT = 0x94
    };

    return (uint8_t) ~((row == 0 ? ABOVE : 0) | (row == sweep->rows - 1 ? BELOW : 0) |
                       (column == 0 ? LEFT : 0) | (column == sweep->columns - 1 ? RIGHT : 0));
}

void sweep_load(Sweep *sweep, const char *text)
{
    sweep->singles.count = sweep->pairs.count = 0;
    sweep->safe_left = sweep->rows * sweep->columns;
    sweep->mines_left = 0;
    for (int32_t row = 0; row < sweep->rows; row++)
        for (int32_t column = 0; column < sweep->columns; column++)
            sweep->cells[sweep_index(sweep, row, column)] = (SweepCell){
                .status = SWEEP_COVERED,
                .covered = neighbours_inside(sweep, row, column),
            };
    for (int32_t row = 0; row < sweep->rows; row++, text += sweep->columns + 1)
        for (int32_t column = 0; column < sweep->columns; column++)
            if (text[column] == '*')
                sweep_toggle(sweep, sweep_index(sweep, row, column));
}

void sweep_store(const Sweep *sweep, char *text)
{
    for (int32_t row = 0; row < sweep->rows; row++, text += sweep->columns + 1)
        for (int32_t column = 0; column < sweep->columns; column++)
            text[column] = sweep->cells[sweep_index(sweep, row, column)].mine ? '*' : '.';
}

void sweep_toggle(Sweep *sweep, int32_t index)
{
    SweepCell *cell = &sweep->cells[index];
    const int change = cell->mine ? -1 : 1;

    cell->mine = !cell->mine;
    if (cell->status != SWEEP_COVERED) {
        cell->status = cell->mine ? SWEEP_FLAGGED : SWEEP_OPEN;
        enqueue(sweep, index);
        return;
    }
    sweep->mines_left += change;
    sweep->safe_left -= change;
    for (int k = 0; k < SWEEP_NEIGHBOURS; k++) {
        SweepCell *neighbour = cell + sweep->around[k];

        neighbour->hidden = (uint8_t)(neighbour->hidden + change);
        if (neighbour->status == SWEEP_OPEN)
            enqueue(sweep, index + sweep->around[k]);
    }
}

void sweep_reveal(Sweep *sweep, int32_t index)
{
    SweepCell *cell = &sweep->cells[index];
    const bool mine = cell->mine;

    cell->status = mine ? SWEEP_FLAGGED : SWEEP_OPEN;
    sweep->mines_left -= mine;
    sweep->safe_left -= !mine;
    for (int k = 0; k < SWEEP_NEIGHBOURS; k++) {
        SweepCell *neighbour = cell + sweep->around[k];

        /* The offsets are in mirror order: the way back is the k-th from the end. */
        neighbour->covered &= (uint8_t) ~(0x80U >> k);
        neighbour->hidden -= mine;
        enqueue(sweep, index + sweep->around[k]);
    }
    enqueue(sweep, index);
}

static void apply_single_rule(Sweep *sweep, int32_t index)
{
    SweepCell *cell = &sweep->cells[index];

    if (cell->hidden == 0 || cell->hidden == count_of(cell->covered)) {
        if (count_of(cell->covered) == 1)
            cell[sweep->around[__builtin_ctz(cell->covered)]].found_alone = true;
        while (cell->covered)
            sweep_reveal(sweep, index + sweep->around[__builtin_ctz(cell->covered)]);
    } else if (!(cell->waiting & IN_PAIRS)) {
        cell->waiting |= IN_PAIRS;
        sweep->pairs.cells[sweep->pairs.count++] = index;
    }
}

/* The covered neighbours of a cell that lies so far from the window's centre. */
static uint64_t window_of(const SweepCell *cell, int down, int across)
{
    const uint64_t set = cell->covered;
    const uint64_t above = set & 7;
    const uint64_t beside = (set >> 3 & 1) | (set >> 4 & 1) << 2;
    const uint64_t below = set >> 5;
    const int corner = (WINDOW_CENTRE + down - 1) * WINDOW_STRIDE + WINDOW_CENTRE + across - 1;

    return (above | beside << WINDOW_STRIDE | below << 2 * WINDOW_STRIDE) << corner;
}

static void reveal_window(Sweep *sweep, int32_t centre, uint64_t window)
{
    for (; window; window &= window - 1) {
        const int bit = __builtin_ctzll(window);
        const int down = bit / WINDOW_STRIDE - WINDOW_CENTRE;
        const int across = bit % WINDOW_STRIDE - WINDOW_CENTRE;

        sweep_reveal(sweep, centre + down * sweep->stride + across);
    }
}

/* If one number needs as many more mines than another as it has cells of its own, those are all
 * mines, and the other's own cells are all safe. Returns the cells that this settles. */
static uint64_t settled_by_pair(const SweepCell *cell, const SweepCell *other, int down, int across)
{
    const uint64_t ours = window_of(cell, 0, 0);
    const uint64_t theirs = window_of(other, down, across);
    const int excess = cell->hidden - other->hidden;

    if (!(ours & theirs))
        return 0;
    if (excess == __builtin_popcountll(ours & ~theirs) ||
        -excess == __builtin_popcountll(theirs & ~ours))
        return ours ^ theirs;
    return 0;
}

static void apply_pair_rule(Sweep *sweep, int32_t index)
{
    const SweepCell *cell = &sweep->cells[index];

    for (int down = -SWEEP_BORDER; down <= SWEEP_BORDER && cell->covered; down++) {
        for (int across = -SWEEP_BORDER; across <= SWEEP_BORDER; across++) {
            const SweepCell *other = &sweep->cells[index + down * sweep->stride + across];

            if (other->status == SWEEP_OPEN && other->covered)
                reveal_window(sweep, index, settled_by_pair(cell, other, down, across));
        }
    }
}

/* Takes the top cell of a stack. False if a mine has been laid there since it was pushed. */
static bool pop_number(Sweep *sweep, SweepStack *stack, uint8_t mark, int32_t *index)
{
    *index = stack->cells[--stack->count];
    sweep->cells[*index].waiting &= (uint8_t)~mark;
    return sweep->cells[*index].status == SWEEP_OPEN;
}

bool sweep_deduce(Sweep *sweep)
{
    int32_t index = 0;

    while (sweep->safe_left > 0 && sweep->mines_left > 0) {
        if (sweep->singles.count > 0) {
            if (pop_number(sweep, &sweep->singles, IN_SINGLES, &index))
                apply_single_rule(sweep, index);
        } else if (sweep->pairs.count > 0 && !sweep_is_cancelled(sweep)) {
            if (pop_number(sweep, &sweep->pairs, IN_PAIRS, &index))
                apply_pair_rule(sweep, index);
        } else {
            return false;
        }
    }
    return true;
}

bool sweep_finishes(Sweep *sweep, const char *text, int32_t start)
{
    sweep_load(sweep, text);
    sweep_reveal(sweep, start);
    return sweep_deduce(sweep);
}
