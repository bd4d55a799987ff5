#include "player.h"

#include "guess.h"

#include <stdlib.h>

struct player {
    struct scratch scratch;
    int effort;
};

struct turn {
    struct player *player;
    const struct position *position;
    enum play_rules rules;
    bool quickly;
    struct move *move;
    bool answered; /* `move` is sound, even if the search for a better one is abandoned */
};

struct player *player_new(int effort, struct odds_cancel cancel)
{
    struct player *player = calloc(1, sizeof *player);
    if (player) {
        player->scratch.cancel = cancel;
        player->effort = effort < PLAYER_EFFORT_MIN   ? PLAYER_EFFORT_MIN
                         : effort > PLAYER_EFFORT_MAX ? PLAYER_EFFORT_MAX
                                                      : effort;
    }
    return player;
}

void player_free(struct player *player)
{
    if (player)
        scratch_destroy(&player->scratch);
    free(player);
}

static int32_t cell_count(const struct position *position)
{
    return position->rows * position->columns;
}

/* Lists the safe cells, or failing those the safest. Returns where that is stored. */
static int32_t *choose_safest(struct scratch *scratch, const struct position *position,
                              struct move *move)
{
    const int32_t count = cell_count(position);
    int32_t *cells = scratch_take(scratch, count + 1, sizeof *cells);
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

static bool is_untouched(const struct position *position)
{
    for (int32_t cell = 0; cell < cell_count(position); cell++)
        if (position->cells[cell] != POSITION_COVERED)
            return false;
    return true;
}

/* A promised opening is best a little way in from a corner: it is larger there than at the edge,
 * yet likely to reach both walls. */
static int32_t opening_cell(const struct position *position)
{
    const int32_t inset = cell_count(position) > 256 ? 3 : 2;
    const int32_t row = position->rows > 2 * inset ? inset : (position->rows - 1) / 2;
    const int32_t column = position->columns > 2 * inset ? inset : (position->columns - 1) / 2;
    return row * position->columns + column;
}

/* Counts the scene again with all certain mines flagged, if the survey missed some. */
static void flag_mines(struct scene *scene, const struct position *position, const double *chances)
{
    const struct tally *tally = &scene->tally;
    bool missed = scene->survey.frontier.interior > 0 && tally->interior_chance == 1;
    for (int32_t group = 0; group < tally->web.group_count; group++)
        missed |= tally->group_chances[group] == 1;
    if (!missed)
        return;
    uint8_t *cells = scratch_take(scene->scratch, cell_count(position), 1);
    for (int32_t cell = 0; cell < cell_count(position); cell++)
        cells[cell] = chances[cell] == 1 ? POSITION_FLAG : position->cells[cell];
    struct position flagged = *position;
    flagged.cells = cells;
    survey_begin(&scene->survey, scene->scratch, &flagged);
    scene_count(scene);
}

static void improve_guess(const struct turn *turn, struct scene *scene, int32_t *cell)
{
    const bool is_first = is_untouched(turn->position);
    if (is_first && turn->rules == PLAY_ZERO) {
        *cell = opening_cell(turn->position);
        return;
    }
    /* Otherwise the first click stays in the corner, unless the board can be solved outright. */
    if (turn->player->effort == 0 || (is_first && scene->survey.unknown > 64))
        return;
    flag_mines(scene, turn->position, turn->move->chances);
    scene_map(scene);
    const int32_t spot = guess_choose(scene, turn->player->effort);
    if (spot >= 0)
        *cell = survey_index(&scene->survey, spot);
}

static enum odds_status take_turn(void *context)
{
    struct turn *turn = context;
    struct scene scene;
    struct survey *survey = &scene.survey;
    scene.scratch = &turn->player->scratch;
    if (!survey_begin(survey, scene.scratch, turn->position))
        return ODDS_IMPOSSIBLE;
    if (turn->quickly && survey->safe_count > 0) {
        for (int32_t index = 0; index < survey->safe_count; index++)
            survey->safe_spots[index] = survey_index(survey, survey->safe_spots[index]);
        *turn->move = (struct move){MOVE_SAFE, survey->safe_count, survey->safe_spots, NULL};
        return ODDS_OK;
    }
    if (!scene_count(&scene))
        return ODDS_IMPOSSIBLE;

    double *chances = scratch_take(scene.scratch, cell_count(turn->position), sizeof *chances);
    tally_spread(&scene.tally, survey, chances);
    turn->move->chances = chances;
    int32_t *cells = choose_safest(scene.scratch, turn->position, turn->move);
    turn->answered = true;
    if (turn->move->kind == MOVE_GUESS)
        improve_guess(turn, &scene, cells);
    return ODDS_OK;
}

static enum odds_status run_turn(struct turn turn)
{
    const enum odds_status status = scratch_run(&turn.player->scratch, take_turn, &turn);
    const bool is_past_limit = status == ODDS_TOO_MUCH_WORK || status == ODDS_TOO_LARGE;
    return is_past_limit && turn.answered ? ODDS_OK : status;
}

enum odds_status player_move(struct player *player, const struct position *position,
                             enum play_rules rules, struct move *move)
{
    return run_turn((struct turn){player, position, rules, false, move, false});
}

enum odds_status player_move_quickly(struct player *player, const struct position *position,
                                     enum play_rules rules, struct move *move)
{
    return run_turn((struct turn){player, position, rules, true, move, false});
}
