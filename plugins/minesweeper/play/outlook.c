/* An outlook has two parts: how soon the next guess must come and how risky it will be, and what is
 * left in doubt where it will be hard to settle. The weights are a least-squares fit to the results
 * of the player's own games; docs/minesweeper-play.md gives the method. */
#include "outlook.h"

enum {
    NEXT_GUESSES = 3, /* the safest cells that count, where none is safe */
    CRAMPED = 5,      /* unknown neighbours, up to which a cell is hard to learn about */
    CORNERED = 2,
};

static const struct {
    double stuck, next_guess[NEXT_GUESSES];
    double no_zero, guess_to_come, guess_per_safe_cell;
    double cramped, cramped_variance, walled_in, corner_reached;
} weights = {
    .stuck = -0.0215,
    .next_guess = {-0.552, -0.281, -0.247},
    .no_zero = -0.0457,
    .guess_to_come = 0.330,
    .guess_per_safe_cell = -0.734,
    .cramped = 0.0086,
    .cramped_variance = -0.0458,
    .walled_in = -0.0020,
    .corner_reached = 0.0126,
};

/* Worse risks were too rare to be fitted, and count as this one. */
static const double worst_risk = 0.5;

/* A frontier cell's unknown neighbours after the guess, and how many of those lie in no clue. */
struct surroundings {
    uint8_t unknown, interior;
};

/* The weights were fitted at the density of expert. On a sparser board, doubt leads to a guess less
 * often, and that guess is safer too. */
static double doubt_scale(const struct survey *survey)
{
    const double fitted_density = 0.2;
    const double ratio = survey->all_mines / (fitted_density * survey->rows * survey->columns);
    return ratio < 1 ? ratio * ratio : 1;
}

void outlook_begin(struct outlook *outlook, const struct supposition *supposition, int32_t opened)
{
    const struct scene *scene = supposition->scene;
    const int32_t count = supposition->frontier.cell_count;
    struct surroundings *cells = scratch_take(scene->scratch, count, sizeof *cells);
    *outlook = (struct outlook){supposition, opened, cells, 0, doubt_scale(&scene->survey)};
    scratch_spend(scene->scratch, (int64_t)count * NEIGHBOURS);

    const int32_t old_cells = scene->survey.frontier.cell_count;
    const int32_t was_interior = scene->survey.cell_at[opened] < 0;
    for (int32_t cell = 0; cell < count; cell++) {
        const int32_t spot = supposition_spot(supposition, cell);
        const int beside = scene_are_neighbours(scene, spot, opened);
        int interior = scene->interior_around[spot] - (beside & was_interior);
        for (int32_t added = old_cells; added < count && interior > 0; added++)
            interior -= scene_are_neighbours(scene, spot, supposition_spot(supposition, added));
        cells[cell].unknown = (uint8_t)(scene->unknown_around[spot] - beside);
        cells[cell].interior = (uint8_t)interior;
        if (cell >= old_cells && cells[cell].unknown <= CORNERED)
            outlook->base += outlook->doubt_scale * weights.corner_reached;
    }
}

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

/* The cells that would be worth opening next. */
struct prospects {
    int32_t safe;
    double no_zero;             /* the chance that each safe cell has an interior mine beside it */
    double risks[NEXT_GUESSES]; /* the least chances of the others, in order */
};

static void add_prospect(struct prospects *prospects, const struct outlook *outlook, int32_t cell)
{
    const struct tally *tally = &outlook->supposition->tally;
    const double chance = tally_chance(tally, cell);
    if (chance == 0) {
        prospects->safe++;
        prospects->no_zero *= 1 - interior_all_clear(tally, outlook->cells[cell].interior);
        return;
    }
    int place = NEXT_GUESSES - 1;
    for (; place > 0 && chance < prospects->risks[place - 1]; place--)
        prospects->risks[place] = prospects->risks[place - 1];
    prospects->risks[place] = chance;
}

static double value_of_prospects(const struct prospects *prospects)
{
    if (prospects->safe > 0)
        return weights.no_zero * prospects->no_zero +
               prospects->risks[0] *
                   (weights.guess_to_come + weights.guess_per_safe_cell / prospects->safe);
    double value = weights.stuck;
    for (int place = 0; place < NEXT_GUESSES; place++)
        value += weights.next_guess[place] * prospects->risks[place];
    return value;
}

static double value_of_doubt(struct surroundings around, double chance)
{
    const double cramped = weights.cramped + weights.cramped_variance * chance * (1 - chance);
    return (around.unknown <= CRAMPED) * cramped + (around.interior == 0) * weights.walled_in;
}

double outlook_value(const struct outlook *outlook)
{
    const struct supposition *supposition = outlook->supposition;
    const struct tally *tally = &supposition->tally;
    struct prospects prospects = {.no_zero = 1};
    for (int place = 0; place < NEXT_GUESSES; place++)
        prospects.risks[place] =
            tally->interior_chance < worst_risk ? tally->interior_chance : worst_risk;

    double value = outlook->base;
    bool is_won = !is_uncertain(tally, -1);
    for (int32_t cell = 0; cell < supposition->frontier.cell_count; cell++) {
        if (tally->web.group_of[cell] < 0)
            continue;
        const double chance = tally_chance(tally, cell);
        if (is_uncertain(tally, cell)) {
            value += outlook->doubt_scale * value_of_doubt(outlook->cells[cell], chance);
            is_won = false;
        }
        if ((chance == 0 || chance < prospects.risks[NEXT_GUESSES - 1]) && !is_dead(outlook, cell))
            add_prospect(&prospects, outlook, cell);
    }
    /* No prospects are worth more than endless safe cells. */
    return value + (is_won ? weights.guess_to_come * worst_risk : value_of_prospects(&prospects));
}
