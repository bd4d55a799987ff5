#include "tatham.h"

#include "text.h"

#include <glib.h>
#include <stdlib.h>

enum {
    SHA1_SIZE = 20
};

/* Reads all that comes before the ':' of a game ID or the '#' of a random seed. */
static bool take_parameters(gr_text *rest, struct tatham_id *id)
{
    int64_t mines = 0;

    if (!text_take_number(rest, &id->columns) || !text_take(rest, 'x') ||
        !text_take_number(rest, &id->rows))
        return false;
    if (text_take(rest, 'n') && !text_take_number(rest, &mines))
        return false;
    text_take(rest, 'a');
    return rest->length > 0 && (*rest->bytes == ':' || *rest->bytes == '#');
}

bool tatham_looks_like_id(gr_text line)
{
    struct tatham_id id = {0};

    return take_parameters(&line, &id);
}

/* The first click is optional, and says nothing of the mines. */
static void skip_first_click(gr_text *rest)
{
    gr_text ahead = *rest;
    int64_t number = 0;

    if (text_take_number(&ahead, &number) && text_take(&ahead, ',') &&
        text_take_number(&ahead, &number) && text_take(&ahead, ','))
        *rest = ahead;
}

/* Returns the fault, if any, and leaves `rest` starting at it. */
static const char *parse(gr_text *rest, struct tatham_id *id)
{
    if (!take_parameters(rest, id))
        return "a game ID starts with its size, as in 9x9:";
    if (id->rows == 0 || id->columns == 0)
        return "the size of this game ID leaves no cell";
    if (!text_take(rest, ':'))
        return "this is a random seed, which holds no mines; copy the game ID from Game > Specific";
    if (text_take(rest, 'r'))
        return "this game has no mines yet; copy its ID after the first click";
    skip_first_click(rest);
    id->masked = text_take(rest, 'm');
    if (!id->masked)
        text_take(rest, 'u');
    id->hex = rest->bytes;
    for (int64_t left = (id->rows * id->columns + 3) / 4; left > 0; left--) {
        if (rest->length == 0)
            return "the game ID is too short for its size";
        if (!g_ascii_isxdigit(*rest->bytes))
            return "the mines of a game ID are hexadecimal digits";
        text_take(rest, *rest->bytes);
    }
    return rest->length == 0 ? NULL : "the game ID is too long for its size";
}

struct tatham_id tatham_parse(gr_text line)
{
    struct tatham_id id = {0};

    id.fault = parse(&line, &id);
    id.fault_at = line.bytes;
    return id;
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

bool tatham_decode(const struct tatham_id *id, char *field)
{
    const size_t cells = (size_t)(id->rows * id->columns);
    uint8_t *bitmap = calloc((cells + 7) / 8, 1);

    if (!bitmap)
        return false;
    for (size_t digit = 0; digit < (cells + 3) / 4; digit++)
        bitmap[digit / 2] |= (uint8_t)(g_ascii_xdigit_value(id->hex[digit]) << (digit % 2 ? 0 : 4));
    if (id->masked)
        unmask(bitmap, cells);
    for (size_t cell = 0; cell < cells; cell++) {
        *field++ = bitmap[cell / 8] & 0x80 >> cell % 8 ? '*' : '.';
        if ((cell + 1) % (size_t)id->columns == 0)
            *field++ = '\n';
    }
    free(bitmap);
    return true;
}

/* The IDs of Tatham's other puzzles start alike, so this one must be sound throughout. */
bool tatham_recognise(gr_text line)
{
    return tatham_parse(line).fault == NULL && memchr(line.bytes, ',', line.length);
}
