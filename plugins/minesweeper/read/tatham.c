#include "tatham.h"

#include <glib.h>
#include <gridrun/scan.h>

enum {
    SHA1_SIZE = 20
};

typedef struct TathamId {
    int64_t rows, columns;
    bool masked;
    const char *hex; /* a digit for every four cells */
} TathamId;

/* Reads all that comes before the ':' of a game ID or the '#' of a random seed. */
static bool take_parameters(gr_text *rest, TathamId *id)
{
    int64_t mines = 0;

    if (!gr_take_number(rest, INT32_MAX, &id->columns) || !gr_take(rest, 'x') ||
        !gr_take_number(rest, INT32_MAX, &id->rows))
        return false;
    if (gr_take(rest, 'n') && !gr_take_number(rest, INT32_MAX, &mines))
        return false;
    gr_take(rest, 'a');
    return rest->length > 0 && (*rest->bytes == ':' || *rest->bytes == '#');
}

bool tatham_looks_like_id(gr_text line)
{
    TathamId id = {0};

    return take_parameters(&line, &id);
}

/* The first click is optional, and says nothing of the mines. */
static void skip_first_click(gr_text *rest)
{
    gr_text ahead = *rest;
    int64_t number = 0;

    if (gr_take_number(&ahead, INT32_MAX, &number) && gr_take(&ahead, ',') &&
        gr_take_number(&ahead, INT32_MAX, &number) && gr_take(&ahead, ','))
        *rest = ahead;
}

/* Returns the fault, if any, and leaves `rest` starting at it. */
static const char *take_id(gr_text *rest, TathamId *id)
{
    if (!take_parameters(rest, id))
        return "a game ID starts with its size, as in 9x9:";
    if (id->rows == 0 || id->columns == 0)
        return "the size of this game ID leaves no cell";
    if (!gr_take(rest, ':'))
        return "this is a random seed, which holds no mines; copy the game ID from Game > Specific";
    if (gr_take(rest, 'r'))
        return "this game has no mines yet; copy its ID after the first click";
    skip_first_click(rest);
    id->masked = gr_take(rest, 'm');
    if (!id->masked)
        gr_take(rest, 'u');
    id->hex = rest->bytes;
    for (int64_t left = (id->rows * id->columns + 3) / 4; left > 0; left--) {
        if (rest->length == 0)
            return "the game ID is too short for its size";
        if (!g_ascii_isxdigit(*rest->bytes))
            return "the mines of a game ID are hexadecimal digits";
        gr_take(rest, *rest->bytes);
    }
    return rest->length == 0 ? NULL : "the game ID is too long for its size";
}

/* XORs `target` with SHA-1(key + "0"), SHA-1(key + "1") and so on. */
static void apply_mask(const uint8_t *key, size_t key_size, uint8_t *target, size_t target_size)
{
    g_autoptr(GChecksum) keyed = g_checksum_new(G_CHECKSUM_SHA1);

    g_checksum_update(keyed, key, (gssize)key_size);
    for (size_t offset = 0; offset < target_size; offset += SHA1_SIZE) {
        g_autoptr(GChecksum) block = g_checksum_copy(keyed);
        char counter[24];
        uint8_t digest[SHA1_SIZE];
        gsize digest_size = sizeof digest;
        const int length = g_snprintf(counter, sizeof counter, "%zu", offset / SHA1_SIZE);

        g_checksum_update(block, (const guchar *)counter, length);
        g_checksum_get_digest(block, digest, &digest_size);
        for (size_t i = 0; i < MIN(sizeof digest, target_size - offset); i++)
            target[offset + i] ^= digest[i];
    }
}

/* The mask keeps a player from reading the mines off the ID. Each half hides the other. */
static void unmask(uint8_t *bitmap, size_t bits)
{
    const size_t size = (bits + 7) / 8;
    const size_t half = size / 2;

    apply_mask(bitmap, half, bitmap + half, size - half);
    bitmap[size - 1] &= (uint8_t)(0xff << (8 * size - bits));
    apply_mask(bitmap + half, size - half, bitmap, half);
}

gr_status read_game_id(gr_task *task, Reader *reader, gr_text line, Case *input)
{
    TathamId id = {0};
    gr_text rest = line;
    const char *fault = take_id(&rest, &id);

    if (fault)
        return gr_error(task, rest.bytes, "%s", fault);
    if (check_size(task, &(Header){HEADER_GAME_ID, line, id.rows, id.columns, 0, false}) != GR_OK)
        return GR_ERROR;

    const size_t cells = (size_t)(id.rows * id.columns);
    uint8_t *bitmap = gr_alloc(task, (cells + 7) / 8, 1);
    char *field = allocate_rows(task, (size_t)id.rows, (size_t)id.columns);

    if (!bitmap || !field)
        return GR_ERROR;
    *input = (Case){CASE_FIELD, .field = whole_field(field, (size_t)id.rows, (size_t)id.columns)};
    for (size_t digit = 0; digit < (cells + 3) / 4; digit++)
        bitmap[digit / 2] |= (uint8_t)(g_ascii_xdigit_value(id.hex[digit]) << (digit % 2 ? 0 : 4));
    if (id.masked)
        unmask(bitmap, cells);
    for (size_t cell = 0; cell < cells; cell++) {
        *field++ = bitmap[cell / 8] & 0x80 >> cell % 8 ? '*' : '.';
        if ((cell + 1) % (size_t)id.columns == 0)
            *field++ = '\n';
    }
    gr_skip_line(task, line);
    reader->in_header = false;
    return GR_OK;
}

/* The IDs of Tatham's other puzzles start alike, so this one must be sound throughout. */
bool tatham_recognise(gr_text line)
{
    TathamId id = {0};

    return gr_text_find(line, ",") && take_id(&line, &id) == NULL;
}
