/* The terms measure two things: how soon the next guess must come and how risky it will be, and
 * what is left in doubt where it will be hard to settle. */
#include "evaluation.h"

enum {
    NEXT_GUESSES = 3, /* the safest cells that count, where none is safe */
    CRAMPED = 5,      /* unknown neighbours, up to which a cell is hard to learn about */
    CORNERED = 2,
};

/* Higher risks were too rare to be fitted, so they are capped at this one. */
static const double worst_risk = 0.5;

/* A frontier cell's unknown neighbours after the guess, and how many of those lie in no clue. */
struct Surroundings {
    uint8_t unknown, interior;
};

/* The weights were fitted at the density of expert. On a sparser board, doubt leads to a guess less
 * often, and that guess is safer too. */
static double doubt_scale(const Grid *grid)
{
    const double fitted_density = 0.2;
    const double ratio = grid->all_mines / (fitted_density * grid->rows * grid->columns);
    return ratio < 1 ? ratio * ratio : 1;
}

void evaluation_begin(Evaluation *evaluation, const Hypothesis *hypothesis, int32_t opened)
{
    const Analysis *analysis = hypothesis->analysis;
    const int32_t count = hypothesis->frontier.cell_count;
    Surroundings *cells = arena_take(analysis->arena, count, sizeof *cells);
    *evaluation = (Evaluation){hypothesis, opened, cells, 0, doubt_scale(&analysis->grid)};
    arena_spend(analysis->arena, (int64_t)count * NEIGHBOURS);

    const int32_t old_cells = analysis->grid.frontier.cell_count;
    const int32_t was_interior = analysis->grid.cell_at[opened] < 0;
    for (int32_t cell = 0; cell < count; cell++) {
        const int32_t spot = hypothesis_spot(hypothesis, cell);
        const int beside = analysis_are_neighbours(analysis, spot, opened);
        int interior = analysis->interior_around[spot] - (beside & was_interior);
        for (int32_t added = old_cells; added < count && interior > 0; added++)
            interior -= analysis_are_neighbours(analysis, spot, hypothesis_spot(hypothesis, added));
        cells[cell].unknown = (uint8_t)(analysis->unknown_around[spot] - beside);
        cells[cell].interior = (uint8_t)interior;
        if (cell >= old_cells && cells[cell].unknown <= CORNERED)
            evaluation->corners++;
    }
}

static bool is_uncertain(const Counting *counting, int32_t cell)
{
    const double chance = counting_chance(counting, cell);
    return chance > 0 && chance < 1;
}

/* If the uncertain cells of a clue, `self` apart, are all among the `cells` that `left` has bits
 * for, returns those bits. Otherwise 0. */
static unsigned covered_by(const Counting *counting, const Clue *clue, int32_t self,
                           const int32_t *cells, unsigned left)
{
    unsigned covered = 0;
    for (int member = 0; member < clue->size; member++) {
        if (clue->cells[member] == self || !is_uncertain(counting, clue->cells[member]))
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

/* A cell is dead if it can show only one number, so that opening it tells nothing. This finds
 * those whose uncertain neighbours make up whole clues, which is nearly all of them. */
static bool is_dead(const Evaluation *evaluation, int32_t self)
{
    const Hypothesis *hypothesis = evaluation->hypothesis;
    const Counting *counting = &hypothesis->counting;
    int32_t cells[NEIGHBOURS];
    const int count =
        analysis_neighbours(hypothesis->analysis, hypothesis_spot(hypothesis, self), cells);
    unsigned left = 0;
    for (int index = 0; index < count; index++) {
        if (cells[index] == evaluation->opened)
            continue;
        cells[index] = hypothesis_cell(hypothesis, cells[index]);
        if (!is_uncertain(counting, cells[index]))
            continue;
        if (cells[index] < 0)
            return false;
        left |= 1U << index;
    }
    while (left) {
        const Group *group =
            &counting->grouping.groups[counting->grouping.group_of[cells[__builtin_ctz(left)]]];
        unsigned covered = 0;
        for (int link = 0; link < group->clue_count && !covered; link++)
            covered = covered_by(counting, &hypothesis->frontier.clues[group->clues[link]], self,
                                 cells, left);
        if (!covered)
            return false;
        left &= ~covered;
    }
    return true;
}

/* The cells that would be worth opening next. */
typedef struct NextMoves {
    int32_t safe;
    double no_zero;             /* the chance that each safe cell has an interior mine beside it */
    double risks[NEXT_GUESSES]; /* the least chances of the others, in order */
} NextMoves;

static void add_next_move(NextMoves *next_moves, const Evaluation *evaluation, int32_t cell)
{
    const Counting *counting = &evaluation->hypothesis->counting;
    const double chance = counting_chance(counting, cell);
    if (chance == 0) {
        next_moves->safe++;
        next_moves->no_zero *= 1 - interior_all_clear(counting, evaluation->cells[cell].interior);
        return;
    }
    int place = NEXT_GUESSES - 1;
    for (; place > 0 && chance < next_moves->risks[place - 1]; place--)
        next_moves->risks[place] = next_moves->risks[place - 1];
    next_moves->risks[place] = chance;
}

static void add_terms_of_next_moves(const NextMoves *next_moves, double *terms)
{
    if (next_moves->safe > 0) {
        terms[TERM_NO_ZERO] += next_moves->no_zero;
        terms[TERM_LATER_RISK] += next_moves->risks[0];
        terms[TERM_RISK_PER_SAFE] += next_moves->risks[0] / next_moves->safe;
        return;
    }
    terms[TERM_STUCK]++;
    for (int place = 0; place < NEXT_GUESSES; place++)
        terms[TERM_FIRST_RISK + place] += next_moves->risks[place];
}

static void add_terms_of_doubt(Surroundings around, double chance, double scale, double *terms)
{
    const double cramped = scale * (around.unknown <= CRAMPED);
    terms[TERM_CRAMPED] += cramped;
    terms[TERM_CRAMPED_VARIANCE] += cramped * chance * (1 - chance);
    terms[TERM_ENCLOSED] += scale * (around.interior == 0);
}

void evaluation_add_terms(const Evaluation *evaluation, double terms[static TERMS])
{
    const Hypothesis *hypothesis = evaluation->hypothesis;
    const Counting *counting = &hypothesis->counting;
    NextMoves next_moves = {.no_zero = 1};
    for (int place = 0; place < NEXT_GUESSES; place++)
        next_moves.risks[place] =
            counting->interior_chance < worst_risk ? counting->interior_chance : worst_risk;

    terms[TERM_CORNERS] += evaluation->doubt_scale * evaluation->corners;
    bool is_won = !is_uncertain(counting, -1);
    for (int32_t cell = 0; cell < hypothesis->frontier.cell_count; cell++) {
        if (counting->grouping.group_of[cell] < 0)
            continue;
        const double chance = counting_chance(counting, cell);
        if (is_uncertain(counting, cell)) {
            add_terms_of_doubt(evaluation->cells[cell], chance, evaluation->doubt_scale, terms);
            is_won = false;
        }
        if ((chance == 0 || chance < next_moves.risks[NEXT_GUESSES - 1]) &&
            !is_dead(evaluation, cell))
            add_next_move(&next_moves, evaluation, cell);
    }
    /* A won game must be worth at least as much as any other. It gets the highest value that the
     * terms for safe cells can take, which is their limit for endless safe cells. */
    if (is_won)
        terms[TERM_LATER_RISK] += worst_risk;
    else
        add_terms_of_next_moves(&next_moves, terms);
}
