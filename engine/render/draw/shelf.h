/* Boards that wait to be shown, in bounded memory. */
#ifndef ENGINE_RENDER_DRAW_SHELF_H
#define ENGINE_RENDER_DRAW_SHELF_H

#include "board.h"

#include "engine/render/spool.h"

/* All zeros is an empty shelf. */
typedef struct Shelf {
    Spool spool;
    uint64_t count;
} Shelf;

bool shelf_put(Shelf *shelf, const Board *board, GError **error);
/* Hands each board to `take`, in order, until that fails. They stay on the shelf. */
typedef bool (*BoardTaker)(void *context, const Board *board, GError **error);
bool shelf_replay(const Shelf *shelf, BoardTaker take, void *context, GError **error);
void shelf_clear(Shelf *shelf);

#endif
