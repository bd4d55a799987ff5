/* Boards that wait to be shown, in bounded memory. */
#ifndef ENGINE_RENDER_DRAW_BOARD_SPOOL_H
#define ENGINE_RENDER_DRAW_BOARD_SPOOL_H

#include "board.h"

#include "engine/render/spool.h"

/* All zeros is an empty spool. */
typedef struct BoardSpool {
    Spool spool;
    uint64_t count;
} BoardSpool;

bool board_spool_put(BoardSpool *boards, const Board *board, GError **error);
/* Hands a copy of each board to `take`, in order, until that fails. They stay in the spool. */
typedef bool (*BoardTaker)(void *context, Board *board, GError **error);
bool board_spool_replay(const BoardSpool *boards, BoardTaker take, void *context, GError **error);
void board_spool_clear(BoardSpool *boards);

#endif
