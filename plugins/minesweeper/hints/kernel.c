/* The hint kernel, compiled once for each vector level.
 *
 * The text is never split into rows. With its line ends left in, a field is one flat array in
 * which a cell's neighbours lie at fixed distances: 1, and a line's length plus -1, 0 and 1. The
 * line end is no mine, so it also serves as the border on both sides. A vector of cells is thus
 * nine unaligned loads, eight comparisons and a sum, whatever the width, and the answer has the
 * same layout as the question.
 *
 * The same pass checks the text. It counts the bytes that are no cells; if there is one for each
 * row, and each row ends in a line end, there is no room for any other.
 */
#include "kernel.h"

#include <stdint.h>
#include <string.h>

#if defined(__AVX512BW__)
enum {
    LANES = 64
};
#elif defined(__AVX2__)
enum {
    LANES = 32
};
#else
enum {
    LANES = 16
};
#endif

/* A comparison gives -1 in the lanes where it holds, so subtracting one counts. */
typedef int8_t bytes __attribute__((vector_size(LANES)));

/* A lane of the tally can count this many vectors before it must be emptied. */
enum {
    VECTORS_PER_TALLY = INT8_MAX
};

struct flat_field {
    const char *text;
    ptrdiff_t length;
    ptrdiff_t line;
};

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* The vector at `offset` that overhangs an end of the text, with zeros for what lies outside. */
static bytes load_overhanging(struct flat_field field, ptrdiff_t offset)
{
    const ptrdiff_t first = offset < 0 ? 0 : offset;
    const ptrdiff_t end = offset + LANES > field.length ? field.length : offset + LANES;
    bytes vector = {0};

    memcpy((char *)&vector + (first - offset), field.text + first, (size_t)(end - first));
    return vector;
}

ALWAYS_INLINE bytes load(struct flat_field field, ptrdiff_t offset, bool near_edge)
{
    bytes vector = {0};

    if (!near_edge || (offset >= 0 && offset + LANES <= field.length))
        memcpy(&vector, field.text + offset, LANES);
    else if (offset > -LANES && offset < field.length)
        vector = load_overhanging(field, offset);
    return vector;
}

ALWAYS_INLINE bytes mines_at(struct flat_field field, ptrdiff_t offset, bool near_edge)
{
    return load(field, offset, near_edge) == '*';
}

ALWAYS_INLINE bytes mines_beside(struct flat_field field, ptrdiff_t offset, bool near_edge)
{
    return mines_at(field, offset - 1, near_edge) + mines_at(field, offset + 1, near_edge);
}

/* The hints of the vector at `offset`. Adds its cells to `tally`. */
ALWAYS_INLINE bytes hints_at(struct flat_field field, ptrdiff_t offset, bool near_edge,
                             bytes *tally)
{
    const ptrdiff_t above = offset - field.line;
    const ptrdiff_t below = offset + field.line;
    const bytes cells = load(field, offset, near_edge);
    const bytes safe = cells == '.';
    const bytes around = mines_beside(field, above, near_edge) + mines_at(field, above, near_edge) +
                         mines_beside(field, offset, near_edge) +
                         mines_beside(field, below, near_edge) + mines_at(field, below, near_edge);

    *tally -= safe | (cells == '*');
    return cells + (safe & ('0' - '.' - around));
}

/* Writes the hints from `offset` up to `end`, and returns the number of cells there. */
ALWAYS_INLINE size_t write_span(struct flat_field field, ptrdiff_t offset, ptrdiff_t end,
                                bool near_edge, char *hints)
{
    size_t cells = 0;

    while (offset < end) {
        bytes tally = {0};

        for (int turn = 0; turn < VECTORS_PER_TALLY && offset < end; turn++, offset += LANES) {
            const bytes vector = hints_at(field, offset, near_edge, &tally);

            if (near_edge && offset + LANES > end)
                memcpy(hints + offset, &vector, (size_t)(end - offset));
            else
                memcpy(hints + offset, &vector, LANES);
        }
        for (int lane = 0; lane < LANES; lane++)
            cells += (uint8_t)tally[lane];
    }
    return cells;
}

static size_t write_edge(struct flat_field field, ptrdiff_t offset, ptrdiff_t end, char *hints)
{
    return write_span(field, offset, end, true, hints);
}

static bool rows_end_in_place(struct flat_field field)
{
    for (ptrdiff_t offset = field.line - 1; offset < field.length; offset += field.line)
        if (field.text[offset] != '\n')
            return false;
    return true;
}

bool HINT_KERNEL(const char *text, size_t rows, size_t columns, char *hints)
{
    const struct flat_field field = {text, (ptrdiff_t)(rows * (columns + 1)),
                                     (ptrdiff_t)columns + 1};

    /* The middle is the whole vectors of which every neighbour lies inside the text. */
    const ptrdiff_t reach = field.line + 1;
    const ptrdiff_t middle = (reach + LANES - 1) / LANES * LANES;
    const ptrdiff_t middle_end = (field.length - reach) / LANES * LANES;
    size_t cells = 0;

    if (middle < middle_end) {
        cells += write_edge(field, 0, middle, hints);
        cells += write_span(field, middle, middle_end, false, hints);
        cells += write_edge(field, middle_end, field.length, hints);
    } else {
        cells += write_edge(field, 0, field.length, hints);
    }
    return cells == rows * columns && rows_end_in_place(field);
}
