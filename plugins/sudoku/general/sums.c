#include "sums.h"

/* Past this much work on one sum, its total is left aside until more of its cells are known. Any
 * sum of a 9x9 stays below it. */
enum {
    MOST_STEPS = 512
};

static void add_cell(struct board *board, int sum, int index)
{
    struct board_cell *cell = &board->cells[index];
    cell->sums[cell->sum_count++] = (uint16_t)sum;
    board->sums[sum].cells[board->sums[sum].size++] = (uint16_t)index;
}

static bool lies_within(const struct board *board, const struct sum *sum, int unit)
{
    int inside = 0;
    for (int i = 0; i < sum->size; i++) {
        const struct board_cell *cell = &board->cells[sum->cells[i]];
        for (int j = 0; j < cell->unit_count; j++)
            inside += cell->units[j].unit == unit;
    }
    return inside == sum->size;
}

/* A unit's total is known, so the cages that lie within it fix the total of its other cells. */
static void add_remainder(struct board *board, const struct cages *cages, int unit)
{
    const int sum = board->sum_count++;
    board->sums[sum] = (struct sum){.total = board->side * (board->side + 1) / 2};
    for (int place = 0; place < board->side; place++) {
        const int cell = board->unit_cells[unit][place];
        const struct sum *cage = &board->sums[cages->of_cell[cell]];
        if (!lies_within(board, cage, unit))
            add_cell(board, sum, cell);
        else if (cage->cells[0] == cell)
            board->sums[sum].total -= cage->total;
    }
}

void sums_attach(struct board *board, const struct cages *cages)
{
    for (; board->sum_count < cages->count; board->sum_count++)
        board->sums[board->sum_count] = (struct sum){.total = cages->sum[board->sum_count]};
    for (int cell = 0; cell < board->cell_count; cell++)
        add_cell(board, cages->of_cell[cell], cell);
    for (int unit = 0; unit < board->unit_count; unit++)
        add_remainder(board, cages, unit);
    for (int sum = 0; sum < board->sum_count; sum++)
        board_mark_sum(board, sum);
}

/* The undecided cells of a sum, and the digits that each can hold in some combination. */
struct filling {
    int count, steps_left;
    bool is_possible;
    uint16_t cells[RULES_MAX_SIDE];
    uint32_t open[RULES_MAX_SIDE], supported[RULES_MAX_SIDE];
};

static bool is_single(uint32_t digits)
{
    return !(digits & (digits - 1));
}

static void try_combination(struct filling *filling, uint32_t combination)
{
    uint32_t claimed = 0;
    uint32_t covered = 0;
    for (int i = 0; i < filling->count; i++) {
        const uint32_t digits = filling->open[i] & combination;
        if (is_single(digits) && !(digits & ~claimed))
            return;
        claimed |= is_single(digits) ? digits : 0;
        covered |= digits;
    }
    if (covered != combination)
        return;
    filling->is_possible = true;
    for (int i = 0; i < filling->count; i++) {
        const uint32_t digits = filling->open[i] & combination;
        filling->supported[i] |= is_single(digits) ? digits : digits & ~claimed;
    }
}

/* Tries each way of adding `count` of the `available` digits, worth `total`, to those chosen. */
static void combine(struct filling *filling, uint32_t chosen, uint32_t available, int count,
                    int total)
{
    if (count == 0) {
        if (total == 0)
            try_combination(filling, chosen);
        return;
    }
    const int spread = count * (count - 1) / 2;
    while (available && filling->steps_left-- > 0) {
        const int value = __builtin_ctz(available) + 1;
        const int greatest = 32 - __builtin_clz(available);
        if (count * value + spread > total)
            return;
        available &= available - 1;
        if (value + (count - 1) * (greatest + 1) - spread >= total)
            combine(filling, chosen | UINT32_C(1) << (value - 1), available, count - 1,
                    total - value);
    }
}

/* Removes the candidates that fit no way of making the total; false on a contradiction. */
static bool narrow(struct board *board, const struct sum *sum)
{
    struct filling filling = {.steps_left = MOST_STEPS};
    uint32_t used = 0;
    uint32_t available = 0;
    int total = sum->total;
    for (int i = 0; i < sum->size; i++) {
        const uint32_t digits = board->open[sum->cells[i]];
        if (!is_single(digits)) {
            filling.cells[filling.count] = sum->cells[i];
            filling.open[filling.count++] = digits;
            available |= digits;
        } else if (digits & used) {
            return false;
        } else {
            used |= digits;
            total -= __builtin_ctz(digits) + 1;
        }
    }
    combine(&filling, 0, available & ~used, filling.count, total);
    const bool tried_all = filling.steps_left >= 0;
    if (tried_all && !filling.is_possible)
        return false;
    for (int i = 0; i < filling.count; i++)
        if (!board_remove(board, filling.cells[i], tried_all ? ~filling.supported[i] : used))
            return false;
    return true;
}

bool sums_deduce(struct board *board)
{
    while (board_deduce(board)) {
        if (!board->pending_sum_count)
            return true;
        const struct sum *sum = board_next_sum(board);
        if (!narrow(board, sum)) {
            for (int i = 0; i < sum->size; i++)
                board->failures[sum->cells[i]]++;
            break;
        }
    }
    return false;
}
