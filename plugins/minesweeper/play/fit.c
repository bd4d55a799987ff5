/* Usage: fit GAMES SEED
 *
 * Fits the lookahead's weights to the player's own expert games. It is no part of the plugin.
 *
 * Where the lookahead chooses a guess and another cell is nearly as good, a toss decides between
 * the two. A sample is by how much the terms of the cell and number that came up differ from their
 * mean over both cells and all their numbers. So it holds only what chance decided, and not what
 * sets easy positions apart from hard ones. The weights are the least-squares slopes of the game's
 * result on the samples.
 *
 * No game ends on a mine. The unknown cells are dealt again so that the guess is safe, and the
 * result is multiplied by the guess's safety. That has the mean of a win or a loss, with less
 * noise.
 */
#include "game.h"
#include "layouts.h"
#include "lookahead.h"

#include <gridrun/random.h>
#include <math.h>
#include <stdio.h>

enum {
    ROWS = 16,
    COLUMNS = 30,
    MINES = 99,
    CELLS = ROWS * COLUMNS,
    BREADTH = 12, /* these two are as at the default effort */
    ENDGAME_LAYOUTS = 1500,
};

static const double nearly_as_good = 0.02; /* as a difference of scores */
static const double usual_result = 0.6;    /* any constant would do; the mean gives least noise */

typedef struct Sample {
    double terms[TERMS];
    double safety_so_far; /* the product of the game's safeties, with this guess's */
} Sample;

typedef struct Trial {
    Arena arena;
    gr_random random;
    Game game;
    int32_t guess; /* the player's cell, and then the one to open */
    double safety_so_far;
    Sample samples[CELLS];
    int sample_count;
} Trial;

/* The normal equations, as rows of: the matrix, an identity that becomes its inverse, and the right
 * side. `noise` is the covariance of that side. */
typedef struct Fit {
    double rows[TERMS][2 * TERMS + 1], noise[TERMS][TERMS];
    long samples;
} Fit;

static bool happens(Trial *trial, double chance)
{
    return (double)(gr_random_next(&trial->random) >> 11) * 0x1p-53 < chance;
}

static char *field_at(const Trial *trial, const Analysis *analysis, int32_t spot)
{
    const int32_t cell = grid_index(&analysis->grid, spot);
    return &trial->game.field[cell + cell / COLUMNS];
}

/* Draws one of the layouts in which `safe` is no mine, all being equally likely: each unknown cell
 * in turn gets its exact chance, given those before it. */
static void deal_again(Trial *trial, const Analysis *analysis, int32_t safe)
{
    const Grid *grid = &analysis->grid;
    const ArenaMark mark = analysis->arena->top;
    Assumption drawn[CELLS] = {{safe, false}};
    int count = 1;
    for (int32_t spot = grid->first_spot; spot < grid->end_spot; spot++) {
        Hypothesis so_far;
        if (spot == safe || !analysis_is_unknown(analysis, spot))
            continue;
        if (!analysis_suppose(analysis, drawn, count, &so_far) || !hypothesis_weigh(&so_far, 0))
            abort();
        counting_chances(&so_far.counting);
        const double chance = counting_chance(&so_far.counting, grid->cell_at[spot]);
        drawn[count++] = (Assumption){spot, happens(trial, chance)};
        analysis->arena->top = mark;
    }
    for (int index = 0; index < count; index++)
        *field_at(trial, analysis, drawn[index].spot) = drawn[index].mine ? '*' : '.';
}

static void take_sample(Trial *trial, const Analysis *analysis, const Coins *coins,
                        const int32_t rivals[2], int32_t opened)
{
    int32_t neighbours[NEIGHBOURS];
    int mines = 0;
    for (int left = analysis_neighbours(analysis, opened, neighbours); left-- > 0;)
        mines += *field_at(trial, analysis, neighbours[left]) == '*';

    Sample *sample = &trial->samples[trial->sample_count++];
    *sample = (Sample){.safety_so_far = trial->safety_so_far};
    for (int rival = 0; rival < 2; rival++) {
        Outcome outcomes[NEIGHBOURS + 1];
        for (int left = lookahead_outcomes(analysis, coins, rivals[rival], outcomes); left-- > 0;) {
            const Outcome *outcome = &outcomes[left];
            const bool came_up = rivals[rival] == opened && outcome->mines == mines;
            for (int term = 0; term < TERMS; term++)
                sample->terms[term] += (came_up - outcome->share / 2) * outcome->terms[term];
        }
    }
}

/* Settles which cell to open, and makes it safe. All certain mines must have flags. */
static OddsStatus prepare_guess(void *context)
{
    Trial *trial = context;
    Analysis analysis = {.arena = &trial->arena};
    Coins coins;
    Layouts layouts;
    if (!grid_settle(&analysis.grid, analysis.arena,
                     &(Position){ROWS, COLUMNS, MINES, trial->game.cells}) ||
        !analysis_count(&analysis))
        return ODDS_IMPOSSIBLE;
    analysis_map(&analysis);
    coins_find(&coins, &analysis, ODDS_STEP_LIMIT);

    const int32_t best = grid_spot(&analysis.grid, trial->guess / COLUMNS, trial->guess % COLUMNS);
    const bool is_sample = coins.forced < 0 &&
                           !layouts_of_analysis(&layouts, &analysis, ENDGAME_LAYOUTS) &&
                           lookahead_choose(&analysis, &coins, BREADTH, -1, INT32_MAX) == best;
    int32_t rivals[2] = {best, best};
    if (is_sample) {
        const int32_t second = lookahead_choose(&analysis, &coins, BREADTH, best, INT32_MAX);
        if (second >= 0 && lookahead_score(&analysis, &coins, second) + nearly_as_good >
                               lookahead_score(&analysis, &coins, best))
            rivals[1] = second;
    }

    const int32_t opened = rivals[happens(trial, 0.5)];
    if (*field_at(trial, &analysis, opened) == '*')
        deal_again(trial, &analysis, opened);
    trial->guess = grid_index(&analysis.grid, opened);
    trial->safety_so_far *= 1 - analysis_chance(&analysis, opened);
    if (is_sample)
        take_sample(trial, &analysis, &coins, rivals, opened);
    return ODDS_OK;
}

static OddsStatus play_game(Trial *trial, Player *player, const GameSetup *setup, uint64_t number)
{
    Game *game = &trial->game;
    trial->safety_so_far = 1;
    trial->sample_count = 0;
    for (bool is_first = true; game->to_open > 0; is_first = false) {
        Move move;
        OddsStatus status = player_move_quickly(
            player, &(Position){ROWS, COLUMNS, MINES, game->cells}, setup->rules, &move);
        if (status != ODDS_OK)
            return status;
        if (is_first) {
            game_deal(game, setup, number, move.cells[0]);
        } else if (move.kind == MOVE_GUESS) {
            for (int cell = 0; cell < CELLS; cell++)
                game->cells[cell] = move.chances[cell] == 1 ? POSITION_FLAG : game->cells[cell];
            trial->guess = move.cells[0];
            move.cells = &trial->guess;
            if ((status = arena_call(&trial->arena, prepare_guess, trial)) != ODDS_OK)
                return status;
        }
        for (int32_t index = 0; index < move.count; index++)
            if (!game_click(game, move.cells[index]))
                return ODDS_IMPOSSIBLE;
    }
    return ODDS_OK;
}

/* The terms change the logarithm of the result, so each sample is weighted by its result. */
static void add_sample(Fit *fit, const double *terms, double result)
{
    const double excess = result - usual_result;
    for (int row = 0; row < TERMS; row++) {
        for (int column = 0; column < TERMS; column++) {
            fit->rows[row][column] += result * terms[row] * terms[column];
            fit->noise[row][column] += excess * excess * terms[row] * terms[column];
        }
        fit->rows[row][2 * TERMS] += excess * terms[row];
    }
    fit->samples++;
}

/* Gauss-Jordan elimination. The matrix is positive definite unless the samples are too few. */
static bool solve_equations(Fit *fit)
{
    for (int row = 0; row < TERMS; row++)
        fit->rows[row][TERMS + row] = 1;
    for (int pivot = 0; pivot < TERMS; pivot++) {
        if (fit->rows[pivot][pivot] < 1e-12)
            return false;
        for (int column = 2 * TERMS; column >= pivot; column--)
            fit->rows[pivot][column] /= fit->rows[pivot][pivot];
        for (int row = 0; row < TERMS; row++)
            for (int column = 2 * TERMS; column >= pivot && row != pivot; column--)
                fit->rows[row][column] -= fit->rows[row][pivot] * fit->rows[pivot][column];
    }
    return true;
}

static void print_weights(const Fit *fit)
{
    static const char *const names[TERMS] = {
        "influence",        "information", "stuck",      "first_risk",    "second_risk",
        "third_risk",       "no_zero",     "later_risk", "risk_per_safe", "cramped",
        "cramped_variance", "enclosed",    "corners"};
    printf("%-16s %8s %8s %8s\n", "term", "fitted", "error", "present");
    for (int term = 0; term < TERMS; term++) {
        const double *inverse = &fit->rows[term][TERMS];
        double variance = 0;
        for (int row = 0; row < TERMS; row++)
            for (int column = 0; column < TERMS; column++)
                variance += inverse[row] * fit->noise[row][column] * inverse[column];
        printf("%-16s %8.4f %8.4f %8.4f\n", names[term], fit->rows[term][2 * TERMS], sqrt(variance),
               lookahead_weights[term]);
    }
}

static int fail(const char *cause)
{
    (void)fprintf(stderr, "fit: %s\n", cause);
    return EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    static Trial trial;
    static Fit fit;
    static Player *player;
    const uint64_t games = argc == 3 ? strtoull(argv[1], NULL, 10) : 0;
    double wins = 0;
    if (games == 0)
        return fail("give the number of games and a seed");
    player = player_new(PLAYER_EFFORT_DEFAULT, (OddsCancel){0});
    for (uint64_t number = 1; number <= games; number++) {
        const GameSetup setup = {ROWS, COLUMNS, MINES, number % 4 ? PLAY_CLASSIC : PLAY_ZERO,
                                 strtoull(argv[2], NULL, 10)};
        trial.random = gr_random_stream(~setup.seed, number);
        if (!player || !game_begin(&trial.game, &setup))
            return fail(odds_status_text(ODDS_NO_MEMORY));
        const OddsStatus status = play_game(&trial, player, &setup, number);
        game_end(&trial.game);
        if (status != ODDS_OK)
            return fail(odds_status_text(status));
        for (const Sample *sample = trial.samples; trial.sample_count-- > 0; sample++)
            add_sample(&fit, sample->terms, trial.safety_so_far / sample->safety_so_far);
        wins += trial.safety_so_far;
    }
    player_free(player);
    arena_destroy(&trial.arena);
    if (!solve_equations(&fit))
        return fail("too few games to tell the terms apart");
    printf("%ld samples; the games' mean result is %.4f\n", fit.samples, wins / (double)games);
    print_weights(&fit);
    return EXIT_SUCCESS;
}
