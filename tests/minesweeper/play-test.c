/* The player against a plain search of the whole game tree, and games against known rates. */
#include "plugins/minesweeper/generate/board.h"
#include "plugins/minesweeper/play/coins.h"
#include "plugins/minesweeper/play/endgame.h"
#include "plugins/minesweeper/play/game.h"
#include "plugins/minesweeper/play/lookahead.h"
#include "positions.h"
#include "tests/lib/tap.h"

#include <math.h>

enum {
    MOST_CELLS = 16 * 30,
    SEARCHED_CELLS = 10
};

static uint8_t cells[MOST_CELLS];
static Brute brute;
static unsigned around[BRUTE_CELLS];

static int best_wins(const unsigned *layouts, int count, unsigned opened);

/* The layouts that perfect play wins if it opens `bit` now. */
static int wins_from(const unsigned *layouts, int count, unsigned opened, int bit)
{
    int wins = 0;
    for (int number = 0; number <= __builtin_popcount(around[bit]); number++) {
        unsigned part[1 << SEARCHED_CELLS];
        int size = 0;
        for (int index = 0; index < count; index++)
            if (!(layouts[index] >> bit & 1) &&
                __builtin_popcount(layouts[index] & around[bit]) == number)
                part[size++] = layouts[index];
        wins += best_wins(part, size, opened | 1U << bit);
    }
    return wins;
}

/* Its one short cut is that opening a safe cell cannot hurt. */
static int best_wins(const unsigned *layouts, int count, unsigned opened)
{
    if (count <= 1)
        return count;
    unsigned risky = 0;
    for (int index = 0; index < count; index++)
        risky |= layouts[index];
    for (int bit = 0; bit < brute.covered_count; bit++)
        if (!((risky | opened) >> bit & 1))
            return wins_from(layouts, count, opened, bit);
    int best = 0;
    for (int bit = 0; bit < brute.covered_count; bit++) {
        const int wins = opened >> bit & 1 ? 0 : wins_from(layouts, count, opened, bit);
        best = wins > best ? wins : best;
    }
    return best;
}

static int bit_of(int cell)
{
    int bit = 0;
    while (bit < brute.covered_count && brute.covered[bit] != cell)
        bit++;
    return bit;
}

static Position small_position(gr_random *random)
{
    const int rows = 1 + (int)gr_random_below(random, 5);
    const int columns = 2 + (int)gr_random_below(random, 5);
    const Position position =
        random_position(random, rows, columns, 20 + gr_random_below(random, 25),
                        gr_random_below(random, 70), SEARCHED_CELLS, cells);
    brute_force(&brute, &position);
    for (int bit = 0; bit < brute.covered_count; bit++)
        around[bit] = covered_around(&brute, &position, brute.covered[bit]);
    return position;
}

static bool is_right(const Move *move)
{
    int safe = 0;
    for (int bit = 0; bit < brute.covered_count; bit++)
        if (layouts_with_mine(&brute, bit) == 0 &&
            (safe >= move->count || move->cells[safe++] != brute.covered[bit]))
            return false;
    if (safe > 0 || brute.layout_count == 1)
        return move->count == safe && move->kind == (safe > 0 ? MOVE_SAFE : MOVE_DONE);
    return move->kind == MOVE_GUESS && move->count == 1 &&
           bit_of(move->cells[0]) < brute.covered_count &&
           wins_from(brute.layouts, brute.layout_count, 0, bit_of(move->cells[0])) ==
               best_wins(brute.layouts, brute.layout_count, 0);
}

static void test_moves(Player *player)
{
    gr_random random = gr_random_stream(1, 0);
    int kinds[MOVE_DONE + 1] = {0};
    int wrong = 0;
    for (int index = 0; index < 4000; index++) {
        const Position position = small_position(&random);
        Move move = {0};
        if (brute.layout_count > 90)
            continue;
        wrong += player_move(player, &position, PLAY_CLASSIC, &move) != ODDS_OK || !is_right(&move);
        kinds[move.kind]++;
    }
    tap_check(wrong == 0 && kinds[MOVE_SAFE] > 100 && kinds[MOVE_GUESS] > 100 &&
                  kinds[MOVE_DONE] > 100,
              "moves are perfect on small positions (%d safe, %d guesses, %d done, %d wrong)",
              kinds[MOVE_SAFE], kinds[MOVE_GUESS], kinds[MOVE_DONE], wrong);
}

typedef struct Trial {
    Arena arena;
    Position position;
    int endgames, wrong_endgames, questions, wrong_questions, coins, wrong_coins;
    int safest_regret, lookahead_regret; /* layouts that perfect play would have won */
} Trial;

static bool asks_rightly(const Analysis *analysis, int32_t spot)
{
    const int bit = bit_of(grid_index(&analysis->grid, spot));
    Hypothesis hypothesis;
    const bool possible = analysis_ask(analysis, spot, &hypothesis);
    bool right = true;
    for (int answer = 0; answer <= NEIGHBOURS; answer++) {
        int count = 0;
        for (int index = 0; index < brute.layout_count; index++)
            count += !(brute.layouts[index] >> bit & 1) &&
                     __builtin_popcount(brute.layouts[index] & around[bit]) == answer;
        const double share = possible ? hypothesis_weigh(&hypothesis, answer) : 0;
        right &= fabs(share * brute.layout_count - count) < 1e-9;
    }
    return right;
}

static int wins_from_spot(const Analysis *analysis, int32_t spot)
{
    return wins_from(brute.layouts, brute.layout_count, 0,
                     bit_of(grid_index(&analysis->grid, spot)));
}

static void try_lookahead(Trial *trial, const Analysis *analysis, const Coins *coins, int best)
{
    const int32_t spot = lookahead_choose(analysis, coins, SEARCHED_CELLS, -1, INT32_MAX);
    if (spot < 0)
        return;
    int safest = 0;
    for (int bit = 1; bit < brute.covered_count; bit++)
        if (layouts_with_mine(&brute, bit) < layouts_with_mine(&brute, safest))
            safest = bit;
    trial->safest_regret += best - wins_from(brute.layouts, brute.layout_count, 0, safest);
    trial->lookahead_regret += best - wins_from_spot(analysis, spot);
}

/* The parts of a guess, on a position in which nothing is certain. */
static OddsStatus try_parts(void *context)
{
    Trial *trial = context;
    Analysis analysis = {.arena = &trial->arena};
    if (!grid_settle(&analysis.grid, analysis.arena, &trial->position) ||
        !analysis_count(&analysis))
        return ODDS_IMPOSSIBLE;
    analysis_map(&analysis);
    const int best = best_wins(brute.layouts, brute.layout_count, 0);

    Layouts layouts;
    EndgameMove move;
    trial->endgames++;
    trial->wrong_endgames += !layouts_of_analysis(&layouts, &analysis, brute.layout_count) ||
                             layouts.count != brute.layout_count ||
                             !endgame_solve(&analysis, &layouts, INT32_MAX, &move) ||
                             move.wins != best;

    for (int32_t spot = analysis.grid.first_spot; spot < analysis.grid.end_spot; spot++) {
        int32_t neighbours[NEIGHBOURS];
        if (analysis_is_unknown(&analysis, spot) &&
            analysis_neighbours(&analysis, spot, neighbours) > 0) {
            trial->questions++;
            trial->wrong_questions += !asks_rightly(&analysis, spot);
        }
    }

    Coins coins;
    coins_find(&coins, &analysis, INT32_MAX);
    if (coins.forced >= 0) {
        trial->coins++;
        trial->wrong_coins += wins_from_spot(&analysis, coins.forced) != best;
    } else {
        try_lookahead(trial, &analysis, &coins, best);
    }
    return ODDS_OK;
}

static void test_parts(void)
{
    static Trial trial;
    gr_random random = gr_random_stream(2, 0);
    while (trial.endgames < 600) {
        trial.position = small_position(&random);
        bool is_open_question = brute.layout_count > 1 && brute.layout_count <= 90;
        for (int bit = 0; bit < brute.covered_count; bit++)
            is_open_question &= layouts_with_mine(&brute, bit) % brute.layout_count != 0;
        if (is_open_question && arena_call(&trial.arena, try_parts, &trial) != ODDS_OK)
            break;
    }
    arena_destroy(&trial.arena);
    tap_check(trial.endgames == 600 && trial.wrong_endgames == 0,
              "endgames win as many layouts as the plain search");
    tap_check(trial.questions > 1000 && trial.wrong_questions == 0,
              "each number's chance is right for %d cells", trial.questions);
    tap_check(trial.coins > 50 && trial.wrong_coins == 0, "%d forced coin flips are best moves",
              trial.coins);
    tap_check(2 * trial.lookahead_regret < trial.safest_regret,
              "the lookahead gives away %d layouts, where the safest cell gives away %d",
              trial.lookahead_regret, trial.safest_regret);
}

static void test_examples(Player *player)
{
    Move move;
    read_cells("1?????", cells);
    tap_check(player_move(player, &(Position){2, 3, 1, cells}, PLAY_CLASSIC, &move) == ODDS_OK &&
                  move.kind == MOVE_SAFE && move.count == 2 && move.cells[0] == 2 &&
                  move.cells[1] == 5,
              "the total alone can make cells safe");
    tap_equal(player_move(player, &(Position){2, 3, 4, cells}, PLAY_CLASSIC, &move),
              ODDS_IMPOSSIBLE, "an impossible position has no move");

    const Position blank = {16, 30, 99, cells};
    memset(cells, POSITION_COVERED, sizeof cells);
    tap_check(player_move(player, &blank, PLAY_CLASSIC, &move) == ODDS_OK && move.cells[0] == 0,
              "a classic game starts in the corner");
    tap_check(player_move(player, &blank, PLAY_ZERO, &move) == ODDS_OK &&
                  move.cells[0] == 3 * 30 + 3,
              "a promised opening is taken further in");
}

/* Returns -1 if a game fails. */
static int count_wins(Player *player, GameSetup setup, int games)
{
    int wins = 0;
    for (int number = 0; number < games; number++) {
        GameResult result;
        if (game_play(player, &setup, (uint64_t)number, &result) != ODDS_OK)
            return -1;
        wins += result.won;
    }
    return wins;
}

/* Within four standard errors. */
static void test_rate(Player *player, GameSetup setup, int games, double rate)
{
    const int wins = count_wins(player, setup, games);
    tap_check(fabs(wins - games * rate) <= 4 * sqrt(games * rate * (1 - rate)),
              "%d x %d with %d mines, %s: %d wins of %d, for a rate of %.3f", setup.rows,
              setup.columns, setup.mines, setup.rules == PLAY_ZERO ? "zero" : "classic", wins,
              games, rate);
}

/* Plays a game as a program on a pipe would: by player_move(), opening no cell unasked. */
static GameResult play_plainly(Player *player, const GameSetup *setup, uint64_t number)
{
    const Position position = {setup->rows, setup->columns, setup->mines, cells};
    GameResult result = {0};
    char field[2 * MOST_CELLS] = "";
    Move move = {0};
    memset(cells, POSITION_COVERED, sizeof cells);
    while (player_move(player, &position, setup->rules, &move) == ODDS_OK && move.count > 0) {
        result.guesses += move.kind == MOVE_GUESS && field[0];
        if (!field[0]) {
            const Board board = {setup->rows, setup->columns, setup->mines,
                                 move.cells[0] / setup->columns, move.cells[0] % setup->columns};
            gr_random random = gr_random_stream(setup->seed, number);
            board_deal(&board, setup->rules == PLAY_ZERO, &random, field);
        }
        for (int32_t index = 0; index < move.count; index++) {
            const int cell = move.cells[index];
            int neighbours[8];
            if (field[cell + cell / setup->columns] == '*')
                return result;
            cells[cell] = 0;
            for (int left = neighbours_of(&position, cell, neighbours); left-- > 0;)
                cells[cell] += field[neighbours[left] + neighbours[left] / setup->columns] == '*';
        }
    }
    result.won = move.kind == MOVE_DONE;
    return result;
}

static void test_same_player(Player *player, PlayRules rules)
{
    const GameSetup setup = {16, 30, 99, rules, 5};
    int differing = 0;
    for (uint64_t number = 0; number < 60; number++) {
        Player *fresh = player_new(PLAYER_EFFORT_DEFAULT, (OddsCancel){0});
        const GameResult plain = play_plainly(fresh, &setup, number);
        GameResult result;
        differing += game_play(player, &setup, number, &result) != ODDS_OK ||
                     result.won != plain.won || result.guesses != plain.guesses;
        player_free(fresh);
    }
    tap_equal(differing, 0,
              rules == PLAY_ZERO ? "a zero game goes as it does move by move with a new player"
                                 : "a classic game goes as it does move by move with a new player");
}

static void test_efforts(void)
{
    for (int effort = PLAYER_EFFORT_MIN; effort <= PLAYER_EFFORT_MAX; effort++) {
        Player *player = player_new(effort, (OddsCancel){0});
        const int wins = count_wins(player, (GameSetup){9, 9, 10, PLAY_ZERO, 6}, 100);
        tap_check(wins >= 90, "effort %d wins %d of 100 beginner games", effort, wins);
        player_free(player);
    }
}

int main(void)
{
    Player *player = player_new(PLAYER_EFFORT_DEFAULT, (OddsCancel){0});
    test_moves(player);
    test_parts();
    test_examples(player);
    test_same_player(player, PLAY_CLASSIC);
    test_same_player(player, PLAY_ZERO);
    test_efforts();

    test_rate(player, (GameSetup){1, 1, 0, PLAY_CLASSIC, 3}, 2, 1);
    test_rate(player, (GameSetup){5, 5, game_most_mines(5, 5, PLAY_CLASSIC), PLAY_CLASSIC, 3}, 9,
              1);
    test_rate(player, (GameSetup){5, 9, game_most_mines(5, 9, PLAY_ZERO), PLAY_ZERO, 3}, 9, 1);
    test_rate(player, (GameSetup){2, 2, 1, PLAY_CLASSIC, 3}, 3000, 1.0 / 3);
    /* The rates of Tu and others (2017) and, for expert, of David Hill. */
    test_rate(player, (GameSetup){9, 9, 10, PLAY_CLASSIC, 3}, 3000, 0.9169);
    test_rate(player, (GameSetup){16, 16, 40, PLAY_ZERO, 3}, 1000, 0.8908);
    test_rate(player, (GameSetup){16, 30, 99, PLAY_CLASSIC, 3}, 500, 0.4113);
    tap_check(count_wins(player, (GameSetup){60, 70, 850, PLAY_ZERO, 4}, 6) >= 0,
              "games on a large board come to an end");
    player_free(player);
    return tap_done();
}
