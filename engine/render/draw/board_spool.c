/* A board is kept as its struct, for the sizes, and then the bytes of its buffers. */
#include "board_spool.h"

enum {
    PART_BYTES = 256 << 10
};

static bool put_bytes(Spool *spool, const char *bytes, size_t length, GError **error)
{
    for (size_t done = 0; done < length; done += PART_BYTES) {
        buffer_append(&spool->tail, bytes + done, MIN(length - done, PART_BYTES));
        if (!spool_settle(spool, error))
            return false;
    }
    return true;
}

bool board_spool_put(BoardSpool *boards, const Board *board, GError **error)
{
    Spool *spool = &boards->spool;
    bool kept = put_bytes(spool, (const char *)board, sizeof *board, error);
    for (int i = 0; kept && i < BOARD_BUFFERS; i++)
        kept = put_bytes(spool, board->buffers[i].bytes, board->buffers[i].length, error);
    boards->count += kept;
    return kept;
}

static bool read_buffer(const Spool *spool, uint64_t *offset, Buffer *buffer, size_t length,
                        GError **error)
{
    if (length && !buffer_reserve(buffer, length))
        return error_set(error, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
    buffer->length = length;
    *offset += length;
    return spool_read(spool, *offset - length, buffer->bytes, length, error);
}

static bool read_board(const Spool *spool, uint64_t *offset, Board *board, GError **error)
{
    Board kept;
    if (!spool_read(spool, *offset, &kept, sizeof kept, error))
        return false;
    *offset += sizeof kept;
    *board = kept;
    memset(board->buffers, 0, sizeof board->buffers);
    for (int i = 0; i < BOARD_BUFFERS; i++) {
        if (!read_buffer(spool, offset, &board->buffers[i], kept.buffers[i].length, error))
            return false;
    }
    return true;
}

bool board_spool_replay(const BoardSpool *boards, BoardTaker take, void *context, GError **error)
{
    uint64_t offset = 0;
    for (uint64_t index = 0; index < boards->count; index++) {
        g_auto(Board) board = {0};
        if (!read_board(&boards->spool, &offset, &board, error) || !take(context, &board, error))
            return false;
    }
    return true;
}

void board_spool_clear(BoardSpool *boards)
{
    spool_clear(&boards->spool);
    boards->count = 0;
}
