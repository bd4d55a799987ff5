/* Each lane of a vector looks at every WIDTH-th byte. It counts its newlines in one byte, which is
 * added to the total before it can overflow, and remembers whether it met anything odd. As signed
 * bytes, controls and all that is not ASCII are less than a space.
 *
 * Vectors wider than 32 bytes would gain nothing, because the text comes from the second-level
 * cache.
 */
#include "newlines.h"

#include <limits.h>
#include <string.h>

#if GR_SIMD_LEVEL > 0
#define WIDTH 32
#else
#define WIDTH 16
#endif

typedef int8_t Bytes __attribute__((vector_size(WIDTH)));
typedef uint8_t Counts __attribute__((vector_size(WIDTH)));

typedef struct Lanes {
    Counts newlines;
    Bytes odd;
} Lanes;

static inline void look(Lanes *lanes, Bytes bytes, int8_t suspect)
{
    const Bytes newline = bytes == '\n';
    lanes->newlines -= (Counts)newline;
    lanes->odd |= ((bytes < ' ') & ~(newline | (bytes == '\t'))) | (bytes == suspect);
}

static void add_up(Newlines *total, Lanes lanes)
{
    int8_t odd = 0;
    for (size_t lane = 0; lane < WIDTH; lane++) {
        total->count += lanes.newlines[lane];
        odd = (int8_t)(odd | lanes.odd[lane]);
    }
    total->plain = total->plain && !odd;
}

Newlines GR_SIMD_NAME(newline_kernel)(const char *bytes, size_t length, char suspect)
{
    Newlines total = {.plain = true};
    Bytes vector;
    while (length >= WIDTH) {
        const size_t steps = length / WIDTH < UCHAR_MAX ? length / WIDTH : UCHAR_MAX;
        Lanes lanes = {{0}, {0}};
#pragma GCC unroll 4
        for (size_t step = 0; step < steps; step++) {
            memcpy(&vector, bytes + step * WIDTH, WIDTH);
            look(&lanes, vector, (int8_t)suspect);
        }
        add_up(&total, lanes);
        bytes += steps * WIDTH;
        length -= steps * WIDTH;
    }

    Lanes rest = {{0}, {0}};
    memset(&vector, ' ', WIDTH);
    memcpy(&vector, bytes, length);
    look(&rest, vector, (int8_t)suspect);
    add_up(&total, rest);
    return total;
}
