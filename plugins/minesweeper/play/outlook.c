#include "outlook.h"

static const double second_weight = 0.2;
static const double stuck_factor = 0.99;
static const double one_safe_factor = 1.0;

struct outlook {
    const struct supposition *supposition;
    int32_t opened;
};

static bool is_uncertain(const struct tally *tally, int32_t cell)
{
    const double chance = tally_chance(tally, cell);
    return chance > 0 && chance < 1;
}

/* If the uncertain cells of a clue, `self` apart, are all among the `cells` that `left` has bits
 * for, returns those bits. Otherwise 0. */
static unsigned covered_by(const struct tally *tally, const struct clue *clue, int32_t self,
                           const int32_t *cells, unsigned left)
{
    unsigned covered = 0;
    for (int member = 0; member < clue->size; member++) {
        if (clue->cells[member] == self || !is_uncertain(tally, clue->cells[member]))
            continue;
        unsigned bits = left;
        while (bits && cells[__builtin_ctz(bits)] != clue->cells[member])
            bits &= bits - 1;
        if (!bits)
            return 0;
        covered |= bits & -bits;
    }
    return covered;
}

/* Whether a cell's number is known beforehand, because its uncertain neighbours make up whole
 * clues. That finds nearly all such cells, and never a living one. */
static bool is_dead(const struct outlook *outlook, int32_t self)
{
    const struct supposition *supposition = outlook->supposition;
    const struct tally *tally = &supposition->tally;
    int32_t cells[NEIGHBOURS];
    const int count =
        scene_neighbours(supposition->scene, supposition_spot(supposition, self), cells);
    unsigned left = 0;
    for (int index = 0; index < count; index++) {
        if (cells[index] == outlook->opened)
            continue;
        cells[index] = supposition_cell(supposition, cells[index]);
        if (!is_uncertain(tally, cells[index]))
            continue;
        if (cells[index] < 0)
            return false;
        left |= 1U << index;
    }
    while (left) {
        const struct group *group =
            &tally->web.groups[tally->web.group_of[cells[__builtin_ctz(left)]]];
        unsigned covered = 0;
        for (int link = 0; link < group->clue_count && !covered; link++)
            covered = covered_by(tally, &supposition->frontier.clues[group->clues[link]], self,
                                 cells, left);
        if (!covered)
            return false;
        left &= ~covered;
    }
    return true;
}

double outlook_value(const struct supposition *supposition, int32_t opened)
{
    const struct outlook outlook = {supposition, opened};
    const struct tally *tally = &supposition->tally;
    double least = tally->interior_chance;
    double second = least;
    double least_dead = 1;
    for (int32_t cell = 0; cell < supposition->frontier.cell_count && second > 0; cell++) {
        if (tally->web.group_of[cell] < 0)
            continue;
        const double chance = tally_chance(tally, cell);
        if (chance >= second)
            continue;
        if (is_dead(&outlook, cell)) {
            least_dead = chance > 0 && chance < least_dead ? chance : least_dead;
            continue;
        }
        second = chance < least ? least : chance;
        least = chance < least ? chance : least;
    }
    if (least == 0)
        return second == 0 ? 1 : one_safe_factor;
    if (least == 1)
        return least_dead == 1 ? 1 : 1 - least_dead;
    second = second == 1 ? least : second;
    return stuck_factor * (1 - least - second_weight * (second - least));
}
