#include "player.h"

#include "guess.h"

#include <stdlib.h>

struct Player {
    Arena arena;
    int effort;
};

typedef struct Turn {
    Player *player;
    const Position *position;
    PlayRules rules;
    bool quickly;
    Move *move;
    bool answered; /* `move` is sound, even if the search for a better one is abandoned */
} Turn;

Player *player_new(int effort, OddsCancel cancel)
{
    Player *player = calloc(1, sizeof *player);
    if (player) {
        player->arena.cancel = cancel;
        player->effort = effort;
    }
    return player;
}

void player_free(Player *player)
{
    if (player)
        arena_destroy(&player->arena);
    free(player);
}

void player_release(Player *player)
{
    arena_release(&player->arena);
}

/* Lists the safe cells, or failing those the safest. Returns where that is stored. */
static int32_t *choose_safest(Arena *arena, const Position *position, Move *move)
{
    const int32_t count = position_cells(position);
    int32_t *cells = arena_take(arena, count + 1, sizeof *cells);
    int32_t safe = 0;
    for (int32_t cell = 0; cell < count; cell++) {
        cells[safe] = cell;
        safe += (position->cells[cell] == POSITION_COVERED) & (move->chances[cell] == 0);
    }
    double least = 1;
    for (int32_t cell = 0; cell < count && safe == 0; cell++) {
        if (position->cells[cell] == POSITION_COVERED && move->chances[cell] < least) {
            least = move->chances[cell];
            cells[0] = cell;
        }
    }
    move->kind = safe > 0 ? MOVE_SAFE : least < 1 ? MOVE_GUESS : MOVE_DONE;
    move->count = safe > 0 ? safe : least < 1;
    move->cells = cells;
    return cells;
}

static bool is_untouched(const Position *position)
{
    for (int32_t cell = 0; cell < position_cells(position); cell++)
        if (position->cells[cell] != POSITION_COVERED)
            return false;
    return true;
}

/* A promised opening is best a little way in from a corner: it is larger there than at the edge,
 * yet likely to reach both walls. */
static int32_t opening_cell(const Position *position)
{
    const int32_t inset = position_cells(position) > 256 ? 3 : 2;
    const int32_t row = position->rows > 2 * inset ? inset : (position->rows - 1) / 2;
    const int32_t column = position->columns > 2 * inset ? inset : (position->columns - 1) / 2;
    return row * position->columns + column;
}

/* Analyses the position again with all certain mines flagged, if single numbers did not show them
 * all. Choosing a guess relies on no unknown cell being certain. */
static void flag_mines(Analysis *analysis, const Position *position, const double *chances)
{
    const Counting *counting = &analysis->counting;
    bool missed = analysis->grid.frontier.interior > 0 && counting->interior_chance == 1;
    for (int32_t group = 0; group < counting->grouping.group_count; group++)
        missed |= counting->group_chances[group] == 1;
    if (!missed)
        return;
    uint8_t *cells = arena_take(analysis->arena, position_cells(position), 1);
    for (int32_t cell = 0; cell < position_cells(position); cell++)
        cells[cell] = chances[cell] == 1 ? POSITION_FLAG : position->cells[cell];
    Position flagged = *position;
    flagged.cells = cells;
    grid_settle(&analysis->grid, analysis->arena, &flagged);
    analysis_count(analysis);
}

static void improve_guess(const Turn *turn, Analysis *analysis, int32_t *cell)
{
    const bool is_first = is_untouched(turn->position);
    if (is_first && turn->rules == PLAY_ZERO) {
        *cell = opening_cell(turn->position);
        return;
    }
    /* Otherwise the first click stays in the corner, unless the board can be solved outright. */
    if (turn->player->effort == 0 || (is_first && analysis->grid.unknown > 64))
        return;
    flag_mines(analysis, turn->position, turn->move->chances);
    analysis_map(analysis);
    const int32_t spot = guess_choose(analysis, turn->player->effort);
    if (spot >= 0)
        *cell = grid_index(&analysis->grid, spot);
}

static OddsStatus take_turn(void *context)
{
    Turn *turn = context;
    Analysis analysis;
    Grid *grid = &analysis.grid;
    analysis.arena = &turn->player->arena;
    if (!grid_settle(grid, analysis.arena, turn->position))
        return ODDS_IMPOSSIBLE;
    if (turn->quickly && grid->safe_count > 0) {
        for (int32_t index = 0; index < grid->safe_count; index++)
            grid->safe_spots[index] = grid_index(grid, grid->safe_spots[index]);
        *turn->move = (Move){MOVE_SAFE, grid->safe_count, grid->safe_spots, NULL};
        return ODDS_OK;
    }
    if (!analysis_count(&analysis))
        return ODDS_IMPOSSIBLE;

    double *chances = arena_take(analysis.arena, position_cells(turn->position), sizeof *chances);
    counting_spread(&analysis.counting, grid, chances);
    turn->move->chances = chances;
    int32_t *cells = choose_safest(analysis.arena, turn->position, turn->move);
    turn->answered = true;
    if (turn->move->kind == MOVE_GUESS)
        improve_guess(turn, &analysis, cells);
    return ODDS_OK;
}

static OddsStatus take_turn_within_limits(Turn turn)
{
    const OddsStatus status = arena_call(&turn.player->arena, take_turn, &turn);
    const bool is_past_limit = status == ODDS_TOO_MANY_STEPS || status == ODDS_TOO_LARGE;
    return is_past_limit && turn.answered ? ODDS_OK : status;
}

OddsStatus player_move(Player *player, const Position *position, PlayRules rules, Move *move)
{
    return take_turn_within_limits((Turn){player, position, rules, false, move, false});
}

OddsStatus player_move_quickly(Player *player, const Position *position, PlayRules rules,
                               Move *move)
{
    return take_turn_within_limits((Turn){player, position, rules, true, move, false});
}
