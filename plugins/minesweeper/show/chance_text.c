#include "chance_text.h"

#include <endian.h>
#include <string.h>

enum {
    BILLION = 1000000000,
    TENTH = BILLION / 10
};

/* A cell and the space after it, padded so that it is copied in one move. */
typedef struct CellText {
    char bytes[16];
} CellText;

static uint32_t billionths_of(double chance)
{
    const uint32_t rounded = (uint32_t)(chance * BILLION + 0.5);

    if (rounded == 0)
        return chance > 0;
    return rounded == BILLION && chance < 1 ? BILLION - 1 : rounded;
}

double chance_rounded(double chance)
{
    return (double)billionths_of(chance) / BILLION;
}

/* The digits of a number below 10^8, with the first in the lowest byte. Each step halves all the
 * parts at once, dividing by a multiplication: into fours, into twos and into ones. */
static uint64_t eight_digits(uint32_t number)
{
    const uint64_t fours = number / 10000 | (uint64_t)(number % 10000) << 32;
    const uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007f0000007f);
    const uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000f000f000f000f);

    return (tens | (twos - 10 * tens) << 8) + UINT64_C(0x3030303030303030);
}

void chance_write(double chance, char *text)
{
    const uint32_t billionths = billionths_of(chance);
    const uint64_t digits = htole64(eight_digits(billionths % TENTH));

    text[0] = (char)('0' + billionths / BILLION);
    text[1] = '.';
    text[2] = (char)('0' + billionths / TENTH % 10);
    memcpy(text + 3, &digits, sizeof digits);
}

size_t chance_grid_room(const Position *position)
{
    return (size_t)position->rows * (size_t)position->columns * (CHANCE_LENGTH + 1) +
           sizeof(CellText);
}

static uint64_t bits_of(double chance)
{
    uint64_t bits = 0;

    memcpy(&bits, &chance, sizeof bits);
    return bits;
}

/* Most cells are open, or certain, or share the chance of the doubtful cell before them. Those are
 * copied from a table, with no branch on which they are. */
size_t chance_write_grid(const Position *position, const double *chances, char *text)
{
    enum {
        OPEN,
        SAFE,
        DOUBTFUL,
        MINE
    };
    CellText texts[] = {{"- "}, {"0.000000000 "}, {"0.000000000 "}, {"1.000000000 "}};
    const uint8_t *cell = position->cells;
    const int32_t columns = position->columns;
    uint64_t latest = 0;
    char *end = text;

    for (int32_t row = 0; row < position->rows; row++) {
        for (int32_t column = 0; column < columns; column++, cell++, chances++) {
            const uint64_t bits = bits_of(*chances);
            const size_t covered = *cell >= POSITION_COVERED;
            const size_t kind = covered + (bits != 0) + (bits == bits_of(1));

            if (((bits ^ latest) & -(uint64_t)(kind == DOUBTFUL)) != 0) {
                latest = bits;
                chance_write(*chances, texts[DOUBTFUL].bytes);
            }
            memcpy(end, &texts[kind], sizeof texts[kind]);
            end += 2 + covered * (CHANCE_LENGTH - 1);
        }
        end[-1] = '\n';
    }
    return (size_t)(end - text);
}
