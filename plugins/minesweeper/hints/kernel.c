/* The hint kernel.
 *
 * The text is never split into rows. With its line ends left in, a field is one flat array in
 * which a cell's neighbours lie at fixed distances. The line end is no mine, so it also serves as
 * the border on both sides. A vector of cells is thus nine unaligned loads, nine comparisons and a
 * sum, whatever the width, and the answer has the same layout as the question.
 */
#include "kernel.h"

#include <stdint.h>
#include <string.h>

enum {
    LANES = 16 << GR_SIMD_LEVEL
};

/* A comparison gives -1 in the lanes where it holds, so subtracting it adds 1 there. */
typedef int8_t bytes __attribute__((vector_size(LANES)));
typedef uint64_t words __attribute__((vector_size(LANES)));

/* Counts in lanes are added up after this many vectors, before one can overflow. */
enum {
    VECTORS_PER_SUM = INT8_MAX
};

static inline bytes load(const char *text)
{
    bytes vector;

    memcpy(&vector, text, sizeof vector);
    return vector;
}

/* -1 in the first `count` lanes, of at most LANES. */
static inline bytes first_lanes(size_t count)
{
    bytes numbers;

    for (int lane = 0; lane < LANES; lane++)
        numbers[lane] = (int8_t)lane;
    return numbers < (int8_t)count;
}

static inline size_t sum_of_lanes(bytes counts)
{
    const uint64_t low_bytes = UINT64_C(0x00ff00ff00ff00ff);
    const words pairs = ((words)counts & low_bytes) + ((words)counts >> 8 & low_bytes);
    uint64_t quarters = 0;

    for (size_t word = 0; word < LANES / sizeof(uint64_t); word++)
        quarters += pairs[word];
    return quarters * UINT64_C(0x0001000100010001) >> 48;
}

/* '*' and '.' differ in one bit, so one comparison finds both. */
static inline bytes cells_at(const char *text)
{
    return (load(text) | ('*' ^ '.')) == ('*' | '.');
}

static size_t count_cells(const char *text, size_t length)
{
    const size_t whole = length / LANES * LANES;
    size_t cells = sum_of_lanes(-(cells_at(text + whole) & first_lanes(length - whole)));

    for (size_t offset = 0; offset < whole;) {
        const size_t most = (size_t)VECTORS_PER_SUM * LANES;
        const size_t end = whole - offset > most ? offset + most : whole;
        bytes counts = {0};

        for (; offset < end; offset += LANES)
            counts -= cells_at(text + offset);
        cells += sum_of_lanes(counts);
    }
    return cells;
}

/* If each row has its line end and the count of cells is right, no other byte can be there. */
static bool is_clean(const char *text, size_t rows, size_t columns)
{
    const size_t length = rows * (columns + 1);

    for (size_t end = columns; end < length; end += columns + 1)
        if (text[end] != '\n')
            return false;
    return count_cells(text, length) == rows * columns;
}

/* The row above or below. At the field's edge there is none, and the text itself is searched for a
 * NUL instead, which finds no mine and needs no branch. */
typedef struct NeighbourRow {
    const char *text;
    int8_t mine;
} NeighbourRow;

static inline NeighbourRow neighbour_row(const char *row, const char *text)
{
    return row ? (NeighbourRow){row, '*'} : (NeighbourRow){text, '\0'};
}

static inline bytes mines_at(NeighbourRow row, ptrdiff_t offset)
{
    return load(row.text + offset) == row.mine;
}

static void write_hints(const char *above, const char *text, const char *below, size_t length,
                        char *hints)
{
    const NeighbourRow upper = neighbour_row(above, text);
    const NeighbourRow own = {text, '*'};
    const NeighbourRow lower = neighbour_row(below, text);
    bytes has_left = ~first_lanes(1); /* the byte before the first row may be anything */

    for (ptrdiff_t at = 0; at < (ptrdiff_t)length; at += LANES) {
        const bytes left =
            mines_at(upper, at - 1) + mines_at(own, at - 1) + mines_at(lower, at - 1);
        const bytes middle = mines_at(upper, at) + mines_at(lower, at);
        const bytes right =
            mines_at(upper, at + 1) + mines_at(own, at + 1) + mines_at(lower, at + 1);
        const bytes around = -((left & has_left) + middle + right);
        const bytes cells = load(text + at);
        const bytes answer = cells + ((cells == '.') & (around + ('0' - '.')));

        memcpy(hints + at, &answer, sizeof answer);
        has_left = ~(bytes){0};
    }
}

const HintKernel GR_SIMD_NAME(hint_kernel) = {.is_clean = is_clean, .write = write_hints};
