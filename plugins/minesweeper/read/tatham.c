#include "tatham.h"

#include "lines.h"

#include <glib.h>

enum {
    SHA1_SIZE = 20
};

typedef struct Description {
    int64_t click[2]; /* x and y from 0, or -1 */
    bool masked;
    const char *hex;
} Description;

/* Takes a game's description off `rest`. Returns the fault, if any, and leaves `rest` at it. */
static const char *take_description(const gr_tatham_game *game, gr_text *rest, Description *found)
{
    gr_text ahead = *rest;

    if (game->is_seed)
        return "this is a random seed, which holds no mines; copy the game ID from Game > Specific";
    if (game->name.length > 0 && !gr_text_is_word(game->name, TATHAM_NAME))
        return "this is a game of another of Tatham's puzzles, not of Mines";
    if (game->width == 0 || game->height == 0)
        return "the size of this game ID leaves no cell";
    if (gr_take(rest, 'r'))
        return "this game has no mines yet; copy its ID after the first click";
    if (gr_take_number(&ahead, LARGEST_NUMBER, &found->click[0]) && gr_take(&ahead, ',') &&
        gr_take_number(&ahead, LARGEST_NUMBER, &found->click[1]) && gr_take(&ahead, ','))
        *rest = ahead;
    else
        found->click[0] = found->click[1] = -1;
    found->masked = gr_take(rest, 'm');
    if (!found->masked)
        gr_take(rest, 'u');

    const gr_text hex = gr_take_any(rest, "0123456789abcdefABCDEF");
    const uint64_t wanted = (uint64_t)(game->width * game->height + 3) / 4;

    found->hex = hex.bytes;
    if (hex.length < wanted)
        return rest->length > 0 ? "the mines of a game ID are hexadecimal digits"
                                : "the game ID is too short for its size";
    return hex.length + rest->length > wanted ? "the game ID is too long for its size" : NULL;
}

bool tatham_is_mines(const gr_tatham_game *game)
{
    gr_text rest = game->description;
    Description found;

    return !take_description(game, &rest, &found) && (found.click[0] >= 0 || found.masked);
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
void tatham_mask(uint8_t *bitmap, size_t bits)
{
    const size_t size = (bits + 7) / 8;
    const size_t half = size / 2;

    apply_mask(bitmap + half, size - half, bitmap, half);
    apply_mask(bitmap, half, bitmap + half, size - half);
    bitmap[size - 1] &= (uint8_t)(0xff << (8 * size - bits));
}

static void unmask(uint8_t *bitmap, size_t bits)
{
    const size_t size = (bits + 7) / 8;
    const size_t half = size / 2;

    apply_mask(bitmap, half, bitmap + half, size - half);
    bitmap[size - 1] &= (uint8_t)(0xff << (8 * size - bits));
    apply_mask(bitmap + half, size - half, bitmap, half);
}

gr_status tatham_decode(gr_task *task, const gr_tatham_game *game, const char *at, Case *input)
{
    gr_text rest = game->description;
    Description found;
    const char *fault = take_description(game, &rest, &found);
    const Header header = {
        .line = {at ? at : game->parameters.bytes, 0}, game->height, game->width};

    if (fault)
        return gr_error(task, at ? at : rest.bytes, "%s", fault);
    if (check_size(task, &header) != GR_OK)
        return GR_ERROR;

    const size_t rows = (size_t)game->height;
    const size_t columns = (size_t)game->width;
    uint8_t *bitmap = gr_alloc(task, (rows * columns + 7) / 8, 1);
    char *text = allocate_rows(task, rows, columns);

    if (!bitmap || !text)
        return GR_ERROR;
    *input = (Case){CASE_FIELD, .field = whole_field(text, rows, columns)};
    input->field.start = (Cell){(int32_t)found.click[1] + 1, (int32_t)found.click[0] + 1};
    for (size_t digit = 0; digit < (rows * columns + 3) / 4; digit++)
        bitmap[digit / 2] |=
            (uint8_t)(g_ascii_xdigit_value(found.hex[digit]) << (digit % 2 ? 0 : 4));
    if (found.masked)
        unmask(bitmap, rows * columns);
    for (size_t cell = 0; cell < rows * columns; cell++) {
        *text++ = bitmap[cell / 8] & 0x80 >> cell % 8 ? '*' : '.';
        if ((cell + 1) % columns == 0)
            *text++ = '\n';
    }
    return GR_OK;
}
