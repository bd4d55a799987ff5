#include "pieces.h"

#include "mode.h"

#include <glib.h>

enum {
    /* The sizes of parts differ widely, but those of pieces with many parts do not. */
    PIECES = 16,
    PARTS_IN_PIECE = 32,
    /* Splitting takes as long as counting 20,000 solutions. */
    LEAST_LIMIT = 500000
};

struct pieces {
    /* For parse. */
    uint8_t parts[PIECES * PARTS_IN_PIECE][CLASSIC_CELLS];
    size_t part_count;
    GSList *progress; /* of each case so far, the latest first: earlier ones may still be at work */

    uint64_t merged; /* the solutions in the case's pieces so far */
};

struct piece {
    uint8_t parts[PARTS_IN_PIECE][CLASSIC_CELLS];
    size_t part_count;
    _Atomic uint64_t *progress;
};

static gr_status deal_piece(gr_task *task)
{
    const struct pieces *pieces = state_of(task)->pieces;
    struct piece *piece = work_of(task)->piece = gr_alloc(task, 1, sizeof *piece);
    if (!piece)
        return GR_ERROR;
    for (size_t part = task->piece; part < pieces->part_count; part += PIECES)
        memcpy(piece->parts[piece->part_count++], pieces->parts[part], CLASSIC_CELLS);
    piece->progress = pieces->progress->data;
    task->more = task->piece + 1 < MIN(PIECES, pieces->part_count);
    return GR_OK;
}

bool pieces_start(gr_task *task, const uint8_t *puzzle)
{
    State *state = task->state;
    if (state->mode != &mode_count || state->limit < LEAST_LIMIT ||
        task->run->output != GR_OUTPUT_TEXT)
        return false;
    if (!state->pieces)
        state->pieces = g_new0(struct pieces, 1);
    struct pieces *pieces = state->pieces;
    pieces->part_count = sudoku_search_split(puzzle, *pieces->parts, G_N_ELEMENTS(pieces->parts));
    if (pieces->part_count < 2)
        return false;
    pieces->progress = g_slist_prepend(pieces->progress, g_new0(uint64_t, 1));
    deal_piece(task);
    return true;
}

gr_status pieces_continue(gr_task *task)
{
    work_start(task, rules_classic, (struct notation){0});
    return deal_piece(task);
}

uint64_t pieces_count(Scratch *scratch, const Work *work)
{
    const struct piece *piece = work->piece;
    uint64_t count = 0;
    scratch_check_classic(
        scratch, sudoku_search_count_parts(scratch->classic, (const uint8_t *)piece->parts,
                                           piece->part_count, state_of(scratch->task)->limit,
                                           piece->progress, &count));
    return count;
}

gr_status merge(gr_task *task)
{
    const State *state = task->state;
    uint64_t *count = &findings_of(task)->count;
    if (task->piece)
        *count = state->pieces->merged + MIN(*count, state->limit - state->pieces->merged);
    state->pieces->merged = *count;
    return GR_OK;
}

void pieces_free(struct pieces *pieces)
{
    if (pieces)
        g_slist_free_full(pieces->progress, g_free);
    g_free(pieces);
}
