/* Chooses moves. It is given a position and nothing else, so it cannot see the mines, and the same
 * position always gets the same move. */
#ifndef MINESWEEPER_PLAY_PLAYER_H
#define MINESWEEPER_PLAY_PLAYER_H

#include "../odds/odds.h"

typedef enum PlayRules {
    PLAY_CLASSIC, /* the first click is safe */
    PLAY_ZERO,    /* the first click and its neighbours are safe */
} PlayRules;

/* Effort 0 opens the safest cell. Each further level thinks longer, for a smaller gain. */
enum {
    PLAYER_EFFORT_MIN = 0,
    PLAYER_EFFORT_DEFAULT = 2,
    PLAYER_EFFORT_MAX = 4
};

typedef enum MoveKind {
    MOVE_SAFE,  /* `cells` are all the certainly safe covered cells, in row order */
    MOVE_GUESS, /* none is safe, and `cells[0]` is the one most likely to win the game */
    MOVE_DONE,  /* every covered cell is a mine */
} MoveKind;

/* The arrays belong to the player, and last until its next call or player_release(). */
typedef struct Move {
    MoveKind kind;
    int32_t count;         /* of `cells`: 1 for a guess, 0 when done */
    const int32_t *cells;  /* indexes into the position's cells */
    const double *chances; /* of a mine, for every cell, as from odds_solve() */
} Move;

/* Working memory, for one thread at a time. */
typedef struct Player Player;

/* `effort` is from PLAYER_EFFORT_MIN to PLAYER_EFFORT_MAX. NULL if out of memory. */
Player *player_new(int effort, OddsCancel cancel);
void player_free(Player *player);

/* Call this when the last move has been used, since other threads may be waiting for the memory. */
void player_release(Player *player);

/* Fills `move` if the result is ODDS_OK. `rules` matter only while no cell is open: they decide
 * where to start. The chances never count on them. */
OddsStatus player_move(Player *player, const Position *position, PlayRules rules, Move *move);

/* The same for playing games in bulk: where single numbers show safe cells, it gives just those, in
 * any order and without chances, and does not check the rest of the position. A game reaches the
 * same guesses either way. */
OddsStatus player_move_quickly(Player *player, const Position *position, PlayRules rules,
                               Move *move);

#endif
